"""An outline and a shadow behind words and icons, and words on a curve.

These draw glyphs as shapes, so that a search of the PDF finds each word once.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from cards.layout.drawing.colours import UNSEEN, channels
from cards.layout.drawing.display import (
    POINT,
    Bitmap,
    Box,
    Colour,
    GlyphRun,
    Group,
    Item,
    Matrix,
    Point,
    Shape,
)
from cards.layout.drawing.glyphs import outlined
from cards.layout.drawing.outlines import rectangle
from cards.layout.drawing.raster import Raster
from cards.layout.text.paragraphs import TextBlock
from cards.layout.text.style import TextStyle

if TYPE_CHECKING:
    from PIL.Image import Image

# A picture has no line to stroke, so its outline is this many copies of it in a ring.
_COPIES = 16


class Backing(NamedTuple):
    """Lengths are in millimetres. An empty colour is none."""

    outline: Colour = ""
    width: float = 0
    shadow: Colour = ""
    offset: Point = (0, 0)


def backed(items: Sequence[Item], backing: Backing, within: Box) -> list[Item]:
    """The items over their outline, over their shadow. They lie `within` that box."""
    width = backing.width if backing.outline else 0
    layers: list[Item] = []
    for colour, offset, shown in (
        (backing.shadow, backing.offset, True),
        (backing.outline, (0.0, 0.0), width > 0),
    ):
        if colour and shown:
            # Solid, and faded as a whole, so that no overlap is darker.
            shapes = tuple(_silhouettes(items, colour[:7], width))
            opacity = channels(colour)[3]
            clip = rectangle(within.inset(-width)) if opacity < 255 else None
            layers.append(Group(shapes, Matrix.placing(*offset), clip, opacity=opacity))
    return [*layers, *items]


@dataclass(frozen=True, kw_only=True)
class _Tinted(Raster):
    """A picture's shape, in one colour."""

    whole: Raster
    colour: Colour

    def pixels(self, width: int, height: int) -> "Image":
        image = self.whole.pixels(width, height).convert("RGBA")
        alpha = image.getchannel("A")
        image.paste(self.colour, (0, 0, *image.size))
        image.putalpha(alpha)
        return image


def _silhouettes(items: Sequence[Item], colour: Colour, grown: float) -> Iterator[Item]:
    """Each in one colour, and larger by `grown` all round."""
    for item in items:
        if isinstance(item, GlyphRun):
            if item.colour != UNSEEN:
                yield from _silhouettes([shape for _, shape in outlined(item)], colour, grown)
        elif isinstance(item, Shape):
            width = 2 * grown + (item.width if item.stroke else 0)
            yield Shape(item.outline, item.fill and colour, colour if width else None, width)
        elif grown and (isinstance(item, Bitmap) or item.clip):
            flat = tuple(_silhouettes([item], colour, 0))
            for angle in (math.tau * n / _COPIES for n in range(_COPIES)):
                shift = Matrix.placing(grown * math.cos(angle), grown * math.sin(angle))
                yield Group(flat, shift, shared=True)
        elif isinstance(item, Bitmap):
            whole = item.raster
            size, name = (whole.width, whole.height), f"{whole.digest}-{colour[1:]}"
            yield Bitmap(_Tinted(name, *size, False, bytes, whole=whole, colour=colour), item.box)
        else:
            inner = _silhouettes(item.items, colour, grown / (item.matrix.scale or 1))
            yield Group(tuple(inner), item.matrix, item.clip)


class Arc(NamedTuple):
    """It arches from a box's top, or with a negative angle sags from its bottom.

    It spans the box's width. From half a turn on, it follows the circle that is as wide.
    """

    box: Box
    degrees: float

    @property
    def _radius(self) -> float:
        """Of its outer edge."""
        return self.box.width / 2 / math.sin(math.radians(min(abs(self.degrees), 180)) / 2)

    def room(self, style: TextStyle, lines: int) -> Box:
        """The straight box to set the text in. It shrinks rather than wrap."""
        height = style.size * POINT * (style.leading * lines + 0.25 * (lines - 1))
        height = min(height, self.box.height, self._radius)
        return Box(0, 0, (self._radius - height / 2) * math.radians(abs(self.degrees)), height)

    def bent(self, block: TextBlock, room: Box) -> tuple[list[Item], list[Point]]:
        """Each letter and icon is turned whole. Also gives the points of their tops and feet.

        The words are there straight too, unseen, so that a search finds them.
        """
        items, reached, half = list[Item](), list[Point](), 0.4 * block.size * POINT
        way, outer = math.copysign(1, self.degrees), self._radius
        centre = self.box.centre[0], (self.box.y + outer if way > 0 else self.box.bottom - outer)
        for line in block.lines:
            middle = line.y + line.height / 2
            radius = max(outer - (middle if way > 0 else block.height - middle), 0.1)
            y = centre[1] - way * radius - line.height / 2
            for x, part in _letters(line.items):
                angle = way * math.degrees((line.x + x - room.width / 2) / radius)
                matrix = Matrix.placing(centre[0] - x, y).then(Matrix.turning(angle, centre))
                items.append(Group((part,), matrix))
                reached += (matrix.apply(x, line.height / 2 + dy) for dy in (-half, half))
            runs = (i._replace(colour=UNSEEN) for i in line.items if isinstance(i, GlyphRun))
            narrowed = min(1, self.box.width / max(line.width, 0.1))
            straight = Matrix(narrowed, 0, 0, 1, centre[0] - narrowed * line.width / 2, y)
            items.append(Group(tuple(runs), straight))
        return items, reached


def _letters(items: Sequence[GlyphRun | Group]) -> Iterator[tuple[float, Item]]:
    """Each glyph and icon of a line, with how far along its middle is."""
    for item in items:
        if not isinstance(item, GlyphRun):
            yield item.matrix.e, item
            continue
        middle = item.x
        for glyph, shape in outlined(item):
            # An accent turns with its letter.
            if width := item.face.advance(glyph.id) * item.size:
                middle = shape.matrix.e + width / 2
            yield middle, shape
