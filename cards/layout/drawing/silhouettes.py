"""The shapes that an element can take."""

import math
from functools import lru_cache

from cards.layout.drawing import outlines
from cards.layout.drawing.display import Box, Contour, Outline, Point
from cards.messages import pmsg
from cards.model import Choice, Option

SHAPES = Choice(
    (
        Option("rectangle", pmsg("shape", "Rectangle")),
        Option("ellipse", pmsg("shape", "Ellipse")),
        Option("line", pmsg("shape", "Line")),
        Option("plaque", pmsg("shape", "Plaque")),
        Option("banner", pmsg("shape", "Banner")),
        Option("diamond", pmsg("shape", "Diamond")),
        Option("hex", pmsg("shape", "Hexagon")),
        Option("hexagon", pmsg("shape", "Hexagon in a square")),
        Option("shield", pmsg("shape", "Shield")),
        Option("heart", pmsg("shape", "Heart")),
        Option("star", pmsg("shape", "Star")),
        Option("burst", pmsg("shape", "Burst")),
        Option("die", pmsg("shape", "Die")),
        Option("rays", pmsg("shape", "Rays")),
        Option("lattice", pmsg("shape", "Lattice")),
    )
)
# These fill their box with a pattern, which the box cuts off.
PATTERNS = ("rays", "lattice")


def _star(points: int, inner: float) -> Outline:
    turns = ((math.pi * n / points, inner if n % 2 else 50) for n in range(2 * points))
    return outlines.polygon((50 + r * math.sin(a), 50 - r * math.cos(a)) for a, r in turns)


# In a square of 100.
_HEX = ((50, 0), (100, 25), (100, 75), (50, 100), (0, 75), (0, 25))
_DRAWN = {
    "diamond": outlines.polygon([(50, 0), (100, 50), (50, 100), (0, 50)]),
    "hexagon": outlines.polygon([(50, 0), (96, 25), (96, 75), (50, 100), (4, 75), (4, 25)]),
    "star": _star(5, 26),
    "burst": _star(12, 41),
    "shield": Outline(
        (
            Contour(
                (
                    (50, 0),
                    (64, 8, 80, 11, 95, 11),
                    (97, 58, 84, 84, 50, 100),
                    (16, 84, 3, 58, 5, 11),
                    (20, 11, 36, 8, 50, 0),
                )
            ),
        )
    ),
    "heart": Outline(
        (
            Contour(
                (
                    (50, 17),
                    (64, -4, 100, 2, 100, 37),
                    (100, 66, 70, 86, 50, 100),
                    (30, 86, 0, 66, 0, 37),
                    (0, 2, 36, -4, 50, 17),
                )
            ),
        )
    ),
}


@lru_cache(maxsize=512)
def silhouette(shape: str, box: Box, radius: float = 0) -> Outline:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    middle, notch = box.centre[1], min(box.height, box.width) * 0.3
    match shape:
        case "ellipse":
            return outlines.ellipse(box)
        case "line":
            return outlines.polygon([(x, middle), (right, middle)], closed=False)
        case "plaque" | "banner":
            end, tip = (notch, 0.0) if shape == "plaque" else (0.0, notch)
            east = [(right - end, y), (right - tip, middle), (right - end, bottom)]
            return outlines.polygon([*east, (x + end, bottom), (x + tip, middle), (x + end, y)])
        case "hex":
            # Its points lie along the longer side.
            wide = box.width > box.height
            return outlines.stretched(
                outlines.polygon((b, a) if wide else (a, b) for a, b in _HEX), box
            )
        case "die":
            return outlines.rectangle(box.fitted(), box.fitted().width * 0.2)
        case "rays":
            return _rays(box.centre, math.hypot(box.width, box.height) * 0.52)
        case "lattice":
            return _lattice(box)
    if shape in _DRAWN:
        return outlines.stretched(_DRAWN[shape], box.fitted() if shape != "diamond" else box)
    return outlines.rectangle(box, radius)


def _rays(centre: Point, reach: float) -> Outline:
    def tip(degrees: float) -> Point:
        angle = math.radians(degrees)
        return centre[0] + reach * math.sin(angle), centre[1] - reach * math.cos(angle)

    return outlines.joined(
        outlines.polygon([centre, tip(angle - 5), tip(angle + 5)]) for angle in range(0, 360, 20)
    )


def _lattice(box: Box) -> Outline:
    step = max(7, box.width / 40, box.height / 40)
    across, down = math.ceil(box.width / step / 2), math.ceil(box.height / step / 2)
    x, y = box.centre
    return outlines.joined(
        outlines.stretched(
            _DRAWN["diamond"], Box(x + i * step, y + j * step, 0, 0).inset(-step / 2)
        )
        for i in range(-across, across + 1)
        for j in range(-down, down + 1)
    )
