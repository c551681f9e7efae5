"""Colours, as `#rrggbb` or `#rrggbbaa`."""

import re
from functools import lru_cache

from cards.layout.drawing.display import Colour

INK = "#1f1b18"
UNSEEN = "#00000000"
WHITE = "#ffffff"
PAPER = "#f8f1e0"

# Each is dark enough for white text. Neighbours differ in lightness as well as in hue.
PALETTE = ("#3f7d3a", "#1f5f8b", "#7a4a9e", "#9c2a1f", "#a3650f", "#1d6e6b", "#9b3566", "#4c5568")

_HEX = re.compile(r"#(?:[0-9a-f]{6}|[0-9a-f]{8}|[0-9a-f]{3})")
_NAMED = {
    name: colour
    for colour, names in {
        PALETTE[0]: "green 绿 绿色 vert grün verde",
        PALETTE[1]: "blue 蓝 蓝色 bleu blau azul",
        PALETTE[2]: "purple violet 紫 紫色 lila morado",
        PALETTE[3]: "red 红 红色 rouge rot rojo",
        PALETTE[5]: "teal cyan 青 青色",
        "#c2578c": "pink 粉 粉色 rose rosa",
        "#c4620f": "orange 橙 橙色 naranja",
        "#d9a514": "yellow gold 黄 黄色 金色 jaune gelb amarillo",
        "#6b4a2f": "brown 棕 棕色 marron braun marrón",
        "#666a70": "grey gray 灰 灰色 gris grau",
        INK: "black 黑 黑色 noir schwarz negro",
        WHITE: "white 白 白色 blanc weiß blanco",
    }.items()
    for name in names.split()
}


def read_colour(typed: str) -> Colour | None:
    """A colour typed in hexadecimal or by a common name."""
    text = typed.strip().lower()
    if not _HEX.fullmatch(text):
        return _NAMED.get(text)
    return "#" + "".join(digit * 2 for digit in text[1:]) if len(text) == 4 else text


@lru_cache(maxsize=4096)
def channels(colour: Colour) -> tuple[int, int, int, int]:
    red, green, blue, alpha = bytes.fromhex((colour[1:] + "ff")[:8])
    return red, green, blue, alpha


def from_channels(*values: float) -> Colour:
    """From red, green, blue and perhaps alpha, each 0 to 255."""
    digits = bytes(min(255, max(0, round(value))) for value in values).hex()
    return "#" + (digits[:6] if digits[6:] == "ff" else digits)


@lru_cache(maxsize=4096)
def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`one`, with this share of `other` stirred in."""
    pairs = zip(channels(one), channels(other), strict=True)
    return from_channels(*(a + (b - a) * share for a, b in pairs))


def darkened(colour: Colour) -> Colour:
    return mix(colour, "#14100e", 0.62)


def lightness(colour: Colour) -> float:
    """From 0 to 1: how it looks in grey, on white paper."""
    red, green, blue, alpha = channels(colour)
    return 1 - (1 - (0.299 * red + 0.587 * green + 0.114 * blue) / 255) * alpha / 255


def legible_on(background: Colour) -> Colour:
    return INK if lightness(background) > 0.6 else WHITE


def level_colour(level: int) -> Colour:
    """The colour of a floor or a level, counted from 1."""
    return PALETTE[(level - 1) % len(PALETTE)]
