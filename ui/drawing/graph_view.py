"""Boxes and arrows, of which one box is chosen by mouse or by the arrow keys."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPolygonF,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QToolTip

from ui.drawing.graph_layout import At, box_at, route
from ui.shell import colours, icon_pixmap, plain_tip

MARGIN = 18
# It shrinks so far to fit, and then scrolls.
SMALLEST = 0.85
WAYS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


@dataclass(frozen=True)
class Node:
    id: str
    at: At
    title: str
    detail: str
    icon: str
    colour: str
    faded: bool = False
    # The colour of a mark on its corner, for a fault.
    badge: str = ""
    tip: str = ""


@dataclass(frozen=True)
class Arrow:
    start: str
    end: str
    colour: str
    dashed: bool = False
    # An icon on its middle.
    mark: str = ""
    tip: str = ""


class GraphView(QGraphicsView):
    # By the user.
    chosen = Signal(str)
    activated = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self.setAccessibleName(name)
        self.setFrameShape(QGraphicsView.Shape.NoFrame)
        self.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setBackgroundBrush(QColor(colours().sunken))
        self.nodes: dict[str, Node] = {}
        self.arrows: list[Arrow] = []
        self.current: str | None = None
        self._paths: list[QPainterPath] = []

    def show_graph(
        self, nodes: Sequence[Node], arrows: Sequence[Arrow], *, fit: bool = True
    ) -> None:
        self.nodes = {node.id: node for node in nodes}
        self.arrows = [a for a in arrows if a.start in self.nodes and a.end in self.nodes]
        boxes = {node.id: box_at(node.at) for node in nodes}
        alike = Counter(frozenset((a.start, a.end)) for a in self.arrows)
        drawn = Counter[frozenset[str]]()
        self._paths = []
        for arrow in self.arrows:
            ends = frozenset((arrow.start, arrow.end))
            shift = 30 * (drawn[ends] - (alike[ends] - 1) / 2)
            drawn[ends] += 1
            others = [box for id, box in boxes.items() if id not in ends]
            self._paths.append(route(boxes[arrow.start], boxes[arrow.end], others, shift))
        if fit:
            whole = QRectF()
            for part in (*boxes.values(), *(path.boundingRect() for path in self._paths)):
                whole |= part
            self.setSceneRect(whole.adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN))
            self._fit()
        self.viewport().update()

    def choose(self, id: str | None, *, reveal: bool = True) -> None:
        """Emits nothing."""
        self.current = id
        if node := self.nodes.get(id) if id is not None else None:
            self.setAccessibleDescription(f"{node.title} · {node.detail}")
            if reveal:
                self.ensureVisible(box_at(node.at), 10, 40)
        self.viewport().update()

    def node_at(self, point: QPoint) -> Node | None:
        place = self.mapToScene(point)
        return next(
            (n for n in reversed(self.nodes.values()) if box_at(n.at).contains(place)), None
        )

    def arrow_at(self, point: QPoint) -> int | None:
        stroker, place = QPainterPathStroker(), self.mapToScene(point)
        stroker.setWidth(16)
        near = (
            i for i, path in enumerate(self._paths) if stroker.createStroke(path).contains(place)
        )
        return next(near, None)

    def _pick(self, id: str, *, reveal: bool) -> None:
        self.choose(id, reveal=reveal)
        self.chosen.emit(id)

    def _fit(self) -> None:
        room, whole = self.maximumViewportSize(), self.sceneRect()
        fitting = min((room.width() - 14) / whole.width(), (room.height() - 4) / whole.height())
        scale = max(SMALLEST, min(1, fitting))
        self.setTransform(QTransform.fromScale(scale, scale))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.nodes:
            self._fit()
            self.choose(self.current)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if node := self.node_at(event.position().toPoint()):
            self._pick(node.id, reveal=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if node := self.node_at(event.position().toPoint()):
            self.activated.emit(node.id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        here = self.nodes.get(self.current) if self.current is not None else None
        if here and (way := WAYS.get(Qt.Key(event.key()))):
            self._step(here, *way)
        elif here and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.activated.emit(here.id)
        else:
            event.ignore()

    def _step(self, here: Node, right: int, down: int) -> None:
        """To the next in reading order, or the nearest of the row above or below."""
        if right:
            order = sorted(self.nodes.values(), key=lambda node: node.at[::-1])
            ahead = order[::right][order[::right].index(here) + 1 :]
        else:
            ahead = [node for node in self.nodes.values() if (node.at[1] - here.at[1]) * down > 0]
            ahead.sort(key=lambda n: 4 * abs(n.at[1] - here.at[1]) + abs(n.at[0] - here.at[0]))
        if ahead:
            self._pick(ahead[0].id, reveal=True)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            node, arrow = self.node_at(event.pos()), self.arrow_at(event.pos())
            tip = "" if arrow is None else self.arrows[arrow].tip
            QToolTip.showText(event.globalPos(), plain_tip(node.tip or node.title if node else tip))
            return True
        return super().viewportEvent(event)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        for arrow, path in zip(self.arrows, self._paths, strict=True):
            _draw_arrow(painter, arrow, path, bold=arrow.start == self.current)
        for node in self.nodes.values():
            self._draw_node(painter, node)

    def _draw_node(self, painter: QPainter, node: Node) -> None:
        look, box, chosen = colours(), box_at(node.at), node.id == self.current
        pen = QPen(QColor(look.accent if chosen else look.border), 1.5)
        if chosen and self.hasFocus():
            pen.setWidthF(3)
        painter.setPen(pen)
        painter.setBrush(
            QColor(look.selection if chosen else look.window if node.faded else look.panel)
        )
        painter.drawRoundedRect(box, 9, 9)
        _draw_icon(painter, node.icon, QPointF(box.left() + 19, box.center().y()), 20, node.colour)
        font = QFont(self.font())
        for top, size, text, colour in (
            (6, 14, node.title, look.muted if node.faded else look.text),
            (25, 12, node.detail, look.muted),
        ):
            font.setPixelSize(size)
            font.setBold(size > 12)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            line = QRectF(box.left() + 36, box.top() + top, box.width() - 41, 19)
            fitted = painter.fontMetrics().elidedText(
                " ".join(text.split()), Qt.TextElideMode.ElideRight, int(line.width())
            )
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, fitted)
        if node.badge:
            _draw_mark(painter, "triangle-exclamation-point", box.topRight(), node.badge)


def _draw_icon(painter: QPainter, name: str, centre: QPointF, size: int, colour: str) -> None:
    painter.drawPixmap(centre - QPointF(size / 2, size / 2), icon_pixmap(name, size, colour))


def _draw_mark(painter: QPainter, name: str, centre: QPointF, colour: str) -> None:
    painter.setPen(QPen(QColor(colour), 1.2))
    painter.setBrush(QColor(colours().panel))
    painter.drawEllipse(centre, 9.5, 9.5)
    _draw_icon(painter, name, centre, 12, colour)


def _draw_arrow(painter: QPainter, arrow: Arrow, path: QPainterPath, *, bold: bool) -> None:
    pen = QPen(QColor(arrow.colour), 2.6 if bold else 1.6)
    if arrow.dashed:
        pen.setDashPattern([3, 2])
    painter.strokePath(path, pen)
    tip, turn = path.pointAtPercent(1), QTransform().rotate(-path.angleAtPercent(0.96))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(arrow.colour))
    corners = (QPointF(1, 0), QPointF(-8, 5), QPointF(-8, -5))
    painter.drawPolygon(QPolygonF([tip + turn.map(corner) for corner in corners]))
    if arrow.mark:
        _draw_mark(painter, arrow.mark, path.pointAtPercent(0.45), arrow.colour)
