"""The shadow of a card or a piece, whatever its shape."""

from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache


def shadow_of(pixmap: QPixmap, alpha: int = 40) -> QPixmap:
    key, shadow = f"shadow-{pixmap.cacheKey()}-{alpha}", QPixmap()
    if not QPixmapCache.find(key, shadow):
        shadow = QPixmap(pixmap.size())
        shadow.fill(QColor(0, 0, 0, alpha))
        with QPainter(shadow) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            painter.drawPixmap(shadow.rect(), pixmap)
        QPixmapCache.insert(key, shadow)
    return shadow
