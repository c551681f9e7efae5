"""A widget that shows one side of a card."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from cards.layout import Drawing
from ui.drawing.painter import CARD_CORNER, edge_of, fitted, scale_to_fit
from ui.drawing.retouching import Retoucher

_SHADOW = 5


class CardView(QWidget):
    """Fits the drawing, with round corners and a shadow."""

    clicked = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.drawing: Drawing | None = None
        self._pixmap: tuple[tuple[QSize, float], QPixmap] | None = None
        self._retoucher = Retoucher(corner=CARD_CORNER)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_drawing(self, drawing: Drawing | None) -> None:
        if drawing is not self.drawing:
            self.drawing, self._pixmap = drawing, None
            self.setAccessibleDescription(drawing.text if drawing else "")
            self.update()

    def card_rect(self) -> QRectF:
        """Where in the widget the card lies."""
        area = QRectF(self.rect()).adjusted(_SHADOW, _SHADOW - 2, -_SHADOW, -_SHADOW - 2)
        return fitted(self.drawing, area) if self.drawing else QRectF()

    def sizeHint(self) -> QSize:
        return QSize(250, 346)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 80)

    def paintEvent(self, event: QPaintEvent) -> None:
        place = self.card_rect().toRect()
        if self.drawing is None or place.isEmpty():
            return
        wanted = place.size(), self.devicePixelRatioF()
        if self._pixmap is None or self._pixmap[0] != wanted:
            scale = scale_to_fit(self.drawing, wanted[0]) * wanted[1]
            self._pixmap = wanted, QPixmap.fromImage(self._retoucher.image(self.drawing, scale))
            self._pixmap[1].setDevicePixelRatio(wanted[1])
        scale = place.width() / self.drawing.width
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 16))
            placing = QTransform(scale, 0, 0, scale, place.x(), place.y() + 1)
            for spread in (pixels / scale for pixels in range(1, _SHADOW)):
                painter.drawPath(placing.map(edge_of(self.drawing, CARD_CORNER + spread, spread)))
            painter.drawPixmap(place.topLeft(), self._pixmap[1])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.card_rect().contains(
            event.position()
        ):
            self.clicked.emit()
        super().mouseReleaseEvent(event)
