"""Makes a kind of square without leaving the map painter."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from cards.card_set import CardSet
from cards.messages import InputError, msg, tr
from cards.model import Abilities, Card, Field, plain_abilities
from cards.sets.squares import square_fields, with_library, with_new_square
from ui.forms import Form
from ui.shell import Dialog, column, scrolling

_ASKED = ("name", "abilities", "barrier", "cost", "symbol", "icon")


class TerrainDialog(Dialog):
    """Once it is accepted, `card_set` holds `card`."""

    def __init__(self, parent: QWidget, card_set: CardSet, symbol: str) -> None:
        super().__init__(parent, tr("New terrain"), tr("Add"))
        self.card_set = card_set
        self.card: Card | None = None
        self._draft = draft = with_library(card_set)
        fields = {field.name: self._narrowed(field, draft) for field in square_fields(draft)}
        fields["icon"] = replace(fields["icon"], help=None)
        self.form = Form([fields[name] for name in _ASKED], card_set.languages, draft)
        self.form.set_values({"symbol": symbol}, fresh=True)
        self.form.editor("abilities").edited.connect(self._close_a_door)
        self.body.addWidget(scrolling(column(self.form, None)))
        self.resize(560, 540)

    def apply(self) -> None:
        self.form.flush()
        if not self.form.valid:
            raise InputError(msg("Mend the marked fields first."))
        self.card_set, self.card = with_new_square(self.card_set, self.form.values())

    def _close_a_door(self) -> None:
        """Only a closed square can be opened."""
        lexicon, values = self._draft.lexicon, self.form.values()
        chosen = (lexicon.by_id[each.word] for each in plain_abilities(str(values["abilities"])))
        heads = {rule.head.word for each in chosen for rule in lexicon.rules(each)}
        if "opened" in heads and values["barrier"] == "none":
            self.form.set_values(values | {"barrier": "solid"})

    def _narrowed(self, field: Field, draft: CardSet) -> Field:
        """Of the library, only what was made for squares."""
        if not isinstance(listed := field.type, Abilities):
            return field
        known, lexicon = self.card_set.lexicon.by_id, draft.lexicon
        words = (
            word
            for word in listed.words
            if word.name in known
            or lexicon.holders(lexicon.by_id[word.name])[:1] == [listed.holder]
        )
        return replace(field, type=replace(listed, words=tuple(words)))
