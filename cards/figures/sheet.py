"""What every figure has: its colours, its title, and the words behind each of its parts."""

import math
from dataclasses import replace
from typing import NamedTuple

from cards.layout import Box, Drawing, Sketch, TextStyle, set_text

TITLE_HEIGHT = 8.0


class Palette(NamedTuple):
    ink: str
    faint: str
    grid: str
    ground: str
    wall: str
    # After Okabe and Ito: told apart with any colour blindness, and by lightness in grey.
    series: tuple[str, ...]
    # From few to many.
    heat: tuple[str, str]


LIGHT = Palette(
    "#22201d",
    "#66615a",
    "#00000020",
    "#efece6",
    "#8a857d",
    ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"),
    ("#fde3b4", "#a51d0b"),
)
DARK = Palette(
    "#eeebe6",
    "#aaa59d",
    "#ffffff24",
    "#3a3a40",
    "#141416",
    ("#56b4e9", "#e69f00", "#2fc79c", "#e59ac4", "#f0e442", "#f07f3c"),
    ("#6b3f2c", "#ffc15e"),
)


class Figure(NamedTuple):
    drawing: Drawing
    # The exact values under each part, for a pointer that rests there.
    tips: tuple[tuple[Box, str], ...]


class Sheet:
    def __init__(self, title: str, width: float, height: float, dark: bool) -> None:
        self.sketch = Sketch(width, height)
        self.palette = DARK if dark else LIGHT
        self.small = TextStyle(size=8, colour=self.palette.faint, valign="middle")
        self.tips: list[tuple[Box, str]] = []
        self.body = Box(0, TITLE_HEIGHT, width, max(height - TITLE_HEIGHT, 1))
        self._title = title

    def colour(self, index: int) -> str:
        return self.palette.series[index % len(self.palette.series)]

    def finish(self, title_width: float | None = None) -> Figure:
        style = replace(self.small, size=10, bold=True, colour=self.palette.ink)
        title = shortened(self._title, title_width or self.body.width, style)
        self.sketch.label(title, 0, 2.6, style)
        return Figure(self.sketch.drawing(), tuple(self.tips))


def text_width(text: str, style: TextStyle) -> float:
    return set_text(text, math.inf, style).width


def shortened(text: str, width: float, style: TextStyle) -> str:
    """One line, cut with an ellipsis if it is too wide."""
    line = " ".join(text.split())[:200]
    while len(line) > 1 and (found := text_width(line, style)) > width + 1e-6:
        line = line[: max(0, min(len(line) - 2, int(len(line) * width / found)))] + "…"
    return line
