"""The table as a picture. What lies still is painted once, and only what moves is painted again."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cards.messages import tr
from manager.engine import Event
from manager.games.free.state import Play
from ui.games.free import motion
from ui.games.free.dragging import Drag, Drop
from ui.games.free.faces import Faces
from ui.games.free.painting import REACH, Brush, felt, grown
from ui.games.free.scene import Camera, Item, Role, Scene, Sight

MOTION_MS = 220
LARGE_CARD = 380


class TablePicture(QWidget):
    resized = Signal()

    def __init__(self, play: Play, faces: Faces, sight: Sight) -> None:
        super().__init__()
        self.faces = faces
        self.drag: Drag | None = None
        self.drop = Drop()
        self.pointed: Item | None = None
        # The words of the selected things, and the box that is being drawn around some.
        self.selected: set[str] = set()
        self.band: QRectF | None = None
        # The card that is shown large, and the place that it keeps clear of.
        self.large: tuple[str, QRectF] | None = None
        # How much of the felt's foot is under another widget.
        self.hidden_foot = 0
        self._play, self._sight = play, sight
        # None until someone moves it: then it shows the whole table.
        self._camera: Camera | None = None
        self._felt, self._still = QPixmap(), QPixmap()
        self._flights: list[motion.Flight] = []
        self._rings: list[QRectF] = []
        self._motion = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=MOTION_MS)
        self._motion.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._motion.valueChanged.connect(self._move_on)
        self._motion.finished.connect(self.come_to_rest)
        self._catch_up = QTimer(self, singleShot=True, interval=0)
        self._catch_up.timeout.connect(self.paint_anew)
        self.setAccessibleName(tr("The table"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(360, 280)
        self.scene = self._laid_out(None)

    @property
    def all_drawn(self) -> bool:
        return not (self._still.isNull() or self._catch_up.isActive() or self._flights)

    def show_play(self, play: Play, sight: Sight, events: Sequence[Event] = ()) -> None:
        """`events` are animated."""
        before, self._play, self._sight = self.scene, play, sight
        # The camera stays, so that nothing moves under the pointer, unless something is lost.
        scene = self._laid_out(before.camera)
        if self._camera is None and scene.felt != before.felt:
            scene = self._laid_out(None)
        known = {(item.key, item.rect.center().toTuple()) for item in before.items}
        lost = (i for i in scene.items if i.on_felt and not scene.felt.contains(i.rect.center()))
        if any(
            self._camera is None or (i.key, i.rect.center().toTuple()) not in known for i in lost
        ):
            self._camera, scene = None, self._laid_out(None)
        self._show(scene)
        self._flights = list(motion.flights(before, scene, events))
        self._rings = list(motion.rings(scene, events))
        if self._flights or self._rings:
            self._motion.start()

    def look_through(self, camera: Camera | None) -> None:
        self._camera = camera
        self._show(self._laid_out(camera))

    def point_at(self, item: Item | None) -> None:
        if item is not self.pointed:
            self.pointed = item
            self.show_large((item.face, item.rect) if item and item.face else None)

    def show_large(self, large: tuple[str, QRectF] | None) -> None:
        self.large = large
        self.update()

    def paint_anew(self) -> None:
        self._still = QPixmap()
        self.update()

    def lift(self, drag: Drag) -> None:
        """Only the place that it leaves is painted again, so the first frame is quick too."""
        self.drag, self.drop = drag, Drop()
        self._catch_up.stop()
        if self._flights or self._rings or self._still.isNull():
            self.come_to_rest()
            return
        left = QRectF()
        for item in (item for item in self.scene.items if item.word in drag.words):
            left |= item.rect
        self._paint_still(self._still.devicePixelRatio(), grown(left, REACH))
        self.update()

    def come_to_rest(self) -> None:
        self._motion.stop()
        self._flights, self._rings = [], []
        self.paint_anew()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._felt = QPixmap()
        self.look_through(self._camera)
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._still.isNull() or self._still.devicePixelRatio() != ratio:
            self._paint_still(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._still)
            brush, done = Brush(painter, self.scene, self.faces, ratio), self._motion.currentValue()
            for ring in self._rings:
                brush.glow(ring.adjusted(-9 * done, -9 * done, 9 * done, 9 * done), 3, 1 - done)
            for flight in self._flights:
                brush.card(flight.rect(done), flight.card, flight.up, lifted=True)
            if self.drag:
                self._paint_drag(brush, self.drag)
            else:
                self._paint_pointed(brush)

    def _laid_out(self, camera: Camera | None) -> Scene:
        # Seen from across a room, the lettering grows with the screen.
        unit = 1.0 if self._sight.playing else max(1.0, self.height() / 460)
        sight = self._sight._replace(unit=unit)
        return Scene(self._play, self.faces, QRectF(self.rect()), self.font(), sight, camera)

    def _show(self, scene: Scene) -> None:
        was = self.pointed
        self.scene, self.drag, self.pointed, self.large = scene, None, None, None
        self.selected &= {item.word for item in scene.loose()}
        self.come_to_rest()
        self.point_at(scene.find(*was.key) if was else None)

    def _move_on(self) -> None:
        self.update()

    def _paint_still(self, ratio: float, part: QRectF | None = None) -> None:
        if self._felt.isNull() or self._felt.devicePixelRatio() != ratio:
            self._felt = felt(QRectF(self.rect()), ratio)
        arriving = {f.target.word for f in self._flights if f.target.card and f.target.number == 1}
        items = [i for i in self.scene.items if i.word not in arriving or i.text]
        if part is None:
            self._still = self._felt.copy()
        self.faces.begin()
        with QPainter(self._still) as painter:
            if part is not None:
                painter.setClipRect(part.toAlignedRect())
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                painter.drawPixmap(0, 0, self._felt)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            brush = Brush(painter, self.scene, self.faces, ratio)
            brush.table(self.drag.left_behind(items) if self.drag else items, part)
        # Cards that are still to be drawn wait for the end of a drag.
        if self.faces.behind and not self.drag:
            self._catch_up.start()

    def _paint_drag(self, brush: Brush, drag: Drag) -> None:
        if self.drop.target:
            brush.glow(self.drop.target, 3)
        for other in drag.others:
            brush.item(other)
        item = drag.item
        if item.card:
            brush.card(
                drag.rect, item.card, item.up, item.pile.turns if item.pile else 0, lifted=True
            )
        else:
            brush.item(replace(item, rect=drag.rect))

    def _paint_pointed(self, brush: Brush) -> None:
        brush.selection([i.rect for i in self.scene.loose() if i.word in self.selected], self.band)
        if (item := self.pointed) and not self._flights:
            if item.role is Role.HAND:
                brush.card(item.rect, item.card, True, lifted=True)
            brush.glow(item.rect)
            for over in self.scene.items if item.role is Role.PILE else ():
                if over.word == item.word and over.role is not Role.PILE:
                    brush.item(over)
        if self.large:
            brush.card(self._large_rect(*self.large), self.large[0], True, lifted=True)

    def _large_rect(self, card: str, clear_of: QRectF) -> QRectF:
        """At the felt's right edge, or at its left if the pointer is there."""
        room = self.scene.felt.adjusted(12, 6, -12, -10 - self.hidden_foot)
        if room.height() < LARGE_CARD * 0.8:
            room.setTop(8)
        longest = max(LARGE_CARD, self.height() * 0.55)
        limit = QRectF(0, 0, min(longest, room.width() * 0.46), min(longest, room.height()))
        size = self.faces.shape(card).scaled(limit.size(), Qt.AspectRatioMode.KeepAspectRatio)
        box = QRectF(QPointF(), size.toSize().toSizeF())
        box.moveTopRight(QPointF(round(room.right()), round(room.top())))
        if box.intersects(clear_of.adjusted(-14, 0, 14, 0)):
            box.moveLeft(round(room.left()))
        return box
