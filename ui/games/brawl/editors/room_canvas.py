"""One side of a brawl map as it is printed, on which arrows are dragged from room to room."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication

from cards.card_set import CardSet
from cards.games.brawl import MERCHANT, parse_rooms, place_rooms
from cards.layout import Box, Drawing, Sketch
from cards.layout.drawing.colours import PAPER
from cards.layout.games.brawl.rooms import draw_rooms, room_tiles
from cards.messages import current_language, tr
from ui.drawing import CardView
from ui.shell import colours

_MARGIN = 5
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


def _area(text: str) -> Box:
    """Room enough for every name, however many rooms there are."""
    rows = [along for along, _ in place_rooms(parse_rooms(text)).values()]
    widest = max(map(rows.count, rows))
    return Box(_MARGIN, _MARGIN, max(100, 33 * widest), max(80, 15 * len(set(rows))))


def rooms_drawing(card_set: CardSet, text: str) -> Drawing:
    area = _area(text)
    sketch = Sketch(area.right + _MARGIN, area.bottom + _MARGIN)
    sketch.rect(area.inset(-_MARGIN), PAPER)
    draw_rooms(sketch, card_set, text, area, current_language())
    return sketch.drawing()


class RoomCanvas(CardView):
    picked = Signal(str)
    # From a room to another, to the merchant, or to nowhere (an empty name).
    dragged = Signal(str, str)
    deleted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._tiles: dict[str, Box] = {}
        self._chosen = ""
        self._pressed: QPointF | None = None
        self._pointer: QPointF | None = None
        self.setAccessibleName(tr("Map"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_rooms(self, card_set: CardSet, text: str, chosen: str) -> None:
        self._tiles, self._chosen = room_tiles(parse_rooms(text), _area(text)), chosen
        self.show_drawing(rooms_drawing(card_set, text))

    def room_rect(self, name: str) -> QRectF:
        assert self.drawing
        card, tile = self.card_rect(), self._tiles[name]
        scale = card.width() / self.drawing.width
        return QRectF(*(length * scale for length in tile)).translated(card.topLeft())

    def minimumSizeHint(self) -> QSize:
        return QSize(400, 320)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        name = self._room_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton and name not in ("", MERCHANT):
            self._pressed = event.position()
            self.picked.emit(name)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None:
            moved = (event.position() - self._pressed).manhattanLength()
            self._pointer = event.position() if moved > QApplication.startDragDistance() else None
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pointer, self._pointer, self._pressed = self._pointer, None, None
        if pointer is not None and self.card_rect().contains(pointer):
            end = self._room_at(pointer)
            if end != self._chosen:
                self.dragged.emit(self._chosen, end)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        names = [name for name in self._tiles if name != MERCHANT]
        if step := _STEPS.get(Qt.Key(event.key())):
            self.picked.emit(names[(names.index(self._chosen) + step) % len(names)])
        elif event.key() == Qt.Key.Key_Delete:
            self.deleted.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._tiles:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            pen = QPen(QColor(colours().accent), 4)
            painter.setPen(pen)
            ends = {self._chosen, "" if self._pointer is None else self._room_at(self._pointer)}
            for name in filter(None, ends):
                painter.drawRoundedRect(self.room_rect(name).adjusted(-2, -2, 2, 2), 9, 9)
            if self._pointer is not None:
                pen.setStyle(Qt.PenStyle.DashLine)
                painter.setPen(pen)
                painter.drawLine(self.room_rect(self._chosen).center(), self._pointer)
                painter.setBrush(pen.color())
                painter.drawEllipse(self._pointer, 4, 4)

    def _room_at(self, point: QPointF) -> str:
        return next((name for name in self._tiles if self.room_rect(name).contains(point)), "")
