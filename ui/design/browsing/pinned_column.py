"""A table's first column, which stays in view while the others scroll."""

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from ui.shell import colours


class PinnedColumn(QTableView):
    """It lies over the table once that has scrolled, and shares its model and its selection."""

    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        self._table = table
        self.setModel(table.model())
        self.setSelectionModel(table.selectionModel())
        self.setAccessibleName(table.accessibleName())
        self.setFocusProxy(table)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        edge = f"border: none; border-radius: 0; border-right: 1px solid {colours().muted}"
        self.setStyleSheet(f"QTableView {{ {edge} }}")
        self.setAutoScroll(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(table.alternatingRowColors())
        self.setVerticalScrollMode(table.verticalScrollMode())
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(table.verticalHeader().defaultSectionSize())
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setHighlightSections(False)
        header.sectionPressed.disconnect()
        header.sectionClicked.connect(self._sort)
        self.hide()
        table.viewport().installEventFilter(self)
        self.viewport().installEventFilter(self)
        table.horizontalScrollBar().valueChanged.connect(self._follow)
        table.verticalScrollBar().valueChanged.connect(self._follow)
        table.horizontalHeader().sectionResized.connect(self._follow)
        table.model().modelReset.connect(self._follow)
        self.doubleClicked.connect(self._edit)

    @property
    def reach(self) -> int:
        """How wide it is. It leaves most of a narrow table to the other columns."""
        return min(self._table.columnWidth(0), self._table.viewport().width() * 2 // 5)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and watched is not self.viewport():
            self._follow()
        elif event.type() == QEvent.Type.Wheel and watched is self.viewport():
            self._table.viewportEvent(event)
            return True
        return super().eventFilter(watched, event)

    def _follow(self) -> None:
        table = self._table
        self.setVisible(table.horizontalScrollBar().value() > 0)
        if not self.isHidden():
            room, header = table.viewport().geometry(), table.horizontalHeader()
            self.horizontalHeader().setFixedHeight(header.height())
            self.setColumnWidth(0, self.reach)
            self.setGeometry(room.x(), header.y(), self.reach, header.height() + room.height())
            self.updateGeometries()
            self.verticalScrollBar().setValue(table.verticalScrollBar().value())

    def _edit(self, index: QModelIndex) -> None:
        self._table.horizontalScrollBar().setValue(0)
        self._table.edit(index)

    def _sort(self) -> None:
        header, up = self._table.horizontalHeader(), Qt.SortOrder.AscendingOrder
        again = header.sortIndicatorSection() == 0 and header.sortIndicatorOrder() == up
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder if again else up)
