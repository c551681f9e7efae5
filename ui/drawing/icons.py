"""The cards' icons, for widgets."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QTransform

from cards.layout import Box, Sketch, read_picture
from cards.layout.drawing.display import Outline
from cards.layout.drawing.outlines import icon_matrix
from cards.layout.text.resources import BUNDLED
from cards.messages import InputError
from ui.drawing.painter import paint_items, to_path


@lru_cache(maxsize=1024)
def icon_path(name: str) -> QPainterPath:
    """A bundled icon in the unit square. An unknown name gives an empty path."""
    outline = BUNDLED.find_icon(name)
    if not isinstance(outline, Outline):
        return QPainterPath()
    return QTransform(*icon_matrix(Box(0, 0, 1, 1))).map(to_path(outline))


def game_icon_pixmap(name: str, size: int, colour: QColor | str, ratio: float = 1.0) -> QPixmap:
    pixmap = _blank(size, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(size, size)
        painter.fillPath(icon_path(name), QColor(colour))
    return pixmap


def own_icon_pixmap(data: bytes, size: int, ratio: float = 1.0) -> QPixmap:
    """One of a set's own icons, from its file. It is blank if the file is not a picture."""
    pixmap, sketch = _blank(size, ratio), Sketch(size, size)
    try:
        sketch.picture(read_picture(data), sketch.box, "contain")
    except InputError:
        return pixmap
    with QPainter(pixmap) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        paint_items(painter, tuple(sketch.items))
    return pixmap


def _blank(size: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(size * ratio), round(size * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap
