"""Outlines of the usual shapes."""

import math
from collections.abc import Iterable
from functools import lru_cache

from cards.assets import GAME_ICON_SIZE, game_icon
from cards.layout.drawing.display import Box, Contour, Matrix, Outline, Point, Step


def polygon(points: Iterable[Point], *, closed: bool = True) -> Outline:
    return Outline((Contour(tuple(points), closed),))


@lru_cache(maxsize=1024)
def rectangle(box: Box, radius: float = 0) -> Outline:
    radius = min(radius, box.width / 2, box.height / 2)
    if radius <= 0:
        return polygon(box.corners)
    steps: list[Step] = []
    for quarter, centre in enumerate(box.inset(radius).corners):
        steps += arc(centre, radius, radius, 270 + 90 * quarter, 360 + 90 * quarter)
    return Outline((Contour(tuple(steps)),))


def ellipse(box: Box) -> Outline:
    return Outline((Contour(tuple(arc(box.centre, box.width / 2, box.height / 2, 0, 360))),))


def sector(centre: Point, inner: float, outer: float, start: float, end: float) -> Outline:
    """Part of a ring, between two angles in degrees clockwise from the top."""
    rim = arc(centre, outer, outer, start, end)
    hub = arc(centre, inner, inner, end, start)
    if abs(end - start) >= 360:
        return Outline((Contour(tuple(rim)), Contour(tuple(hub))))
    return Outline((Contour((*rim, *hub)),))


def arc(centre: Point, across: float, down: float, start: float, end: float) -> list[Step]:
    """The arc's first point, then curves of at most a quarter turn."""
    count = max(1, math.ceil(abs(end - start) / 90))
    sweep = math.radians(end - start) / count
    pull = 4 / 3 * math.tan(sweep / 4)

    def at(angle: float, along: float) -> Point:
        sin, cos = math.sin(angle), math.cos(angle)
        return centre[0] + across * (sin + along * cos), centre[1] - down * (cos - along * sin)

    angles = [math.radians(start) + sweep * n for n in range(count)]
    curves = ((*at(a, pull), *at(a + sweep, -pull), *at(a + sweep, 0)) for a in angles)
    return [at(angles[0], 0), *curves]


def joined(outlines: Iterable[Outline]) -> Outline:
    return Outline(tuple(contour for outline in outlines for contour in outline.contours))


@lru_cache(maxsize=1024)
def extent(outline: Outline) -> Box:
    """A box that holds it, if not always the smallest."""
    numbers = [n for steps, _ in outline.contours for step in steps for n in step] or [0, 0]
    xs, ys = numbers[::2], numbers[1::2]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def in_parts(outline: Outline, size: int) -> list[Outline]:
    """Of this many contours each. None may be a hole in another."""
    contours = outline.contours
    return [Outline(contours[n : n + size]) for n in range(0, len(contours), size)]


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    def moved(step: Step) -> Step:
        return tuple(n for i in range(0, len(step), 2) for n in matrix.apply(*step[i : i + 2]))

    contours = (Contour(tuple(map(moved, steps)), closed) for steps, closed in outline.contours)
    return Outline(tuple(contours), outline.even_odd)


def stretched(outline: Outline, box: Box, size: float = 100) -> Outline:
    """An outline drawn in a square of this size, made to fill the box."""
    return transformed(outline, Matrix(box.width / size, 0, 0, box.height / size, box.x, box.y))


class Pen:
    """Takes down what a path's parser or a font dictates, under the names that fontTools uses."""

    def __init__(self) -> None:
        self.contours: list[Contour] = []
        self.steps: list[Step] = []

    def moveTo(self, point: Point) -> None:
        self.steps = [point]

    def lineTo(self, point: Point) -> None:
        self.steps.append(point)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.steps.append((*first, *second, *end))

    def qCurveTo(self, control: Point, end: Point) -> None:
        def towards(point: Step) -> Point:
            return (point[-2] + 2 * control[0]) / 3, (point[-1] + 2 * control[1]) / 3

        self.curveTo(towards(self.steps[-1]), towards(end), end)

    def closePath(self) -> None:
        self.contours.append(Contour(tuple(self.steps)))

    def endPath(self) -> None:
        self.contours.append(Contour(tuple(self.steps), closed=False))


@lru_cache(maxsize=64)
def from_svg(path: str) -> Outline:
    """From the `d` attribute of an SVG path."""
    from fontTools.svgLib.path import parse_path

    pen = Pen()
    parse_path(path, pen)
    return Outline(tuple(pen.contours))


@lru_cache(maxsize=1024)
def icon_outline(name: str) -> Outline | None:
    """A bundled icon, in a square of `GAME_ICON_SIZE`."""
    path = game_icon(name)
    return from_svg(path)._replace(name=name) if path else None


def icon_matrix(box: Box) -> Matrix:
    square = box.fitted()
    return Matrix.placing(square.x, square.y, square.width / GAME_ICON_SIZE)
