"""The cards of a pile that is being searched or looked at, for the eyes of the seat in turn."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QFrame,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from cards.messages import nmsg, say, tr
from cards.sets import card_matches
from manager.games.free.state import Pile
from manager.games.free.verbs import TITLES
from ui.games.free.faces import LONG, Faces
from ui.shell import button, colours, column, label, row, set_role, spoken

Index = QModelIndex | QPersistentModelIndex
CARD = Qt.ItemDataRole.UserRole
CARD_HEIGHT, MARGIN = 92, 4


class Tray(QFrame):
    # With the card's id, or empty for none.
    pointed = Signal(str)
    activated = Signal()
    # With whether to shuffle.
    closed = Signal(bool)

    def __init__(self, faces: Faces) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._faces, self.pile = faces, ""
        self.heading = label(role="heading")
        self.search = spoken(QLineEdit(placeholderText=tr("Search")), tr("Search"))
        self.search.setMaximumWidth(150)
        self.list = spoken(_Strip(), tr("Cards"))
        self.list.setItemDelegate(_Cards(self.list, faces))
        self.chosen_menu = button(tr("This card"))
        self.shuffle = button(
            tr("Close and shuffle"), lambda: self.closed.emit(True), icon_name="shuffle"
        )
        close = button(say(TITLES["close"]), lambda: self.closed.emit(False), icon_name="x")
        top = row(self.heading, None, self.search, self.chosen_menu, self.shuffle, close, spacing=6)
        self.setLayout(column(top, self.list, spacing=4, margin=8))
        self.setFocusProxy(self.list)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self.list.setFocus)
        self.list.itemActivated.connect(self.activated)
        self.list.itemEntered.connect(self._point)
        self.list.currentItemChanged.connect(self._point)

    @property
    def chosen(self) -> tuple[str, str] | None:
        """What an answer calls the current card, and its id."""
        item = self.list.currentItem()
        if item is None or item.isHidden():
            return None
        return f"{self.pile}.{self.list.currentRow() + 1}", item.data(CARD)

    def show_pile(self, pile: Pile | None) -> None:
        same = pile is not None and pile.word == self.pile
        place, scrolled = self.list.currentRow(), self.list.horizontalScrollBar().value()
        self.pile = pile.word if pile else ""
        self.list.clear()
        if not same:
            self.search.clear()
        self.setVisible(pile is not None)
        if pile is None:
            return
        for copy in pile.cards[: -pile.seen - 1 : -1]:
            QListWidgetItem(self._faces.name(copy.card), self.list).setData(CARD, copy.card)
        self.heading.setText(
            say(nmsg("{n} card from the top", "{n} cards from the top", pile.seen))
        )
        self.shuffle.setEnabled(len(pile.cards) > 1)
        self.list.setCurrentRow(min(place, pile.seen - 1) if same else 0)
        self._filter()
        self.list.doItemsLayout()
        self.list.horizontalScrollBar().setValue(scrolled if same else 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit(False)
        else:
            event.ignore()

    def _filter(self) -> None:
        words, by_id = self.search.text().casefold().split(), self._faces.cards.by_id
        items = [self.list.item(place) for place in range(self.list.count())]
        for item in items:
            item.setHidden(not card_matches(by_id[item.data(CARD)], words))
        if not self.chosen and (first := next((i for i in items if not i.isHidden()), None)):
            self.list.setCurrentItem(first)
        self.chosen_menu.setEnabled(self.chosen is not None)

    def _point(self, item: QListWidgetItem | None) -> None:
        self.pointed.emit(item.data(CARD) if item else "")


class _Strip(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        set_role(self, "plain")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setMouseTracking(True)
        self.setFixedHeight(CARD_HEIGHT + 2 * MARGIN + 14)
        self.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters are the table's keys, where a list would search with them."""
        if event.text().isalnum():
            event.ignore()
        else:
            super().keyPressEvent(event)


class _Cards(QStyledItemDelegate):
    def __init__(self, view: QListWidget, faces: Faces) -> None:
        super().__init__(view)
        self._view, self._faces = view, faces

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        width = self._faces.shape(index.data(CARD)).width() * CARD_HEIGHT / LONG
        return QSize(round(width) + 2 * MARGIN, CARD_HEIGHT + 2 * MARGIN)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        ratio, cell, state = self._view.devicePixelRatioF(), option.rect, option.state  # type: ignore[attr-defined]
        pixmap = self._faces.pixmap(index.data(CARD), True, round(CARD_HEIGHT * ratio), urgent=True)
        assert pixmap
        box = QRectF(cell.topLeft(), pixmap.size().toSizeF() * (1 / ratio)).translated(
            MARGIN, MARGIN
        )
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.drawPixmap(box, pixmap, QRectF(pixmap.rect()))
        if state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(QColor(colours().accent), 2.5))
            painter.drawRoundedRect(box.adjusted(-2, -2, 2, 2), 6, 6)
        painter.restore()
