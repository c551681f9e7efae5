"""From a template and a card to a display list. There is no Qt here."""

from cards.layout.colours import level_colour
from cards.layout.display import POINT, Bitmap, Box, Drawing, GlyphRun, Group, Matrix, Shape
from cards.layout.fonts import Face
from cards.layout.library import template_label, template_names
from cards.layout.markup import escape
from cards.layout.pictures import read_picture
from cards.layout.pieces import SQUARE_COLOURS, draw_die, draw_grid, grid_drawing
from cards.layout.printed import ICON_CREDIT, Ink, Layout, PrintedCard, layouts
from cards.layout.raster import Raster
from cards.layout.sketch import Sketch
from cards.layout.template import CARD_SIZES
from cards.layout.text import TextBlock, TextStyle, set_text
from cards.layout.typecase import Typecase
from cards.layout.typesetter import Typesetter

__all__ = [
    "CARD_SIZES",
    "ICON_CREDIT",
    "POINT",
    "SQUARE_COLOURS",
    "Bitmap",
    "Box",
    "Drawing",
    "Face",
    "GlyphRun",
    "Group",
    "Ink",
    "Layout",
    "Matrix",
    "PrintedCard",
    "Raster",
    "Shape",
    "Sketch",
    "TextBlock",
    "TextStyle",
    "Typecase",
    "Typesetter",
    "draw_die",
    "draw_grid",
    "escape",
    "grid_drawing",
    "layouts",
    "level_colour",
    "read_picture",
    "set_text",
    "template_label",
    "template_names",
]
