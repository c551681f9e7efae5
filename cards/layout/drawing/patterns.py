"""Patterns and skylines. Each reaches past its box, and so into the bleed, until it is cut off."""

import math
from collections.abc import Callable, Iterable, Iterator

from cards.layout.drawing import outlines
from cards.layout.drawing.display import Box, Contour, Outline, Point

_BEYOND = 7


def chance(*numbers: float) -> float:
    """From 0 to 1. It looks random, and is the same on every print."""
    seed = sum(number * (12.9898 + 65.243 * n) for n, number in enumerate(numbers))
    return math.sin(seed + 1.7) * 437.585 % 1


def _places(box: Box, across: float, down: float) -> Iterator[tuple[int, int, float, float]]:
    """Columns and rows from the middle, and where they lie. Every other row is staggered."""
    columns = math.ceil((box.width / 2 + _BEYOND) / across)
    rows = math.ceil((box.height / 2 + _BEYOND) / down)
    x, y = box.centre
    for j in range(-rows, rows + 1):
        for i in range(-columns, columns + 1):
            yield i, j, x + (i + j % 2 / 2) * across, y + j * down


def _scale(box: Box) -> float:
    """A large box has larger parts, and not more."""
    return max(1, box.width / 130, box.height / 130)


def _bricks(box: Box) -> Outline:
    across, down = 9 * _scale(box), 4.2 * _scale(box)
    return outlines.joined(
        outlines.rectangle(Box(x, y, across, down).inset(0.22 + 0.2 * chance(i, j)))
        for i, j, x, y in _places(box, across, down)
        if chance(j, i) > 0.14
    )


def _dots(box: Box) -> Outline:
    """They grow towards the foot, like a printer's screen."""
    step, reach = 3.6 * _scale(box), box.width / 2 + _BEYOND
    return outlines.joined(
        outlines.ellipse(Box(x, y, 0, 0).inset(-step * 0.3 * min(share, 1)))
        for _, _, x, y in _places(box, step, step * 0.8)
        if (share := (y - box.y) / box.height) > 0.15 and abs(x - box.centre[0]) < reach
    )


def _sparks(box: Box) -> Outline:
    step = 8 * _scale(box)

    def spark(i: int, j: int, x: float, y: float) -> Outline:
        x, y, size = x + step * chance(i, j), y + step * chance(j, i), 0.3 + chance(i, j, 1) ** 4
        turns = ((math.pi * n / 4, size / 3 if n % 2 else size) for n in range(8))
        return outlines.polygon((x + r * math.sin(a), y + r * math.cos(a)) for a, r in turns)

    return outlines.joined(spark(*place) for place in _places(box, step, step * 0.8))


def _flagstones(box: Box) -> Outline:
    """A floor, seen from the front."""
    stones, width = [], box.width / 9
    depths = (0, 0.16, 0.38, 0.66, 1, 1.5)
    for row in range(len(depths) - 1):
        far, near = depths[row] + 0.02, depths[row + 1] - 0.02
        for column in range(-7, 7):
            left, right = column + row % 2 / 2 + 0.03, column + row % 2 / 2 + 0.97
            stones.append(
                outlines.polygon(
                    (box.centre[0] + at * width * (1 + 1.3 * depth), box.y + depth * box.height)
                    for at, depth in ((left, far), (right, far), (right, near), (left, near))
                )
            )
    return outlines.joined(stones)


def _steps(box: Box, pitch: float) -> Iterator[tuple[int, float]]:
    pitch *= _scale(box)
    count = math.ceil((box.width / 2 + _BEYOND) / pitch) + 1
    return ((n, box.centre[0] + n * pitch) for n in range(-count, count + 1))


def _land(box: Box, skyline: Iterable[Point]) -> Outline:
    """Under points whose depth is a share of the box's height."""
    points = [(x, box.y + depth * box.height) for x, depth in skyline]
    foot = box.bottom + _BEYOND
    return outlines.polygon([*points, (points[-1][0], foot), (points[0][0], foot)])


def _hills(box: Box) -> Outline:
    """Those of another height roll another way."""
    seed = box.height * 1.9
    return _land(
        box,
        (
            (x, 0.25 + 0.16 * math.sin(n / 14 + seed) + 0.09 * math.sin(n / 6.3 + 2 * seed))
            for n, x in _steps(box, 0.5)
        ),
    )


def _waves(box: Box) -> Outline:
    crests = ((x, 0.3 * abs(math.sin(n * math.pi / 14 + box.height))) for n, x in _steps(box, 0.5))
    return _land(box, crests)


def _crags(box: Box) -> Outline:
    """Lowest in the middle, where a figure stands."""
    pitch = max(2, box.height / 4)

    def depth(n: int, x: float) -> float:
        middle = 1 - min(1, abs(x - box.centre[0]) / box.width * 2)
        peak = 0.3 * chance(n, box.height) + 0.35 * middle
        return peak + n % 2 * (0.2 + 0.15 * chance(box.height, n))

    return _land(box, ((x + chance(n) * pitch / 2, depth(n, x)) for n, x in _steps(box, pitch)))


def _pines(box: Box) -> Outline:
    def tree(n: int, x: float) -> Contour:
        top = box.y + box.height * 0.5 * chance(n, box.height)
        tier = (box.bottom - top) / 5
        side = [
            (tier * spread, top + tier * level)
            for level in range(1, 6)
            for spread in (0.3 + 0.28 * level, 0.22 * level)
        ]
        east, west = ([(x + way * dx, y) for dx, y in side] for way in (1, -1))
        return Contour(((x, top), *east, *reversed(west)))

    trees = tuple(tree(n, x) for n, x in _steps(box, max(2, box.height * 0.27)))
    return Outline(trees + _land(box, ((x, 0.9) for _, x in _steps(box, 30))).contours)


DRAWN_PATTERNS: dict[str, Callable[[Box], Outline]] = {
    "bricks": _bricks,
    "dots": _dots,
    "sparks": _sparks,
    "flagstones": _flagstones,
    "hills": _hills,
    "waves": _waves,
    "crags": _crags,
    "pines": _pines,
}
