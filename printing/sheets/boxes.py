"""The shapes that sheets are worked out in."""

from collections.abc import Iterable
from typing import NamedTuple

from cards.layout import Box, Drawing
from printing.paper import Size

# Far below what a printer shows, and far above what floats lose.
SLACK = 1e-6

Span = tuple[float, float]


def transposed(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def size_of(box: Box | Drawing) -> Size:
    return Size(box.width, box.height)


class Line(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float

    @property
    def transposed(self) -> "Line":
        return Line(self.y1, self.x1, self.y2, self.x2)


def merged(spans: Iterable[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1] + SLACK:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def without(span: Span, holes: Iterable[Span]) -> list[Span]:
    """What is left of `span`."""
    (start, end), left = span, []
    for low, high in merged(holes):
        left.append((start, min(low, end)))
        start = max(start, high)
    return [(low, high) for low, high in [*left, (start, end)] if high - low > SLACK]
