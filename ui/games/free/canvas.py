"""The table under the mouse and the keyboard."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication

from manager.engine import Event
from manager.games.free.state import Play
from ui.games.free.dragging import Drag, Drop, GroupDrag
from ui.games.free.faces import Faces
from ui.games.free.painting import REACH, grown
from ui.games.free.picture import TablePicture
from ui.games.free.scene import STEPPER, Camera, Item, Role, Sight
from ui.screens.screen import REPEATS

Key = Qt.Key
Modifier = Qt.KeyboardModifier
Cursor = Qt.CursorShape
WAYS = {
    Key.Key_Left: QPointF(-1, 0),
    Key.Key_Right: QPointF(1, 0),
    Key.Key_Up: QPointF(0, -1),
    Key.Key_Down: QPointF(0, 1),
}
MOVABLE = (Role.PILE, Role.GRIP, Role.PIECE, Role.HAND)
NUDGE, ZOOM = 20, 1.2


class TableCanvas(TablePicture):
    """Where it is not played on, things can only be pointed at."""

    answered = Signal(str)
    # An item was double-clicked, or given Enter.
    activated = Signal(object)
    # With the item or None, and the place on the screen.
    menu_wanted = Signal(object, object)

    def __init__(self, play: Play, faces: Faces, sight: Sight) -> None:
        super().__init__(play, faces, sight)
        # Where the button went down, and on what.
        self._pressed: tuple[QPointF, Item | None] | None = None
        self._carrying = self._panning = False
        # None while the arrow keys do the pointing.
        self._mouse: QPointF | None = None
        self.setMouseTracking(True)
        self.setProperty(REPEATS, True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if sight.playing else Qt.FocusPolicy.NoFocus)

    def show_play(self, play: Play, sight: Sight, events: Sequence[Event] = ()) -> None:
        super().show_play(play, sight, events)
        if self._mouse is not None:
            self.point_at(self.scene.at(self._mouse))

    def carry(self, item: Item) -> None:
        """A drag with no button held, which a click or Enter ends."""
        self._lift(self._drag_of(item, item.rect.center(), whole=True))
        self._carrying = True
        self.setFocus()

    def select(self, items: Iterable[Item]) -> None:
        self.selected = {item.word for item in items}
        self.update()

    def group_with(self, item: Item | None) -> list[Item]:
        """The selection, if it is of several things and what is pointed at is not another."""
        chosen = [each for each in self.scene.loose() if each.word in self.selected]
        return chosen if len(chosen) > 1 and (not item or item.word in self.selected) else []

    def zoom(self, steps: float, about: QPointF | None = None) -> None:
        centre = self.scene.felt.center() if about is None else about
        self.look_through(self.scene.camera.zoomed(ZOOM**steps, centre))

    def point_at(self, item: Item | None) -> None:
        super().point_at(item)
        shape = Cursor.ArrowCursor
        if item and self.scene.sight.playing and item.role is not Role.SEAT:
            shape = Cursor.OpenHandCursor if item.role in MOVABLE else Cursor.PointingHandCursor
        self.setCursor(shape)
        named = self.faces.name(item.face) if item and item.face else item.text if item else ""
        self.setAccessibleDescription(named)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self._put_back()
        elif self.drag and self._carrying:
            self._drag_to(event.position(), event.modifiers())
        else:
            self._press(event)

    def _press(self, event: QMouseEvent) -> None:
        point, left = event.position(), event.button() == Qt.MouseButton.LeftButton
        item = self.scene.at(point) if left else None
        if item or self.scene.felt.contains(point):
            self._pressed = point, item
        sliding = item is None and bool(event.modifiers() & Modifier.ShiftModifier)
        self._panning = sliding or not (left and self.scene.sight.playing)
        if not (self._panning or (item and item.word in self.selected)):
            self.select([])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._mouse = event.position()
        if self._pressed and not self.drag:
            start, item = self._pressed
            if self._panning:
                scale, origin = self.scene.camera
                self._pressed = point, None
                self.look_through(Camera(scale, origin + point - start))
            elif item is None:
                self.band = QRectF(start, point).normalized()
                self.select(self.scene.loose(self.band))
            elif item.role in MOVABLE and _is_far(start, point):
                whole = bool(event.modifiers() & Modifier.ControlModifier)
                self._lift(self._drag_of(self.scene.find(*item.key) or item, start, whole=whole))
        if self.drag:
            self._drag_to(point, event.modifiers())
        elif not self._pressed:
            self.point_at(self.scene.at(point))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed, self.band = self._pressed, None, None
        self.update()
        if self.drag:
            self._drag_to(event.position(), event.modifiers())
            self._let_go()
        elif pressed and (item := pressed[1]) and self.scene.sight.playing:
            self._click(item, event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        item = self.scene.at(event.position())
        if not self.scene.sight.playing:
            event.ignore()
        elif (
            item
            and item.role in (*MOVABLE, Role.SEAT)
            and event.button() == Qt.MouseButton.LeftButton
        ):
            self.activated.emit(item)
        else:
            self.mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self.drag:
            self.zoom(event.angleDelta().y() / 120, event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._mouse = None
        self.point_at(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if not self._carrying or event.reason() != Qt.FocusReason.PopupFocusReason:
            self._put_back()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        item, place = self.pointed, event.globalPos()
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            item = self.scene.at(event.pos().toPointF())
        elif item:
            place = self.mapToGlobal(item.rect.center().toPoint())
        if self.scene.sight.playing:
            self.menu_wanted.emit(item, place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Key(event.key())
        if key in WAYS:
            self._mouse = None
            self._step(WAYS[key], event.modifiers())
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space) and self.drag:
            self._drag_to(self.drag.point, event.modifiers())
            self._let_go()
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space) and self.pointed:
            self.activated.emit(self.pointed)
        elif key == Key.Key_Escape:
            self._put_back()
            self.point_at(None)
            self.select([])
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self.select(self.scene.loose())
        elif not self.drag:
            event.ignore()

    def _step(self, way: QPointF, modifiers: Modifier) -> None:
        """To the next thing that way. With Shift, what is carried moves a little."""
        scene, drag, pointed = self.scene, self.drag, self.pointed
        if drag and modifiers & Modifier.ShiftModifier:
            self._drag_to(drag.point + way * NUDGE, Modifier.NoModifier)
        elif drag and (target := scene.beside(drag.point, way, drag.source)):
            self._drag_to(target.rect.center(), Modifier.NoModifier)
        elif not drag:
            found = scene.beside(pointed.rect.center(), way, pointed) if pointed else scene.items[0]
            self.point_at(found or pointed)
            if found and found.on_felt and not scene.felt.contains(found.rect.center()):
                self.look_through(None)

    def _click(self, item: Item, point: QPointF) -> None:
        if item.role is Role.CURTAIN:
            self.activated.emit(item)
        elif item.role is Role.COUNTER and item.rect.contains(point):
            less = point.x() < item.rect.left() + 1.4 * STEPPER
            self.answered.emit(f"add {item.word} {-1 if less else 1} {item.text}")

    def _drag_of(self, item: Item, start: QPointF, *, whole: bool) -> Drag:
        if self.group_with(item):
            return GroupDrag(self.scene, item, start, self.selected)
        return Drag(self.scene, item, start, whole=whole)

    def _lift(self, drag: Drag) -> None:
        self._carrying = False
        self.setCursor(Cursor.ClosedHandCursor)
        self.lift(drag)

    def _drag_to(self, point: QPointF, modifiers: Modifier) -> None:
        assert self.drag
        before = self.drag.extent, self.drop.target
        self.drag.point = point
        self.drop = self.drag.drop(other_way=bool(modifiers & Modifier.ShiftModifier))
        targets = (before[1], self.drop.target) if before[1] != self.drop.target else ()
        for box in (before[0], self.drag.extent, *targets):
            if isinstance(box, QRectF):
                self.update(grown(box, REACH).toAlignedRect())

    def _let_go(self) -> None:
        answer = self.drop.answer
        self._put_back()
        if answer:
            self.answered.emit(answer)

    def _put_back(self) -> None:
        self._pressed, self._carrying, self.band = None, False, None
        if self.drag:
            self.drag, self.drop = None, Drop()
            self.point_at(None)
            self.paint_anew()


def _is_far(start: QPointF, point: QPointF) -> bool:
    return (point - start).manhattanLength() >= QApplication.startDragDistance()
