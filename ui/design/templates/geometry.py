"""What a drag does to elements, in millimetres."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cards.layout import Box, Matrix
from cards.layout.drawing.display import Point
from cards.layout.templates.template import Element

# Which side of a box each handle moves, across and down: -1 is the left or the top.
Handle = tuple[int, int]
HANDLES: tuple[Handle, ...] = ((1, 1), (-1, -1), (1, -1), (-1, 1), (1, 0), (0, 1), (-1, 0), (0, -1))
SMALLEST = 0.5
FARTHEST = 900
TURN_STEP = 15


class Guides(NamedTuple):
    """Upright lines by their x, and level ones by their y."""

    across: tuple[float, ...] = ()
    down: tuple[float, ...] = ()

    @classmethod
    def of(cls, boxes: Sequence[Box]) -> "Guides":
        """The edges and the middle of each."""
        return cls(
            tuple(x for box in boxes for x in (box.x, box.centre[0], box.right)),
            tuple(y for box in boxes for y in (box.y, box.centre[1], box.bottom)),
        )


def bounds(elements: Sequence[Element]) -> Box:
    corners = [e.matrix.apply(*corner) for e in elements for corner in e.box.corners]
    xs, ys = zip(*corners, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def contains(element: Element, point: Point, slack: float = 0) -> bool:
    x, y = Matrix.turning(-element.turn, element.box.centre).apply(*point)
    box = element.box.inset(-slack)
    return box.x <= x <= box.right and box.y <= y <= box.bottom


def handle_point(element: Element, handle: Handle, beyond: float = 0) -> Point:
    x, y = element.box.centre
    across, down = element.width / 2 + beyond, element.height / 2 + beyond
    return element.matrix.apply(x + handle[0] * across, y + handle[1] * down)


def shifted(element: Element, dx: float, dy: float) -> Element:
    x, y = (min(max(edge, -FARTHEST), FARTHEST) for edge in (element.x + dx, element.y + dy))
    return element.at(Box(x, y, element.width, element.height))


def _pull(
    edges: Sequence[float], lines: Sequence[float], reach: float
) -> tuple[float, tuple[float, ...]]:
    """The least shift that lays an edge on a line, and that line."""
    pulls = [(abs(line - edge), line - edge, line) for edge in edges for line in lines]
    distance, shift, line = min(pulls, default=(math.inf, 0, 0))
    return (shift, (line,)) if distance <= reach else (0, ())


def moved(
    elements: Sequence[Element], dx: float, dy: float, guides: Guides, reach: float
) -> tuple[list[Element], Guides]:
    """The elements, and the guides that they snapped to. An axis with no movement stays."""
    dx, dy = round(dx, 1), round(dy, 1)
    edges = Guides.of([bounds(elements).moved(dx, dy)])
    more_x, across = _pull(edges.across if dx else (), guides.across, reach)
    more_y, down = _pull(edges.down if dy else (), guides.down, reach)
    return [shifted(e, dx + more_x, dy + more_y) for e in elements], Guides(across, down)


def resized(
    element: Element, handle: Handle, drag: Point, guides: Guides, reach: float, keep_shape: bool
) -> tuple[Element, Guides]:
    """The side opposite the handle stays where it is, however the element is turned."""
    dx, dy = (round(part, 1) for part in Matrix.turning(-element.turn).apply(*drag))
    hit = Guides()
    if not element.turn and not keep_shape:
        x, y = handle_point(element, handle)
        more_x, across = _pull([x + dx] if handle[0] else (), guides.across, reach)
        more_y, down = _pull([y + dy] if handle[1] else (), guides.down, reach)
        dx, dy, hit = dx + more_x, dy + more_y, Guides(across, down)
    width, height = element.width + handle[0] * dx, element.height + handle[1] * dy
    if keep_shape:
        scales = (width / element.width, height / element.height)
        scale = max(scale for scale, side in zip(scales, handle, strict=True) if side)
        width, height = element.width * scale, element.height * scale
    width, height = (min(max(side, SMALLEST), FARTHEST) for side in (width, height))
    x, y = element.box.centre
    centre = element.matrix.apply(
        x + handle[0] * (width - element.width) / 2, y + handle[1] * (height - element.height) / 2
    )
    return element.scaled_to(Box(*centre, 0, 0).inset(-width / 2, -height / 2)), hit


def turned(element: Element, towards: Point, snap: bool) -> Element:
    """With its top towards the point."""
    x, y = element.box.centre
    angle = math.degrees(math.atan2(towards[0] - x, y - towards[1]))
    step = round(angle / TURN_STEP) * TURN_STEP
    return replace(element, turn=step if snap and abs(angle - step) < 4 else round(angle))


def aligned(elements: Sequence[Element], within: Box, axis: int, share: float) -> list[Element]:
    """Along x (axis 0) or y, at the start (share 0), the middle or the end of the box."""

    def align(element: Element) -> Element:
        own = bounds([element])
        shift = within[axis] - own[axis] + (within[axis + 2] - own[axis + 2]) * share
        return shifted(element, shift * (1 - axis), shift * axis)

    return list(map(align, elements))


def spread(elements: Sequence[Element], axis: int) -> list[Element]:
    """With equal gaps between the first and the last."""
    whole, boxes = bounds(elements), [bounds([element]) for element in elements]
    gap = (whole[axis + 2] - sum(box[axis + 2] for box in boxes)) / max(len(boxes) - 1, 1)
    placed, at = list(elements), whole[axis]
    for index in sorted(range(len(boxes)), key=lambda index: boxes[index][axis]):
        shift = at - boxes[index][axis]
        placed[index] = shifted(elements[index], shift * (1 - axis), shift * axis)
        at += boxes[index][axis + 2] + gap
    return placed
