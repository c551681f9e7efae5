"""Cards sorted into groups. All figures count copies, since those are what gets drawn."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, count
from typing import NamedTuple

from cards.card_set import CardSet
from cards.messages import InputError, LocalText, Wording, msg, nmsg
from cards.model import Card
from cards.model.values import as_text
from cards.statistics.facets import Facet, number_in

# A curve with more steps than this is gathered into ranges.
MOST_STEPS = 16


class Group(NamedTuple):
    value: str
    label: Wording
    cards: tuple[Card, ...]

    @property
    def copies(self) -> int:
        return copies_of(self.cards)


class Crossing(NamedTuple):
    rows: list[Group]
    columns: list[Group]
    # By row, and then by column.
    cells: list[list[tuple[Card, ...]]]


def copies_of(cards: Iterable[Card]) -> int:
    return sum(card.quantity for card in cards)


def counted_cards(card_set: CardSet, kind: str | None = None) -> list[Card]:
    """Raises `InputError` if there are none."""
    cards = card_set.of_kind(card_set.spec.kind(kind).name) if kind else list(card_set.cards)
    if not cards:
        raise InputError(msg("There are no cards to count in “{name}”.", name=card_set.name))
    return cards


def groups(facet: Facet, cards: Sequence[Card], most: int | None = None) -> list[Group]:
    """Numbers in their order, and then words by their copies. Beyond `most`, the rest as one."""
    found: defaultdict[str, list[Card]] = defaultdict(list)
    for card in cards:
        for value in facet.values(card):
            found[value].append(card)
    numeric = facet.is_numeric(cards)

    def order(group: Group) -> tuple[bool, float, int]:
        number = number_in(group.value) if numeric else None
        return not group.value, math.inf if number is None else number, -group.copies

    every = (Group(value, facet.label(value), tuple(each)) for value, each in found.items())
    return _at_most(sorted(every, key=order), most)


def _at_most(every: list[Group], most: int | None) -> list[Group]:
    if most is None or len(every) <= most:
        return every
    rest = every[most - 1 :]
    others = {card.id: card for group in rest for card in group.cards}
    label = nmsg("{n} other", "{n} others", len(rest))
    return [*every[: most - 1], Group("", label, tuple(others.values()))]


def curve(facet: Facet, cards: Sequence[Card], most: int = MOST_STEPS) -> list[Group]:
    """Even steps from the least number to the greatest, gaps included. Words such as `X` follow."""
    numbered = _numbered(facet, cards)
    words = [g for g in groups(facet, cards) if g.value and number_in(g.value) is None]
    if not numbered:
        return _at_most(words, 3)
    numbers = [number for number, _ in numbered]
    whole = all(number.is_integer() for number in numbers)
    step = _step(min(numbers), max(numbers), most, whole)
    found: defaultdict[int, list[Card]] = defaultdict(list)
    for number, card in numbered:
        found[_place(number, step)].append(card)
    exact = all(math.isclose(_place(n, step) * step, n, abs_tol=step / 1e6) for n in numbers)
    steps = []
    for place in range(min(found), max(found) + 1):
        low, high = (as_text(round(n, 6)) for n in (place * step, (place + 1) * step - whole))
        ranged = f"{low}–{high}" if whole else f"{low}–<{high}"
        steps.append(Group(low, LocalText(low if exact else ranged), tuple(found[place])))
    return [*steps, *_at_most(words, 3)]


def _numbered(facet: Facet, cards: Sequence[Card]) -> list[tuple[float, Card]]:
    pairs = ((number_in(value), card) for card in cards for value in facet.values(card))
    return [(number, card) for number, card in pairs if number is not None]


def _place(number: float, step: float) -> int:
    return math.floor(round(number / step, 6))


def _step(low: float, high: float, most: int, whole: bool) -> float:
    steps = (factor * 10.0**power for power in count(0 if whole else -3) for factor in (1, 2, 5))
    return next(step for step in steps if _place(high, step) - _place(low, step) < most)


def averages(facet: Facet, cards: Sequence[Card]) -> tuple[float, float] | None:
    """The mean and the median over the copies that have a number."""
    numbered = sorted((number, card.quantity) for number, card in _numbered(facet, cards))
    ends = list(accumulate(copies for _, copies in numbered))
    if not (ends and (total := ends[-1])):
        return None
    middle = (numbered[bisect_right(ends, place)][0] for place in ((total - 1) // 2, total // 2))
    return sum(number * copies for number, copies in numbered) / total, sum(middle) / 2


def crossing(
    down: Facet, across: Facet, cards: Sequence[Card], most: int | None = None
) -> Crossing:
    """With `most`, a long run of numbers is gathered into ranges."""

    def side(facet: Facet) -> list[Group]:
        every = groups(facet, cards)
        if most and len(every) > most and facet.is_numeric(cards):
            return [*curve(facet, cards, most), *(group for group in every if not group.value)]
        return _at_most(every, most)

    rows, columns = side(down), side(across)
    members = [{card.id for card in column.cards} for column in columns]
    cells = [[tuple(c for c in row.cards if c.id in ids) for ids in members] for row in rows]
    return Crossing(rows, columns, cells)
