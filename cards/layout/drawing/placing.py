"""Placing a picture in a box."""

from dataclasses import dataclass, field

from cards.layout.drawing.display import Bitmap, Box, Group, Item, Matrix
from cards.layout.drawing.outlines import rectangle
from cards.layout.drawing.raster import Raster
from cards.model import Picture

CENTRED = Picture("")


@dataclass(frozen=True)
class Vector:
    """An SVG picture, as a display list in its own units."""

    digest: str
    width: float
    height: float
    items: tuple[Item, ...] = field(compare=False, repr=False)
    # The same picture in pixels.
    raster: Raster = field(compare=False, repr=False)


Source = Raster | Vector


def placement(source: Source, box: Box, fit: str = "cover", crop: Picture = CENTRED) -> Box:
    """Where the whole picture lies when it covers the box, or is contained in it."""
    scales = box.width / source.width, box.height / source.height
    scale = (max(scales) if fit == "cover" else min(scales)) * crop.zoom
    width, height = source.width * scale, source.height * scale
    x, y = box.x + (box.width - width) * crop.x, box.y + (box.height - height) * crop.y
    return Box(x, y, width, height)


def whole_picture(source: Source, place: Box) -> Item:
    if isinstance(source, Raster):
        return Bitmap(source, place)
    matrix = Matrix.placing(place.x, place.y, place.width / source.width)
    return Group(source.items, matrix, rectangle(Box(0, 0, source.width, source.height)), True)


def mirrored_out(picture: Item, place: Box, reach: Box, overlap: float = 0.05) -> tuple[Item, ...]:
    """The picture, and its mirror images beyond whichever of its edges fall short of `reach`."""

    def mirrors(low: float, high: float, start: float, end: float) -> list[tuple[float, float]]:
        # Each overlaps the picture by a hair, so that no seam shows at the cut.
        before = [(-1.0, 2 * low + overlap)] if start < low - 0.01 else []
        after = [(-1.0, 2 * high - overlap)] if end > high + 0.01 else []
        return [*before, *after, (1, 0)]

    return tuple(
        Group((picture,), Matrix(a, 0, 0, d, e, f))
        for a, e in mirrors(place.x, place.right, reach.x, reach.right)
        for d, f in mirrors(place.y, place.bottom, reach.y, reach.bottom)
    )
