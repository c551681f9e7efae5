"""Crop marks and cut lines, and the places in the margin that are free for a note."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cards.layout import Box
from printing.options import Marks
from printing.paper import Size
from printing.sheets.boxes import Line, Span, merged, size_of, transposed, without
from printing.sheets.imposition import BLOCK_GAP

CLEARANCE = 0.6
MARK = 3.4
NOTE_HEIGHT = 3.0

_SHORTEST_MARK = 0.3
# Between a note and the cards, the marks and the paper's edge.
_AIR = 0.6
_FROM_EDGE = 7.0


class Strip(NamedTuple):
    """A free stretch of margin. One that stands upright is read from the bottom."""

    box: Box
    upright: bool

    @property
    def length(self) -> float:
        return self.box.height if self.upright else self.box.width


def cutting_marks(
    trims: Sequence[Box], bleed: float, page: Size, style: Marks, pieces: Collection[int] = ()
) -> list[Line]:
    """Lines in line with the cards' edges, which keep clear of every card and its bleed.

    `pieces` are the places of those that have a cut line of their own.
    """
    if style is Marks.NONE:
        return []
    turned = [transposed(trim) for trim in trims]
    return [
        *_upright_marks(trims, bleed, page.height, style, pieces),
        *(line.transposed for line in _upright_marks(turned, bleed, page.width, style, pieces)),
    ]


def _upright_marks(
    trims: Sequence[Box], bleed: float, height: float, style: Marks, pieces: Collection[int]
) -> Iterator[Line]:
    inked = [trim.inset(-bleed - CLEARANCE) for trim in trims]
    cuts: dict[float, list[Span]] = {}
    for place, (trim, ink) in enumerate(zip(trims, inked, strict=True)):
        if place in pieces:
            continue
        if style is Marks.CROP:
            span = (ink.y - MARK, ink.bottom + MARK)
        else:
            span = _cut_line(trim, trims, bleed, height)
        for x in (trim.x, trim.right):
            cuts.setdefault(round(x, 4), []).append((max(span[0], 0), min(span[1], height)))
    for x, spans in cuts.items():
        holes = [(ink.y, ink.bottom) for ink in inked if ink.x <= x <= ink.right]
        for span in merged(spans):
            for top, bottom in without(span, holes):
                if bottom - top >= _SHORTEST_MARK:
                    yield Line(x, top, x, bottom)


def _cut_line(trim: Box, trims: Sequence[Box], bleed: float, height: float) -> Span:
    """From edge to edge, but not towards cards of another size, which it would cut in two."""
    others = [other for other in trims if size_of(other) != size_of(trim)]
    reach = bleed + BLOCK_GAP / 2 - CLEARANCE
    top = trim.y - reach if any(other.bottom <= trim.y for other in others) else 0
    below = any(other.y >= trim.bottom for other in others)
    return top, trim.bottom + reach if below else height


def free_strips(inked: Sequence[Box], marks: Sequence[Line], page: Size) -> list[Strip]:
    """Stretches of the two roomiest facing margins that no card or mark enters, longest first."""
    turned = [transposed(box) for box in inked]
    roomier = _room(turned, page.width) > _room(inked, page.height)
    if roomier and _room(inked, page.height) < _FROM_EDGE + NOTE_HEIGHT + MARK:
        lying = _lying_strips(turned, [mark.transposed for mark in marks], page.turned)
        strips = [Strip(transposed(box), True) for box in lying]
    else:
        strips = [Strip(box, False) for box in _lying_strips(inked, marks, page)]
    return sorted(strips, key=lambda strip: -round(strip.length))


def _room(inked: Sequence[Box], height: float) -> float:
    return min(min(box.y, height - box.bottom) for box in inked)


def _lying_strips(inked: Sequence[Box], marks: Sequence[Line], page: Size) -> Iterator[Box]:
    above = min(box.y for box in inked)
    below = page.height - max(box.bottom for box in inked)
    for room, at_foot in ((above, False), (below, True)):
        edge = min(room - CLEARANCE - MARK - _AIR - NOTE_HEIGHT, _FROM_EDGE)
        if edge < _FROM_EDGE / 2:
            # No printer reaches beyond the marks, so the note goes between them.
            edge = min(room - _AIR - NOTE_HEIGHT, _FROM_EDGE)
        if edge < 0:
            continue
        top = page.height - edge - NOTE_HEIGHT if at_foot else edge
        crossed = [
            (mark.x1 - 2 * _AIR, mark.x2 + 2 * _AIR)
            for mark in marks
            if mark.y1 < top + NOTE_HEIGHT and mark.y2 > top
        ]
        for left, right in without((_FROM_EDGE, page.width - _FROM_EDGE), crossed):
            yield Box(left, top, right - left, NOTE_HEIGHT)
