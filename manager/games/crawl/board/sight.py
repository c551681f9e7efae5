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


def _pairs(dx: int, dy: int, stride: int) -> list[int]:
    """Places in `Board.clear`, from the line's start. Walls on both of a pair block the line."""
    inside, corners = _line(dx, dy)
    pairs = (*zip(inside, inside, strict=True), *corners)
    return [y * stride + x for pair in pairs for x, y in pair]


def walled_off(board: Board, a: At, b: At) -> bool:
    """Whether the line passes through a wall, or between two."""
    x, y = a
    dx, dy, stride, clear = b[0] - x, b[1] - y, board.width + 1, board.clear
    place = (dy + board.height) * 2 * stride + dx + stride
    pairs = board.lines[place]
    if pairs is None:
        pairs = board.lines[place] = _pairs(dx, dy, stride)
    start, place, end = y * stride + x, 0, len(pairs)
    while place < end:
        if not clear[start + pairs[place]] and not clear[start + pairs[place + 1]]:
            return True
        place += 2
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


def is_crossed(square: At, a: At, b: At) -> bool:
    """Whether the line passes through this square, which is neither end."""
    x, y, dx, dy = square[0] - a[0], square[1] - a[1], b[0] - a[0], b[1] - a[1]
    # Mirrored so that the line runs east and south.
    x, y, dx, dy = -x if dx < 0 else x, -y if dy < 0 else y, abs(dx), abs(dy)
    if not (0 <= x <= dx and 0 <= y <= dy) or square == a or square == b:  # noqa: SIM109
        return False
    return 2 * abs(x * dy - y * dx) < dx + dy


def sees(board: Board, pieces: Container[At], a: At, b: At) -> bool:
    return not walled_off(board, a, b) and piece_between(pieces, a, b) is None
