"""What the readers of workbooks share."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from cards.exchange.sheet import MAX_CELLS, Rows, require_size


class Tab(NamedTuple):
    rows: Rows
    # The rows, from 1, with a formula that was saved without its value.
    uncalculated: list[int]


class Workbook(Protocol):
    tabs: tuple[str, ...]
    hidden: set[str]

    def read(self, name: str) -> Tab: ...


def fill_down(rows: Rows, merges: Iterable[tuple[int, int, int]]) -> None:
    """A cell merged over several rows belongs to each. A merge is its row, column and height."""
    visited = characters = 0
    for top, x, height in merges:
        text = rows[top][x] if top < len(rows) and x < len(rows[top]) else ""
        below = rows[top + 1 : top + height] if text else []
        visited, characters = visited + len(below), characters + len(below) * len(text)
        require_size(0, 0, characters)
        if visited > MAX_CELLS:
            raise ValueError("merged cells overlap")
        for row in filter(any, below):
            row += [""] * (x + 1 - len(row))
            row[x] = row[x] or text
