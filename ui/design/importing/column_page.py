"""The dialog's page of columns: each tab's cells, and what the user chose for each column."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabBar, QWidget

from cards.exchange import CardSheet
from cards.messages import tr
from cards.model.parts import Part
from ui.design.importing.attempt import Attempt
from ui.design.importing.part_bar import TITLE, PartBar
from ui.design.importing.preview import PART, Preview, heading_of
from ui.shell import column, no_mnemonic

_FIELDS = {TITLE: "name", Part.RULES.value: "text"}


class ColumnPage(QWidget):
    changed = Signal()
    # The user went to another row or tab.
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        # As `SheetOptions` holds them.
        self.targets: dict[str, str] = {}
        self.parts: dict[str, str] = {}
        self._attempt: Attempt | None = None
        self.tabs, self.preview, self.bar = QTabBar(expanding=False), Preview(), PartBar()
        self.tabs.setAccessibleName(tr("Tab"))
        self.tabs.hide()
        self.setLayout(column(2, self.tabs, (self.preview, 1), self.bar, spacing=6))
        self.tabs.currentChanged.connect(self._turn)
        self.preview.retargeted.connect(self._retarget)
        self.preview.moved.connect(self._follow)
        self.bar.chosen.connect(self._give_part)

    @property
    def table(self) -> CardSheet | None:
        tables = self._attempt.tables if self._attempt else []
        return tables[max(self.tabs.currentIndex(), 0)] if tables else None

    @property
    def place(self) -> tuple[str | None, int] | None:
        """The tab and the row that the user is at."""
        table, y = self.table, max(self.preview.currentIndex().row() - 1, 0)
        return (table.sheet.tab, table.rows[y]) if table and y < len(table.rows) else None

    def forget(self) -> None:
        self.targets, self.parts = {}, {}

    def show_attempt(self, attempt: Attempt) -> None:
        self._attempt = None
        names = [no_mnemonic(table.sheet.tab or "") for table in attempt.tables]
        if names != [self.tabs.tabText(x) for x in range(self.tabs.count())]:
            while self.tabs.count():
                self.tabs.removeTab(0)
            for name in names:
                self.tabs.addTab(name)
        self._attempt = attempt
        self.tabs.setVisible(len(names) > 1)
        self.bar.setVisible(attempt.into.spec.free_form)
        self._turn()

    def _turn(self) -> None:
        if self._attempt:
            self.preview.show_table(self._attempt, self.table)
            self._follow()

    def _follow(self) -> None:
        current = self.preview.column
        self.bar.setEnabled(current is not None)
        if current and self._attempt:
            own = self._attempt.part_of(current)
            part = next((p for p, field in _FIELDS.items() if field == current.target), own)
            self.bar.show_column(heading_of(current), part)
        self.moved.emit()

    def _give_part(self, part: str) -> None:
        current, table = self.preview.column, self.table
        if current is None or table is None:
            return
        # A second column of rules prints below the text.
        is_field = part == TITLE or (part in _FIELDS and table.column("text") in (None, current))
        self._retarget(self.preview.name_of(current), _FIELDS[part] if is_field else PART + part)

    def _retarget(self, name: str, target: str) -> None:
        """The column that had the field before is left to be guessed again."""
        self.targets = {
            c: t for c, t in self.targets.items() if c != name and (not t or t != target)
        }
        self.parts.pop(name, None)
        if target.startswith(PART):
            self.parts[name] = target.removeprefix(PART)
        else:
            self.targets[name] = target
        self.changed.emit()
