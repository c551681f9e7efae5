"""A field as something to count cards by."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from cards.card_set import CardSet
from cards.messages import InputError, Listing, LocalText, Wording, msg
from cards.model import Abilities, Art, Card, Choice, Decimal, Field, Flag, Option, Whole, fold
from cards.model.kinds import COMMON, NAME, QUANTITY
from cards.model.own_fields import Switch
from cards.model.values import as_text, spellings

KIND = "kind"
BLANK = msg("(empty)")
_ANY_NUMBER = Decimal(-1e15, 1e15)
# Is it a thousand, or one? It is counted as a word, where a wrong guess would move the average.
_AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


@lru_cache(maxsize=4096)
def number_in(value: str) -> float | None:
    try:
        return None if _AMBIGUOUS.fullmatch(value) else _ANY_NUMBER.clean(value)
    except InputError:
        return None


@dataclass(frozen=True, eq=False)
class Facet:
    field: Field
    # Whether it is the card's kind, and no field of the card.
    is_kind: bool = False

    def values(self, card: Card) -> Sequence[str]:
        """As a spreadsheet has them. A card counts under each of its abilities."""
        name, type = self.field.name, self.field.type
        if self.is_kind:
            return [card.kind]
        if isinstance(type, Abilities):
            return [*dict.fromkeys(each.word for each in card.abilities(name))] or [""]
        if isinstance(type, Art):
            return [picture.name if (picture := card.picture(name)) else ""]
        value = card.fields.get(name, "")
        if isinstance(value, str):
            return [value]
        return [str(value).lower() if isinstance(value, bool) else as_text(value)]

    def label(self, value: str) -> Wording:
        type = self.field.type
        if isinstance(type, Switch):
            return msg("Yes") if value else msg("No")
        if not value:
            return BLANK
        if isinstance(type, Flag):
            return msg("Yes") if value == "true" else msg("No")
        if isinstance(type, Choice | Abilities):
            known = type.options if isinstance(type, Choice) else type.words
            if found := next((each for each in known if each.name == value), None):
                return found.label
        return LocalText(" ".join(value.split()))

    def is_numeric(self, cards: Sequence[Card]) -> bool:
        """A column of costs stays one, though a few of them are `X`."""
        if isinstance(self.field.type, Whole | Decimal):
            return True
        filled = [value for card in cards for value in self.values(card) if value]
        return 2 * sum(number_in(value) is not None for value in filled) > len(filled)


def facets_of(card_set: CardSet, cards: Sequence[Card]) -> list[Facet]:
    """The fields of `cards`. Those that say most about a deck come first."""
    kinds = [kind for kind in card_set.spec.kinds if any(c.kind == kind.name for c in cards)]
    shared = {field.name: field for field in (QUANTITY, NAME, *COMMON)}
    own: dict[str, Field] = {}
    for kind in kinds:
        for field in card_set.fields(kind.name):
            if field.name not in shared:
                own[field.name] = _widened(own.get(field.name, field), field)
    facets = [Facet(field) for field in (*own.values(), *shared.values())]
    if KIND not in own:
        options = tuple(Option(kind.name, kind.label) for kind in kinds)
        by_kind = Facet(Field(KIND, msg("Kind"), Choice(options)), is_kind=True)
        facets.insert(0 if kinds[1:] and not card_set.kind_column else len(facets), by_kind)
    return facets


def _widened(known: Field, other: Field) -> Field:
    """Two kinds may offer different words in fields of one name."""
    one, two = known.type, other.type
    if isinstance(one, Choice) and isinstance(two, Choice):
        return replace(known, type=Choice((*one.options, *two.options)))
    if isinstance(one, Abilities) and isinstance(two, Abilities):
        return replace(known, type=replace(one, words=(*one.words, *two.words)))
    return known


def facet_named(facets: Sequence[Facet], typed: str) -> Facet:
    """By its name, or by its label in any language."""
    fields = [facet.field for facet in facets]
    exact = [field.name == typed for field in fields]
    alike = [fold(typed) in spellings(field.name, field.label, ()) for field in fields]
    for matches in (exact, alike):
        if True in matches:
            return facets[matches.index(True)]
    words = msg("These cards have no field “{name}”. They have: {fields}.")
    raise InputError(words.fill(name=typed[:40], fields=Listing([f.name for f in fields])))
