"""A widget that shows a chart or a heat map, with its exact values under the pointer."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from cards.document import Chart, HeatMap
from cards.figures import Figure, draw_figure, figure_height
from ui.drawing.painter import paint
from ui.shell import colours, plain_tip

# A little more than a screen's nominal 3.8, since it is read from further away than paper.
PIXELS_A_MM = 4.2


class ChartView(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.block: Chart | HeatMap | None = None
        self._drawn: tuple[tuple[QSize, bool], Figure] | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_figure(self, block: Chart | HeatMap | None) -> None:
        if block != self.block:
            self.block, self._drawn = block, None
            self.setAccessibleName(block.title if block else "")
            self.updateGeometry()
            self.update()

    def tip_at(self, point: QPointF) -> str:
        figure, spot = self._figure(), QPointF(point.x() / PIXELS_A_MM, point.y() / PIXELS_A_MM)
        tips = figure.tips if figure else ()
        return next((words for box, words in tips if QRectF(*box).contains(spot)), "")

    def heightForWidth(self, width: int) -> int:
        if self.block is None:
            return 0
        return round(figure_height(self.block, max(width, 1) / PIXELS_A_MM) * PIXELS_A_MM)

    def sizeHint(self) -> QSize:
        return QSize(380, self.heightForWidth(380))

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 90)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), plain_tip(self.tip_at(QPointF(event.pos()))), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if figure := self._figure():
            with QPainter(self) as painter:
                painter.scale(PIXELS_A_MM, PIXELS_A_MM)
                paint(painter, figure.drawing)

    def _figure(self) -> Figure | None:
        """Laid out only when it is needed, since a run changes charts that are out of view."""
        if self.block is None:
            return None
        wanted = self.size(), colours().dark
        if self._drawn is None or self._drawn[0] != wanted:
            width, height = self.width() / PIXELS_A_MM, self.height() / PIXELS_A_MM
            self._drawn = wanted, draw_figure(self.block, width, height, wanted[1])
        return self._drawn[1]
