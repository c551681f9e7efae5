"""Setting text: wrapped, aligned, and shrunk until it fits."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from cards.layout.drawing.colours import INK
from cards.layout.drawing.display import POINT, Box, Colour, GlyphRun, Item
from cards.layout.fonts.faces import SANS
from cards.layout.text.markup import Span, parse_markup
from cards.layout.text.measure import ICON_ADVANCE, Measured
from cards.layout.text.resources import BUNDLED, Resources

Align = Literal["left", "centre", "right"]
VAlign = Literal["top", "middle", "bottom"]

# How much of the spare room goes before the text.
SHARE = {"left": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1, "bottom": 1}

# In ems. Capitals, digits and Chinese characters are all centred about this high.
_MIDDLE = 0.35
_EMBOLDEN = 0.02
_SLANT = 0.2
_PARAGRAPH_GAP = 0.25
_SHRINK_STEP = 0.25
_LONGEST_KEPT = 200


@dataclass(frozen=True)
class TextStyle:
    """Sizes are in points. With `min_size`, text that is too long shrinks down to it."""

    size: float = 9
    colour: Colour = INK
    font: str = SANS
    bold: bool = False
    italic: bool = False
    align: Align = "left"
    valign: VAlign = "top"
    leading: float = 1.2
    min_size: float | None = None
    # For inline icons, where it is not the text's.
    icon_colour: Colour | None = None


class Line(NamedTuple):
    """Its items are placed from the line's own top left."""

    items: tuple[Item, ...]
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
    # Letters of scripts that come out wrong when set one by one, from left to right.
    unshaped: str = ""

    @property
    def unprintable(self) -> str:
        return self.missing + self.unshaped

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
    measured = Measured(text, resources, style.font, style.bold, style.italic)
    size = _largest_size(measured, width, height, style)
    em = size * POINT
    ranges, _ = measured.wrap(width / em)
    if style.align == "centre" and len(ranges) > 1:
        ranges = measured.balanced(ranges, width / em)
    tops = _tops(measured, ranges, style.leading)
    # A line's leading may reach past the box; its letters may not.
    count = bisect_right(tops, height / em - 1 + 1e-6)
    widest = max((measured.offsets[b] - measured.offsets[a] for a, b in ranges), default=0)
    fits = count == len(ranges) and widest * em <= width + 1e-3
    lines = []
    for number, (start, end) in enumerate(ranges[: max(count, 1)], 1):
        shown = measured
        if number == max(count, 1) < len(ranges):
            shown = _cut_short(measured, start, end, width / em, resources, style)
            start, end = 0, len(shown.text)
        used = (shown.offsets[end] - shown.offsets[start]) * em
        x = (width - used) * SHARE[style.align] if width < math.inf else 0
        items = _items(shown, start, end, em, style, resources)
        lines.append(Line(items, x, tops[number - 1] * em, used, style.leading * em))
    missing, unshaped = "".join(measured.missing), "".join(measured.unshaped)
    return TextBlock(tuple(lines), size, fits, missing, tuple(measured.unknown_icons), unshaped)


def fits(spans: Sequence[Span], box: Box, style: TextStyle, resources: Resources) -> bool:
    """Whether `set_text` would show all of it at the style's own size."""
    measured = Measured(spans, resources, style.font, style.bold, style.italic)
    em = style.size * POINT
    ranges, _ = measured.wrap(box.width / em)
    tops = _tops(measured, ranges, style.leading)
    widest = max((measured.offsets[b] - measured.offsets[a] for a, b in ranges), default=0)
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


def _largest_size(measured: Measured, width: float, height: float, style: TextStyle) -> float:
    def fits(size: float) -> bool:
        ranges, whole = measured.wrap(width / (size * POINT))
        tops = _tops(measured, ranges, style.leading)
        return whole and (not tops or (tops[-1] + style.leading) * size * POINT <= height + 1e-6)

    if style.min_size is None or style.min_size >= style.size or fits(style.size):
        return style.size
    low, high = 0, math.ceil((style.size - style.min_size) / _SHRINK_STEP)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (
            (middle, high) if fits(style.min_size + middle * _SHRINK_STEP) else (low, middle)
        )
    return style.min_size + low * _SHRINK_STEP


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
    return Measured([*spans, Span("…")], resources, style.font, style.bold, style.italic)


def _items(
    measured: Measured, start: int, end: int, em: float, style: TextStyle, resources: Resources
) -> tuple[Item, ...]:
    items: list[Item] = []
    middle = style.leading * em / 2
    first = bisect_right(measured.pieces, start, key=lambda piece: piece.end)
    for index in range(first, len(measured.pieces)):
        piece = measured.pieces[index]
        if piece.start >= end:
            break
        begin = max(start, piece.start)
        x = (measured.offsets[begin] - measured.offsets[start]) * em
        if piece.cut:
            face, embolden, slant = piece.cut
            words = measured.text[begin : min(end, piece.end)]
            y = middle + _MIDDLE * em
            stroke = embolden * _EMBOLDEN * em
            items.append(GlyphRun(words, face, em, x, y, style.colour, stroke, slant * _SLANT))
        elif piece.icon:
            box = Box(x, middle - 0.55 * em, ICON_ADVANCE * em, 1.1 * em)
            if icon := resources.icon(piece.icon, box, style.icon_colour or style.colour):
                items.append(icon)
    return tuple(items)
