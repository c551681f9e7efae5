"""What a picture element shows: one picture, a card's own, or one for each value of a field."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QListWidget

from cards.layout.filling import picture_for
from cards.layout.templates.bindings import BINDING
from cards.messages import Listing, labelled, tr
from cards.model import Picture, Plain, fold
from ui.design.templates.draft import Draft
from ui.design.templates.editors import FileEditor, fixed_picture
from ui.design.templates.field_names import offer_bindings, plain_fields
from ui.shell import (
    ask_files,
    ask_open,
    button,
    column,
    file_types,
    icon,
    panel,
    reported,
    row,
    spoken,
)

MOST_VALUES = 200


class PictureEditor(FileEditor):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._values: list[str] = []
        self.list = spoken(QListWidget(), tr("Pictures by value"))
        self.list.setFixedHeight(110)
        self.list.itemActivated.connect(self._pick_one)
        buttons = row(
            button(tr("Choose…"), self._pick_one), button(tr("None"), partial(self._give, ""))
        )
        many = button(tr("Files named after the values…"), self._pick_many)
        self._by_value = panel(column(self.list, buttons, many, spacing=4), None)
        layout = self.layout()
        assert isinstance(layout, QBoxLayout)
        layout.setDirection(QBoxLayout.Direction.TopToBottom)
        layout.addWidget(self._by_value)

    def fill_menu(self) -> None:
        self.offer(tr("The same picture on every card…"), self.pick_file, icon("image"))
        by_value = self.menu.addMenu(icon("brackets"), tr("By a field"))
        offer_bindings(by_value, self.draft, plain_fields(self.draft), self.choose)
        self.menu.addSeparator()
        self.offer_art_fields()

    def set_value(self, value: Plain) -> None:
        super().set_value(value)
        draft, bound = self.draft, BINDING.fullmatch(self.value())
        self._values = []
        if bound and draft.chosen and bound[1] in plain_fields(draft):
            found = (draft.values(card).raw(bound[1]) for card in draft.subjects)
            self._values = list({fold(each): each for each in found if each}.values())[:MOST_VALUES]
        current = max(self.list.currentRow(), 0)
        self.list.clear()
        for each in self._values:
            picture = picture_for(draft.chosen[-1], each)
            name = tr("Not chosen") if picture is None else Picture.parse(picture).name
            self.list.addItem(labelled(each[:40], name or tr("None")).text())
        self.list.setCurrentRow(min(current, len(self._values) - 1))
        self._by_value.setVisible(bool(self._values))

    def _pick_one(self) -> None:
        if path := ask_open(self, tr("Choose a picture"), file_types.pictures()):
            with reported(self):
                self._give(fixed_picture(path, self.draft))

    def _give(self, picture: str) -> None:
        self._store({self._values[self.list.currentRow()]: picture})

    def _pick_many(self) -> None:
        """`Fire.png` is for Fire, and so is `frame-fire.png`."""
        found, strays = {}, []
        with reported(self):
            for path in ask_files(self, tr("Pictures by value"), file_types.pictures()):
                words = f" {_spaced(path.stem)} "
                named = [each for each in self._values if f" {_spaced(each)} " in words]
                if named:
                    found[max(named, key=len)] = fixed_picture(path, self.draft)
                else:
                    strays.append(path.name)
            self._store(found)
        if strays:
            said = tr("These files are named after no value: {names}", names=Listing(strays[:5]))
            self.draft.opened.notify(said)

    def _store(self, new: Mapping[str, str]) -> None:
        draft, changed = self.draft, set(map(fold, new))
        kept = (pair for pair in draft.chosen[-1].pictures if fold(pair[0]) not in changed)
        pictures = (*kept, *new.items())
        chosen = (replace(e, pictures=pictures) if e.type == "picture" else e for e in draft.chosen)
        draft.commit(tr("Choose a picture"), draft.with_chosen(chosen))


def _spaced(name: str) -> str:
    return " ".join(fold(word) for word in name.replace("_", " ").replace("-", " ").split())
