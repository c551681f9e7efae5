"""A drawing larger than the paper, at full size over several pages."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from cards.layout import Box, Drawing, Sketch
from cards.layout.drawing.colours import INK, WHITE
from cards.layout.drawing.outlines import rectangle
from cards.messages import Message, msg
from printing.kit.parts import Kit
from printing.kit.pieces import note_margin
from printing.look import ACCENT, FOLD_DASH, HAIRLINE, QUIET, SMALL_PRINT
from printing.paper import Size
from printing.pdf import Page
from printing.sheets.boxes import SLACK, size_of

OVERLAP = 10.0
_SIDE_MARGIN = 7.0
_END_MARGIN = 14.0


@dataclass(frozen=True)
class Tiling:
    whole: Size
    columns: int
    rows: int

    @classmethod
    def of(cls, whole: Size, paper: Size) -> "Tiling":
        room = paper.width - 2 * _SIDE_MARGIN, paper.height - 2 * _END_MARGIN
        columns, rows = (
            max(1, math.ceil((length - OVERLAP) / (most - OVERLAP) - SLACK))
            for length, most in zip(whole, room, strict=True)
        )
        return cls(whole, columns, rows)

    def window(self, column: int, row: int) -> Box:
        """The part of the drawing on one page. Neighbours share a strip `OVERLAP` wide."""
        across = (self.whole.width - OVERLAP) / self.columns
        down = (self.whole.height - OVERLAP) / self.rows
        return Box(column * across, row * down, across + OVERLAP, down + OVERLAP)

    def places(self) -> Iterator[tuple[int, int]]:
        return ((column, row) for row in range(self.rows) for column in range(self.columns))


def tile_pages(kit: Kit, drawing: Drawing, title: Message) -> list[Page]:
    tiling = Tiling.of(size_of(drawing), kit.paper)
    return [Page(partial(_tile, kit, drawing, title, tiling, *at)) for at in tiling.places()]


def _name(column: int, row: int) -> str:
    return f"{chr(ord('A') + column)}{row + 1}"


def _tile(
    kit: Kit, drawing: Drawing, title: Message, tiling: Tiling, column: int, row: int
) -> Drawing:
    sketch, window = Sketch(*kit.paper), tiling.window(column, row)
    frame = Box(0, 0, *kit.paper)
    frame = frame.inset((frame.width - window.width) / 2, (frame.height - window.height) / 2)
    with sketch.group(clip=rectangle(frame)):
        sketch.place(drawing, frame.x - window.x, frame.y - window.y, shared=True)
    # A tile's top and left edges are cut, and lie on its neighbours' dashed lines.
    if column:
        sketch.line([(frame.x, frame.y - 3), (frame.x, frame.bottom + 3)], INK, HAIRLINE)
    if row:
        sketch.line([(frame.x - 3, frame.y), (frame.right + 3, frame.y)], INK, HAIRLINE)
    if column + 1 < tiling.columns:
        strip = Box(frame.right - OVERLAP, frame.y, OVERLAP, frame.height)
        _overlap(kit, sketch, strip, _name(column + 1, row), upright=True)
    if row + 1 < tiling.rows:
        strip = Box(frame.x, frame.bottom - OVERLAP, frame.width, OVERLAP)
        _overlap(kit, sketch, strip, _name(column, row + 1), upright=False)
    place = msg("{part}, piece {name}", part=title, name=_name(column, row))
    note_margin(kit, sketch, frame.inset(0, -1), place)
    if frame.y > 32:
        _key(sketch, tiling, (column, row), Box(frame.right - 16, frame.y - 21, 16, 16))
    return sketch.drawing()


def _overlap(kit: Kit, sketch: Sketch, strip: Box, neighbour: str, *, upright: bool) -> None:
    """The strip that the neighbour covers. Its first millimetres stay whole, to hide a slip."""
    end = (strip.x, strip.bottom + 3) if upright else (strip.right + 3, strip.y)
    start = (strip.x, strip.y - 3) if upright else (strip.x - 3, strip.y)
    veil = strip.inset(1, 0).moved(1, 0) if upright else strip.inset(0, 1).moved(0, 1)
    sketch.rect(veil, fill=WHITE + "dd")
    sketch.line([start, end], INK, HAIRLINE, FOLD_DASH)
    words = msg("Glue piece {name} here, with its cut edge on the dashed line", name=neighbour)
    with sketch.group(turn=90 if upright else 0, about=veil.centre):
        style = replace(SMALL_PRINT, size=8, colour=INK, align="centre")
        sketch.label(words.text(kit.language), *veil.centre, style)


def _key(sketch: Sketch, tiling: Tiling, this: tuple[int, int], box: Box) -> None:
    """A small plan of all the pieces, with this one filled."""
    width, height = box.width / tiling.columns, box.height / tiling.rows
    for column, row in tiling.places():
        cell = Box(box.x + column * width, box.y + row * height, width, height)
        sketch.rect(cell, ACCENT if (column, row) == this else None, QUIET, HAIRLINE)
