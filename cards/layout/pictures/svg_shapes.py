"""The flat shapes of an SVG picture as a display list, by svglib, and as SVG again."""

import logging
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from reportlab.graphics import shapes
from svglib.svglib import svg2rlg

from cards.layout.drawing import outlines
from cards.layout.drawing.colours import from_channels
from cards.layout.drawing.display import (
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

logging.getLogger("svglib").setLevel(logging.CRITICAL)


def read_shapes(svg: str, width: float) -> tuple[Item, ...]:
    """Scaled to this width. Raises whatever a strange attribute leads svglib to."""
    drawing: Any = svg2rlg(BytesIO(svg.encode()))
    scale = width / drawing.width
    # reportlab's y points up.
    upright = Matrix(*_finite((scale, 0, 0, -scale, 0, drawing.height * scale)))
    return (Group(_contents(drawing.contents), upright),)


def spell_shapes(items: tuple[Item, ...]) -> Iterator[str]:
    """The elements of an SVG picture that looks as the painters would draw these."""
    for item in items:
        if isinstance(item, Shape):
            dash = " ".join(map(str, item.dash)) or "none"
            yield (
                f'<path {_spelled(item.outline, "fill")} fill="{item.fill or "none"}" '
                f'stroke="{item.stroke or "none"}" stroke-width="{item.width}" '
                f'stroke-dasharray="{dash}" stroke-linejoin="round"/>'
            )
        elif isinstance(item, Group):
            yield f'<g transform="matrix{tuple(item.matrix)}"'
            if item.clip:
                yield f' clip-path="url(#c{id(item)})"><clipPath id="c{id(item)}">'
                yield f"<path {_spelled(item.clip, 'clip')}/></clipPath"
            yield ">"
            yield from spell_shapes(item.items)
            yield "</g>"


def _spelled(outline: Outline, use: str) -> str:
    parts = []
    for steps, closed in outline.contours:
        for index, step in enumerate(steps):
            # As finely as a PDF is written.
            numbers = " ".join(f"{number:.3f}" for number in step)
            parts.append(("C" if len(step) == 6 else "L" if index else "M") + numbers)
        parts.append("Z" * closed)
    return f'd="{"".join(parts)}" {use}-rule="{"evenodd" if outline.even_odd else "nonzero"}"'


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
