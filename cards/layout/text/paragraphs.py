"""Setting text: wrapped, aligned, and shrunk until it fits."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from cards.layout.drawing.display import POINT, Box, GlyphRun, Group
from cards.layout.text import bidi
from cards.layout.text.lines import gaps, line_items
from cards.layout.text.markup import Span, parse_markup
from cards.layout.text.measure import Measured
from cards.layout.text.resources import BUNDLED, Resources
from cards.layout.text.style import SHARE, TextStyle

__all__ = ["Line", "TextBlock", "TextStyle", "fits", "set_text"]

_PARAGRAPH_GAP = 0.25
_SHRINK_STEP = 0.25
_LONGEST_KEPT = 200


class Line(NamedTuple):
    """Its items are placed from the line's own top left."""

    items: tuple[GlyphRun | Group, ...]
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class TextBlock:
    lines: tuple[Line, ...]
    # The size that it was set in.
    size: float
    fits: bool = True
    missing: str = ""
    unknown_icons: tuple[str, ...] = ()

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0)

    @property
    def height(self) -> float:
        return self.lines[-1].y + self.lines[-1].height if self.lines else 0

    def split(self, height: float) -> tuple["TextBlock", "TextBlock | None"]:
        """The lines that fit in this height, and the others."""
        count = sum(line.y + line.height <= height + 1e-6 for line in self.lines)
        if count == len(self.lines):
            return self, None
        top = self.lines[count].y
        rest = tuple(line._replace(y=line.y - top) for line in self.lines[count:])
        return replace(self, lines=self.lines[:count]), replace(self, lines=rest)


def set_text(
    text: str | Sequence[Span],
    width: float,
    style: TextStyle,
    *,
    markup: bool = False,
    height: float = math.inf,
    resources: Resources = BUNDLED,
) -> TextBlock:
    """What does not fit `height` at the smallest size is ended with `…`, and `fits` is false."""
    if isinstance(text, str):
        if not (markup or resources.fonts) and len(text) <= _LONGEST_KEPT:
            return _set_label(text, width, height, style)
        text = parse_markup(text) if markup else (Span(text),)
    measured = Measured(text, resources, style)
    size, ranges = _largest_size(measured, width, height, style)
    em = size * POINT
    if style.align == "centre" and len(ranges) > 1:
        ranges = measured.balanced(ranges, width / em)
    tops = _tops(measured, ranges, style.leading)
    # A line's leading may reach past the box; its letters may not.
    count = bisect_right(tops, height / em - 1 + 1e-6)
    fits = count == len(ranges)
    lines = []
    for number, span in enumerate(ranges[: max(count, 1)], 1):
        shown = measured
        if number == max(count, 1) < len(ranges):
            shown = _cut_short(measured, *span, width / em, resources, style)
            span = 0, len(shown.text)
        used = shown.width(*span) * em
        fits = fits and used <= width + 1e-3
        x, spare = _aligned(shown, span, width - used, style) if width < math.inf else (0, 0)
        items = line_items(shown, span, em, style, resources, spare)
        lines.append(Line(items, x, tops[number - 1] * em, used + spare, style.leading * em))
    missing = "".join(measured.missing)
    return TextBlock(tuple(lines), size, fits, missing, tuple(measured.unknown_icons))


def _aligned(
    measured: Measured, span: tuple[int, int], room: float, style: TextStyle
) -> tuple[float, float]:
    """How much of the room goes before the line, and how much into it."""
    if style.align != "justify":
        return room * SHARE[style.align], 0
    text = measured.text
    is_last = not text[span[1] :].partition("\n")[0].strip()
    if not is_last and room > 0 and gaps(measured, *span):
        return 0, room
    paragraph = text[text.rfind("\n", 0, span[0]) + 1 :].partition("\n")[0]
    return room * (measured.is_two_way and bidi.starts_from_right(paragraph)), 0


def fits(spans: Sequence[Span], box: Box, style: TextStyle, resources: Resources) -> bool:
    """Whether `set_text` would show all of it at the style's own size."""
    measured = Measured(spans, resources, style)
    em = style.size * POINT
    ranges, _ = measured.wrap(box.width / em)
    tops = _tops(measured, ranges, style.leading)
    widest = max((measured.width(*line) for line in ranges), default=0)
    return not tops or (tops[-1] + 1 <= box.height / em + 1e-6 and widest * em <= box.width + 1e-3)


@lru_cache(maxsize=512)
def _set_label(text: str, width: float, height: float, style: TextStyle) -> TextBlock:
    """A game's screen sets the same labels at every turn."""
    return set_text((Span(text),), width, style, height=height)


def _tops(measured: Measured, ranges: list[tuple[int, int]], leading: float) -> list[float]:
    """The top of each line, in ems. Paragraphs stand a little apart."""
    tops, top, filled = [], 0.0, False
    for start, end in ranges:
        if filled and start < end and measured.text[start - 1] == "\n":
            top += _PARAGRAPH_GAP
        tops.append(top)
        filled = start < end
        top += leading if filled else leading * 0.6
    return tops


def _largest_size(
    measured: Measured, width: float, height: float, style: TextStyle
) -> tuple[float, list[tuple[int, int]]]:
    """And its lines at that size."""

    def tried(size: float) -> tuple[bool, list[tuple[int, int]]]:
        ranges, whole = measured.wrap(width / (size * POINT))
        tops = _tops(measured, ranges, style.leading)
        return whole and (
            not tops or (tops[-1] + style.leading) * size * POINT <= height + 1e-6
        ), ranges

    fits, ranges = tried(style.size)
    if fits or style.min_size is None or style.min_size >= style.size:
        return style.size, ranges
    low, high = 0, math.ceil((style.size - style.min_size) / _SHRINK_STEP)
    while high - low > 1:
        middle = (low + high) // 2
        fits, _ = tried(style.min_size + middle * _SHRINK_STEP)
        low, high = (middle, high) if fits else (low, middle)
    size = style.min_size + low * _SHRINK_STEP
    return size, tried(size)[1]


def _cut_short(
    measured: Measured, start: int, end: int, width: float, resources: Resources, style: TextStyle
) -> Measured:
    while end > start and measured.offsets[end] - measured.offsets[start] > width - 1.1:
        end -= 1
    spans = [
        Span(piece.icon, icon=True)
        if piece.icon
        else Span(measured.text[max(start, piece.start) : min(end, piece.end)])
        for piece in measured.pieces
        if piece.start < end and piece.end > start
    ]
    return Measured([*spans, Span("…")], resources, style)
