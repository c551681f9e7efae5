"""The sheet as it will be imported: what becomes of each row, and the field of each column."""

from functools import partial

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from cards.card_set import CardSet
from cards.exchange import ID, KIND, SKIP, CardSheet, Column, RowsRefused
from cards.messages import say, tr
from cards.model.parts import Part
from ui.design.importing.attempt import Attempt
from ui.shell import Pick, colours, plain_tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()
_WIDTHS = 132, 260
# Before a `Part`, in a list of targets. No field's name holds a line end.
PART = "part\n"


def one_line(text: str) -> str:
    return " ↵ ".join(text[:200].split("\n"))


def heading_of(column: Column) -> str:
    return column.heading or tr("Column {number}", number=column.number)


class PreviewModel(QAbstractTableModel):
    """Row 0 is left for the fields' lists, and column 0 says what becomes of each row."""

    def __init__(self) -> None:
        super().__init__()
        self.columns: list[Column] = []
        self.rows: list[int] = []
        self._fates: dict[int, tuple[str, str]] = {}
        self._faults: dict[tuple[int, int], str] = {}
        # The column that the user is at, which is tinted.
        self.marked = 0

    def mark(self, x: int) -> None:
        if x != self.marked and self.columns:
            self.marked = x
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.rows), len(self.columns)))

    def show_table(self, attempt: Attempt, table: CardSheet | None) -> None:
        self.beginResetModel()
        done, look, tab = attempt.done, colours(), table and table.sheet.tab
        self.columns, self.rows = (table.columns, table.rows) if table else ([], [])
        refused = attempt.error.cells if isinstance(attempt.error, RowsRefused) else {}
        self._faults = {(y, x): say(cause) for (of, y, x), cause in refused.items() if of == tab}
        self._fates = dict.fromkeys((row for row, _ in self._faults), (tr("Refused"), look.danger))
        if done:
            fates = dict.fromkeys((c.id for c in done.added), (tr("New"), look.good))
            fates |= dict.fromkeys((c.id for c in done.changed), (tr("Changed"), look.warning))
            same = tr("Unchanged"), look.muted
            pairs = zip(done.places, done.cards, strict=True)
            self._fates = {row: fates.get(card.id, same) for (of, row), card in pairs if of == tab}
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows) + 1 if self.columns and not parent.isValid() else 0

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.columns) + 1 if self.columns and not parent.isValid() else 0

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        down = orientation == Qt.Orientation.Vertical
        if role != Role.DisplayRole or not 0 <= section <= len(self.rows if down else self.columns):
            return None
        if section == 0:
            return ""
        if down:
            return str(self.rows[section - 1])
        return heading_of(self.columns[section - 1])

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | QColor | None:
        if not index.isValid():
            return None
        text, colour, tip = self._cell(index.row(), index.column())
        if role == Role.DisplayRole:
            return one_line(text)
        if role == Role.ToolTipRole:
            return plain_tip(tip or text[:600])
        if role == Role.ForegroundRole and colour:
            return QColor(colour)
        if role == Role.BackgroundRole and (tip or index.column() == self.marked):
            tint = QColor(colour if tip else colours().accent)
            tint.setAlpha(40 if tip else 22)
            return tint
        return None

    def _cell(self, y: int, x: int) -> tuple[str, str, str]:
        """Its text, its colour, and why it is refused."""
        if y == 0:
            return "" if x else tr("Import as"), colours().muted, ""
        row = self.rows[y - 1]
        if x == 0:
            return *self._fates.get(row, ("", "")), ""
        column = self.columns[x - 1]
        fault = self._faults.get((row, column.number), "")
        colour = colours().danger if fault else colours().muted if column.target == SKIP else ""
        return column.cells[y - 1], colour, fault


class Preview(QTableView):
    # A column, as `SheetOptions.columns` names it, and the target that the user chose for it.
    retargeted = Signal(str, str)
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Preview"))
        self.picks: list[Pick] = []
        self.cells = PreviewModel()
        self.cells.setParent(self)
        self.setModel(self.cells)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )
        self.horizontalHeader().setResizeContentsPrecision(40)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().sectionPressed.connect(self._go_to)

    @property
    def column(self) -> Column | None:
        """The one that the user is at."""
        columns = self.cells.columns
        return columns[min(max(self.cells.marked, 1), len(columns)) - 1] if columns else None

    def name_of(self, column: Column) -> str:
        """By its heading where possible, so that a linked sheet's columns may move."""
        alike = sum(each.heading == column.heading for each in self.cells.columns)
        return column.heading if column.heading and alike == 1 else f"#{column.number}"

    def show_table(self, attempt: Attempt, table: CardSheet | None) -> None:
        focused = next((x for x, pick in enumerate(self.picks) if pick.hasFocus()), None)
        across, down = self.horizontalScrollBar().value(), self.verticalScrollBar().value()
        y = max(self.currentIndex().row(), 1)
        self.cells.show_table(attempt, table)
        self.picks = []
        if table is None:
            return
        self.resizeColumnsToContents()
        self.setRowHeight(0, 36)
        fields = _fields(table, attempt.into)
        for x, column in enumerate(table.columns, 1):
            self.setColumnWidth(x, max(_WIDTHS[0], min(self.columnWidth(x), _WIDTHS[1])))
            part = attempt.part_of(column)
            targets = _targets(column, part, fields, free_form=attempt.into.spec.free_form)
            pick = Pick(tr("Field for {column}", column=column.title), targets)
            pick.setMaxVisibleItems(20)
            pick.choose(PART + part if part and PART + part in dict(targets) else column.target)
            pick.activated.connect(partial(self._picked, x))
            self.picks.append(pick)
            self.setIndexWidget(self.cells.index(0, x), pick)
        x = min(max(self.cells.marked, 1), len(table.columns))
        self.setCurrentIndex(self.cells.index(min(y, len(table.rows)), x))
        self.updateGeometries()
        self.horizontalScrollBar().setValue(across)
        self.verticalScrollBar().setValue(down)
        if focused is not None and focused < len(self.picks):
            self.picks[focused].setFocus()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid():
            self.cells.mark(max(current.column(), 1))
            self.moved.emit()

    def _go_to(self, x: int) -> None:
        self.setCurrentIndex(self.cells.index(max(self.currentIndex().row(), 0), x))

    def _picked(self, x: int, _: int) -> None:
        self.cells.mark(x)
        column = self.cells.columns[x - 1]
        self.retargeted.emit(self.name_of(column), self.picks[x - 1].currentData())


def _fields(table: CardSheet, into: CardSet) -> dict[str, str]:
    """The name of each field that a column could fill."""
    mixed = table.column(KIND) or table.kind is None or into.kind_column
    kinds = [kind.name for kind in into.spec.kinds if mixed or kind.name == table.kind]
    fields = {field.name: field for kind in kinds for field in into.fields(kind)}
    names = {name: say(field.label) for name, field in fields.items()}
    for code in dict.fromkeys((*into.languages, "en", "zh")):
        if code != table.language:
            names |= {
                f"{n}@{code}": f"{names[n]} ({code})" for n in fields if fields[n].translatable
            }
    return names | {ID: tr("Card id")} | ({KIND: tr("Kind")} if not into.spec.free_form else {})


def _targets(
    column: Column, part: str | None, fields: dict[str, str], *, free_form: bool
) -> list[tuple[str, str]]:
    target = column.target or SKIP
    if free_form:
        parts = [(PART + each, say(each.label)) for each in Part]
    else:
        parts = [
            (PART + Part.DETAIL, tr("Own field")),
            (PART + Part.HIDDEN, say(Part.HIDDEN.label)),
        ]
    if column.field and not part and target not in fields:
        # It has no part yet, and is placed by what it holds.
        parts = [(target, tr("Own field")), *parts[not free_form :]]
    return [*parts, (SKIP, tr("Leave out")), *fields.items()]
