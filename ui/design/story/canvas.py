"""The story's graph, with boxes that can be moved and joined."""

from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen

from cards.messages import tr
from ui.drawing.graph_layout import HEIGHT, At
from ui.drawing.graph_view import WAYS, GraphView, Node
from ui.shell import colours

GRID = 6
NUDGE = 3 * GRID
HANDLE = 7


class Canvas(GraphView):
    moved = Signal(str, object)
    linked = Signal(str, str)
    # An arrow was drawn from this box to a free place.
    led_to = Signal(str, object)
    # By its place in `arrows`.
    arrow_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(tr("Chapters"))
        # The boxes that an arrow may start from.
        self.sources: set[str] = set()
        # The box that is held, as it was, and where it was taken hold of.
        self._held: tuple[Node, QPointF] | None = None
        # While an arrow is being drawn: where its tip is.
        self._tip: QPointF | None = None

    def handle(self) -> QPointF | None:
        """The dot under the chosen box, from which an arrow is drawn."""
        if self.current is None or self.current not in self.sources:
            return None
        x, y = self.nodes[self.current].at
        return QPointF(x, y + HEIGHT / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, handle = event.position().toPoint(), self.handle()
        place, left = self.mapToScene(point), event.button() == Qt.MouseButton.LeftButton
        if left and handle and (place - handle).manhattanLength() <= 2 * HANDLE:
            self._tip = place
        elif node := self.node_at(point):
            super().mousePressEvent(event)
            self._held = (node, place) if left else None
        elif (arrow := self.arrow_at(point)) is not None:
            self.arrow_chosen.emit(arrow)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = self.mapToScene(event.position().toPoint())
        if self._tip is not None:
            self._tip = place
            self.ensureVisible(QRectF(place, place), 0, 20)
            self.viewport().update()
        elif self._held and (place - self._held[1]).manhattanLength() > GRID:
            node, grip = self._held
            self._draw_at(node, _snapped(QPointF(*node.at) + place - grip))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, drawing, handle = self._held, self._tip is not None, self.handle()
        self._held = self._tip = None
        self.viewport().update()
        if held and (at := self.nodes[held[0].id].at) != held[0].at:
            self.moved.emit(held[0].id, at)
        elif drawing and handle:
            self._drop_arrow(event.position().toPoint(), handle)

    def _drop_arrow(self, point: QPoint, handle: QPointF) -> None:
        node, place = self.node_at(point), self.mapToScene(point)
        if node and node.id != self.current:
            self.linked.emit(self.current, node.id)
        elif not node and (place - handle).manhattanLength() > HEIGHT / 2:
            self.led_to.emit(self.current, _snapped(place))

    def _draw_at(self, node: Node, at: At) -> None:
        nodes = self.nodes | {node.id: replace(node, at=at)}
        self.show_graph(list(nodes.values()), self.arrows, fit=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        way = WAYS.get(Qt.Key(event.key()))
        if event.key() == Qt.Key.Key_Escape:
            if self._held:
                self._draw_at(self._held[0], self._held[0].at)
            self._held = self._tip = None
            self.viewport().update()
        elif way and event.modifiers() & Qt.KeyboardModifier.ShiftModifier and self.current:
            x, y = self.nodes[self.current].at
            self.moved.emit(self.current, (x + NUDGE * way[0], y + NUDGE * way[1]))
        else:
            super().keyPressEvent(event)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        super().drawForeground(painter, rect)
        if handle := self.handle():
            look = colours()
            painter.setPen(QPen(QColor(look.accent), 2))
            if self._tip is not None:
                painter.drawLine(handle, self._tip)
            painter.setBrush(QColor(look.panel))
            painter.drawEllipse(handle, HANDLE, HANDLE)
            for arm in (QPointF(3, 0), QPointF(0, 3)):
                painter.drawLine(handle - arm, handle + arm)


def _snapped(point: QPointF) -> At:
    return GRID * round(point.x() / GRID), GRID * round(point.y() / GRID)
