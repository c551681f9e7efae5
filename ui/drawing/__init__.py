"""Display lists on the screen."""

from ui.drawing.card_view import CardView
from ui.drawing.icons import game_icon_pixmap, icon_path, own_icon_pixmap
from ui.drawing.painter import (
    CARD_CORNER,
    paint,
    paint_fitted,
    png_bytes,
    scale_to_fit,
    to_image,
    to_pixmap,
)
from ui.drawing.retouching import Retoucher

__all__ = [
    "CARD_CORNER",
    "CardView",
    "Retoucher",
    "game_icon_pixmap",
    "icon_path",
    "own_icon_pixmap",
    "paint",
    "paint_fitted",
    "png_bytes",
    "scale_to_fit",
    "to_image",
    "to_pixmap",
]
