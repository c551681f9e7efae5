"""Choosing one of this computer's fonts, which is then copied into the project."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from cards.layout import Resources, Sketch, TextStyle
from cards.layout.drawing.colours import WHITE
from cards.layout.fonts.installed import copy_family, families, installed_fonts, sample_font
from cards.messages import InputError, tr
from cards.model import MemoryAssets
from ui.design.templates.draft import Draft
from ui.design.templates.editors import OptionsEditor
from ui.drawing import CardView
from ui.shell import Dialog, Task, TaskBar, action, label, reported, spoken, tool_button


def font_folders() -> list[Path]:
    folders = QStandardPaths.standardLocations(QStandardPaths.StandardLocation.FontsLocation)
    # Where Windows puts the fonts that were installed for one user.
    own = [Path(at, "Microsoft", "Windows", "Fonts") for at in [os.getenv("LOCALAPPDATA")] if at]
    return [*own, *map(Path, folders)]


class ComputerFontsDialog(Dialog):
    """Once it is accepted, `fonts` has the font called `name` and its styles, in `assets`."""

    def __init__(self, parent: QWidget, sample: str) -> None:
        super().__init__(parent, tr("Fonts on this computer"), tr("Use the font"))
        self.name, self.fonts, self.assets = "", dict[str, str](), MemoryAssets()
        self._sample, self._installed = sample, dict[str, Path]()
        self.search = spoken(QLineEdit(placeholderText=tr("Search")), tr("Search"))
        self.list, self.view, bar = spoken(QListWidget(), tr("Fonts")), CardView(), TaskBar()
        self.view.setFixedHeight(110)
        self._note = label(role="muted", wrap=True)
        self._note.setMinimumHeight(2 * self._note.fontMetrics().lineSpacing())
        for part in (self.search, self.list, bar, self.view, self._note):
            self.body.addWidget(part, int(part is self.list))
        self.search.textChanged.connect(self._list)
        self.list.currentTextChanged.connect(self._try)
        self.list.itemDoubleClicked.connect(self.accept_button.click)
        self.accept_button.setEnabled(False)
        self.resize(480, 560)
        task = Task(self, partial(installed_fonts, font_folders()), self._found)
        bar.follow(task, tr("Looking for fonts"))

    def _found(self, installed: dict[str, Path]) -> None:
        self._installed = installed
        self._list()

    def _list(self) -> None:
        wanted = self.search.text().casefold().split()
        names = [n for n in families(self._installed) if all(w in n.casefold() for w in wanted)]
        self.list.clear()
        self.list.addItems(names)
        self.list.setCurrentRow(0)
        if not names:
            self._try("")

    def apply(self) -> None:
        self.fonts = copy_family(self.name, self._installed, self.assets)

    def _try(self, name: str) -> None:
        """It is shown as it will print."""
        self.name, fonts, assets = name, {}, MemoryAssets()
        note = tr("It is copied into the project, and so prints alike on any computer.")
        try:
            if name:
                fonts[name] = assets.add_asset(
                    sample_font(name, self._installed[name], self._sample)
                )
        except InputError as error:
            note = error.text()
        self._note.setText(note if name else tr("No font was found."))
        self.error.hide()
        self.accept_button.setEnabled(bool(fonts))
        sketch = Sketch(88, 21, Resources(assets, fonts))
        sketch.rect(sketch.box, WHITE)
        if fonts:
            style = TextStyle(18, font=name, align="centre", valign="middle", min_size=8)
            sketch.text(self._sample, sketch.box.inset(3, 1), style)
        self.view.show_drawing(sketch.drawing())


class FontEditor(OptionsEditor):
    """The set's fonts, beside a button for the computer's."""

    narrow = False

    def __init__(self, draft: Draft, options: Callable[[], list[tuple[str, str]]]) -> None:
        super().__init__(options)
        self._draft = draft
        more = action(self, tr("Fonts on this computer"), self._choose, icon_name="monitor")
        if layout := self.layout():
            layout.addWidget(tool_button(more, with_text=False))

    def _choose(self) -> None:
        draft = self._draft
        dialog = ComputerFontsDialog(self, draft.card.title.text(draft.language) + "\nAa Bb 0123")
        if not dialog.run():
            return
        undo, step = draft.opened.undo_stack, tr("Use the font")
        undo.beginMacro(step)
        try:
            with reported(self):
                fonts = {**draft.latest.fonts, **dialog.fonts}
                draft.store(step, replace(draft.latest, fonts=fonts), assets=dialog.assets)
                self.set_value(dialog.name)
                self.settle()
        finally:
            undo.endMacro()
