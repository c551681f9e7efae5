"""From a template and a card to a display list. There is no Qt here."""

from cards.layout.display import POINT, Bitmap, Box, Drawing, GlyphRun, Group, Matrix, Shape

__all__ = ["POINT", "Bitmap", "Box", "Drawing", "GlyphRun", "Group", "Matrix", "Shape"]
