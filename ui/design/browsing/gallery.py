"""The cards as they print, side by side."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QDragMoveEvent,
    QDropEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from cards.messages import tr
from cards.model import Assets, Card
from ui.design.art.actions import accept_copy, holds_picture
from ui.design.browsing.card_table import CardTable, Index
from ui.design.browsing.thumbnails import Thumbnails
from ui.design.listing import reading_language
from ui.drawing.shadows import shadow_of
from ui.shell import colours

ASPECT = 1.4
PADDING, CAPTION = 8, 22
WIDTHS = (96, 128, 176, 270)


class _Tiles(QStyledItemDelegate):
    def __init__(self, gallery: "Gallery") -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._gallery.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        gallery, look = self._gallery, colours()
        card, size = gallery.table.cards[index.row()], gallery.card_size
        frame = QRect(QPoint(), size + QSize(2 * PADDING, PADDING + CAPTION + 4))
        frame.moveCenter(gallery.visualRect(index).center())
        place = QRect(frame.topLeft() + QPoint(PADDING, PADDING), size)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        chosen = gallery.selectionModel().isSelected(index)
        focused = gallery.hasFocus() and index == gallery.currentIndex()
        if chosen or focused:
            painter.setPen(QPen(QColor(look.accent), 2 if focused else 1))
            painter.setBrush(QColor(look.selection) if chosen else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(frame).adjusted(1, 1, -1, -1), 10, 10)
        self._paint_card(painter, card, place)
        self._paint_caption(
            painter, card, QRect(place.x(), place.bottom() + 3, size.width(), CAPTION)
        )
        painter.restore()

    def _paint_card(self, painter: QPainter, card: Card, place: QRect) -> None:
        pixmap = self._gallery.thumbnails.pixmap(card)
        painter.setPen(Qt.PenStyle.NoPen)
        if pixmap is None:
            painter.setBrush(QColor(colours().hover))
            painter.drawRoundedRect(place, 6, 6)
            return
        fitted = pixmap.size().scaled(place.size(), Qt.AspectRatioMode.KeepAspectRatio)
        exact = pixmap.deviceIndependentSize().toSize()
        # A pixel's difference is rounding, and not worth the blur of scaling.
        target = QRect(QPoint(), exact if abs(exact.width() - fitted.width()) < 2 else fitted)
        target.moveCenter(place.center())
        painter.drawPixmap(target.adjusted(-1, 0, 1, 2), shadow_of(pixmap))
        painter.drawPixmap(target, pixmap)

    def _paint_caption(self, painter: QPainter, card: Card, line: QRect) -> None:
        table, metrics = self._gallery.table, painter.fontMetrics()
        if badge := table.badge(card):
            badge.paint(painter, line.x(), line.y() + 3, 16, 16)
            line.setLeft(line.left() + 20)
        if (copies := card.fields.get("quantity", 1)) != 1:
            painter.setPen(QColor(colours().muted))
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(line, right, f"×{copies}")
            line.setRight(line.right() - metrics.horizontalAdvance(f" ×{copies}"))
        title = " ".join(card.title.text(reading_language(table.card_set))[:80].split())
        painter.setPen(QColor(colours().text))
        elided = metrics.elidedText(title, Qt.TextElideMode.ElideRight, line.width())
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, elided)


class Gallery(QListView):
    """Only the cards in view, and the next row, are ever laid out."""

    # A card's id, and what was dropped on it.
    dropped = Signal(str, object)

    def __init__(self, table: CardTable, assets: Assets, zoom: int) -> None:
        super().__init__(uniformItemSizes=True)
        self.table = table
        self.thumbnails = Thumbnails(self, assets)
        self.zoom, self.card_size = zoom, QSize()
        self.setAccessibleName(tr("Cards"))
        self.setProperty("role", "plain")
        self.setViewMode(QListView.ViewMode.ListMode)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAcceptDrops(True)
        self.setItemDelegate(_Tiles(self))
        self.setModel(table)
        self.thumbnails.drawn.connect(self.viewport().update)
        self.set_zoom(zoom)

    def set_zoom(self, zoom: int) -> None:
        self.zoom = min(max(zoom, 0), len(WIDTHS) - 1)
        self.card_size = QSize(WIDTHS[self.zoom], round(WIDTHS[self.zoom] * ASPECT))
        self._spread()
        self.show_set()

    def show_set(self) -> None:
        self.thumbnails.show_set(self.table.card_set, self.card_size)
        self.viewport().update()

    def cards_in_view(self) -> list[Card]:
        grid, area = self.gridSize(), self.viewport().size()
        across = max(1, (area.width() - 1) // grid.width())
        first = self.verticalOffset() // grid.height()
        last = (self.verticalOffset() + area.height()) // grid.height() + 1
        return self.table.cards[first * across : (last + 1) * across]

    def all_drawn(self) -> bool:
        return not (self.thumbnails.busy or self.thumbnails.lacking(self.cards_in_view()))

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        # A list would lay every card out again, in case one has changed its size. None does.
        QAbstractItemView.dataChanged(self, first, last, roles)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.thumbnails.want(self.cards_in_view())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._spread()
        super().resizeEvent(event)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(32)

    def dragEnterEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(holds_picture(event.mimeData()))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(self.indexAt(event.position().toPoint()).isValid())

    def dropEvent(self, event: QDropEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid():
            accept_copy(event)
            self.setCurrentIndex(index)
            self.dropped.emit(self.table.cards[index.row()].id, event.mimeData())

    def _spread(self) -> None:
        """The columns share the spare width."""
        least, room = self.card_size.width() + 2 * PADDING + 2, self.viewport().width() - 2
        grid = QSize(
            max(least, room // max(1, room // least)),
            self.card_size.height() + PADDING + CAPTION + 8,
        )
        if grid != self.gridSize():
            self.setGridSize(grid)
