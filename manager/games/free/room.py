"""Finding room on the table for what is put down without a place."""

from collections.abc import Iterator
from itertools import product

from manager.games.free.state import DECK, DISCARDS, Pile, State

Spot = tuple[int, int]

# The first place, and the steps to the next: room for a poker card and its caption.
LEFT, TOP, ACROSS, DOWN = 55, 65, 78, 126
COLUMNS, ROWS, DECKS_DOWN = 34, 22, 3
# Where played cards gather, and where tokens and dice do.
MIDDLE, CORNER = (LEFT + 4 * ACROSS, TOP + DOWN), (LEFT + 9 * ACROSS, TOP - 20)


def free_spots(state: State, near: Spot) -> Iterator[Spot]:
    """The nearest first, and along a row before the next. On a full table they overlap."""
    taken = {
        (column, row)
        for x, y in [*((p.x, p.y) for p in state.piles), *((p.x, p.y) for p in state.pieces)]
        for column in (round((x - LEFT + way * 26) / ACROSS) for way in (-1, 1))
        for row in (round((y - TOP + way * 32) / DOWN) for way in (-1, 1))
    }
    cells = (cell for cell in product(range(COLUMNS), range(ROWS)) if cell not in taken)
    spots = [(LEFT + column * ACROSS, TOP + row * DOWN) for column, row in cells]

    def distance(spot: Spot) -> tuple[float, int]:
        return abs(spot[0] - near[0]) + 3.3 * abs(spot[1] - near[1]), -spot[0]

    yield from sorted(spots, key=distance)
    while True:
        yield near


def spot_for_piece(state: State) -> Spot:
    things = [*((p.x, p.y, 55) for p in state.piles), *((p.x, p.y, 28) for p in state.pieces)]
    spots = ((CORNER[0] - 36 * (n % 16), CORNER[1] + 36 * (n // 16)) for n in range(800))
    free = (s for s in spots if all(max(abs(s[0] - x), abs(s[1] - y)) > r for x, y, r in things))
    return next(free, CORNER)


def home(state: State, kind: str, role: str) -> Pile:
    """A kind's deck or its discards. The two are laid out when they are first needed."""
    homes = {pile.role: pile for pile in state.piles if pile.kind == kind}
    column, row = divmod(len({p.kind for p in state.piles if p.role == DECK} - {kind}), DECKS_DOWN)
    near = LEFT + 2 * column * ACROSS, TOP + row * DOWN
    for each in (DECK, DISCARDS):
        if each not in homes:
            x, y = next(free_spots(state, near))
            homes[each] = state.new_pile(x, y, each == DISCARDS, each, kind)
        near = homes[each].x, homes[each].y
    return homes[role]
