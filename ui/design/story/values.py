"""The types of a story's fields, their editors, and how a record becomes a form's values."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QTreeWidget, QTreeWidgetItem, QWidget

from cards.card_set import CardSet
from cards.chapters import card_title
from cards.messages import InputError, Listing, LocalText, Wording, msg, say, tr
from cards.model import (
    Abilities,
    Card,
    Field,
    Plain,
    Text,
    Whole,
    local_text,
    local_values,
    plain_abilities,
    split_language,
)
from cards.story import clean_key
from cards.story_check import known_flags
from ui.forms import Editor, ListEditor, ParagraphEditor, editor_for
from ui.forms.texts import LineEditor
from ui.shell import Dialog, action, button, column, label, no_mnemonic, row, spoken, tool_button

Record = TypeVar("Record")
ID = Qt.ItemDataRole.UserRole
# Between the items of a list. A card's id may hold anything else.
_BETWEEN = "\n"


@dataclass(frozen=True)
class Word(Text):
    translatable: bool = False


@dataclass(frozen=True)
class Key(Word):
    def clean(self, raw: object) -> str:
        return clean_key(super().clean(raw))


@dataclass(frozen=True)
class Flags(Word):
    def clean(self, raw: object) -> str:
        typed = filter(str.strip, re.split(r"[,，、;；\n]", super().clean(raw)))
        return ", ".join(dict.fromkeys(map(clean_key, typed)))


@dataclass(frozen=True)
class Price(Word):
    """A number, which may be left empty."""

    def clean(self, raw: object) -> str:
        return str(Whole().clean(raw))


@dataclass(frozen=True)
class OneOf(Word):
    """A pick among things that the designer has named."""

    options: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Cards(Word):
    """Any number of the set's cards of these kinds, by id."""

    kinds: tuple[str, ...] = ()


@dataclass(frozen=True)
class OneAbility(Abilities):
    def clean(self, raw: object) -> str:
        spelled = super().clean(raw)
        if len(plain_abilities(spelled)) > 1:
            raise InputError(msg("This takes one ability. Remove the other."))
        return spelled


def one_card(card_set: CardSet, kinds: Iterable[str], none: Wording | None) -> OneOf:
    cards = [(card.id, say(card.title)) for kind in kinds for card in card_set.of_kind(kind)]
    return OneOf(options=tuple([("", say(none)), *cards] if none else cards))


def editor_of(field: Field) -> Editor:
    match field.type:
        case OneOf(options=options):
            return ListEditor(options)
        case Cards(kinds=kinds):
            return _CardsEditor(say(field.label), kinds)
        case Flags():
            return _FlagsEditor()
        case Text(multiline=True):
            # A story is shown as it is typed, so it is offered no card markup.
            return ParagraphEditor(markup=False)
    editor = editor_for(field)
    editor.narrow = editor.narrow or isinstance(field.type, Price)
    return editor


def values_of(record: object, fields: Iterable[Field]) -> dict[str, Plain]:
    """A field's name is that of an attribute, or a path such as `carry.gold`."""
    values: dict[str, Plain] = {}
    for field in fields:
        value: Any = record
        for step in field.name.split("."):
            value = value.get(step) if isinstance(value, Mapping) else getattr(value, step)
        if isinstance(value, LocalText):
            values |= local_values(field.name, value)
        elif isinstance(value, tuple):
            values[field.name] = (_BETWEEN if isinstance(field.type, Cards) else ", ").join(value)
        elif value is not None:
            values[field.name] = str(value) if isinstance(field.type, Price) else value
    return values


def changed(record: Record, fields: Iterable[Field], changes: Mapping[str, Plain]) -> Record:
    for field in fields:
        own = {key: each for key, each in changes.items() if split_language(key)[0] == field.name}
        if own:
            record = _with(record, field.name.split("."), field, own)
    return record


def _with(record: Any, path: list[str], field: Field, own: Mapping[str, Plain]) -> Any:
    step, *rest = path
    new: Any = own.get(field.name)
    if isinstance(record, Mapping):
        # Only what differs from the usual is kept, so that the rest follows the set.
        return {k: v for k, v in {**record, step: new}.items() if k != step or v != field.initial}
    old = getattr(record, step)
    if rest:
        new = _with(old, rest, field, own)
    elif isinstance(old, LocalText):
        text = local_text({**local_values(field.name, old), **own}, field.name)
        new = LocalText(text.main, {code: t for code, t in text.translations.items() if t})
    elif isinstance(field.type, Cards):
        new = tuple(filter(None, new.split(_BETWEEN)))
    elif isinstance(old, tuple):
        new = tuple(map(str, plain_abilities(new)))
    elif isinstance(field.type, Price):
        new = int(new) if new else None
    return replace(record, **{step: new})


class _FlagsEditor(LineEditor):
    """Flags are typed, or picked from those that the set has."""

    def __init__(self) -> None:
        super().__init__()
        self._card_set: CardSet | None = None
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        known = action(self, tr("Pick a flag"), icon_name="flag")
        known.setMenu(self._menu)
        if layout := self.layout():
            layout.setSpacing(2)
            layout.addWidget(tool_button(known, with_text=False))

    def set_context(self, card_set: CardSet, card: Card | None) -> None:
        self._card_set = card_set

    def _fill_menu(self) -> None:
        self._menu.clear()
        for flag in known_flags(self._card_set) if self._card_set else ():
            self._menu.addAction(no_mnemonic(flag), lambda flag=flag: self._add(flag))
        if self._menu.isEmpty():
            self._menu.addAction(tr("No flags yet: type a word to make one.")).setEnabled(False)

    def _add(self, flag: str) -> None:
        self.set_value(", ".join(filter(None, (self.value(), flag))))
        self.settle()


class _CardsEditor(Editor):
    def __init__(self, caption: str, kinds: tuple[str, ...]) -> None:
        super().__init__()
        self._caption, self._kinds = caption, kinds
        self._card_set, self._ids = CardSet(""), list[str]()
        self._names = label(wrap=True)
        self._names.setMinimumWidth(100)
        choose = button(tr("Choose…"), self._choose)
        self.setLayout(row((self._names, 1), column(choose, None)))
        self.setFocusProxy(choose)

    def value(self) -> str:
        return _BETWEEN.join(self._ids)

    def set_value(self, value: Plain) -> None:
        self._ids = list(filter(None, str(value).split(_BETWEEN)))
        names = Listing([card_title(self._card_set, id) for id in self._ids])
        self._names.setText(say(names) or tr("None"))

    def set_context(self, card_set: CardSet, card: Card | None) -> None:
        self._card_set = card_set
        self.set_value(self.value())

    def mark(self, *, faulty: bool) -> None:
        """Any choice is valid."""

    def _choose(self) -> None:
        dialog = CardsDialog(self, self._caption, self._card_set, self._kinds, self._ids)
        if dialog.run():
            self.set_value(_BETWEEN.join(dialog.ticked()))
            self.settle()


class CardsDialog(Dialog):
    def __init__(
        self, parent: QWidget, title: str, cards: CardSet, kinds: tuple[str, ...], ids: list[str]
    ) -> None:
        super().__init__(parent, title, tr("OK"))
        self.tree = spoken(QTreeWidget(), title)
        self.tree.setHeaderHidden(True)
        self._items: list[QTreeWidgetItem] = []
        for kind in map(cards.kind, kinds):
            if not (members := cards.of_kind(kind.name)):
                continue
            group = QTreeWidgetItem(self.tree, [say(kind.plural)])
            group.setFlags(group.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            rank = next((f for f in kind.fields if f.name in ("floor", "level")), None)
            for card in members:
                place = f" · {say(rank.label)} {card.text(rank.name)}" if rank else ""
                self._items.append(item := QTreeWidgetItem(group, [say(card.title) + place]))
                item.setData(0, ID, card.id)
                ticked = card.id in ids
                item.setCheckState(0, Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
            group.setExpanded(len(kinds) == 1 or any(card.id in ids for card in members))
        self.body.addWidget(self.tree)
        self.resize(460, 520)

    def ticked(self) -> list[str]:
        return [i.data(0, ID) for i in self._items if i.checkState(0) is Qt.CheckState.Checked]
