"""Rows of squares on the screen, with a cursor that the mouse and the arrow keys move."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from cards.layout import Box, Sketch, draw_grid
from manager.games.crawl.board.squares import At, beside
from ui.drawing import to_image
from ui.games.crawl.editors.strokes import Rows
from ui.shell import colours

_ARROWS = {Qt.Key.Key_Up: "n", Qt.Key.Key_Right: "e", Qt.Key.Key_Down: "s", Qt.Key.Key_Left: "w"}
_LARGEST = 96


@lru_cache(maxsize=128)
def squares_image(symbols: str, pixels: int) -> QImage:
    """A row of squares as they are printed, each `pixels` wide."""
    sketch = Sketch(10 * len(symbols), 10)
    for x, symbol in enumerate(symbols):
        draw_grid(sketch, [symbol], Box(10 * x, 0, 10, 10))
    return to_image(sketch.drawing(), pixels / 10)


class GridView(QWidget):
    cursor_moved = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Rows = (".",)
        self.at: At = (0, 0)
        # A pointer that only rests here must not make the view look as if it had the keyboard.
        self._pointed_at = False
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_rows(self, rows: Rows) -> None:
        self.rows = rows
        self.at = self._inside(self.at)
        self.update()

    def square_rect(self, at: At) -> QRectF:
        columns, rows = len(self.rows[0]), len(self.rows)
        side = max(1, min((self.width() - 4) // columns, (self.height() - 4) // rows, _LARGEST))
        left, top = (self.width() - side * columns) // 2, (self.height() - side * rows) // 2
        return QRectF(left + at[0] * side, top + at[1] * side, side, side)

    def square_at(self, point: QPointF) -> At:
        """It may lie outside the map."""
        first = self.square_rect((0, 0))
        offset = point - first.topLeft()
        return int(offset.x() // first.width()), int(offset.y() // first.width())

    def holds(self, at: At) -> bool:
        return self._inside(at) == at

    def move_cursor(self, at: At) -> None:
        if (at := self._inside(at)) != self.at:
            self.at = at
            self.cursor_moved.emit()
            self.update()

    def decorate(self, painter: QPainter) -> None:
        """Draws over the squares."""

    def minimumSizeHint(self) -> QSize:
        return QSize(260, 200)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = self.square_at(event.position())
        self._note_pointer(self.holds(at))
        if event.buttons() or self.holds(at):
            self.move_cursor(at)

    def leaveEvent(self, event: QEvent) -> None:
        self._note_pointer(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._note_pointer(False)
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if direction := _ARROWS.get(Qt.Key(event.key())):
            self.move_cursor(beside(self.at, direction))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        first = self.square_rect((0, 0))
        side = first.width()
        pixels = max(1, round(side * self.devicePixelRatioF()))
        with QPainter(self) as painter:
            for y, row in enumerate(self.rows):
                for x, symbol in enumerate(row):
                    painter.drawImage(
                        first.translated(x * side, y * side), squares_image(symbol, pixels)
                    )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.decorate(painter)
            if self.hasFocus() or self._pointed_at:
                painter.setBrush(Qt.BrushStyle.NoBrush)
                for colour, width in (("white", 5), (colours().accent, 3)):
                    painter.setPen(QPen(QColor(colour), min(width, side / 3)))
                    painter.drawRect(self.square_rect(self.at))

    def _note_pointer(self, pointed_at: bool) -> None:
        if pointed_at != self._pointed_at:
            self._pointed_at = pointed_at
            self.update()

    def _inside(self, at: At) -> At:
        return max(0, min(at[0], len(self.rows[0]) - 1)), max(0, min(at[1], len(self.rows) - 1))
