"""Which cards are listed, in what order, and under which columns."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from cards.card_set import CardSet
from cards.messages import current_language, msg, say
from cards.model import Art, Card, Choice, Field, Text, in_language
from cards.model.kinds import COMMON, NAME, QUANTITY
from cards.model.own_fields import Switch
from cards.model.values import as_text
from cards.sets import card_matches
from ui.forms import field_caption

KIND = Field("kind", msg("Kind"), Text(translatable=False))
# The fields that say how a card looks rather than what it is.
LOOKS = ("icon", "art", "back_art", "template")

_NUMBERS = re.compile(r"((?:^-)?[0-9]{1,15}(?:\.[0-9]{1,15})?)")


class Column(NamedTuple):
    field: Field
    # Of a translation.
    language: str | None = None

    @property
    def key(self) -> str:
        return in_language(self.field.name, self.language)

    @property
    def title(self) -> str:
        return field_caption(self.field, self.language)

    def spelled(self, card: Card) -> str:
        """The value as a spreadsheet has it."""
        if self.field is KIND:
            return card.kind
        value = card.fields.get(self.key, "")
        return value if isinstance(value, str) else as_text(value)

    def shown(self, card_set: CardSet, card: Card) -> str:
        if self.field is KIND:
            return say(card_set.kind(card.kind).label)
        text = self.spelled(card)
        if isinstance(self.field.type, Art) and (picture := card.picture(self.key)):
            return picture.name
        if isinstance(self.field.type, Choice):
            return say(self.field.type.label(text))
        if isinstance(self.field.type, Switch):
            return "✓" if text else ""
        return text.replace("\n", " ↵ ")

    def untranslated(self, card: Card) -> bool:
        if self.language is None or self.key in card.fields:
            return False
        # Numbers and signs read the same in every language.
        return any(letter.isalpha() for letter in card.text(self.field.name))


def fields_of(card_set: CardSet, kind: str | None) -> list[Field]:
    """One kind's fields, or those that all kinds share, with the looks last."""
    if kind is None:
        shared = {field.name for field in (NAME, QUANTITY, *COMMON)}
        own = {f.name for each in card_set.spec.kinds for f in each.own_fields}
        first = card_set.fields(card_set.spec.kinds[0].name)
        fields = [field for field in first if field.name in shared or field.name not in own]
    else:
        fields = list(card_set.fields(kind))
    return sorted(fields, key=lambda field: field.name in LOOKS)


def columns_of(card_set: CardSet, kind: str | None) -> list[Column]:
    """Each translation stands beside its text."""
    columns = [
        Column(field, language)
        for field in fields_of(card_set, kind)
        for language in (None, *(card_set.languages[1:] if field.translatable else ()))
    ]
    if kind is None and len(card_set.spec.kinds) > 1 and not card_set.kind_column:
        columns.insert(len(card_set.languages), Column(KIND))
    return columns


def reading_language(card_set: CardSet) -> str:
    """The app's language if the set is written in it, or else the set's own."""
    return current_language() if current_language() in card_set.languages else card_set.language


@dataclass(frozen=True)
class Query:
    kind: str | None = None
    search: str = ""
    # A column's key, and the one value that it must have.
    values: frozenset[tuple[str, str]] = frozenset()
    # Cards that another page picked out, and what it calls them.
    only: frozenset[str] | None = None
    only_title: str = ""
    untranslated: bool = False
    flagged: bool = False
    sort: str | None = None
    descending: bool = False

    @property
    def filtered(self) -> bool:
        return bool(self.values or self.untranslated or self.flagged or self.only is not None)

    def cards(self, card_set: CardSet, flagged: frozenset[str] = frozenset()) -> list[Card]:
        """`flagged` holds the ids of the cards that have problems."""
        cards = card_set.of_kind(self.kind) if self.kind else list(card_set.cards)
        columns = {column.key: column for column in columns_of(card_set, self.kind)}
        if self.only is not None:
            cards = [card for card in cards if card.id in self.only]
        if words := self.search.casefold().split():
            cards = [card for card in cards if card_matches(card, words)]
        for key, value in self.values:
            if key in columns:
                cards = [card for card in cards if columns[key].spelled(card) == value]
        if self.untranslated:
            every = [c for kind in card_set.spec.kinds for c in columns_of(card_set, kind.name)]
            texts = {column.key: column for column in every if column.language}.values()
            cards = [card for card in cards if any(c.untranslated(card) for c in texts)]
        if self.flagged:
            cards = [card for card in cards if card.id in flagged]
        if order := columns.get(self.sort or ""):
            cards.sort(key=lambda c: natural(order.shown(card_set, c)), reverse=self.descending)
        return cards


def natural(text: str) -> list[str | float]:
    """A key by which `Rat 2` comes before `Rat 10`."""
    return [
        float(part) if i % 2 else part for i, part in enumerate(_NUMBERS.split(text.casefold()))
    ]
