"""The designer's own fonts and inline icons, which are stored in the project."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from cards.card_set import CardSet
from cards.exchange import picture_from_file
from cards.files import read_file
from cards.layout.fonts.files import MAX_FONT_MB, font_names
from cards.messages import tr, within
from cards.model import MemoryAssets
from ui.design.templates.draft import Draft
from ui.forms import card_icon
from ui.shell import (
    action,
    ask_files,
    column,
    file_types,
    icon,
    label,
    reported,
    row,
    spoken,
    tool_button,
)

_NAME = Qt.ItemDataRole.UserRole


class _OwnFiles(QWidget):
    """A file with the name of one that is there takes its place."""

    def __init__(
        self, draft: Draft, title: str, add: str, remove: str, hint: str, filters: str
    ) -> None:
        super().__init__()
        self.draft, self._words, self._filters = draft, (add, remove), filters
        self._listed: Mapping[str, str] | None = None
        self.list = spoken(QListWidget(), title)
        self.list.setFixedHeight(96)
        self._remove_action = action(self, remove, self._remove, icon_name="trash")
        buttons = (
            tool_button(each, with_text=False)
            for each in (action(self, add, self._add, icon_name="plus"), self._remove_action)
        )
        self.setLayout(
            column(
                row(label(title, "heading"), None, *buttons, spacing=0),
                label(hint, "muted", wrap=True),
                self.list,
                spacing=3,
            )
        )

    def held(self, card_set: CardSet) -> Mapping[str, str]:
        raise NotImplementedError

    def holding(self, card_set: CardSet, files: Mapping[str, str]) -> CardSet:
        raise NotImplementedError

    def read(self, path: Path, assets: MemoryAssets) -> dict[str, str]:
        """Its digest, under each name that it goes by."""
        raise NotImplementedError

    def entry(self, name: str, digest: str) -> tuple[QIcon, str]:
        raise NotImplementedError

    def refresh(self) -> None:
        files = self.held(self.draft.card_set)
        if files != self._listed:
            self._listed = files
            self.list.clear()
            for name, digest in files.items():
                item = QListWidgetItem(*self.entry(name, digest))
                item.setData(_NAME, name)
                self.list.addItem(item)
            self.list.setCurrentRow(len(files) - 1)
            self.list.setVisible(bool(files))
            self._remove_action.setEnabled(bool(files))

    def _add(self) -> None:
        assets = MemoryAssets()
        with reported(self):
            paths = ask_files(self, self._words[0], self._filters)
            new = dict(each for path in paths for each in self.read(path, assets).items())
            card_set = self.draft.latest
            self.draft.store(
                self._words[0],
                self.holding(card_set, {**self.held(card_set), **new}),
                assets=assets,
            )

    def _remove(self) -> None:
        gone, card_set = (
            self.list.item(max(self.list.currentRow(), 0)).data(_NAME),
            self.draft.latest,
        )
        kept = {name: digest for name, digest in self.held(card_set).items() if name != gone}
        self.draft.store(self._words[1], self.holding(card_set, kept))


class OwnFonts(_OwnFiles):
    def __init__(self, draft: Draft) -> None:
        hint = tr("TrueType or OpenType. They travel with the project.")
        filters = f"{tr('Fonts')} (*.ttf *.otf *.ttc *.otc)"
        super().__init__(
            draft, tr("Your fonts"), tr("Add fonts"), tr("Remove the font"), hint, filters
        )

    def held(self, card_set: CardSet) -> Mapping[str, str]:
        return card_set.fonts

    def holding(self, card_set: CardSet, files: Mapping[str, str]) -> CardSet:
        return replace(card_set, fonts=files)

    def read(self, path: Path, assets: MemoryAssets) -> dict[str, str]:
        data = read_file(path, MAX_FONT_MB)
        with within(path.name):
            names = font_names(data)
        return dict.fromkeys((name or path.stem for name in names), assets.add_asset(data))

    def entry(self, name: str, digest: str) -> tuple[QIcon, str]:
        return icon("type"), name


class OwnIcons(_OwnFiles):
    def __init__(self, draft: Draft) -> None:
        hint = tr("Type an icon's name in curly brackets in any text.")
        filters = file_types.pictures()
        super().__init__(
            draft, tr("Your icons"), tr("Add icons"), tr("Remove the icon"), hint, filters
        )

    def held(self, card_set: CardSet) -> Mapping[str, str]:
        return card_set.icons

    def holding(self, card_set: CardSet, files: Mapping[str, str]) -> CardSet:
        return replace(card_set, icons=files)

    def read(self, path: Path, assets: MemoryAssets) -> dict[str, str]:
        name = "-".join(re.findall(r"\w+", path.stem.lower()))[:60] or "icon"
        return {name: picture_from_file(path, assets).digest or ""}

    def entry(self, name: str, digest: str) -> tuple[QIcon, str]:
        return card_icon(name, self.draft.opened.asset(digest)), f"{{{name}}}"
