"""Where the squares lie in a widget, and the picture of the floor."""

from dataclasses import dataclass
from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPixmap

from cards.layout import Box, Drawing, draw_grid
from manager.engine import Status
from manager.games.crawl import EXIT, FLOOR, At, Board, State
from manager.games.crawl.board.squares import KEY
from ui.drawing import paint_fitted
from ui.games.crawl.play import look
from ui.games.crawl.play.card_pictures import CardPictures

# The frame, which holds the squares' numbers, as a part of one square.
_FRAME = 0.36


@dataclass(frozen=True)
class Geometry:
    columns: int
    rows: int
    left: float
    top: float
    side: float

    @classmethod
    def fitting(cls, board: Board, size: QSize) -> "Geometry":
        across, down = board.width + 2 * _FRAME, board.height + 2 * _FRAME
        side = min(size.width() / across, size.height() / down, size.height() / 5)
        # Whole pixels keep the lines between squares even.
        side = int(side) if side > 8 else side
        left, top = size.width() - board.width * side, size.height() - board.height * side
        return cls(board.width, board.height, left // 2, top // 2, side)

    @property
    def area(self) -> QRectF:
        return QRectF(self.left, self.top, self.columns * self.side, self.rows * self.side)

    def box(self, at: tuple[float, float]) -> QRectF:
        side = self.side
        return QRectF(self.left + at[0] * side, self.top + at[1] * side, side, side)

    def centre(self, at: tuple[float, float]) -> QPointF:
        return self.box(at).center()

    def square_at(self, point: QPointF) -> At | None:
        x, y = int((point.x() - self.left) // self.side), int((point.y() - self.top) // self.side)
        return (x, y) if 0 <= x < self.columns and 0 <= y < self.rows else None


def dealt_drawing(state: State, faces: CardPictures) -> Drawing:
    """The map cards laid so far, with an outline where the next goes."""
    dealer = state.catalog.dealer
    sketch = faces.sketch(146, 106)
    sketch.rect(sketch.box, look.NIGHT)
    for place in range(len(state.dealt) + 1):
        row, column = divmod(place, 2)
        box = Box(2 + 72 * column, 2 + 52 * row, 70, 50)
        if place < len(state.dealt):
            draw_grid(sketch, dealer.rows(state.dealt[place]), box, own=faces.own_squares)
        else:
            sketch.rect(box.inset(2), None, look.GOLD, 1.5, 3, (4, 3))
    return sketch.drawing()


def emptied_squares(state: State) -> list[At]:
    """A hero who has won by the exit has given the key up, but it is not back on the floor."""
    left = state.status is Status.WON and state.board[state.hero.at] == EXIT
    return [*state.emptied(), *(state.board.find(KEY) if left else ())]


def floor_picture(
    state: State, faces: CardPictures, geometry: Geometry, size: QSize, ratio: float
) -> QPixmap:
    board, emptied = state.board, emptied_squares(state)
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    rows = tuple(
        "".join(FLOOR if (x, y) in emptied else symbol for x, symbol in enumerate(row))
        for y, row in enumerate(board.rows)
    )
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_frame(painter, geometry)
        paint_fitted(painter, faces.grid(rows), geometry.area)
        _paint_shadows(painter, board, geometry)
        _paint_seams(painter, board, geometry)
    return picture


def _paint_frame(painter: QPainter, geometry: Geometry) -> None:
    """With the numbers by which the log and scenarios name squares."""
    frame = geometry.side * _FRAME
    look.paint_plate(painter, look.inset(geometry.area, -frame), frame * 0.6, look.NIGHT)
    if frame < 9:
        return
    edge = -(1 + _FRAME) / 2
    numbers = [((x, edge), x) for x in range(geometry.columns)]
    for at, number in (*numbers, *(((edge, y), y) for y in range(geometry.rows))):
        ink = look.faded(look.CHALK, 0.6)
        look.paint_text(painter, geometry.box(at), str(number), frame * 0.68, ink)


def _paint_shadows(painter: QPainter, board: Board, geometry: Geometry) -> None:
    """Walls cast them to the south and the east, which lifts them off the floor."""
    depth = geometry.side * 0.24
    for x, y in product(range(board.width), range(board.height)):
        box = geometry.box((x, y))
        for wall, fall in (((x, y - 1), QPointF(0, depth)), ((x - 1, y), QPointF(depth * 0.7, 0))):
            if board[x, y] not in board.solid and board[wall] in board.solid:
                shade = QLinearGradient(box.topLeft(), box.topLeft() + fall)
                shade.setColorAt(0, look.faded(look.NIGHT, 0.5))
                shade.setColorAt(1, look.faded(look.NIGHT, 0))
                painter.fillRect(box, shade)


def _paint_seams(painter: QPainter, board: Board, geometry: Geometry) -> None:
    """Crossing from one card to another brings an event, so their edges must show."""
    width, height = board.card_size
    columns = [((x, 0), (x, board.height)) for x in range(width, board.width, width)]
    rows = [((0, y), (board.width, y)) for y in range(height, board.height, height)]
    for stroke in (
        look.pen(look.NIGHT, geometry.side * 0.1),
        look.pen(look.GOLD, geometry.side * 0.04, Qt.PenStyle.DashLine),
    ):
        painter.setPen(stroke)
        for start, end in (*columns, *rows):
            painter.drawLine(geometry.box(start).topLeft(), geometry.box(end).topLeft())
