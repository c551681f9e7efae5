"""The cards as a table that is edited in place."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QItemSelectionRange, QObject, QRect, Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QComboBox,
    QCompleter,
    QLineEdit,
    QPlainTextEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from cards.messages import say, tr
from cards.model import Choice, Decimal, Text, Whole
from cards.model.own_fields import YES, OwnChoice, OwnNumber, Switch
from cards.sets import Cell
from ui.design.browsing.card_table import CardTable, Index, Role
from ui.design.browsing.pinned_column import PinnedColumn
from ui.design.listing import Column

SAMPLED_ROWS = 40
WIDEST = 260

_ENTERED = QAbstractItemDelegate.EndEditHint.SubmitModelCache


def selected_ranges(view: QAbstractItemView) -> list[QItemSelectionRange]:
    """Far quicker than an index for each cell."""
    selection = view.selectionModel().selection()
    return [selection.at(place) for place in range(selection.count())]


class _Cells(QStyledItemDelegate):
    """Values are typed as a spreadsheet spells them. Shift+Enter starts a new line."""

    def __init__(self, view: "TableView") -> None:
        super().__init__(view)
        self._view = view

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        column = self._view.table.columns[index.column()]
        kind = column.field.type
        if isinstance(kind, Switch):
            return self._pick(parent, [("", tr("No")), (YES, tr("Yes"))])
        if isinstance(kind, OwnChoice) and not (kind.is_open or column.language):
            return self._pick(parent, [(each, each) for each in ("", *kind.options)])
        if isinstance(kind, Choice):
            return self._pick(parent, [(each.name, say(each.label)) for each in kind.options])
        if (isinstance(kind, Text) and kind.multiline) or "\n" in index.data(Role.EditRole):
            return QPlainTextEdit(parent, tabChangesFocus=True)
        line = QLineEdit(parent)
        if isinstance(kind, OwnChoice) and not column.language:
            offers = QCompleter(list(kind.options), line)
            offers.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            offers.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
            line.setCompleter(offers)
            line.textEdited.connect(lambda: line.setProperty("typed", True))
        return line

    def _pick(self, parent: QWidget, options: list[tuple[str, str]]) -> QComboBox:
        box = QComboBox(parent)
        for value, text in options:
            box.addItem(text, value)
        return box

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        # Qt asks again at any change of the model, which would wipe what is being typed.
        if editor.property("filled"):
            return
        editor.setProperty("filled", True)
        value = index.data(Role.EditRole)
        if isinstance(editor, QComboBox):
            editor.setCurrentIndex(editor.findData(value))
        elif isinstance(editor, QPlainTextEdit):
            editor.setPlainText(value)
            editor.moveCursor(QTextCursor.MoveOperation.End)
            editor.selectAll()
        elif isinstance(editor, QLineEdit):
            editor.setText(value)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QComboBox):
            value = editor.currentData()
            typed = value != index.data(Role.EditRole)
        elif isinstance(editor, QLineEdit):
            # Completing a word clears Qt's own mark.
            value, typed = editor.text(), editor.isModified() or bool(editor.property("typed"))
        else:
            assert isinstance(editor, QPlainTextEdit)
            value, typed = editor.toPlainText(), editor.document().isModified()
        # The other selected cells may need even the value that this one has.
        if typed:
            self._view.enter(index, value)

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        place, room = self._view.visualRect(index), self._view.viewport().rect()
        if isinstance(editor, QPlainTextEdit):
            place = QRect(place.x(), place.y(), max(place.width(), 240), place.height() * 3)
            place.moveBottom(min(place.bottom(), room.bottom()))
            place.moveRight(min(place.right(), room.right()))
        editor.setGeometry(place)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if (
            isinstance(editor, QPlainTextEdit)
            and isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        ):
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                editor.insertPlainText("\n")
            else:
                self.commitData.emit(editor)
                self.closeEditor.emit(editor, _ENTERED)
            return True
        return super().eventFilter(editor, event)


class TableView(QTableView):
    def __init__(self, table: CardTable) -> None:
        super().__init__()
        self.table = table
        self._sized: list[Column] = []
        self.setModel(table)
        self.setItemDelegate(_Cells(self))
        self.setAccessibleName(tr("Cards"))
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(30)
        self.horizontalHeader().setSortIndicatorShown(True)
        self.horizontalHeader().setSortIndicatorClearable(True)
        self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        # A click on a heading sorts: it should not also select the column.
        self.horizontalHeader().sectionPressed.disconnect()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setHighlightSections(False)
        table.modelReset.connect(self._size_columns)
        self.pinned = PinnedColumn(self)

    def reset(self) -> None:
        """A new kind lists the cards anew while its cell is open, which must not lose the keys."""
        typing = (focused := self.window().focusWidget()) and self.isAncestorOf(focused)
        super().reset()
        if typing:
            self.setFocus()

    def scrollTo(
        self, index: Index, hint: QTableView.ScrollHint = QTableView.ScrollHint.EnsureVisible
    ) -> None:
        """A cell under the pinned names is not in view. A click on a name scrolls nothing."""
        bar = self.horizontalScrollBar()
        before, on_names = bar.value(), self.pinned.underMouse() and not self.pinned.isHidden()
        super().scrollTo(index, hint)
        if index.column() > 0 and bar.value():
            bar.setValue(bar.value() - max(0, self.pinned.reach - self.visualRect(index).left()))
        elif on_names:
            bar.setValue(before)

    def selected_cells(self) -> list[tuple[int, int]]:
        """Rows and columns, in reading order."""
        return sorted(
            {
                (row, column)
                for part in selected_ranges(self)
                for row in range(part.top(), part.bottom() + 1)
                for column in range(part.left(), part.right() + 1)
            }
        )

    def enter(self, index: Index, value: str) -> None:
        """What is typed in one of several selected cells of a column goes into them all."""
        column = index.column()
        rows = {row for row, each in self.selected_cells() if each == column}
        chosen = rows if index.row() in rows else {index.row()}
        values: dict[Cell, str] = {self.table.cell(row, column): value for row in sorted(chosen)}
        self.table.typed.emit(values)

    def finish_typing(self) -> None:
        if (editor := self.indexWidget(self.currentIndex())) is not None:
            self.commitData(editor)
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter goes on to the next row, as in a spreadsheet."""
        super().closeEditor(editor, hint)
        below = self.currentIndex().siblingAtRow(self.currentIndex().row() + 1)
        if hint == _ENTERED and below.isValid() and len(self.selected_cells()) == 1:
            self.setCurrentIndex(below)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        opens = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if opens and self.state() != QTableView.State.EditingState:
            index = self.currentIndex()
            if index.isValid() and self.table.editable(index.column()):
                self.edit(index)
                return
        super().keyPressEvent(event)

    def _size_columns(self) -> None:
        table, metrics = self.table, self.fontMetrics()
        if table.columns == self._sized:
            return
        self._sized = table.columns if table.cards else []
        for place, column in enumerate(table.columns):
            number = isinstance(column.field.type, Whole | Decimal | OwnNumber | Switch)
            texts = (column.shown(table.card_set, card) for card in table.cards[:SAMPLED_ROWS])
            widest = max((metrics.horizontalAdvance(text[:60]) + 20 for text in texts), default=0)
            heading = self.horizontalHeader().sectionSizeHint(place) - 12
            least = 48 if number else 110
            self.setColumnWidth(place, max(heading, least, min(widest + 22 * (not place), WIDEST)))
