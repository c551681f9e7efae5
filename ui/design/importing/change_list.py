"""Each change that an import would make, old beside new, with a tick that can be taken off."""

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeView, QWidget

from cards.exchange import Change
from cards.messages import say, tr
from ui.design.importing.preview import ROOT, Index, Role, one_line
from ui.shell import button, colours, column, plain_tip, row

_OLD, _COLUMNS = 2, 4


class ChangeModel(QAbstractTableModel):
    ticked = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.changes: list[Change] = []
        self.declined: set[tuple[str, str]] = set()

    def show_changes(self, changes: list[Change]) -> None:
        if changes != self.changes:
            self.beginResetModel()
            self.changes = changes
            self.endResetModel()

    def tick(self, rows: range, ticked: bool) -> None:
        keys = {self.changes[y].key for y in rows}
        self.declined = self.declined - keys if ticked else self.declined | keys
        if rows:
            self.dataChanged.emit(self.index(rows[0], 0), self.index(rows[-1], _COLUMNS - 1))
            self.ticked.emit()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.changes)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else _COLUMNS

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        shown = role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return (tr("Card"), tr("Field"), tr("Before"), tr("After"))[section] if shown else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsUserCheckable if index.column() == 0 else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        change, x = self.changes[index.row()], index.column()
        declined, text = change.key in self.declined, say(change[1:][x])
        if role == Role.DisplayRole:
            return one_line(_from_difference(change, text) if x >= _OLD else text)
        if role == Role.ToolTipRole:
            return plain_tip(text[:600])
        if role == Role.CheckStateRole and x == 0:
            return Qt.CheckState.Unchecked if declined else Qt.CheckState.Checked
        # The value that will not stand is the fainter.
        if role == Role.ForegroundRole and x == _OLD + declined:
            return QColor(colours().muted)
        return None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if role == Role.CheckStateRole:
            y = index.row()
            self.tick(range(y, y + 1), Qt.CheckState(value) == Qt.CheckState.Checked)
        return role == Role.CheckStateRole


def _from_difference(change: Change, text: str) -> str:
    """Two long texts often begin alike, and would look the same when they are cut short."""
    same = next(
        (x for x, (a, b) in enumerate(zip(change.old, change.new, strict=False)) if a != b), None
    )
    same = min(len(change.old), len(change.new)) if same is None else same
    return text if same < 28 else "…" + text[same - 16 :]


class _View(QTreeView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space ticks the row, whichever of its cells was clicked."""
        if event.key() == Qt.Key.Key_Space:
            self.setCurrentIndex(self.currentIndex().siblingAtColumn(0))
        super().keyPressEvent(event)


class ChangeList(QWidget):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.model, self.view = ChangeModel(self), _View()
        self.view.setAccessibleName(tr("Changes"))
        self.view.setModel(self.model)
        self.view.selectionModel().currentRowChanged.connect(self.moved)
        self.view.setRootIsDecorated(False)
        self.view.setUniformRowHeights(True)
        for x, width in enumerate((190, 130)):
            self.view.setColumnWidth(x, width)
        for x in range(_OLD, _COLUMNS):
            self.view.header().setSectionResizeMode(x, QHeaderView.ResizeMode.Stretch)
        buttons = (
            button(tr("Tick all"), lambda: self._tick_all(True)),
            button(tr("Untick all"), lambda: self._tick_all(False)),
        )
        for each in buttons:
            each.setAutoDefault(False)
        self.setLayout(column(2, (self.view, 1), row(*buttons, None), spacing=6))

    @property
    def key(self) -> tuple[str, str] | None:
        """Of the change that the user is at."""
        index = self.view.currentIndex()
        return self.model.changes[index.row()].key if index.isValid() else None

    def _tick_all(self, ticked: bool) -> None:
        self.model.tick(range(len(self.model.changes)), ticked)
