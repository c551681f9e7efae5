"""Rows of squares on the screen, with a cursor that the mouse and the arrow keys move."""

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

from cards.card_set import CardSet
from cards.layout import Box, Resources, Sketch, draw_grid
from cards.layout.pictures.reading import resources_of
from cards.model import Assets
from cards.squares import own_squares
from manager.games.crawl.board.squares import At, beside
from ui.drawing import to_image
from ui.games.crawl.editors.strokes import Rows
from ui.shell import colours

_ARROWS = {Qt.Key.Key_Up: "n", Qt.Key.Key_Right: "e", Qt.Key.Key_Down: "s", Qt.Key.Key_Left: "w"}
_LARGEST = 96
_IMAGES_KEPT = 256


class Looks:
    """Pictures of squares as they are printed, a set's own among them."""

    def __init__(self, card_set: CardSet | None = None, assets: Assets | None = None) -> None:
        self.own = own_squares(card_set) if card_set else {}
        self.resources = resources_of(card_set, assets) if card_set else Resources()
        self._images: dict[tuple[str, int], QImage] = {}

    def image(self, symbols: str, pixels: int) -> QImage:
        """A row of squares, each `pixels` wide."""
        if (symbols, pixels) not in self._images:
            if len(self._images) >= _IMAGES_KEPT:
                self._images.clear()
            sketch = Sketch(10 * len(symbols), 10, self.resources)
            for x, symbol in enumerate(symbols):
                draw_grid(sketch, [symbol], Box(10 * x, 0, 10, 10), own=self.own)
            self._images[symbols, pixels] = to_image(sketch.drawing(), pixels / 10)
        return self._images[symbols, pixels]


class GridView(QWidget):
    cursor_moved = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Rows = (".",)
        self.looks = Looks()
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
                        first.translated(x * side, y * side), self.looks.image(symbol, pixels)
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
