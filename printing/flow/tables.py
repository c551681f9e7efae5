"""Tables: columns as wide as their words need, and numbers to the right."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from cards.layout import TextStyle, set_text
from printing.flow.rows import Cell, Row, height_of
from printing.look import CELL, TINT

_PADDING = 1.4
_INDENT = 6.0
_SMALLEST_TYPE = 6.5
# A table whose rows are no taller than this, together, is not broken.
_SHORT = 65.0
_NUMBER = re.compile(r"[-+−–—±]?[\d.,%–—/ ]*")
# Measuring more of a cell than this would not make its column any wider.
_MEASURED = 120


def table_rows(
    headings: Sequence[str], cells: Sequence[Sequence[str]], width: float, markup: bool
) -> Iterator[Row]:
    count = max(map(len, [headings, *cells]))
    if not count:
        return
    lines = [[*line, *[""] * (count - len(line))] for line in (headings, *cells)]
    columns = list(zip(*lines, strict=True))
    words = [max(_widest_word(text, markup) for text in column) for column in columns]
    room = max(width - 2 * _PADDING * count, count)
    scale = max(min(1, room / (sum(words) or 1)), _SMALLEST_TYPE / CELL.size)
    wanted = [max(_width(text[:_MEASURED], markup) for text in column) for column in columns]
    widths = _shared_out(room, [scale * w for w in words], [scale * w for w in wanted])
    styles = [
        replace(CELL, size=CELL.size * scale, align="right" if _numeric(column[1:]) else "left")
        for column in columns
    ]
    if count > 1:
        styles[0] = replace(styles[0], align="left")
    # Words keep their distance from the numbers before them, where there is room.
    indents = [0.0] + [
        min(_INDENT, max(0, widths[n] - wanted[n])) if before.align != style.align == "left" else 0
        for n, (before, style) in enumerate(pairwise(styles), 1)
    ]

    def row(line: Sequence[str], styles: Sequence[TextStyle]) -> Row:
        set_cells, x = [], _PADDING
        for text, column, indent, style in zip(line, widths, indents, styles, strict=True):
            set_cells.append(
                Cell(x + indent, set_text(text, column - indent, style, markup=markup))
            )
            x += column + 2 * _PADDING
        return Row(tuple(set_cells), padding=1.1, ruled=True)

    top = None
    if any(headings):
        top = row(lines[0], [replace(style, bold=True) for style in styles])
        top = replace(top, fill=TINT, space_above=2.5, keep_with_next=True)
        yield top
    body = [row(line, styles) for line in lines[1:]]
    short, last = height_of(body) <= _SHORT, len(body) - 1
    for number, each in enumerate(body):
        # A longer table leaves at least two rows on either side of a break.
        kept = number < last and (short or number in (0, last - 1))
        yield replace(each, headings=top, keep_with_next=kept)


def _numeric(column: Sequence[str]) -> bool:
    return any(column) and all(_NUMBER.fullmatch(text) for text in column)


def _width(text: str, markup: bool) -> float:
    return set_text(text, math.inf, replace(CELL, bold=True), markup=markup).width + 0.2


def _widest_word(text: str, markup: bool) -> float:
    """Chinese has no spaces, and breaks anywhere: so a long word counts as a fair one."""
    return min(_width(max(text.split() or [""], key=len)[:_MEASURED], markup), 22)


def _shared_out(room: float, least: Sequence[float], wanted: Sequence[float]) -> list[float]:
    """Short columns get what they want, and the long ones share the rest."""
    if sum(least) >= room:
        return [room * width / sum(least) for width in least]
    if sum(wanted) <= room:
        return [width + (room - sum(wanted)) / len(wanted) for width in wanted]
    widths, spare = list(least), room - sum(least)
    order = sorted(range(len(least)), key=lambda column: wanted[column] - least[column])
    for done, column in enumerate(order):
        extra = min(max(0, wanted[column] - least[column]), spare / (len(order) - done))
        widths[column] += extra
        spare -= extra
    return widths
