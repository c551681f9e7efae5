"""Sight (C3), in whole numbers so that no rounding can make it one-sided."""

from collections.abc import Container
from functools import lru_cache

from manager.games.crawl.board.squares import At, Board

# The squares that a line passes through, and the pairs of squares that it slips between.
Line = tuple[tuple[At, ...], tuple[tuple[At, At], ...]]


@lru_cache(maxsize=4096)
def _line(dx: int, dy: int) -> Line:
    """From the centre of (0, 0) to that of (dx, dy), leaving both out."""
    wide, tall = abs(dx), abs(dy)
    east, south = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
    inside, corners = [], []
    x = y = 0
    while (x, y) != (dx, dy):
        # Below 0 the line meets the square's side first, above 0 its top or bottom.
        lead = (2 * abs(x) + 1) * tall - (2 * abs(y) + 1) * wide
        if lead == 0:
            corners.append(((x + east, y), (x, y + south)))
        x, y = x + east * (lead <= 0), y + south * (lead >= 0)
        inside.append((x, y))
    return tuple(inside[:-1]), tuple(corners)


@lru_cache(maxsize=4096)
def _line_bits(dx: int, dy: int, width: int) -> tuple[int, int, tuple[int, ...]]:
    """The line as bits like `Board.walls`, and first the bit that it starts from."""
    start = max(0, -dy) * width + max(0, -dx)
    inside, corners = _line(dx, dy)

    def bits(squares: tuple[At, ...]) -> int:
        return sum(1 << (start + y * width + x) for x, y in squares)

    return start, bits(inside), tuple(map(bits, corners))


def walled_off(board: Board, a: At, b: At) -> bool:
    """Whether the line passes through a wall, or between two."""
    x, y = a
    start, inside, corners = _line_bits(b[0] - x, b[1] - y, board.width)
    walls = board.walls >> (y * board.width + x - start)
    if walls & inside:
        return True
    for pair in corners:  # noqa: SIM110 - twice as quick as `any`
        if walls & pair == pair:
            return True
    return False


def wall_between(board: Board, a: At, b: At) -> At | None:
    """A wall that blocks the line, if one does, for a screen to point at."""
    x, y = a
    inside, corners = _line(b[0] - x, b[1] - y)
    for squares in (*zip(inside, strict=True), *corners):
        if all(board[x + dx, y + dy] in board.solid for dx, dy in squares):
            return x + squares[0][0], y + squares[0][1]
    return None


def piece_between(pieces: Container[At], a: At, b: At) -> At | None:
    """The first piece that blocks the line, if one does. `pieces` may hold `a` and `b`."""
    x, y = a
    for dx, dy in _line(b[0] - x, b[1] - y)[0]:
        if (x + dx, y + dy) in pieces:
            return x + dx, y + dy
    return None


def sees(board: Board, pieces: Container[At], a: At, b: At) -> bool:
    return not walled_off(board, a, b) and piece_between(pieces, a, b) is None
