"""One line of measured text as glyph runs and icons, from its own top left."""

from bisect import bisect_right
from collections.abc import Iterator

from cards.layout.drawing.display import Box, GlyphRun, Group, Matrix
from cards.layout.fonts.families import is_wide
from cards.layout.text import bidi
from cards.layout.text.measure import HYPHEN, ICON_ADVANCE, Measured, Piece
from cards.layout.text.resources import Resources
from cards.layout.text.style import TextStyle

# In ems. Capitals, digits and Chinese characters are all centred about this high.
_MIDDLE = 0.35
_EMBOLDEN = 0.02
_SLANT = 0.2


def gaps(measured: Measured, start: int, end: int) -> list[int]:
    """Where a justified line is let out: after each space, and between Chinese characters."""
    text = measured.text
    return [
        place
        for place in range(start + 1, end)
        if text[place] != " "
        and (text[place - 1] == " " or (is_wide(text[place - 1]) and is_wide(text[place])))
    ]


def line_items(
    measured: Measured,
    span: tuple[int, int],
    em: float,
    style: TextStyle,
    resources: Resources,
    spare: float = 0,
) -> tuple[GlyphRun | Group, ...]:
    """`spare` millimetres are shared out among its gaps. An icon is placed by its middle."""
    start, end = span
    cuts = gaps(measured, start, end) if spare else []
    pieces = list(_pieces(measured, start, end, cuts))
    if measured.is_two_way:
        pieces = bidi.from_left(pieces, [piece.level for piece in pieces])
    items: list[GlyphRun | Group] = []
    x, middle = 0.0, style.leading * em / 2
    for piece in pieces:
        rtl = piece.level == 1
        let_out = spare / len(cuts) if piece.end in cuts else 0
        x += let_out * rtl
        if piece.cut:
            face, embolden, slant = piece.cut
            text, spacing = measured.text[piece.start : piece.end], measured.spacing(piece)
            if piece.end == end and measured.hyphen(end):
                text += HYPHEN
            words = tuple(face.words(text, spacing, rtl)[:: -1 if rtl else 1])
            y, stroke = middle + _MIDDLE * em, embolden * _EMBOLDEN * em
            run = GlyphRun(
                text, face, em, x, y, style.colour, stroke, slant * _SLANT, words, spacing
            )
            items.append(run)
            x += run.width if len(pieces) > 1 else 0
        elif piece.icon:
            box = Box(-ICON_ADVANCE * em / 2, middle - 0.55 * em, ICON_ADVANCE * em, 1.1 * em)
            if icon := resources.icon(piece.icon, box, style.icon_colour or style.colour):
                items.append(Group((icon,), Matrix.placing(x - box.x, 0)))
            x += (ICON_ADVANCE + style.spacing / 100) * em
        x += let_out * (not rtl)
    return tuple(items)


def _pieces(measured: Measured, start: int, end: int, cuts: list[int]) -> Iterator[Piece]:
    """Those of the line, trimmed to it and parted at `cuts`."""
    pieces = measured.pieces
    for index in range(bisect_right(pieces, start, key=lambda piece: piece.end), len(pieces)):
        first, last, cut, icon, level = pieces[index]
        if first >= end:
            break
        first, last = max(start, first), min(end, last)
        for place in cuts:
            if first < place < last:
                yield Piece(first, place, cut, icon, level)
                first = place
        yield Piece(first, last, cut, icon, level)
