"""New definitions, and the statuses and cards that a rule needs."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from cards.abilities import Definition, Param, Takes
from cards.abilities.common import HARMFUL
from cards.card_set import CardSet
from cards.messages import LocalText, msg, say, tr
from cards.model import Card, Kind
from cards.sets import next_card, with_label
from cards.sets.definitions import needed_by, unused_label, with_name_changed
from ui.design.abilities.names import is_lacking
from ui.shell import Dialog, Pick, column, label, spoken

ABILITY_ICON, STATUS_ICON = "rune-stone", "token"


def with_new(
    card_set: CardSet, *, is_status: bool = False, holder: str = ""
) -> tuple[CardSet, Definition]:
    name = msg("New status") if is_status else msg("New ability")
    title = unused_label(card_set, LocalText(name.text(card_set.language)))
    made = _status(title) if is_status else Definition("", title, ABILITY_ICON)
    return _added(card_set, replace(made, holders=(holder,) if holder else ()))


def with_copy(card_set: CardSet, definition: Definition) -> tuple[CardSet, Definition]:
    title = unused_label(card_set, definition.label)
    return _added(card_set, replace(definition, label=title, aliases=()))


def is_unnamed(card_set: CardSet, definition: Definition) -> bool:
    names = (msg("New status"), msg("New ability"))
    return any(definition.label.main.startswith(name.text(card_set.language)) for name in names)


def _added(card_set: CardSet, definition: Definition) -> tuple[CardSet, Definition]:
    card_set = with_label(card_set, None, definition)
    return card_set, card_set.definitions[-1]


def _status(title: LocalText) -> Definition:
    return Definition("", title, STATUS_ICON, is_status=True, fades=True)


class _StatusDialog(Dialog):
    def __init__(self, parent: QWidget, card_set: CardSet) -> None:
        self._name = spoken(QLineEdit(), tr("Name"))
        self._harmful = QCheckBox(tr("It is harmful"))
        self._harmful.setChecked(True)
        about = label(tr("It joins the list, where you give it its own rules."), "muted", wrap=True)
        body = column(label(tr("Name"), "section"), self._name, self._harmful, about)
        super().__init__(parent, tr("New status"), tr("Add"), body)
        self.made = card_set, ""

    def apply(self) -> None:
        status = _status(LocalText(self._name.text().strip()))
        tags = (HARMFUL,) * self._harmful.isChecked()
        card_set, status = _added(self.made[0], replace(status, tags=tags))
        self.made = card_set, status.name


def ask_status(parent: QWidget, card_set: CardSet) -> tuple[CardSet, str] | None:
    """The set with a new status, and its key."""
    dialog = _StatusDialog(parent, card_set)
    return dialog.made if dialog.run() else None


class _CardDialog(Dialog):
    def __init__(self, parent: QWidget, card_set: CardSet, param: Param) -> None:
        self._name = spoken(QLineEdit(), tr("Name"))
        self._kind = Pick(tr("Kind"), ((k.name, say(k.label)) for k in _kinds(card_set, param)))
        about = label(tr("It joins your cards, where you give it its numbers."), "muted", wrap=True)
        body = column(label(tr("Name"), "section"), self._name, self._kind, about)
        super().__init__(parent, tr("New card"), tr("Add"), body)
        self.made = card_set, ""

    def apply(self) -> None:
        card = _card(self.made[0], self._kind.currentData(), self._name.text())
        self.made = self.made[0].with_cards([card]), card.id


def ask_card(parent: QWidget, card_set: CardSet, param: Param) -> tuple[CardSet, str] | None:
    """The set with a new card that `param` may name, and its id."""
    dialog = _CardDialog(parent, card_set, param)
    return dialog.made if dialog.run() else None


def lacking_cards(card_set: CardSet, definition: Definition) -> Iterator[tuple[Param, str]]:
    """Those that its rules, or the rules of its statuses, name in vain."""
    lexicon = card_set.lexicon
    for id in needed_by(lexicon, [definition.id]):
        for rule in lexicon.rules(lexicon.by_id[id]) if id in lexicon.by_id else ():
            for param, name in lexicon.vocabulary.arguments(rule):
                named = param.takes is Takes.CARD and isinstance(name, str)
                if named and is_lacking(card_set, param, str(name)):
                    yield param, str(name)


def with_lacking_card(card_set: CardSet, param: Param, name: str) -> tuple[CardSet, Card]:
    card = _card(card_set, _kinds(card_set, param)[0].name, name)
    return with_name_changed(card_set.with_cards([card]), Takes.CARD, name, card.id), card


def _kinds(card_set: CardSet, param: Param) -> list[Kind]:
    """The plainest first: it takes no place on a floor or in a die table."""
    return sorted(map(card_set.kind, param.kinds), key=lambda kind: len(kind.own_fields))


def _card(card_set: CardSet, kind: str, name: str) -> Card:
    card = next_card(card_set, kind)
    return card_set.edited(card, {"name": name.strip() or card.name})
