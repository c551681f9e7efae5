"""The lines along which tokens and tiles are cut out."""

import math

from cards.layout.drawing import outlines
from cards.layout.drawing.display import CARD_CUT, Box, Outline, Point
from cards.messages import msg
from cards.model import Choice, Option

ROUND, HEXAGON, SQUARE = "round", "hexagon", "square"
CUTS = Choice(
    (
        Option(CARD_CUT, msg("Card")),
        Option(ROUND, msg("Round piece")),
        Option(HEXAGON, msg("Hexagonal piece")),
        Option(SQUARE, msg("Square piece")),
    )
)
# Text keeps this far from a piece's cut, in millimetres. A token has no room for a card's margin.
PIECE_MARGIN = 1.0


def cut_outline(cut: str, box: Box, beyond: float = 0) -> Outline:
    """The cut, or the line that runs so far outside it."""
    if cut == HEXAGON:
        return outlines.polygon(_hexagon(box, beyond))
    return (outlines.ellipse if cut == ROUND else outlines.rectangle)(box.inset(-beyond))


def is_within(cut: str, box: Box, margin: float, point: Point) -> bool:
    """Whether the point is at least `margin` inside the cut."""
    x, y = point
    if cut == ROUND:
        inner = box.inset(margin)
        across, down = x - box.centre[0], y - box.centre[1]
        return math.hypot(across / inner.width, down / inner.height) <= 0.5
    if cut == HEXAGON:
        corners = _hexagon(box, -margin)
        sides = zip(corners, (*corners[1:], corners[0]), strict=True)
        turns = {(bx - ax) * (y - ay) >= (by - ay) * (x - ax) for (ax, ay), (bx, by) in sides}
        return len(turns) == 1
    return margin <= x - box.x <= box.width - margin and margin <= y - box.y <= box.height - margin


def _hexagon(box: Box, beyond: float) -> list[Point]:
    """It fills the box, with its points at the ends of the longer side."""
    long, short = max(box[2:]) / 2, min(box[2:]) / 2
    slope = math.hypot(long / 2, short) / short
    tip = long + beyond * slope
    shoulder = tip - (short + beyond) * long / 2 / short
    half = [(-tip, 0.0), (-shoulder, -short - beyond), (shoulder, -short - beyond)]
    corners, (x, y) = [*half, *((-a, -b) for a, b in half)], box.centre
    return [(x + a, y + b) if box.width >= box.height else (x + b, y + a) for a, b in corners]
