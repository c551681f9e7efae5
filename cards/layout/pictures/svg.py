"""SVG art as a display list. svglib reads it, after all that could reach outside is taken out."""

import logging
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise
from typing import Any

from defusedxml import DefusedXmlException
from reportlab.graphics import shapes
from svglib.fonts import FontMap
from svglib.svglib import svg2rlg

from cards.files import MEGABYTE
from cards.layout.drawing import outlines
from cards.layout.drawing.colours import from_channels, mix
from cards.layout.drawing.display import (
    IDENTITY,
    POINT,
    Bitmap,
    Box,
    Colour,
    Contour,
    Group,
    Item,
    Matrix,
    Outline,
    Shape,
    Step,
)
from cards.layout.drawing.raster import read_raster
from cards.layout.pictures.svg_vetting import self_contained
from cards.layout.sketch import Sketch
from cards.layout.text.paragraphs import Align, TextStyle
from cards.messages import InputError, msg
from cards.model import digest_of

MAX_SVG_BYTES = 10 * MEGABYTE

_ANCHORS: dict[str, Align] = {"middle": "centre", "end": "right"}
_BANDS = 48

logging.getLogger("svglib").setLevel(logging.CRITICAL)


class _NoFonts(FontMap):
    """svglib would look for a file of the font's name. Text is set in a bundled font instead."""

    def find_font(
        self, font_name: str, weight: str = "normal", style: str = "normal"
    ) -> tuple[str, bool]:
        return "Helvetica-Bold" if weight == "bold" else "Helvetica", True


def read_svg(data: bytes) -> tuple[float, float, tuple[Item, ...]]:
    """The width, the height and the items."""
    if len(data) > MAX_SVG_BYTES:
        raise InputError(
            msg("The picture is larger than {limit} MB.", limit=MAX_SVG_BYTES // MEGABYTE)
        )
    damaged = InputError(msg("This is not a PNG, JPEG, WebP or SVG picture, or it is damaged."))
    try:
        drawing: Any = svg2rlg(BytesIO(self_contained(data)), font_map=_NoFonts())
        width, height = float(drawing.width), float(drawing.height)
        # reportlab's y points up.
        items = (Group(_contents(drawing.contents), Matrix(1, 0, 0, -1, 0, height)),)
    except InputError:
        raise
    except DefusedXmlException as error:
        raise InputError(msg("The SVG picture declares entities. Save it as plain SVG.")) from error
    except Exception as error:  # svglib raises whatever a strange attribute leads it to
        raise damaged from error
    if not (1e-3 < width < 1e7 and 1e-3 < height < 1e7):
        raise damaged
    return width, height, items


def _contents(nodes: list[Any]) -> tuple[Item, ...]:
    items: list[Item] = []
    for index, node in enumerate(nodes):
        if getattr(node, "isClipPath", False):
            return (*items, Group(_contents(nodes[index + 1 :]), clip=_outline(node)))
        items += _items(node)
    return tuple(items)


def _items(node: Any) -> Iterator[Item]:
    if isinstance(node, shapes.Group):
        yield Group(_contents(node.contents), Matrix(*_finite(node.transform)))
    elif isinstance(node, shapes.String):
        yield _text(node)
    elif isinstance(node, shapes.Image):
        yield from _image(node)
    elif hasattr(node, "_rl_colors"):
        yield _gradient(node)
    elif (outline := _outline(node)).contours:
        paint = node.getProperties()
        fill = _colour(paint.get("fillColor"), paint.get("fillOpacity"))
        stroke = _colour(paint.get("strokeColor"), paint.get("strokeOpacity"))
        width, *dash = _finite(
            [paint.get("strokeWidth") or 0, *(paint.get("strokeDashArray") or ())]
        )
        # A dash far finer than its line would take for ever to paint.
        pattern = (
            tuple(dash) if dash and min(dash) >= 0 and sum(dash) > max(width, 0.5) / 10 else ()
        )
        if fill or (stroke and width > 0):
            yield Shape(outline, fill, stroke if width > 0 else None, width, pattern)


def _finite(numbers: Any) -> tuple[float, ...]:
    values = tuple(map(float, numbers))
    if not all(abs(value) < 1e9 for value in values):
        raise ValueError(values)
    return values


def _colour(colour: Any, opacity: float | None = None) -> Colour | None:
    if colour is None:
        return None
    alpha = colour.alpha if opacity is None else opacity
    return from_channels(*(255 * share for share in (*colour.rgb(), alpha))) if alpha > 0 else None


def _outline(node: Any) -> Outline:
    if isinstance(node, shapes.Path):
        return _path(node)
    if isinstance(node, shapes.Rect):
        x, y, width, height, radius = _finite((node.x, node.y, node.width, node.height, node.rx))
        return outlines.rectangle(Box(x, y, width, height), radius)
    if isinstance(node, shapes.Circle | shapes.Ellipse):
        left, top, right, bottom = _finite(node.getBounds())
        return outlines.ellipse(Box(left, top, right - left, bottom - top))
    if isinstance(node, shapes.Line):
        ends = _finite((node.x1, node.y1, node.x2, node.y2))
    else:
        ends = _finite(getattr(node, "points", ()))
    points = list(zip(ends[::2], ends[1::2], strict=False))
    closed = isinstance(node, shapes.Polygon)
    return outlines.polygon(points, closed=closed) if points else Outline(())


def _path(node: Any) -> Outline:
    contours: list[Contour] = []
    steps: list[Step] = []
    numbers, at = _finite(node.points), 0
    # reportlab numbers its operators: move, line, curve, close.
    for operator in (*node.operators, 0):
        if operator in (0, 3) and len(steps) > 1:
            contours.append(Contour(tuple(steps), operator == 3))
        count = (2, 2, 6, 0)[operator]
        step, at = numbers[at : at + count], at + count
        if operator in (0, 3):
            steps = steps[:1] if operator else [step]
        else:
            steps.append(step)
    return Outline(tuple(contours), even_odd=getattr(node, "fillMode", 0) == 0)


def _text(node: Any) -> Item:
    x, y, size = _finite((node.x, node.y, node.fontSize))
    style = TextStyle(
        max(size, 0.01) / POINT,
        _colour(node.fillColor) or "#00000000",
        bold="Bold" in node.fontName,
        align=_ANCHORS.get(node.textAnchor, "left"),
        valign="middle",
    )
    sketch = Sketch(0, 0)
    sketch.label(node.text, 0, -0.35 * size, style)
    return Group(tuple(sketch.items), Matrix(1, 0, 0, -1, x, y))


def _image(node: Any) -> Iterator[Item]:
    if hasattr(node.path, "save"):
        file = BytesIO()
        node.path.convert("RGBA").save(file, "PNG", compress_level=1)
        x, y, width, height = _finite((node.x, node.y, node.width, node.height))
        raster = read_raster(digest_of(file.getvalue()), file.getvalue())
        yield Group((Bitmap(raster, Box(0, 0, width, height)),), Matrix(1, 0, 0, -1, x, y + height))


def _gradient(node: Any) -> Item:
    """Bands of flat colour, each painted over the last, which both painters draw alike."""
    stops = [
        (at, _colour(c) or "#ffffff00")
        for at, c in zip(node._positions, node._rl_colors, strict=True)
    ]

    def colour(share: float) -> Colour:
        low, one = next((stop for stop in reversed(stops) if stop[0] <= share), stops[0])
        high, other = next((stop for stop in stops if stop[0] > share), stops[-1])
        return mix(one, other, (share - low) / (high - low) if high > low else 0)

    shares = [band / _BANDS for band in range(_BANDS + 1)]
    far = 200
    if hasattr(node, "_r"):
        x, y, radius = _finite((node._cx, node._cy, node._r))
        axes = Matrix.placing(x, y, radius)
        rims = [*shares[1:], far]
        bands = [outlines.sector((0, 0), a, b, 0, 360) for a, b in zip(shares, rims, strict=True)]
    else:
        x, y, dx, dy = _finite((node._x0, node._y0, node._x1 - node._x0, node._y1 - node._y0))
        axes = Matrix(dx, dy, -dy, dx, x, y)
        edges = [-far, *shares[1:], far]
        bands = [outlines.rectangle(Box(a, -far, b - a, 2 * far)) for a, b in pairwise(edges)]
    fills = list(map(colour, shares))
    # An outline in the band's own colour closes the seam with its neighbour.
    painted = (
        Shape(band, fill, fill if len(fill) == 7 else None, 0.6 / _BANDS)
        for band, fill in zip(bands, fills, strict=True)
    )
    outer = Matrix(*_finite(node._transform)) if getattr(node, "_transform", None) else IDENTITY
    return Group((Group(tuple(painted), axes.then(outer)),), clip=_outline(node._clip_shape))
