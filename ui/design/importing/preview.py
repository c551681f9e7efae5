"""The sheet as it will be imported: what becomes of each row, and the field of each column."""

from functools import partial

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from cards.card_set import CardSet
from cards.exchange import ID, KIND, SKIP, CardSheet, Column, RowsRefused
from cards.messages import say, tr
from ui.design.importing.attempt import Attempt
from ui.shell import Pick, colours, plain_tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_WIDTHS = 132, 260


class PreviewModel(QAbstractTableModel):
    """Row 0 is left for the fields' lists, and column 0 says what becomes of each row."""

    def __init__(self) -> None:
        super().__init__()
        self.columns: list[Column] = []
        self.rows: list[int] = []
        self._fates: dict[int, tuple[str, str]] = {}
        self._faults: dict[tuple[int, int], str] = {}

    def show_attempt(self, attempt: Attempt) -> None:
        self.beginResetModel()
        table, done, look = attempt.table, attempt.done, colours()
        self.columns, self.rows = (table.columns, table.rows) if table else ([], [])
        refused = attempt.error.cells if isinstance(attempt.error, RowsRefused) else {}
        self._faults = {place: say(cause) for place, cause in refused.items()}
        self._fates = dict.fromkeys((row for row, _ in refused), (tr("Refused"), look.danger))
        if done:
            fates = dict.fromkeys((c.id for c in done.added), (tr("New"), look.good))
            fates |= dict.fromkeys((c.id for c in done.changed), (tr("Changed"), look.warning))
            same = tr("Unchanged"), look.muted
            pairs = zip(done.rows, done.cards, strict=True)
            self._fates = {row: fates.get(card.id, same) for row, card in pairs}
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.rows) + 1 if self.columns and not parent.isValid() else 0

    def columnCount(self, parent: Index = _ROOT) -> int:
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
        column = self.columns[section - 1]
        return column.heading or tr("Column {number}", number=column.number)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | QColor | None:
        if not index.isValid():
            return None
        text, colour, tip = self._cell(index.row(), index.column())
        if role == Role.DisplayRole:
            return " ↵ ".join(text[:200].split("\n"))
        if role == Role.ToolTipRole:
            return plain_tip(tip or text[:600])
        if role == Role.ForegroundRole and colour:
            return QColor(colour)
        if role == Role.BackgroundRole and tip:
            tint = QColor(colour)
            tint.setAlpha(40)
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

    def show_attempt(self, attempt: Attempt) -> None:
        focused = next((x for x, pick in enumerate(self.picks) if pick.hasFocus()), None)
        across = self.horizontalScrollBar().value()
        self.cells.show_attempt(attempt)
        self.picks = []
        if attempt.table is None:
            return
        self.resizeColumnsToContents()
        self.setRowHeight(0, 36)
        fields = _fields(attempt.table, attempt.into)
        headings = [column.heading for column in self.cells.columns]
        for x, column in enumerate(self.cells.columns, 1):
            self.setColumnWidth(x, max(_WIDTHS[0], min(self.columnWidth(x), _WIDTHS[1])))
            pick = Pick(tr("Field for {column}", column=column.title), _targets(column, fields))
            pick.choose(column.target)
            # By its heading where possible, so that a linked sheet's columns may move.
            named = column.heading and headings.count(column.heading) == 1
            pick.activated.connect(
                partial(self._picked, column.heading if named else f"#{column.number}", x - 1)
            )
            self.picks.append(pick)
            self.setIndexWidget(self.cells.index(0, x), pick)
        self.updateGeometries()
        self.horizontalScrollBar().setValue(across)
        if focused is not None and focused < len(self.picks):
            self.picks[focused].setFocus()

    def _picked(self, column: str, x: int, _: int) -> None:
        self.retargeted.emit(column, self.picks[x].currentData())


def _fields(table: CardSheet, into: CardSet) -> dict[str, str]:
    """The name of each field that a column could fill."""
    mixed = table.column(KIND) or table.kind is None
    kinds = [kind.name for kind in into.spec.kinds if mixed or kind.name == table.kind]
    fields = {field.name: field for kind in kinds for field in into.fields(kind)}
    names = {name: say(field.label) for name, field in fields.items()}
    for code in dict.fromkeys((*into.languages, "en", "zh")):
        if code != table.language:
            names |= {
                f"{n}@{code}": f"{names[n]} ({code})" for n in fields if fields[n].translatable
            }
    return names | {ID: tr("Card id")} | ({KIND: tr("Kind")} if not into.spec.free_form else {})


def _targets(column: Column, fields: dict[str, str]) -> list[tuple[str, str]]:
    target = column.target or SKIP
    # A heading such as `name` is a field's, so it cannot be a column of the designer's own too.
    own = column.own_name if target in fields or target == SKIP else target
    kept = [] if own in fields else [(own, tr("Own field"))]
    return [*kept, (SKIP, tr("Leave out")), *fields.items()]
