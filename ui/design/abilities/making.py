"""New definitions, and the statuses and cards that a rule needs."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from cards.abilities import Definition, Param
from cards.abilities.common import HARMFUL
from cards.card_set import CardSet
from cards.messages import LocalText, msg, say, tr
from cards.sets import with_label
from cards.sets.definitions import unused_label
from cards.sets.lacking import kinds_for, named_card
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
        self._kind = Pick(tr("Kind"), ((k.name, say(k.label)) for k in kinds_for(card_set, param)))
        about = label(tr("It joins your cards, where you give it its numbers."), "muted", wrap=True)
        body = column(label(tr("Name"), "section"), self._name, self._kind, about)
        super().__init__(parent, tr("New card"), tr("Add"), body)
        self.made = card_set, ""

    def apply(self) -> None:
        card = named_card(self.made[0], self._kind.currentData(), self._name.text())
        self.made = self.made[0].with_cards([card]), card.id


def ask_card(parent: QWidget, card_set: CardSet, param: Param) -> tuple[CardSet, str] | None:
    """The set with a new card that `param` may name, and its id."""
    dialog = _CardDialog(parent, card_set, param)
    return dialog.made if dialog.run() else None
