"""From a template and a card to a display list. There is no Qt here."""

from cards.layout.drawing.colours import level_colour
from cards.layout.drawing.display import POINT, Bitmap, Box, Drawing, GlyphRun, Group, Matrix, Shape
from cards.layout.drawing.raster import Raster
from cards.layout.fonts.faces import Face
from cards.layout.grids import SQUARE_COLOURS, draw_die, draw_grid, grid_drawing
from cards.layout.library import layouts, template_label, template_names
from cards.layout.pictures.reading import read_picture
from cards.layout.printed import ICON_CREDIT, Ink, Layout, PrintedCard
from cards.layout.sketch import Sketch
from cards.layout.templates.template import CARD_SIZES
from cards.layout.text.markup import escape
from cards.layout.text.paragraphs import TextBlock, TextStyle, set_text
from cards.layout.text.resources import Resources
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
    "Resources",
    "Shape",
    "Sketch",
    "TextBlock",
    "TextStyle",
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
