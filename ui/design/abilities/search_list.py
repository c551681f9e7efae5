"""A long list under headings, which typing narrows."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QSignalBlocker,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QIcon, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from cards.messages import LANGUAGES, InputError, Wording, say, tr
from cards.model import fold
from ui.forms.editor import claims_undo
from ui.shell import colours, column, icon, plain_tip, row

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
HINT = Qt.ItemDataRole.AccessibleDescriptionRole
LINE, PAD = 28, 8
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_WRAPPED = Qt.TextFlag.TextWordWrap
_WALKING = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


@dataclass(frozen=True)
class Row(Generic[T]):
    value: T
    text: Wording
    topic: Wording | None = None
    hint: Wording | None = None
    picture: QIcon | None = None
    # Other words that find it.
    aliases: tuple[str, ...] = ()

    @cached_property
    def _folded(self) -> tuple[list[str], str]:
        names = [fold(self.text.text(language)) for language in LANGUAGES]
        hints = (fold(self.hint.text(language)) for language in LANGUAGES if self.hint)
        return names, "\n".join((*names, *hints, *map(fold, self.aliases)))

    def closeness(self, typed: str) -> int:
        """0 if it does not match in any language; more for its name than for its hint."""
        names, everything = self._folded
        if not all(fold(word) in everything for word in typed.split()):
            return 0
        if typed.strip().casefold() == say(self.text).casefold():
            return 4
        whole = fold(typed)
        return 1 + any(whole in n for n in names) + any(n.startswith(whole) for n in names)


class _Painter(QStyledItemDelegate):
    """A heading, or a name with its hint: beside it, or under it if the list is `tall`."""

    def __init__(self, view: QListWidget, tall: bool) -> None:
        super().__init__(view)
        self._view, self._tall = view, tall
        self._icon = 30 if tall else 20

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if not (self._tall and index.data(HINT)):
            return QSize(1, LINE)
        room = QRect(0, 0, self._view.viewport().width() - self._icon - 3 * PAD, 1000)
        hint = self._view.fontMetrics().boundingRect(room, _WRAPPED, index.data(HINT))
        return QSize(1, LINE + hint.height() + 4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, font = colours(), QFont(self._view.font())
        state, whole = option.state, option.rect  # type: ignore[attr-defined]  # not in the stub
        area = whole.adjusted(PAD, 0, -PAD, 0)
        painter.save()
        if not index.flags():
            font.setPixelSize(12)
            font.setBold(True)
            painter.setFont(font)
            _write(painter, area.adjusted(0, 6, 0, 0), index.data(), look.muted)
            painter.restore()
            return
        if state & QStyle.StateFlag.State_Selected:
            painter.fillRect(whole, QColor(look.selection))
        elif state & QStyle.StateFlag.State_MouseOver:
            painter.fillRect(whole, QColor(look.hover))
        if picture := index.data(Qt.ItemDataRole.DecorationRole):
            top = area.top() + (8 if self._tall else 4)
            picture.paint(painter, QRect(area.left(), top, self._icon, self._icon))
            area.setLeft(area.left() + self._icon + PAD)
        hint = index.data(HINT)
        if self._tall:
            painter.setPen(QColor(look.muted))
            painter.drawText(area.adjusted(0, LINE - 3, 0, 0), _WRAPPED, hint)
            area.setHeight(LINE)
            font.setBold(True)
            painter.setFont(font)
        used = _write(painter, area, index.data(), look.text)
        if hint and not self._tall:
            _write(painter, area.adjusted(max(used + 16, 150), 0, 0, 0), hint, look.muted)
        painter.restore()


def _write(painter: QPainter, area: QRect, text: str, colour: str) -> int:
    metrics = painter.fontMetrics()
    painter.setPen(QColor(colour))
    painter.drawText(
        area, _LEFT, metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    )
    return metrics.horizontalAdvance(text)


class SearchList(QWidget, Generic[T]):
    """The arrow keys walk the list while the keyboard stays in the search box."""

    def __init__(self, name: str, *, tall: bool = False) -> None:
        super().__init__()
        self._rows: list[Row[T]] = []
        self._shown: list[Row[T] | None] = []
        # A row that is made from what was typed. It may raise `InputError`.
        self.typed: Callable[[str], Row[T] | None] = lambda text: None
        self.search = QLineEdit(placeholderText=tr("Search"))
        self.search.setAccessibleName(tr("Search"))
        self.search.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.list = QListWidget()
        self.list.setAccessibleName(name)
        self.list.setItemDelegate(_Painter(self.list, tall))
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setWordWrap(tall)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.bar = row((self.search, 1))
        self.setLayout(column(self.bar, (self.list, 1), spacing=6))
        self.setFocusProxy(self.search)
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._narrow)

    @property
    def rows(self) -> list[Row[T]]:
        return [each for each in self._shown if each]

    @property
    def chosen(self) -> T | None:
        each = self._shown[place] if (place := self.list.currentRow()) >= 0 else None
        return each.value if each else None

    def offer(self, rows: Iterable[Row[T]]) -> None:
        """Like `choose`, it emits nothing."""
        self._rows, scrolled = list(rows), self.list.verticalScrollBar().value()
        self._fill()
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)

    def choose(self, value: T | None) -> None:
        places = (place for place, each in enumerate(self._shown) if each and each.value == value)
        with QSignalBlocker(self.list):
            self.list.setCurrentRow(next(places, -1))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent)
        if pressed and isinstance(event, QKeyEvent) and event.key() in _WALKING:
            return QApplication.sendEvent(self.list, event)
        return claims_undo(event)

    def _narrow(self) -> None:
        self._fill()
        typed = self.search.text()
        if best := max(self.rows, key=lambda each: each.closeness(typed), default=None):
            self.list.setCurrentRow(self._shown.index(best))

    def _fill(self) -> None:
        typed = self.search.text().strip()
        rows = [each for each in self._rows if not typed or each.closeness(typed)]
        why_none = tr("Nothing matches.")
        try:
            if (made := self.typed(typed)) and all(each.value != made.value for each in rows):
                rows.insert(0, made)
        except InputError as error:
            why_none = error.text()
        self._shown, topic = [], None
        with QSignalBlocker(self.list):
            self.list.clear()
            for each in rows:
                if each.topic and each.topic != topic:
                    self._add_heading(say(topic := each.topic))
                item = QListWidgetItem(say(each.text), self.list)
                item.setData(HINT, " ".join(say(each.hint or "").split()))
                item.setData(Qt.ItemDataRole.DecorationRole, each.picture)
                item.setToolTip(plain_tip(item.data(HINT)))
                self._shown.append(each)
            if not rows:
                self._add_heading(why_none)

    def _add_heading(self, text: str) -> None:
        QListWidgetItem(text, self.list).setFlags(Qt.ItemFlag.NoItemFlags)
        self._shown.append(None)
