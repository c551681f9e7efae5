"""What lies on the table. Places are the centres of things, in millimetres."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cards.card_set import CardSet
from manager.engine import Event, Step

MOST_SEATS, MOST_COPIES, MOST_PILES, MOST_PIECES = 6, 10_000, 500, 200
MOST_COUNTERS, LARGEST_COUNT, LONGEST_NAME, MOST_SIDES = 12, 999_999, 40, 100
NEAREST, FURTHEST = -900, 2900
COLOURS = ("red", "blue", "green", "yellow", "white", "black")
# A pile's role. A deck and its discards keep their places while they are empty.
DECK, DISCARDS, LOOSE = "deck", "discards", "pile"


class Copy(NamedTuple):
    card: str
    # Whether it has ever left a hand, and whether it has been counted since it came into play.
    handled: bool = False
    played: bool = False
    counters: tuple[tuple[str, int], ...] = ()


@dataclass
class Pile:
    """A card that lies alone is a pile of one. All the cards of a pile face the same way."""

    number: int
    x: int
    y: int
    # The last is on top.
    cards: list[Copy] = field(default_factory=list)
    up: bool = False
    role: str = LOOSE
    kind: str = ""
    # Quarter turns, clockwise.
    turns: int = 0
    # How many of its top cards the seat in turn is looking at.
    seen: int = 0

    @property
    def word(self) -> str:
        return f"p{self.number}"


@dataclass
class Seat:
    name: str = ""
    hand: list[Copy] = field(default_factory=list)
    counters: dict[str, int] = field(default_factory=dict)


@dataclass
class Piece:
    """A die, or with no sides a token."""

    number: int
    x: int
    y: int
    colour: str = "white"
    sides: int = 0
    face: int = 0

    @property
    def word(self) -> str:
        return f"{'d' if self.sides else 't'}{self.number}"


@dataclass
class State:
    seats: list[Seat]
    # Later ones lie over earlier ones.
    piles: list[Pile] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    counters: dict[str, int] = field(default_factory=dict)
    turn: int = 0
    over: bool = False
    agenda: list[Step] = field(default_factory=list)
    # How often each card was, by id.
    drawn: dict[str, int] = field(default_factory=dict)
    played: dict[str, int] = field(default_factory=dict)
    discarded: dict[str, int] = field(default_factory=dict)

    def stacks(self) -> Iterator[list[Copy]]:
        """Every pile's cards, and then every hand."""
        yield from (pile.cards for pile in self.piles)
        yield from (seat.hand for seat in self.seats)

    def pile(self, number: int) -> Pile | None:
        return next((pile for pile in self.piles if pile.number == number), None)

    def piece(self, number: int) -> Piece | None:
        return next((piece for piece in self.pieces if piece.number == number), None)

    def new_pile(self, x: int, y: int, up: bool, role: str = LOOSE, kind: str = "") -> Pile:
        number = 1 + max((pile.number for pile in self.piles), default=0)
        self.piles.append(Pile(number, x, y, [], up, role, kind))
        return self.piles[-1]


class Play:
    def __init__(self, cards: CardSet, state: State) -> None:
        self.cards, self.state = cards, state
        self.agenda: list[Step] = state.agenda
        self.events: list[Event] = []

    @property
    def hand(self) -> list[Copy]:
        """Of the seat in turn."""
        return self.state.seats[self.state.turn].hand

    def kind_of(self, copy: Copy) -> str:
        return self.cards.by_id[copy.card].kind
