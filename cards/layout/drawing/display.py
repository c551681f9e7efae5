"""The display list: what is drawn, in millimetres from the top left, with y pointing down.

Two painters draw it, one into a PDF and one on the screen, so what you see is what prints.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from cards.layout.drawing.raster import Raster
    from cards.layout.fonts.faces import Face, Word

# Millimetres in a typographic point.
POINT = 25.4 / 72
# What is cut out as a card. `cuts` has the shapes of tokens and tiles.
CARD_CUT = "card"

# `#rrggbb`, or `#rrggbbaa` to let what is beneath show through.
Colour = str
Point = tuple[float, float]
# Two numbers draw a line, six a cubic curve. A contour's first step is where it starts.
Step = tuple[float, ...]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return (x, y), (right, y), (right, bottom), (x, bottom)

    def inset(self, across: float, down: float | None = None) -> "Box":
        """Smaller by this much on each side; a negative amount grows it."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def fitted(self, aspect: float = 1) -> "Box":
        """The largest centred box inside this one whose width is `aspect` times its height."""
        width = min(self.width, self.height * aspect)
        return self.inset((self.width - width) / 2, (self.height - width / aspect) / 2)


class Matrix(NamedTuple):
    """Takes (x, y) to (ax + cy + e, bx + dy + f)."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def placing(cls, x: float, y: float, scale: float = 1) -> "Matrix":
        return cls(scale, 0, 0, scale, x, y)

    @classmethod
    def turning(cls, degrees: float, about: Point = (0, 0)) -> "Matrix":
        """Clockwise."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        x, y = about
        return cls(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)

    @property
    def scale(self) -> float:
        """The most that it stretches either axis."""
        return max(math.hypot(self.a, self.b), math.hypot(self.c, self.d))

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def inverted(self) -> "Matrix":
        a, b, c, d, e, f = self
        size = a * d - b * c
        return Matrix(*(n / size for n in (d, -b, -c, a, c * f - d * e, b * e - a * f)))

    def then(self, outer: "Matrix") -> "Matrix":
        a, b, c, d = outer[:4]
        return Matrix(
            self.a * a + self.b * c,
            self.a * b + self.b * d,
            self.c * a + self.d * c,
            self.c * b + self.d * d,
            *outer.apply(self.e, self.f),
        )


IDENTITY = Matrix()


class Contour(NamedTuple):
    steps: tuple[Step, ...]
    closed: bool = True


class Outline(NamedTuple):
    contours: tuple[Contour, ...]
    even_odd: bool = False
    # Set on one that is used again and again, such as an icon's, so that painters can keep it.
    name: str = ""


class Gradient(NamedTuple):
    """It runs from y = -1 to y = 1, or if `radial` from the origin out to a radius of 1."""

    start: Colour
    end: Colour
    matrix: Matrix
    radial: bool = False


class Shape(NamedTuple):
    """A filled or stroked outline. Strokes have round joins and flat ends."""

    outline: Outline
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.25
    dash: tuple[float, ...] = ()
    # Painted in place of the fill.
    gradient: Gradient | None = None


class GlyphRun(NamedTuple):
    """Text in one face, from (x, y) on its baseline."""

    text: str
    face: "Face"
    # The em, in millimetres.
    size: float
    x: float
    y: float
    colour: Colour
    # Stand-ins for styles that the face lacks: a stroke this wide, and a shear.
    embolden: float = 0
    slant: float = 0
    # The text as it was shaped, from left to right.
    words: tuple["Word", ...] = ()
    # What the words have after each letter, in ems.
    spacing: float = 0

    @property
    def width(self) -> float:
        return sum([word.width for word in self.words]) * self.size


class Bitmap(NamedTuple):
    """The whole of a picture, stretched over a box. A group's clip crops it."""

    raster: "Raster"
    box: Box


class Group(NamedTuple):
    """Items under a matrix. The clip is in the items' own coordinates."""

    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    # These very items recur on other cards, so a PDF stores them once.
    shared: bool = False
    # Out of 255, for all of it together. A group that is see-through needs a clip.
    opacity: int = 255
    # White items. The group shows only where they are, and as solidly. It needs a clip.
    mask: tuple["Item", ...] = ()


Item = Shape | GlyphRun | Bitmap | Group


@dataclass(frozen=True)
class Drawing:
    """Painters cut it off at `bleed` beyond its edges."""

    width: float
    height: float
    items: tuple[Item, ...] = ()
    bleed: float = 0
    cut: str = CARD_CUT

    @property
    def is_piece(self) -> bool:
        return self.cut != CARD_CUT

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def leaves(self) -> Iterator[tuple[Shape | GlyphRun | Bitmap, Matrix]]:
        """Everything but the groups, in painting order, with the matrix that places it."""
        return leaves(self.items, IDENTITY)

    @property
    def text(self) -> str:
        """The words on it, on one line."""
        parts, end = [], (math.inf, math.inf)
        for run, matrix in self.leaves():
            if isinstance(run, GlyphRun):
                touches = math.dist(end, matrix.apply(run.x, run.y)) < 0.01
                parts.append(run.text if touches else " " + run.text)
                end = matrix.apply(run.x + run.width, run.y)
        return " ".join("".join(parts).split())


def leaves(
    items: tuple[Item, ...], matrix: Matrix
) -> Iterator[tuple[Shape | GlyphRun | Bitmap, Matrix]]:
    for item in items:
        if isinstance(item, Group):
            yield from leaves(item.items, item.matrix.then(matrix))
        else:
            yield item, matrix
