"""Gradients, and the masks that pictures give."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cards.layout.drawing.colours import UNSEEN, WHITE, channels
from cards.layout.drawing.display import Box, Colour, GlyphRun, Gradient, Group, Item, Matrix, Shape
from cards.layout.drawing.glyphs import outlined
from cards.layout.drawing.raster import Raster

if TYPE_CHECKING:
    from PIL.Image import Image


def gradient_over(box: Box, start: Colour, end: Colour, angle: float, radial: bool) -> Gradient:
    """From edge to edge: downwards at an angle of 0, and turning clockwise from there."""
    # A fade to nothing keeps its hue, and does not go grey on the way.
    start, end = (a if channels(a)[3] else b[:7] + "00" for a, b in ((start, end), (end, start)))
    if radial:
        return Gradient(start, end, Matrix(box.width / 2, 0, 0, box.height / 2, *box.centre), True)
    sin, cos = abs(math.sin(math.radians(angle))), abs(math.cos(math.radians(angle)))
    along = (box.width * sin + box.height * cos) / 2
    matrix = Matrix(math.hypot(box.width, box.height), 0, 0, along).then(Matrix.turning(angle))
    return Gradient(start, end, matrix.then(Matrix.placing(*box.centre)))


def shaded(items: Sequence[Item], colour: Colour, gradient: Gradient) -> Iterator[Item]:
    """Whatever is filled with `colour` takes the gradient. Words stay, unseen, to be found."""
    for item in items:
        if isinstance(item, GlyphRun) and item.colour == colour:
            yield from shaded([shape for _, shape in outlined(item)], colour, gradient)
            yield item._replace(colour=UNSEEN)
        elif isinstance(item, Shape) and item.fill == colour:
            yield item._replace(gradient=gradient)
        elif isinstance(item, Group) and not item.shared and item.matrix.scale:
            own = gradient._replace(matrix=gradient.matrix.then(item.matrix.inverted()))
            yield item._replace(items=tuple(shaded(item.items, colour, own)))
        else:
            yield item


@dataclass(frozen=True, kw_only=True)
class _Stencil(Raster):
    whole: Raster

    def pixels(self, width: int, height: int) -> "Image":
        image = self.whole.pixels(width, height).convert("RGBA")
        alpha = image.getchannel("A")
        if alpha.getextrema() == (255, 255):
            alpha = image.convert("L")
        image.paste(WHITE, (0, 0, *image.size))
        image.putalpha(alpha)
        return image


def stencil(raster: Raster) -> Raster:
    """White where the picture is solid. If it is solid all over, where it is light."""
    return _Stencil(
        f"{raster.digest}-mask", raster.width, raster.height, False, bytes, whole=raster
    )
