"""A neutral document. Reports and rulebooks are written in it, and `printing` draws it.

Its text is already in the reader's language, and is never read as markup.
"""

from dataclasses import dataclass
from typing import Literal

from cards.model.grid import OwnSquare


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 1


@dataclass(frozen=True)
class Paragraph:
    text: str
    # Small print, such as what a figure rests on.
    aside: bool = False


@dataclass(frozen=True)
class Table:
    headings: tuple[str, ...]
    rows: tuple[tuple[str | int | float, ...], ...]


@dataclass(frozen=True)
class Series:
    name: str
    values: tuple[float, ...]
    # The ends of each value's interval, if it has one.
    intervals: tuple[tuple[float, float], ...] = ()


@dataclass(frozen=True)
class Chart:
    """Each series has one value for each label. `rows` are bars that lie down, for long labels."""

    title: str
    style: Literal["bars", "rows", "lines"]
    labels: tuple[str, ...]
    series: tuple[Series, ...]
    # Values are fractions, shown as percentages.
    percent: bool = False
    label_axis: str = ""


@dataclass(frozen=True)
class HeatMap:
    """Counts laid over rows of crawl squares. A space is no square."""

    title: str
    squares: tuple[str, ...]
    counts: tuple[tuple[int, ...], ...]
    # What to write on each square, where the squares stand for rooms.
    names: tuple[tuple[str, ...], ...] = ()
    # The count of the hottest colour, for maps that share one scale.
    peak: int = 0
    own: tuple[OwnSquare, ...] = ()


Block = Heading | Paragraph | Table | Chart | HeatMap


@dataclass(frozen=True)
class Document:
    title: str
    language: str
    blocks: tuple[Block, ...]
    subtitle: str = ""
