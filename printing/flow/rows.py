"""A row: the one kind of thing that a column is stacked from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cards.layout import Box, Drawing, Sketch, TextBlock
from printing.look import HAIRLINE, RULE

# A paragraph leaves at least about two lines on either side of a break.
_LEAST_PART = 8.0
# A row in a table or a list stays whole unless it is taller than this.
_TALL = 30.0


class Cell(NamedTuple):
    x: float
    text: TextBlock


class Inset(NamedTuple):
    x: float
    drawing: Drawing


@dataclass(frozen=True)
class Row:
    cells: tuple[Cell, ...] = ()
    insets: tuple[Inset, ...] = ()
    # Dropped at the top of a column.
    space_above: float = 0
    padding: float = 0
    fill: str | None = None
    ruled: bool = False
    keep_with_next: bool = False
    # A table's headings, which stand again above this row if it opens a column.
    headings: "Row | None" = None
    bookmark: str = ""
    # Text may run on past it, rather than leave a hole at the foot of a column.
    floats: bool = False

    @property
    def height(self) -> float:
        parts = [cell.text.height for cell in self.cells] + [i.drawing.height for i in self.insets]
        return max(parts, default=0) + 2 * self.padding

    def split(self, room: float) -> "tuple[Row, Row] | None":
        """What fits into `room` and what does not, if it is worth breaking."""
        room = min(room, self.height - _LEAST_PART) - 2 * self.padding
        if self.height < _TALL or room < max(
            [_LEAST_PART, *(i.drawing.height for i in self.insets)]
        ):
            return None
        parts = [(x, *text.split(room)) for x, text in self.cells]
        rest = tuple(Cell(x, tail) for x, _, tail in parts if tail)
        head = replace(self, cells=tuple(Cell(x, head) for x, head, _ in parts))
        return (head, replace(self, cells=rest, insets=(), bookmark="")) if rest else None

    def draw(self, sketch: Sketch, x: float, y: float, width: float) -> None:
        box = Box(x, y, width, self.height)
        if self.fill:
            sketch.rect(box, fill=self.fill)
        if self.ruled:
            sketch.line([(x, box.bottom), (box.right, box.bottom)], RULE, 2 * HAIRLINE)
        for inset in self.insets:
            sketch.place(inset.drawing, x + inset.x, y + self.padding)
        beside = max((inset.drawing.height for inset in self.insets), default=0)
        for left, text in self.cells:
            sketch.block(text, x + left, y + self.padding + max(0, beside - text.height) / 2)


def stacked(rows: Sequence[Row]) -> Iterator[tuple[Row, float]]:
    """Each row with its top."""
    top = 0.0
    for index, row in enumerate(rows):
        top += row.space_above if index else 0
        yield row, top
        top += row.height


def height_of(rows: Sequence[Row]) -> float:
    return max((top + row.height for row, top in stacked(rows)), default=0)


def fill_column(waiting: list[Row], height: float) -> list[Row]:
    """Takes rows from the end of `waiting`, which is in reverse order. It always takes some."""
    taken = [waiting[-1].headings] if waiting[-1].headings else []
    repeated = len(taken)
    used = height_of(taken)
    held: list[Row] = []
    while waiting:
        row = waiting[-1]
        room = height - used - (row.space_above if taken else 0)
        moves_on = row.keep_with_next and not all(above.keep_with_next for above in taken)
        if row.height > room and not moves_on and (parts := row.split(room)):
            taken.append(parts[0])
            waiting[-1] = parts[1]
            break
        if row.floats and held:
            break
        if row.height > room and len(taken) > repeated:
            if not row.floats:
                break
            held.append(waiting.pop())
            continue
        taken.append(waiting.pop())
        used = height - room + row.height
    if waiting and not all(row.keep_with_next for row in taken):
        while taken[-1].keep_with_next:
            waiting.append(taken.pop())
    waiting += held
    return taken
