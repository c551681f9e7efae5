"""The designer's page: templates and elements, the card, and the properties."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QSizePolicy, QTabBar, QVBoxLayout, QWidget

from cards.card_set import CardSet
from cards.messages import say, tr
from cards.model import Card
from ui.design.templates.canvas import Canvas
from ui.design.templates.chooser import Chooser
from ui.design.templates.commands import Commands
from ui.design.templates.draft import Draft
from ui.design.templates.inspector import Inspector
from ui.design.templates.layers import Layers
from ui.forms import ListEditor, language_name
from ui.shell import (
    OpenProject,
    action,
    column,
    label,
    panel,
    plain_tip,
    row,
    scrolling,
    set_role,
    spoken,
    tool_button,
)

_plain = partial(tool_button, with_text=False)


class TemplatePage(QWidget):
    def __init__(self, opened: OpenProject, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.draft = draft = Draft(opened, self)
        self.chooser, self.layers, self.canvas = Chooser(draft), Layers(draft), Canvas(draft)
        self.inspector, self.does = Inspector(draft), Commands(draft, self)
        self.does.offer_in(self.canvas, self.layers)
        self.sides, self.cards, self.languages = (
            QTabBar(expanding=False),
            ListEditor(),
            ListEditor(),
        )
        self.status = label(role="muted")
        self._samples: list[Card] = []
        left = panel(self._elements_column(), None)
        left.setFixedWidth(240)
        right = scrolling(self.inspector)
        right.setFixedWidth(316)
        right.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        middle = column(self._tool_bar(), (self.canvas, 1), self._card_bar(), spacing=0)
        self.setLayout(row(left, (middle, 1), right, spacing=0))
        self.setFocusProxy(self.canvas)
        self.sides.currentChanged.connect(self._turn_over)
        self.cards.finished.connect(self._choose_sample)
        self.languages.finished.connect(self._choose_sample)
        draft.changed.connect(self._refresh)
        draft.redrawn.connect(self._show_findings)

    def show_set(self, card_set: CardSet) -> None:
        self.draft.show_set(card_set)

    def show_card(self, card_id: str) -> None:
        """Opens the template that this card uses, with the card in it."""
        self.commit()
        card_set = self.draft.latest
        self.draft.show_set(card_set, card_set.by_id.get(card_id))

    def commit(self) -> None:
        self.inspector.commit()

    def _elements_column(self) -> QVBoxLayout:
        does = self.does
        buttons = map(_plain, (*does.order[:2], does.group, does.lock, does.duplicate, does.delete))
        self._enter = tool_button(does.enter)
        heading = label(tr("Elements"), "heading")
        return column(
            self.chooser,
            4,
            heading,
            (self.layers, 1),
            self._enter,
            row(*buttons, None, spacing=2),
            spacing=6,
            margin=12,
        )

    def _tool_bar(self) -> QWidget:
        for side in (tr("Front"), tr("Back")):
            self.sides.addTab(side)
        add, align = (
            action(self, tr("Add"), icon_name="plus"),
            action(self, tr("Align"), icon_name="align-start-vertical"),
        )
        menu = QMenu(self)
        menu.addActions(list(self.does.add.values()))
        add.setMenu(menu)
        align.setMenu(self.does.align_menu)
        self._snap = action(self, tr("Snap"), self._set_snapping, icon_name="magnet")
        self._snap.setCheckable(True)
        self._snap.setChecked(True)
        zooms = [
            action(self, text, partial(self.canvas.zoom, steps), icon_name=picture, shortcut=keys)
            for text, steps, picture, keys in (
                (tr("Zoom out"), -1, "zoom-out", "Ctrl+-"),
                (tr("Zoom in"), 1, "zoom-in", "Ctrl+="),
                (tr("Fit the card"), None, "maximize", "Ctrl+0"),
            )
        ]
        tools = row(
            self.sides,
            8,
            *map(tool_button, (add, align, self._snap)),
            None,
            *map(_plain, zooms),
            spacing=2,
            margin=4,
        )
        return panel(tools, "bar")

    def _card_bar(self) -> QWidget:
        steps = [
            action(self, text, partial(self._step, step), icon_name=picture, shortcut=keys)
            for text, step, picture, keys in (
                (tr("Previous card"), -1, "chevron-left", "PgUp"),
                (tr("Next card"), 1, "chevron-right", "PgDown"),
            )
        ]
        spoken(self.cards.focusProxy() or self.cards, tr("Card shown"))
        spoken(self.languages.focusProxy() or self.languages, tr("Language"))
        self.cards.setMinimumWidth(220)
        self.languages.setMinimumWidth(110)
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.status.setAlignment(Qt.AlignmentFlag.AlignCenter)
        choice = row(
            None, _plain(steps[0]), self.cards, _plain(steps[1]), self.languages, None, spacing=4
        )
        return panel(column(choice, self.status, spacing=3, margin=5), None)

    def _refresh(self) -> None:
        draft = self.draft
        self.sides.setCurrentIndex(int(draft.side == "back"))
        if draft.samples != self._samples:
            self._samples = draft.samples
            self.cards.offer((card.id, say(card.title)) for card in draft.samples)
        if self.cards.value() != draft.card.id:
            self.cards.set_value(draft.card.id)
        self.languages.offer((code, language_name(code)) for code in draft.card_set.languages)
        self.languages.set_value(draft.language)
        self.languages.setVisible(len(draft.card_set.languages) > 1)
        self._enter.setVisible(self.does.enter.isVisible())

    def _show_findings(self) -> None:
        faults = (
            [self.draft.fault]
            if self.draft.fault
            else [say(f.message) for f in self.draft.printed.findings]
        )
        key = tr("The red line is the cut. Keep text inside the dashed one.")
        text = faults[0] if faults else key
        self.status.setText(
            self.status.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, max(self.canvas.width() - 16, 300)
            )
        )
        self.status.setToolTip(plain_tip("\n".join(faults)))
        set_role(self.status, "warning" if faults else "muted")

    def _turn_over(self, index: int) -> None:
        if index != (self.draft.side == "back"):
            self.draft.choose(side="back" if index else "front")

    def _choose_sample(self) -> None:
        self.draft.choose(card_id=self.cards.value(), language=self.languages.value())

    def _step(self, step: int) -> None:
        samples = self.draft.samples
        self.draft.choose(
            card_id=samples[(samples.index(self.draft.card) + step) % len(samples)].id
        )

    def _set_snapping(self) -> None:
        self.canvas.snapping = self._snap.isChecked()
