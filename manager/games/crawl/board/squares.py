"""The laid-out floor: its squares, and who may stand on which (C1, C2)."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

At = tuple[int, int]

FLOOR, WALL, ENTRANCE, EXIT, KEY, LAIR, CHEST, SHOP, WATER, LAVA = ".#<>KLCS~^"
CLOSED_TO_WALKERS = WALL + WATER + LAVA

# In the order that settles every tie.
DIRECTIONS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}


class Terrain(NamedTuple):
    """One of a set's own kinds of square."""

    card: str
    # `none`, `gap` (as water is) or `solid` (as a wall is).
    barrier: str = "none"
    # What stepping on it adds to the length of a route on foot.
    cost: int = 0


def distance(a: At, b: At) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def reading_order(at: At) -> At:
    return at[1], at[0]


def beside(at: At, direction: str) -> At:
    dx, dy = DIRECTIONS[direction]
    return at[0] + dx, at[1] + dy


@cache
def _openness(closed: str) -> bytes:
    return bytes(chr(code) not in closed for code in range(256))


def _cells(rows: Sequence[str], closed: str) -> bytes:
    """Row after row, with 1 for open.

    A closed square ends each row and a closed row ends the whole, so a step off any edge meets
    one: off the top, by a negative index.
    """
    stride = len(rows[0]) + 1 if rows else 1
    return WALL.join([*rows, WALL * stride]).encode().translate(_openness(closed))


@lru_cache(maxsize=16)
def _lines(width: int, height: int) -> list[list[int] | None]:
    return [None for _ in range((2 * height + 1) * 2 * (width + 1))]


class Neighbours:
    """The squares that one kind of piece may enter. Sets of them are made when first asked for."""

    def __init__(self, rows: Sequence[str], closed: str) -> None:
        # The squares that cost more than a step, and how much more.
        self.tolls: dict[At, int] = {}
        self.stride = len(rows[0]) + 1 if rows else 1
        self.cells = _cells(rows, closed)
        self._height = len(rows)
        self._open: set[At] | None = None
        self._beside: dict[At, tuple[At, ...]] = {}

    @property
    def open(self) -> set[At]:
        if self._open is None:
            stride = self.stride
            self._open = {(n % stride, n // stride) for n, cell in enumerate(self.cells) if cell}
        return self._open

    def is_open(self, at: At) -> bool:
        x, y = at
        return (
            0 <= x < self.stride and 0 <= y < self._height and self.cells[y * self.stride + x] > 0
        )

    def __getitem__(self, at: At) -> tuple[At, ...]:
        """Those beside the square: north first, clockwise."""
        found = self._beside.get(at)
        if found is None:
            x, y = at
            around = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
            found = self._beside[at] = tuple([each for each in around if self.is_open(each)])
        return found


class Board:
    """The squares alone, which never change: a changed floor is a new board."""

    def __init__(
        self,
        rows: Sequence[str] = (),
        card_size: At | None = None,
        terrain: Mapping[str, Terrain] | None = None,
    ) -> None:
        self.terrain = terrain or {}
        own = self.terrain.items()
        # The symbols that block sight and flight.
        self.solid = WALL + "".join(symbol for symbol, kind in own if kind.barrier == "solid")
        closed = CLOSED_TO_WALKERS + "".join(s for s, kind in own if kind.barrier != "none")
        self.rows = tuple(rows)
        self._squares = "".join(rows)
        # The squares that can be seen through, laid out as `Neighbours.cells` is.
        self.clear = _cells(self.rows, self.solid)
        self.height = len(self.rows)
        self.width = len(self.rows[0]) if self.rows else 0
        # By the step from one square to another, for all boards of this size. `sight` fills it in.
        self.lines = _lines(self.width, self.height)
        self.card_size = card_size or (self.width, self.height)
        self.walking = Neighbours(self.rows, closed)
        self.walking.tolls = {at: kind.cost for s, kind in own if kind.cost for at in self.find(s)}
        self._flying: Neighbours | None = None

    def __getitem__(self, at: At) -> str:
        """The square's symbol. All round the board is wall."""
        x, y = at
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else WALL

    def with_square(self, at: At, symbol: str) -> "Board":
        (x, y), rows = at, list(self.rows)
        rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
        return Board(rows, self.card_size, self.terrain)

    def neighbours(self, flying: bool) -> Neighbours:
        if not flying:
            return self.walking
        if self._flying is None:
            self._flying = Neighbours(self.rows, self.solid)  # C25
        return self._flying

    def find(self, symbol: str) -> list[At]:
        """Every such square, in reading order."""
        found, place = [], -1
        while (place := self._squares.find(symbol, place + 1)) >= 0:
            found.append((place % self.width, place // self.width))
        return found

    def crosses(self, start: At, to: At) -> bool:
        """Whether the two lie on different cards: a hero who steps across meets an event."""
        width, height = self.card_size
        return start[0] // width != to[0] // width or start[1] // height != to[1] // height

    def card_of(self, at: At) -> At:
        """The column and row of the map card that the square is on."""
        return at[0] // self.card_size[0], at[1] // self.card_size[1]
