"""The strokes that the screen's parts share. Sizes are pixels at the smallest window."""

from typing import Literal

from cards.games.brawl import DIE_COLOURS, DIE_MARKS
from cards.layout import POINT, Box, Sketch, TextBlock, TextStyle
from cards.layout.drawing.colours import INK, PAPER, WHITE, darkened, legible_on, mix
from cards.messages import Wording, say
from cards.model import Card
from manager.games.brawl import SOUL, SPECIAL
from ui.shell import colours

GOLD = "#e2ae27"
SOUL_BLUE = "#4aa3c7"
XP_VIOLET = "#9a76d6"
BLOOD = "#c22f38"
_DIE_FILLS = {**DIE_COLOURS, SOUL: "#f4f4f6", SPECIAL: "#7a4a9e"}
_DIE_MARKS = {**DIE_MARKS, SOUL: "spark-spirit", SPECIAL: "sparkles"}


def cut_top(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    rest = Box(box.x, box.y + height + gap, box.width, max(0, box.height - height - gap))
    return box._replace(height=height), rest


def cut_left(box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
    rest = Box(box.x + width + gap, box.y, max(0, box.width - width - gap), box.height)
    return box._replace(width=width), rest


def rows(box: Box, count: int, tallest: float) -> list[Box]:
    height = min(tallest, box.height / max(1, count))
    return [Box(box.x, box.y + index * height, box.width, height) for index in range(count)]


def about(x: float, y: float, radius: float) -> Box:
    return Box(x, y, 0, 0).inset(-radius)


class Pad(Sketch):
    def words(
        self,
        words: Wording | str,
        box: Box,
        size: float,
        colour: str = "",
        *,
        bold: bool = False,
        serif: bool = False,
        align: Literal["left", "centre", "right"] = "left",
        valign: Literal["top", "middle", "bottom"] = "middle",
        markup: bool = False,
    ) -> TextBlock:
        """Shrinks to fit, down to two thirds of `size`."""
        style = TextStyle(
            size / POINT,
            colour or colours().text,
            "serif" if serif else "sans",
            bold=bold or serif,
            align=align,
            valign=valign,
            leading=1.15,
            min_size=min(size, max(10, size * 2 / 3)) / POINT,
        )
        return self.text(say(words), box._replace(width=max(1, box.width)), style, markup)

    def panel(self, box: Box, *, fill: str = "", edge: str = "", thick: float = 1) -> None:
        look = colours()
        self.rect(box.inset(thick / 2), fill or look.panel, edge or look.border, thick, 9)

    def key_cap(self, key: int, box: Box) -> None:
        """The number that makes a choice, at the left of `box`."""
        cap, look = Box(box.x, box.centre[1] - 11, 22, 22), colours()
        self.rect(cap, look.accent, radius=6)
        self.words(str(key), cap, 14, look.on_accent, bold=True, align="centre")

    def emblem(self, card: Card, box: Box, colour: str, fallback: str) -> None:
        if not self.icon(card.text("icon"), box, colour):
            self.icon(fallback, box, colour)

    def portrait(self, card: Card, box: Box, colour: str, fallback: str) -> None:
        """The card's art, or else its icon."""
        self.rect(box, colour, radius=7)
        if self.art(card, box.inset(2)):
            return
        square = box.fitted()
        self.ellipse(square.inset(square.width * 0.04), mix(colour, darkened(colour), 0.4))
        self.emblem(card, square.inset(square.width * 0.14), PAPER, fallback)

    def die(self, die: str, box: Box, *, rune: bool = False, edge: str = "") -> None:
        fill = _DIE_FILLS[die]
        self.rect(box, fill, edge or darkened(fill), max(1, box.width / 16), box.width / 5)
        mark = "rune-stone" if rune else _DIE_MARKS[die]
        self.icon(mark, box.inset(box.width * 0.17), legible_on(fill))

    def health(self, box: Box, hp: int, max_hp: int, change: int = 0) -> None:
        """A bar with its numbers, and beside them what has just changed."""
        radius = box.height / 3
        self.rect(box, "#4a3a3e", radius=radius)
        if hp:
            self.rect(
                box._replace(width=max(2 * radius, box.width * hp / max_hp)), BLOOD, radius=radius
            )
        heart, rest = cut_left(box.inset(4, 0), box.height * 0.8, 3)
        self.icon("hearts", heart.fitted(), WHITE)
        self.words(f"{hp} / {max_hp}", rest, box.height * 0.78, WHITE, bold=True)
        if change:
            badge = Box(box.right - box.height * 1.6, box.y, box.height * 1.6, box.height).inset(2)
            self.rect(badge, "#ffe9a8" if change < 0 else "#c9f2d6", radius=radius * 0.8)
            signed = format(change, "+").replace("-", "−")
            self.words(signed, badge, box.height * 0.68, INK, bold=True, align="centre")

    def count(self, icon: str, number: str, box: Box, colour: str) -> None:
        """An icon, and a number as tall as it."""
        mark, rest = cut_left(box, box.height, 4)
        self.icon(icon, mark.inset(1), colour)
        self.words(number, rest, box.height * 0.9, bold=True)
