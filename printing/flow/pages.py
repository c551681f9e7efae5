"""Breaks a column into pages, each with a running foot and a number."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from cards.layout import Box, Drawing, Sketch, set_text
from printing.flow.rows import Row, fill_column, height_of, stacked
from printing.look import ACCENT, HAIRLINE, RULE, SMALL_PRINT, SUBTITLE, TITLE
from printing.paper import Size
from printing.pdf import Page
from printing.sheets.margin import shortened

_GUTTER = 8.0
_FOOT = 5.0
_BELOW_OPENING = 6.0
_LONGEST_TITLE = 200

Spread = list[list[Row]]


def masthead(title: str, subtitle: str, width: float) -> Drawing:
    words = title[:_LONGEST_TITLE]
    head = set_text(words, width, TITLE if len(words) < 60 else replace(TITLE, size=17))
    below = set_text(subtitle[: 3 * _LONGEST_TITLE], width, SUBTITLE)
    rule = head.height + (below.height + 1.5 if subtitle else 0) + 3
    sketch = Sketch(width, rule + 1)
    sketch.block(head, 0, 0)
    sketch.block(below, 0, head.height + 1.5)
    sketch.rect(Box(0, rule, width, 0.8), fill=ACCENT)
    return sketch.drawing(bleed=2)


@dataclass(frozen=True)
class Book:
    paper: Size
    # Stands at the foot of every page.
    foot: str | None
    columns: int = 1
    margin: float = 17
    numbered: bool = True
    # Taken from the margins above and below, to save a page.
    squeeze: float = 0

    @property
    def area(self) -> Box:
        area = Box(0, 0, *self.paper).inset(min(self.margin, min(self.paper) / 10))
        return area._replace(height=area.height - _FOOT).inset(0, -self.squeeze)

    @property
    def column_width(self) -> float:
        return (self.area.width - _GUTTER * (self.columns - 1)) / self.columns

    def pages(
        self, rows: Sequence[Row], opening: Drawing | None = None, *parts: Sequence[Row]
    ) -> list[Page]:
        """`opening` stands across the top of the first page. Each of `parts` starts a page."""
        spreads: list[Spread] = []
        for part in (rows, *parts):
            waiting = list(reversed(part))
            while waiting or not spreads:
                height = self.area.height - self._drop(None if spreads else opening)
                before = list(waiting) if self.columns > 1 else []
                spread = self._fill(waiting, height)
                last = before and not waiting
                spreads.append(self._balanced(before, height) if last else spread)
        return [
            Page(
                partial(self._draw, spread, opening if number == 1 else None, number, len(spreads)),
                tuple(row.bookmark for column in spread for row in column if row.bookmark),
            )
            for number, spread in enumerate(spreads, 1)
        ]

    def _drop(self, opening: Drawing | None) -> float:
        return opening.height + _BELOW_OPENING if opening else 0

    def _fill(self, waiting: list[Row], height: float) -> Spread:
        return [fill_column(waiting, height) for _ in range(self.columns) if waiting]

    def _balanced(self, rows: list[Row], height: float) -> Spread:
        """The last page, with columns as even as the rows that are kept together allow."""
        guess = height_of(rows) / self.columns
        while True:
            waiting = list(rows)
            spread = self._fill(waiting, min(guess, height))
            parted = any(column[-1].keep_with_next for column in spread[:-1])
            if not waiting and (not parted or guess >= height):
                return spread
            guess += 4

    def _draw(self, spread: Spread, opening: Drawing | None, number: int, total: int) -> Drawing:
        sketch, area, width = Sketch(*self.paper), self.area, self.column_width
        if opening:
            sketch.place(opening, area.x, area.y)
        for index, column in enumerate(spread):
            x = area.x + index * (width + _GUTTER)
            for row, top in stacked(column):
                row.draw(sketch, x, area.y + self._drop(opening) + top, width)
        if self.foot is None:
            return sketch.drawing()
        line = area.bottom + _FOOT - 1.5
        sketch.line([(area.x, line), (area.right, line)], RULE, HAIRLINE)
        sketch.label(shortened(self.foot, area.width - 15), area.x, line + 2.6, SMALL_PRINT)
        if self.numbered:
            right = replace(SMALL_PRINT, align="right")
            sketch.label(f"{number} / {total}", area.right, line + 2.6, right)
        return sketch.drawing()
