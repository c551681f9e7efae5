"""The list that drops from a part of a rule."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QWidget

from cards.messages import say, tr
from ui.design.abilities.search_list import LINE, Row, SearchList
from ui.shell import column

Deed = Callable[[], None]
MOST_LINES = 15
# With this much room under its slot, it does not open upwards.
ROOMY = 280
NARROWEST, WIDEST = 260, 560


class Picker(QFrame):
    """It closes, and then does what the picked row holds."""

    def __init__(
        self,
        parent: QWidget,
        name: str,
        rows: Sequence[Row[Deed]],
        typed: Callable[[str], Row[Deed] | None] | None = None,
    ) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "popup")
        self.entries: SearchList[Deed] = SearchList(name)
        self.entries.list.setProperty("role", "plain")
        self.entries.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if typed:
            self.entries.typed = typed
            self.entries.search.setPlaceholderText(tr("Search, or type your own"))
        self.entries.offer(rows)
        self.setLayout(column(self.entries, margin=6))
        widths = (self.fontMetrics().horizontalAdvance(say(row.text)) + 80 for row in rows)
        width = WIDEST if any(row.hint for row in rows) else max(NARROWEST, *widths, 0)
        lines = min(max(self.entries.list.count(), 3), MOST_LINES)
        self.resize(min(width, WIDEST), lines * LINE + self.entries.search.sizeHint().height() + 24)
        self.entries.list.itemClicked.connect(self._take)
        self.entries.search.returnPressed.connect(self._take)

    def drop_from(self, anchor: QWidget) -> None:
        """It stays within the window, which is where the eye is."""
        window = anchor.window()
        room = window.rect().translated(window.mapToGlobal(QPoint()))
        at = anchor.mapToGlobal(QPoint(0, anchor.height() + 2))
        below, above = room.bottom() - at.y(), at.y() - anchor.height() - 4 - room.top()
        down = below >= min(self.height(), ROOMY, above)
        self.resize(self.width(), min(self.height(), (below if down else above) - 4))
        if not down:
            at.setY(room.top() + above - self.height())
        self.move(max(room.left(), min(at.x(), room.right() - self.width())), at.y())
        self.show()
        self.entries.setFocus()
        shown = self.entries.list
        shown.scrollTo(shown.currentIndex(), shown.ScrollHint.PositionAtCenter)

    def _take(self) -> None:
        if self.isVisible() and (deed := self.entries.chosen):
            # The deed may open a dialog, whose loop would delete this list in mid-click.
            self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
            self.close()
            deed()
            self.deleteLater()
