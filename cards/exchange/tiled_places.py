"""Which squares a Tiled map's layers and objects lie on, as Tiled shows them."""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cards.model import Json
from cards.model.grid import MAX_SIDE

At = tuple[int, int]

_ELLIPSE_SIDES = 24
_MOST_POINTS = 200
# Nothing that reaches further than this many squares can be part of a map.
_FAR = 4 * MAX_SIDE


def offset_of(layer: Json) -> complex:
    return complex(float(layer.get("offsetx", 0)), float(layer.get("offsety", 0)))


class Places:
    """Points are complex numbers, which turn by multiplying. `shift` is in pixels on the screen."""

    def __init__(self, tiled: Json) -> None:
        self._width, self._height = (float(tiled.get(n, 1)) for n in ("tilewidth", "tileheight"))
        self._isometric = tiled.get("orientation") == "isometric"

    def moved(self, shift: complex, tileset: Json) -> At:
        """How many squares from their own a tile layer's tiles are seen."""
        # The offset of a larger tile only sets it right on its own square.
        if self._size(tileset) == (self._width, self._height):
            shift += _tile_offset(tileset)
        return _square(self._squares(shift) + 0.5 + 0.5j)

    def covered(self, thing: Json, tileset: Json | None, shift: complex) -> list[At]:
        """The squares whose middles it covers, from its own middle out. Never none.

        `tileset` is that of a tile object.
        """
        origin = self._screen(complex(float(thing.get("x", 0)), float(thing.get("y", 0))))
        turn = cmath.rect(1, math.radians(float(thing.get("rotation", 0))))
        outline = self._outline(thing) if tileset is None else self._tile(thing, tileset)
        points = [self._squares(origin + shift + point * turn) for point in outline]
        middle = sum(points) / len(points)
        if max(abs(point - middle) for point in points) > _FAR:
            return [_square(middle)]
        if "polyline" in thing:
            found = {*_along(points)}
        else:
            found = {*_inside(points)} or {*_along(_spine(points))}
        return sorted(found or {_square(middle)}, key=lambda at: abs(_middle(at) - middle))

    def _outline(self, thing: Json) -> list[complex]:
        size = complex(float(thing.get("width", 0)), float(thing.get("height", 0)))
        if corners := thing.get("polygon") or thing.get("polyline"):
            step = len(corners) // _MOST_POINTS + 1
            points = [complex(float(each["x"]), float(each["y"])) for each in corners[::step]]
        elif thing.get("ellipse"):
            rim = (cmath.rect(0.5, math.tau * n / _ELLIPSE_SIDES) for n in range(_ELLIPSE_SIDES))
            points = [size / 2 + complex(p.real * size.real, p.imag * size.imag) for p in rim]
        else:
            points = _corners(0, size)
        return [self._screen(point) for point in points]

    def _tile(self, thing: Json, tileset: Json) -> list[complex]:
        """It hangs from the point of itself that its tileset names."""
        own_width, own_height = self._size(tileset)
        width = float(thing.get("width", 0)) or own_width
        height = float(thing.get("height", 0)) or own_height
        aligned = tileset.get("objectalignment", "unspecified")
        if aligned == "unspecified":
            aligned = "bottom" if self._isometric else "bottomleft"
        across = 0 if "left" in aligned else 1 if "right" in aligned else 0.5
        down = 0 if "top" in aligned else 1 if "bottom" in aligned else 0.5
        offset = _tile_offset(tileset)
        corner = complex(
            width * (offset.real / own_width - across), height * (offset.imag / own_height - down)
        )
        if self._isometric:
            # It stands upright on the square at its foot.
            return [corner + complex(width / 2, height - self._height / 2)]
        return _corners(corner, complex(width, height))

    def _size(self, tileset: Json) -> tuple[float, float]:
        width, height = (float(tileset.get(n, 0)) for n in ("tilewidth", "tileheight"))
        return width or self._width, height or self._height

    def _screen(self, point: complex) -> complex:
        """An isometric map measures both of its axes in tile heights."""
        if not self._isometric:
            return point
        x, y = point.real, point.imag
        return complex((x - y) * self._width / self._height / 2, (x + y) / 2)

    def _squares(self, screen: complex) -> complex:
        x, y = screen.real / self._width, screen.imag / self._height
        return complex(y + x, y - x) if self._isometric else complex(x, y)


def _tile_offset(tileset: Json) -> complex:
    offset = tileset.get("tileoffset", {})
    return complex(float(offset.get("x", 0)), float(offset.get("y", 0)))


def _corners(corner: complex, size: complex) -> list[complex]:
    return [corner, corner + size.real, corner + size, corner + size.imag * 1j]


def _square(point: complex) -> At:
    # Turning leaves a hair of error.
    return math.floor(point.real + 1e-6), math.floor(point.imag + 1e-6)


def _middle(at: At) -> complex:
    return complex(*at) + 0.5 + 0.5j


def _inside(points: Sequence[complex]) -> Iterator[At]:
    """Row by row, between each crossing of the outline and the next."""
    edges, ys = list(pairwise([*points, points[0]])), [point.imag for point in points]
    for row in range(math.floor(min(ys)), math.ceil(max(ys))):
        y = row + 0.5 + 1e-6
        crossings = sorted(
            a.real + (y - a.imag) * (b.real - a.real) / (b.imag - a.imag)
            for a, b in edges
            if (a.imag < y) != (b.imag < y)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            columns = range(math.ceil(left - 0.5 - 1e-6), math.ceil(right - 0.5 - 1e-6))
            yield from ((column, row) for column in columns)


def _spine(points: Sequence[complex]) -> list[complex]:
    """The line along a thin rectangle, such as a wall drawn on a square's edge."""
    if len(points) != 4:
        return []
    a, b, c, d = (
        points
        if abs(points[1] - points[0]) > abs(points[2] - points[1])
        else (*points[1:], points[0])
    )
    return [(a + d) / 2, (b + c) / 2] if abs(b - a) > 1 else []


def _along(points: Sequence[complex]) -> Iterator[At]:
    for start, end in pairwise(points):
        steps = math.ceil(2 * abs(end - start) - 1e-6)
        yield from (_square(start + (end - start) * (n + 0.5) / steps) for n in range(steps))
