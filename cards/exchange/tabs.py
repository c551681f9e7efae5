"""What the readers of workbooks share."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Protocol

from cards.exchange.cells import Cell
from cards.exchange.sheet import MAX_CELLS, MAX_COLUMNS, Rows, require_size


@dataclass
class Tab:
    """Rows and columns are counted from 1 here, except as the arguments `y` and `x`."""

    rows: Rows = field(default_factory=list)
    # A list of records has these in place of a row of headings.
    keys: tuple[str, ...] | None = None
    # The rows with a formula that was saved without its value.
    uncalculated: set[int] = field(default_factory=set)
    # The rows with cells past the last column that is read.
    overlong: set[int] = field(default_factory=set)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # Each with the row and column that it lies on, or 0 and 0.
    pictures: list[tuple[int, int, Cell]] = field(default_factory=list)
    _width: int = 0

    def put(self, y: int, x: int, cell: str) -> None:
        if x >= MAX_COLUMNS:
            require_size(y + 1, 0)
            self.overlong.add(y + 1)
            return
        if y >= len(self.rows) or x >= self._width:
            self._width = max(self._width, x + 1)
            require_size(max(y + 1, len(self.rows)), self._width)
            self.rows += ([] for _ in range(y + 1 - len(self.rows)))
        row = self.rows[y]
        row += [""] * (x + 1 - len(row))
        row[x] = cell

    def require_few_overlong(self) -> None:
        """A stray cell is left out. A table that is too wide is refused."""
        filled = {number for number, row in enumerate(self.rows, 1) if any(row)}
        if self.overlong and 2 * len(self.overlong) >= len(filled | self.overlong):
            require_size(1, MAX_COLUMNS + 1)

    def fill_down(self, merges: Iterable[tuple[int, int, int]]) -> None:
        """A cell merged over several rows belongs to each. A merge is its `y`, `x` and height."""
        rows, visited, characters = self.rows, 0, 0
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


class Workbook(Protocol):
    tabs: tuple[str, ...]
    hidden: set[str]

    def read(self, name: str) -> Tab: ...
