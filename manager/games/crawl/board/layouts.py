"""Laying four map cards out 2 x 2, with exactly one entrance, exit and key (C6)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cards.games.crawl import terrain_by_symbol
from cards.messages import within
from cards.model import Card
from cards.model.grid import Grid
from manager.games.crawl.board.squares import ENTRANCE, EXIT, KEY, At, Board, Terrain

CARDS_A_FLOOR = 4
SIDES = ("front", "back")
MARKS = (ENTRANCE, EXIT, KEY)

# How many cards, entrances, exits and keys.
Tally = tuple[int, ...]
_WHOLE = (CARDS_A_FLOOR, 1, 1, 1)


class Laid(NamedTuple):
    """A map card on the table."""

    card: str
    side: str
    turned: bool = False


def _sum(a: Tally, b: Tally) -> Tally:
    return tuple(x + y for x, y in zip(a, b, strict=True))


def _rows(card: Card, side: str, own: str) -> tuple[str, ...]:
    """Cleaned again, since a project from elsewhere may hold any text."""
    with within(card.title):
        return tuple(Grid(own=own).clean(card.text(side)).split("\n"))


def terrain_of(cards: Iterable[Card]) -> dict[str, Terrain]:
    return {
        symbol: Terrain(card.id, card.text("barrier") or "none", card.number("cost"))
        for symbol, card in terrain_by_symbol(cards).items()
    }


class Dealer:
    """Offers only the cards that leave a whole layout possible, so a deal never has to restart."""

    def __init__(
        self, maps: Sequence[Card], turn_cards: bool, terrain: Mapping[str, Terrain] | None = None
    ) -> None:
        self.terrain = terrain or {}
        own = "".join(self.terrain)
        self.copies = {card.id: min(card.quantity, CARDS_A_FLOOR) for card in maps}
        self.sides = {(card.id, side): _rows(card, side, own) for card in maps for side in SIDES}
        self.turns = (False, True) if turn_cards else (False,)
        self._tallies = {
            side: (1, *map("".join(rows).count, MARKS)) for side, rows in self.sides.items()
        }
        self._options: dict[tuple[tuple[str, str], ...], list[Laid]] = {}

    # Equal dealers share one survey of their layouts, so editing a monster never repeats it.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dealer) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        return (*self.copies.items(), *self.sides.values(), self.turns, *self.terrain.items())

    def rows(self, laid: Laid) -> tuple[str, ...]:
        rows = self.sides[laid.card, laid.side]
        return tuple(row[::-1] for row in reversed(rows)) if laid.turned else rows

    def board(self, layout: Sequence[Laid]) -> Board:
        """The cards lie in reading order."""
        a, b, c, d = map(self.rows, layout)
        rows = [left + right for left, right in zip(a + c, b + d, strict=True)]
        return Board(rows, (len(a[0]), len(a)), self.terrain)

    def options(self, laid: Sequence[Laid]) -> list[Laid]:
        """What may be laid next."""
        down = tuple(sorted(one[:2] for one in laid))
        if down not in self._options:
            self._options[down] = [
                Laid(card, side, turned)
                for card, side in self._fitting(down)
                for turned in self.turns
            ]
        return self._options[down]

    def allows(self, laid: Sequence[Laid]) -> bool:
        return all(one in self.options(laid[:count]) for count, one in enumerate(laid))

    def _fitting(self, down: Sequence[tuple[str, str]]) -> Iterator[tuple[str, str]]:
        tally: Tally = (0, 0, 0, 0)
        for side in down:
            tally = _sum(tally, self._tallies[side])
        left = Counter(self.copies) - Counter(card for card, _ in down)
        # Cards with the same marks are alike here, which keeps a large set quick.
        marks = {card: tuple(self._tallies[card, side] for side in SIDES) for card in left}
        alike = Counter(marks[card] for card in left.elements())
        fits = {
            (pair, side): _completes(_sum(tally, side), alike - Counter([pair]))
            for pair in alike
            for side in pair
        }
        for card, pair in marks.items():
            yield from ((card, s) for s, own in zip(SIDES, pair, strict=True) if fits[pair, own])


def _completes(tally: Tally, cards: Counter[tuple[Tally, ...]]) -> bool:
    possible = {tally}
    for pair, copies in cards.items():
        for _ in range(min(copies, CARDS_A_FLOOR)):
            sums = {_sum(before, side) for before in possible for side in pair}
            possible |= {s for s in sums if s[0] <= CARDS_A_FLOOR and max(s[1:]) <= 1}
    return _WHOLE in possible


def printed_square(board: Board, layout: Sequence[Laid], at: At) -> tuple[Laid, At]:
    """The map card under a square of the board, and that square as the card is printed."""
    column, row = board.card_of(at)
    laid = layout[2 * row + column]
    width, height = board.card_size
    x, y = at[0] % width, at[1] % height
    return laid, (width - 1 - x, height - 1 - y) if laid.turned else (x, y)
