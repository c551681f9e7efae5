"""One side of a crawl map, to paint on."""

from enum import StrEnum

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from cards.messages import tr
from manager.games.crawl.board.squares import FLOOR, WALL, At
from ui.games.crawl.editors.grid_view import GridView
from ui.games.crawl.editors.strokes import Rows, line, painted, region


class Tool(StrEnum):
    BRUSH = "brush"
    LINE = "line"
    FILL = "fill"


class GridCanvas(GridView):
    """A stroke lasts while a mouse button or the space bar is held. The right button erases."""

    # The rows so far, and a key that is the same throughout one stroke.
    stroked = Signal(object, object)

    def __init__(self) -> None:
        super().__init__(tr("Map"))
        self.tool, self.symbol = Tool.BRUSH, WALL
        self._stroke: object = None
        self._path: list[At] = []
        self._before: Rows = self.rows
        self._ink = WALL
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.cursor_moved.connect(self._extend)

    def show_rows(self, rows: Rows) -> None:
        # An undo or a change of side in the middle of a stroke ends it.
        if rows != self.rows:
            self._stroke = None
        super().show_rows(rows)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self.square_at(event.position())
        if self.holds(at) and self._stroke is None:
            self.move_cursor(at)
            self._begin(FLOOR if event.button() == Qt.MouseButton.RightButton else self.symbol)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._stroke = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Space, Qt.Key.Key_Delete):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._begin(self.symbol if event.key() == Qt.Key.Key_Space else FLOOR)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Delete) and not event.isAutoRepeat():
            self._stroke = None

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._stroke = None
        super().focusOutEvent(event)

    def _begin(self, ink: str) -> None:
        self._stroke, self._before, self._ink, self._path = object(), self.rows, ink, [self.at]
        self._extend()

    def _extend(self) -> None:
        if self._stroke is None:
            return
        # A quick mouse skips squares, which the brush must not.
        self._path += line(self._path[-1], self.at)
        match self.tool:
            case Tool.BRUSH:
                squares = self._path
            case Tool.LINE:
                squares = line(self._path[0], self.at)
            case Tool.FILL:
                squares = region(self._before, self._path[0])
        self.rows = painted(self._before, squares, self._ink)
        self.stroked.emit(self.rows, self._stroke)
        self.update()
