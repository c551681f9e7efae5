"""The card on its guides, where elements are picked and dragged."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from cards.layout import Box
from cards.layout.drawing.display import Point
from cards.layout.templates.properties import HOLDERS
from cards.layout.templates.template import SAFE_MARGIN, Element
from cards.messages import tr
from ui.design.templates import geometry
from ui.design.templates.draft import BLEED, Draft
from ui.design.templates.geometry import HANDLES, Guides, Handle
from ui.design.templates.overlay import CardItem, Marks, paint_marks, turning_point
from ui.shell import colours

Keys, Held = Qt.Key, Qt.KeyboardModifier

# In pixels.
GRIP = 6
SNAP = 5
DRAG_START = 3
NUDGE_MM = 0.5
_ARROWS = {
    Keys.Key_Left: (-1, 0),
    Keys.Key_Right: (1, 0),
    Keys.Key_Up: (0, -1),
    Keys.Key_Down: (0, 1),
}
_TURN: Handle = (0, 0)
_SIZING = (
    Qt.CursorShape.SizeHorCursor,
    Qt.CursorShape.SizeFDiagCursor,
    Qt.CursorShape.SizeVerCursor,
    Qt.CursorShape.SizeBDiagCursor,
)


@dataclass
class _Drag:
    start: Point
    # None moves the selection, unless `banding`.
    handle: Handle | None = None
    banding: bool = False
    # What a click that never becomes a drag selects.
    clicked: int | None = None
    under_way: bool = False
    kept: tuple[int, ...] = ()


class Canvas(QGraphicsView):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft
        self.snapping = True
        self.marks = Marks()
        self._zoom = 1.0
        self._drag: _Drag | None = None
        self._card = CardItem()
        self.setScene(QGraphicsScene(self))
        self.scene().addItem(self._card)
        self.setAccessibleName(tr("Card"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setBackgroundBrush(QColor(colours().sunken))
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setMouseTracking(True)
        draft.redrawn.connect(self._redraw)
        draft.changed.connect(self._forget_hover)
        self._redraw()

    def zoom(self, steps: float | None) -> None:
        """None fits the card in the view."""
        self._zoom = 1 if steps is None else min(max(self._zoom * 1.25**steps, 0.5), 12)
        self._fit()

    def to_view(self, point: Point) -> QPointF:
        """From the elements' coordinates to the viewport's."""
        return self._to_view().map(QPointF(*point))

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        paint_marks(painter, self.draft, self.marks, self._pixel)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Held.ControlModifier:
            self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
            self.zoom(event.angleDelta().y() / 120)
            self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)
        else:
            super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        draft, point = self.draft, self._point(event)
        draft.leaving.emit()
        hits = self._under(point)
        held = [index for index in hits if index in draft.selected]
        if event.button() != Qt.MouseButton.LeftButton:
            if not held:
                draft.select(hits[:1])
        elif (handle := self._handle_at(point)) is not None:
            self._drag = _Drag(point, handle)
        elif not hits:
            adding = event.modifiers() & (Held.ShiftModifier | Held.ControlModifier)
            draft.select(draft.selected if adding else ())
            self._drag = _Drag(point, banding=True, kept=draft.selected)
        elif event.modifiers() & (Held.ShiftModifier | Held.ControlModifier):
            draft.select(set(draft.selected) ^ {hits[0]})
        elif held:
            # Clicking again goes on to the next element under the pointer.
            following = hits[(hits.index(held[0]) + 1) % len(hits)]
            again = len(draft.selected) == 1 and self.marks.picked_at == point
            self._drag = _Drag(point, clicked=following if again else hits[0])
        else:
            draft.select(hits[:1])
            self._drag = _Drag(point)
        self.marks.picked_at = point

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        drag, point = self._drag, self._point(event)
        if drag is None:
            self._hover(point)
        elif drag.under_way or math.dist(point, drag.start) > DRAG_START * self._pixel:
            drag.under_way = True
            if drag.banding:
                self._band(drag, point)
            else:
                self.draft.preview(
                    self.draft.with_chosen(self._dragged(drag, point, event.modifiers()))
                )
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag = self._end_drag()
        if drag and drag.under_way and not drag.banding:
            sizing = tr("Rotate") if drag.handle == _TURN else tr("Resize")
            self.draft.commit(sizing if drag.handle else tr("Move"), self.draft.template)
        elif drag and drag.clicked is not None:
            self.draft.select([drag.clicked])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        draft, point = self.draft, self._point(event)
        rows = [index for index in self._under(point) if draft.elements[index].type in HOLDERS]
        # A frame that is a group lies under everything, and is not what was meant.
        if rows and (draft.elements[rows[0]].type == "rows" or rows[0] == self._under(point)[0]):
            draft.enter(rows[0])
        elif draft.holder and not geometry.contains(Element("rows").at(draft.area), point):
            draft.enter(None)
        else:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        draft, key = self.draft, Keys(event.key())
        if key == Keys.Key_Escape:
            if self._end_drag():
                draft.preview(draft.stored)
            elif draft.selected:
                draft.select(())
            else:
                draft.enter(None)
        elif key in _ARROWS and draft.selected and not self._drag:
            held = event.modifiers()
            step = NUDGE_MM * (
                10 if held & Held.ShiftModifier else 0.2 if held & Held.ControlModifier else 1
            )
            dx, dy = (step * part for part in _ARROWS[key])
            nudged = (e if e.locked else geometry.shifted(e, dx, dy) for e in draft.chosen)
            draft.commit(tr("Move"), draft.with_chosen(nudged), merge="nudge")
        else:
            super().keyPressEvent(event)

    @property
    def _pixel(self) -> float:
        """In millimetres."""
        return 1 / self.transform().m11()

    def _to_view(self) -> QTransform:
        return QTransform(*self.draft.frame) * self.viewportTransform()

    def _point(self, event: QMouseEvent) -> Point:
        point = self._to_view().inverted()[0].map(event.position())
        return point.x(), point.y()

    def _redraw(self) -> None:
        printed = self.draft.printed
        whole = printed.front.box.inset(-BLEED)
        self._card.show_side(printed.front if self.draft.side == "front" else printed.back, whole)
        if self.sceneRect() != (scene := QRectF(*whole.inset(-3))):
            self.setSceneRect(scene)
            self._fit()
        self.viewport().update()

    def _fit(self) -> None:
        room, scene = self.maximumViewportSize(), self.sceneRect()
        scale = min((room.width() - 4) / scene.width(), (room.height() - 4) / scene.height())
        scale = max(scale, 0.1) * self._zoom
        if scale != self.transform().m11():
            self.setTransform(QTransform.fromScale(scale, scale))

    def _under(self, point: Point) -> list[int]:
        """What can be picked there: the smallest first, so that a frame hides nothing."""
        elements, shown = self.draft.elements, self.draft.shown()
        hits = [
            index
            for index, element in enumerate(elements)
            if not element.locked
            and (shown[index] or index in self.draft.selected)
            and geometry.contains(element, point, 2 * self._pixel)
        ]
        return sorted(hits, key=lambda n: (round(elements[n].width * elements[n].height, 2), -n))

    def _handle_at(self, point: Point) -> Handle | None:
        chosen = self.draft.chosen
        if len(chosen) != 1 or chosen[0].locked:
            return None
        element, reach = chosen[0], GRIP * self._pixel
        if math.dist(point, turning_point(element, self._pixel)) <= reach:
            return _TURN
        # A small element's middle must stay free for moving it.
        if math.dist(point, element.box.centre) < reach / 2:
            return None
        nearest = min(HANDLES, key=lambda h: math.dist(point, geometry.handle_point(element, h)))
        return (
            nearest if math.dist(point, geometry.handle_point(element, nearest)) <= reach else None
        )

    def _hover(self, point: Point) -> None:
        handle, hits = self._handle_at(point), self._under(point)
        self.marks.hovered = hits[0] if hits and handle is None else None
        cursor = Qt.CursorShape.SizeAllCursor if hits else Qt.CursorShape.ArrowCursor
        if handle == _TURN:
            cursor = Qt.CursorShape.CrossCursor
        elif handle:
            angle = math.degrees(math.atan2(handle[1], handle[0])) + self.draft.chosen[0].turn
            cursor = _SIZING[round(angle / 45) % 4]
        self.viewport().setCursor(cursor)

    def _forget_hover(self) -> None:
        self.marks.hovered = None
        # An undo in mid-drag may take away what was being dragged.
        if self._drag and not self._drag.banding and not self.draft.selected:
            self._end_drag()
        self.viewport().update()

    def _band(self, drag: _Drag, point: Point) -> None:
        (x, right), (y, bottom) = map(sorted, zip(drag.start, point, strict=True))
        self.marks.band = Box(x, y, right - x, bottom - y)
        boxes = (geometry.bounds([element]) for element in self.draft.elements)
        caught = (
            index
            for index, (box, shown) in enumerate(zip(boxes, self.draft.shown(), strict=True))
            if shown and x <= box.x and box.right <= right and y <= box.y and box.bottom <= bottom
        )
        self.draft.select([*drag.kept, *(n for n in caught if not self.draft.elements[n].locked)])

    def _dragged(self, drag: _Drag, point: Point, held: Qt.KeyboardModifier) -> list[Element]:
        chosen = self.draft.chosen
        dx, dy = point[0] - drag.start[0], point[1] - drag.start[1]
        snapping, strict = (
            self.snapping and not held & Held.AltModifier,
            bool(held & Held.ShiftModifier),
        )
        guides, reach = self._guides() if snapping else Guides(), SNAP * self._pixel
        if drag.handle == _TURN:
            return [geometry.turned(chosen[0], point, snapping)]
        if drag.handle:
            sized, self.marks.snapped = geometry.resized(
                chosen[0], drag.handle, (dx, dy), guides, reach, strict
            )
            return [sized]
        if strict:
            dx, dy = (dx, 0) if abs(dx) > abs(dy) else (0, dy)
        free, self.marks.snapped = geometry.moved(chosen, dx, dy, guides, reach)
        return [old if old.locked else new for old, new in zip(chosen, free, strict=True)]

    def _guides(self) -> Guides:
        draft = self.draft
        others = [
            geometry.bounds([element])
            for index, (element, shown) in enumerate(
                zip(draft.elements, draft.shown(), strict=True)
            )
            if shown and index not in draft.selected
        ]
        safe = [] if draft.holder else [draft.area.inset(SAFE_MARGIN)]
        return Guides.of([draft.area, *safe, *others])

    def _end_drag(self) -> _Drag | None:
        drag, self._drag = self._drag, None
        self.marks.band, self.marks.snapped = None, Guides()
        self.viewport().update()
        return drag
