"""What each painting tool does to rows of squares."""

from collections.abc import Iterable

from manager.games.crawl.board.layouts import MARKS
from manager.games.crawl.board.squares import DIRECTIONS, FLOOR, At, beside

Rows = tuple[str, ...]


def painted(rows: Rows, squares: Iterable[At], symbol: str) -> Rows:
    """A side has one entrance, exit and key at most, so painting one moves it."""
    inside = [(x, y) for x, y in squares if 0 <= y < len(rows) and 0 <= x < len(rows[0])]
    if symbol in MARKS and inside:
        rows, inside = tuple(row.replace(symbol, FLOOR) for row in rows), inside[-1:]
    cells = [list(row) for row in rows]
    for x, y in inside:
        cells[y][x] = symbol
    return tuple(map("".join, cells))


def line(start: At, end: At) -> list[At]:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    return [(x + round(dx * n / steps), y + round(dy * n / steps)) for n in range(steps + 1)]


def region(rows: Rows, start: At) -> list[At]:
    """The like squares that are joined to `start` by their sides. `start` comes last."""
    symbol = rows[start[1]][start[0]]
    alike = {(x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s == symbol}
    alike.remove(start)
    found = [start]
    for at in found:
        joined = alike & {beside(at, direction) for direction in DIRECTIONS}
        alike -= joined
        found += joined
    return found[::-1]


def resized(rows: Rows, width: int, height: int) -> Rows:
    """The top left corner stays, and what is new is floor."""
    return tuple(row[:width].ljust(width, FLOOR) for row in (*rows, *[""] * height)[:height])
