"""The shapes that an element can take."""

import math
from functools import lru_cache

from cards.layout.drawing import outlines
from cards.layout.drawing.display import Box, Contour, Outline, Point, Step
from cards.layout.drawing.patterns import DRAWN_PATTERNS, chance
from cards.messages import pmsg
from cards.model import Choice, Option

SHAPES = Choice(
    (
        Option("rectangle", pmsg("shape", "Rectangle")),
        Option("ellipse", pmsg("shape", "Ellipse")),
        Option("line", pmsg("shape", "Line")),
        Option("plaque", pmsg("shape", "Plaque")),
        Option("banner", pmsg("shape", "Banner")),
        Option("bevel", pmsg("shape", "Cut corners")),
        Option("notched", pmsg("shape", "Notched corners")),
        Option("slant", pmsg("shape", "Slanted")),
        Option("arch", pmsg("shape", "Arch")),
        Option("torn", pmsg("shape", "Torn paper")),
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
        Option("bricks", pmsg("shape", "Bricks")),
        Option("dots", pmsg("shape", "Dots")),
        Option("sparks", pmsg("shape", "Sparks")),
        Option("flagstones", pmsg("shape", "Flagstones")),
        Option("hills", pmsg("shape", "Hills")),
        Option("waves", pmsg("shape", "Waves")),
        Option("crags", pmsg("shape", "Crags")),
        Option("pines", pmsg("shape", "Pines")),
    )
)
# These fill their box with a pattern, which the box cuts off.
PATTERNS = ("rays", "lattice", *DRAWN_PATTERNS)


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
        case "bevel" | "notched":
            return _cornered(box, min(radius or 2, box.width / 2, box.height / 2), shape == "bevel")
        case "slant":
            lean = notch * 0.7
            return outlines.polygon(
                [(x + lean, y), (right, y), (right - lean, bottom), (x, bottom)]
            )
        case "arch":
            return _arch(box)
        case "torn":
            return _torn(box)
        case "die":
            return outlines.rectangle(box.fitted(), box.fitted().width * 0.2)
        case "rays":
            return _rays(box.centre, math.hypot(box.width, box.height) * 0.52)
        case "lattice":
            return _lattice(box)
    if shape in DRAWN_PATTERNS:
        return DRAWN_PATTERNS[shape](box)
    if shape in _DRAWN:
        return outlines.stretched(_DRAWN[shape], box.fitted() if shape != "diamond" else box)
    return outlines.rectangle(box, radius)


def _cornered(box: Box, cut: float, straight: bool) -> Outline:
    steps: list[Step] = []
    for quarter, corner in enumerate(box.corners):
        start, curve = outlines.arc(corner, cut, cut, 180 + 90 * quarter, 90 + 90 * quarter)
        steps += start, curve[-2:] if straight else curve
    return Outline((Contour(tuple(steps)),))


def _arch(box: Box) -> Outline:
    rise = min(box.width / 2, box.height * 0.7)
    top = outlines.arc((box.centre[0], box.y + rise), box.width / 2, rise, -90, 90)
    return Outline((Contour((*top, *box.corners[2:])),))


def _torn(box: Box) -> Outline:
    points, corners, depth = list[Point](), box.corners, min(0.45, min(box[2:]) / 10)
    for side, (start, end) in enumerate(zip(corners, corners[1:] + corners[:1], strict=True)):
        length = math.dist(start, end)
        dx, dy = ((b - a) / (length or 1) for a, b in zip(start, end, strict=True))
        count = min(max(round(length / 1.3), 1), 150)
        for n in range(count):
            along = (n + 0.3 + 0.4 * chance(side, n)) / count * length
            bite = depth * (chance(n, side) + 2 * chance(n, side, 1) ** 14)
            points.append((start[0] + dx * along - dy * bite, start[1] + dy * along + dx * bite))
    return outlines.polygon(points)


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
