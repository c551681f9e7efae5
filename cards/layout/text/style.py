"""How a text is to look."""

from dataclasses import dataclass
from typing import Literal

from cards.layout.drawing.colours import INK
from cards.layout.drawing.display import Colour
from cards.layout.fonts.faces import SANS

Align = Literal["left", "centre", "right", "justify"]
VAlign = Literal["top", "middle", "bottom"]

# How much of the spare room goes before the text.
SHARE = {"left": 0, "justify": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1, "bottom": 1}


@dataclass(frozen=True)
class TextStyle:
    """Sizes are in points. With `min_size`, text that is too long shrinks down to it."""

    size: float = 9
    colour: Colour = INK
    font: str = SANS
    bold: bool = False
    italic: bool = False
    align: Align = "left"
    valign: VAlign = "top"
    leading: float = 1.2
    min_size: float | None = None
    # For inline icons, where it is not the text's.
    icon_colour: Colour | None = None
    # Added after each letter, as a percentage of the size.
    spacing: float = 0
    capitals: bool = False
