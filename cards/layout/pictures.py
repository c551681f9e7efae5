"""Reading a picture, and placing it in a box."""

from dataclasses import dataclass, field

from cards.files import MEGABYTE
from cards.layout.display import Bitmap, Box, Group, Item, Matrix
from cards.layout.outlines import rectangle
from cards.layout.raster import Raster, read_raster
from cards.messages import InputError, msg
from cards.model import Picture, digest_of
from cards.model.limits import MAX_PICTURE_MB

CENTRED = Picture("")


@dataclass(frozen=True)
class Vector:
    """An SVG picture, as a display list in its own units."""

    digest: str
    width: float
    height: float
    items: tuple[Item, ...] = field(compare=False, repr=False)


Source = Raster | Vector


def read_picture(data: bytes) -> Source:
    """Checks the whole file. Raises `InputError`."""
    source = open_picture(digest_of(data), data)
    if isinstance(source, Raster):
        source.pixels(8, 8)
    return source


def open_picture(digest: str, data: bytes) -> Source:
    if len(data) > MAX_PICTURE_MB * MEGABYTE:
        raise InputError(msg("The picture is larger than {limit} MB.", limit=MAX_PICTURE_MB))
    # Past a byte order mark and white space, in UTF-8 or UTF-16, XML opens with a bracket.
    if data[:256].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        from cards.layout.svg import read_svg

        return Vector(digest, *read_svg(data))
    return read_raster(digest, data)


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


def mirrored_out(picture: Item, place: Box, reach: Box) -> tuple[Item, ...]:
    """The picture, and its mirror images beyond whichever of its edges fall short of `reach`."""

    def mirrors(low: float, high: float, start: float, end: float) -> list[tuple[float, float]]:
        # Each overlaps the picture by a hair, so that no seam shows at the cut.
        before = [(-1.0, 2 * low + 0.05)] if start < low - 0.01 else []
        after = [(-1.0, 2 * high - 0.05)] if end > high + 0.01 else []
        return [*before, *after, (1, 0)]

    return tuple(
        Group((picture,), Matrix(a, 0, 0, d, e, f))
        for a, e in mirrors(place.x, place.right, reach.x, reach.right)
        for d, f in mirrors(place.y, place.bottom, reach.y, reach.bottom)
    )
