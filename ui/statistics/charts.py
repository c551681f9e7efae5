"""Charts whose bars stand for cards, and can be pointed at, clicked and reached by keyboard."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from cards.model import Card
from ui.shell import colours, plain_tip

Align = Qt.AlignmentFlag
LINE = 20


class Bar(NamedTuple):
    label: str
    size: float
    # What is written on it.
    figure: str
    # What its cards have in common.
    title: str
    cards: tuple[Card, ...]
    faint: bool = False


class Chart(QWidget):
    opened = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self._peak = 1.0
        self._pointed: int | None = None
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(120)

    def show_bars(self, bars: Sequence[Bar], peak: float = 0) -> None:
        self.bars, self._peak = bars, peak or max((bar.size for bar in bars), default=0) or 1
        self.setAccessibleDescription("; ".join(f"{b.title}: {b.figure}" for b in bars if b.size))
        self._point(None)
        self.update()

    def place(self, index: int) -> QRectF:
        """Where a bar takes the pointer: more than its ink, so that a short one is easily hit."""
        raise NotImplementedError

    def _paint_bar(self, painter: QPainter, bar: Bar, place: QRectF) -> None:
        raise NotImplementedError

    def _paint_frame(self, painter: QPainter) -> None:
        """What belongs to no one bar."""

    def _steps(self) -> dict[int, int]:
        """How far each arrow key moves."""
        key = Qt.Key
        return {key.Key_Left: -1, key.Key_Up: -1, key.Key_Right: 1, key.Key_Down: 1}

    def paintEvent(self, event: QPaintEvent) -> None:
        look = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = painter.font()
            font.setPixelSize(13)
            painter.setFont(font)
            for index, bar in enumerate(self.bars):
                if index == self._pointed:
                    painter.setPen(QPen(QColor(look.accent if self.hasFocus() else look.hover)))
                    painter.setBrush(QColor(look.hover))
                    painter.drawRoundedRect(self.place(index).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
                self._paint_bar(painter, bar, self.place(index))
            self._paint_frame(painter)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(next(self._at(event), None))

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point(0 if self.bars else None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._open(next(self._at(event), None))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._open(self._pointed)
        elif (step := self._steps().get(event.key())) and self.bars:
            self._point(((self._pointed or 0) + step) % len(self.bars))
        else:
            super().keyPressEvent(event)

    def _at(self, event: QMouseEvent) -> Iterator[int]:
        return (i for i in range(len(self.bars)) if self.place(i).contains(event.position()))

    def _point(self, index: int | None) -> None:
        self._pointed = index
        bar = None if index is None else self.bars[index]
        self.setToolTip(plain_tip(f"{bar.title} · {bar.figure or 0}" if bar else ""))
        shape = Qt.CursorShape
        self.setCursor(shape.PointingHandCursor if bar and bar.cards else shape.ArrowCursor)
        self.update()

    def _open(self, index: int | None) -> None:
        if index is not None and self.bars[index].cards:
            self.opened.emit(self.bars[index])

    def _label_width(self, labels: Sequence[str]) -> float:
        widest = max(map(self.fontMetrics().horizontalAdvance, labels), default=0)
        return min(widest + 14, self.width() / 3)


def _write(painter: QPainter, box: QRectF, text: str, colour: str, align: Align) -> None:
    painter.setPen(QColor(colour))
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, align | Align.AlignVCenter | Qt.TextFlag.TextSingleLine, fitted)


def _fill(painter: QPainter, box: QRectF, strength: float = 1) -> None:
    colour = QColor(colours().accent)
    colour.setAlphaF(strength)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box, 3, 3)


class Rows(Chart):
    """Bars that lie down, for long labels."""

    def show_bars(self, bars: Sequence[Bar], peak: float = 0) -> None:
        self._labels = [bar.label for bar in bars]
        self.setMinimumHeight(max(120, LINE * len(bars)))
        super().show_bars(bars, peak)

    def place(self, index: int) -> QRectF:
        height = min(34, self.height() / len(self.bars))
        return QRectF(0, index * height, self.width(), height)

    def _paint_bar(self, painter: QPainter, bar: Bar, place: QRectF) -> None:
        look, left = colours(), self._label_width(self._labels)
        length = (place.width() - left - 92) * bar.size / self._peak
        name = QRectF(0, place.top(), left - 8, place.height())
        _write(painter, name, bar.label, look.text, Align.AlignRight)
        inset = place.height() * 0.17
        ink = QRectF(left, place.top(), max(length, 1), place.height())
        _fill(painter, ink.adjusted(0, inset, 0, -inset), 0.35 if bar.faint else 1)
        beyond = QRectF(ink.right() + 6, place.top(), 86, place.height())
        _write(painter, beyond, bar.figure, look.muted, Align.AlignLeft)


class Columns(Chart):
    def place(self, index: int) -> QRectF:
        width = min(76, self.width() / len(self.bars))
        left = (self.width() - width * len(self.bars)) / 2
        return QRectF(left + index * width, 0, width, self.height())

    def _paint_bar(self, painter: QPainter, bar: Bar, place: QRectF) -> None:
        look, foot = colours(), place.bottom() - LINE - 2
        height, gap = (foot - LINE) * bar.size / self._peak, place.width() * 0.14
        ink = QRectF(place.left() + gap, foot - height, place.width() - 2 * gap, height)
        _fill(painter, ink, 0.35 if bar.faint else 1)
        above = QRectF(place.left() - 4, ink.top() - LINE, place.width() + 8, LINE)
        _write(
            painter, above, bar.figure, look.muted if bar.faint else look.text, Align.AlignCenter
        )

    def _paint_frame(self, painter: QPainter) -> None:
        if not self.bars:
            return
        foot, width = self.height() - LINE - 2, self.place(0).width()
        painter.setPen(QColor(colours().border))
        painter.drawLine(0, foot, self.width(), foot)
        # Where the labels would not fit, only every so many is written.
        widest = max(painter.fontMetrics().horizontalAdvance(bar.label) for bar in self.bars) + 6
        every = int(min(widest, 110) // width) + 1
        for index in range(0, len(self.bars), every):
            under = QRectF(0, foot + 2, width * every, LINE)
            under.moveLeft(self.place(index).center().x() - under.width() / 2)
            under &= QRectF(self.rect())
            _write(painter, under, self.bars[index].label, colours().muted, Align.AlignCenter)


class Grid(Chart):
    """One field against another. Its bars are the cells, row by row."""

    _down: Sequence[str] = ()
    _across: Sequence[str] = ()

    def show_cells(self, down: Sequence[str], across: Sequence[str], cells: Sequence[Bar]) -> None:
        self._down, self._across = down, across
        self.setMinimumHeight(max(120, LINE * (len(down) + 1)))
        self.show_bars(cells)

    def place(self, index: int) -> QRectF:
        row, column = divmod(index, len(self._across))
        left = self._label_width(self._down)
        width = min(110, (self.width() - left) / len(self._across))
        height = min(40, (self.height() - LINE) / len(self._down))
        return QRectF(left + column * width, LINE + row * height, width, height)

    def _steps(self) -> dict[int, int]:
        row = len(self._across)
        return super()._steps() | {Qt.Key.Key_Up: -row, Qt.Key.Key_Down: row}

    def _paint_bar(self, painter: QPainter, bar: Bar, place: QRectF) -> None:
        look, share = colours(), bar.size / self._peak
        # No cell is half dark, since neither ink would read on it.
        strong = share > 0.6
        strength = 0.04 if not share else 0.6 + 0.4 * share if strong else 0.12 + 0.55 * share
        _fill(painter, place.adjusted(2, 2, -2, -2), strength)
        _write(
            painter, place, bar.figure, look.on_accent if strong else look.text, Align.AlignCenter
        )

    def _paint_frame(self, painter: QPainter) -> None:
        for column, name in enumerate(self._across):
            cell = self.place(column)
            above = QRectF(cell.left(), 0, cell.width(), LINE)
            _write(painter, above, name, colours().muted, Align.AlignCenter)
        for row, name in enumerate(self._down):
            cell = self.place(row * len(self._across))
            beside = QRectF(0, cell.top(), cell.left() - 8, cell.height())
            _write(painter, beside, name, colours().text, Align.AlignRight)
