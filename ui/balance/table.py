"""A report's table, sortable by any column."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QSortFilterProxyModel,
    Qt,
    Signal,
)
from PySide6.QtWidgets import QHeaderView, QTableView

from cards.document import Table

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
_ROW_HEIGHT = 28


class TableModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.table = Table((), ())
        self._digits: list[int] = []

    def show_table(self, table: Table) -> None:
        self.beginResetModel()
        self.table = table
        # A column shows as many decimals as its longest number, so that the points line up.
        self._digits = [
            max(
                len(str(cell).partition(".")[2]) if isinstance(cell, float) else 0 for cell in cells
            )
            for cells in zip(*table.rows, strict=True)
        ]
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.headings)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        if not index.isValid():
            return None
        cell = self.table.rows[index.row()][index.column()]
        if role == _ROLE.DisplayRole:
            if isinstance(cell, str):
                return cell
            return f"{cell:,.{self._digits[index.column()]}f}".replace("-", "−")
        if role == _ROLE.TextAlignmentRole:
            return self._alignment(index.column())
        return cell if role == _ROLE.UserRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole
    ) -> object:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.table.headings):
            return None
        if role == _ROLE.TextAlignmentRole:
            return self._alignment(section)
        return self.table.headings[section] if role == _ROLE.DisplayRole else None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        numeric = self.table.rows and not isinstance(self.table.rows[0][column], str)
        side = Qt.AlignmentFlag.AlignRight if numeric else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter


class TableView(QTableView):
    # With the row's place in the table as it was given, however it is sorted now.
    row_activated = Signal(int)

    def __init__(self, stretched: int = 0) -> None:
        super().__init__()
        self._stretched = stretched
        self.source = TableModel()
        self.source.setParent(self)
        self._sorted = QSortFilterProxyModel(self)
        self._sorted.setSourceModel(self.source)
        self._sorted.setSortRole(_ROLE.UserRole)
        self.setModel(self._sorted)
        self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.horizontalHeader().setHighlightSections(False)
        self.setSortingEnabled(True)
        self.setShowGrid(False)
        self.setStyleSheet("QTableView::item { padding: 0 5px }")
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.activated.connect(self._activated)

    def show_table(self, table: Table) -> None:
        self.source.show_table(table)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setSectionResizeMode(
            self._stretched, QHeaderView.ResizeMode.Stretch
        )

    def fit_rows(self, most: int) -> None:
        rows = min(self.source.rowCount(), most)
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows * _ROW_HEIGHT + 4)

    def chosen_row(self) -> int | None:
        rows = self.selectionModel().selectedRows()
        return self._sorted.mapToSource(rows[0]).row() if rows else None

    def _activated(self, index: QModelIndex) -> None:
        self.row_activated.emit(self._sorted.mapToSource(index).row())
