"""From a template and a card to a display list. There is no Qt here."""

from cards.layout.colours import level_colour
from cards.layout.display import POINT, Bitmap, Box, Drawing, GlyphRun, Group, Matrix, Shape
from cards.layout.fonts import Face
from cards.layout.markup import escape
from cards.layout.pictures import Vector, read_picture
from cards.layout.pieces import SQUARE_COLOURS, draw_die, draw_grid
from cards.layout.raster import Raster
from cards.layout.sketch import Sketch
from cards.layout.text import TextBlock, TextStyle, set_text
from cards.layout.typecase import Typecase

__all__ = [
    "POINT",
    "SQUARE_COLOURS",
    "Bitmap",
    "Box",
    "Drawing",
    "Face",
    "GlyphRun",
    "Group",
    "Matrix",
    "Raster",
    "Shape",
    "Sketch",
    "TextBlock",
    "TextStyle",
    "Typecase",
    "Vector",
    "draw_die",
    "draw_grid",
    "escape",
    "level_colour",
    "read_picture",
    "set_text",
]
