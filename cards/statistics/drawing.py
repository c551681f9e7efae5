"""Drawing from a shuffled deck: exact odds, and sample hands."""

import random
import re
from bisect import bisect_right
from collections.abc import Sequence
from enum import StrEnum
from itertools import accumulate
from math import comb
from operator import ge, gt, le, lt
from typing import NamedTuple, Self

from cards.messages import LANGUAGES, InputError, msg, nmsg
from cards.model import Card, fold
from cards.statistics.facets import Facet, facet_named, number_in

# Beyond this, the exact sums would take seconds.
MOST_DRAWN = 1000
_CONDITION = re.compile(r"(.+?)(<=|>=|!=|=|<|>)(.*)", re.S)


class Relation(StrEnum):
    IS = "="
    IS_NOT = "!="
    AT_MOST = "<="
    AT_LEAST = ">="
    BELOW = "<"
    ABOVE = ">"


_ORDERS = {Relation.AT_MOST: le, Relation.AT_LEAST: ge, Relation.BELOW: lt, Relation.ABOVE: gt}


class Condition(NamedTuple):
    """What makes a card one of the wanted sort."""

    facet: Facet
    relation: Relation
    value: str

    @classmethod
    def parse(cls, facets: Sequence[Facet], text: str) -> Self:
        if not (match := _CONDITION.fullmatch(text)):
            words = msg("“{value}” needs a field and a value, as in type=Spell or cost<=2.")
            raise InputError(words.fill(value=text[:40]))
        return cls(facet_named(facets, match[1].strip()), Relation(match[2]), match[3].strip())

    def among(self, cards: Sequence[Card]) -> list[Card]:
        values = self._values({value for card in cards for value in self.facet.values(card)})
        without = self.relation is Relation.IS_NOT
        return [card for card in cards if values.isdisjoint(self.facet.values(card)) == without]

    def _values(self, known: set[str]) -> set[str]:
        limit = number_in(self.value)
        if order := _ORDERS.get(self.relation):
            if limit is None:
                raise InputError(msg("“{value}” is not a number.", value=self.value[:40]))
            return {v for v in known if (n := number_in(v)) is not None and order(n, limit)}
        if limit is not None:
            return {value for value in known if number_in(value) == limit}
        if self.value in known or not fold(self.value):
            return {self.value}
        names = {v: (v, *map(self.facet.label(v).text, LANGUAGES)) for v in known}
        return {value for value in known if fold(self.value) in map(fold, names[value])}


def _require_cards(deck: int, drawn: int) -> None:
    if drawn > deck:
        words = nmsg("The deck has only {n} card.", "The deck has only {n} cards.", deck)
        raise InputError(words)
    if drawn > MOST_DRAWN:
        raise InputError(msg("At most {n} cards can be drawn.", n=MOST_DRAWN))


def chance_of(deck: int, wanted: int, drawn: int, at_least: int = 1) -> float:
    """The hypergeometric tail, in whole numbers until the last division."""
    _require_cards(deck, drawn)
    hands = comb(deck, drawn)
    short = range(min(at_least, drawn + 1))
    return (hands - sum(comb(wanted, k) * comb(deck - wanted, drawn - k) for k in short)) / hands


def percent(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"


def sample_hand(cards: Sequence[Card], size: int, seed: int) -> list[Card]:
    """With the same seed, a larger hand is this one and the next cards of the deck."""
    ends = list(accumulate(card.quantity for card in cards))
    _require_cards(deck := ends[-1] if ends else 0, size)
    dice, places = random.Random(seed), dict[int, None]()
    while len(places) < size:
        places[dice.randrange(deck)] = None
    return [cards[bisect_right(ends, place)] for place in places]
