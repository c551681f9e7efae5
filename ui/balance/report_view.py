"""A report on the screen. Its widgets are kept while a run fills them in."""

from itertools import groupby

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QSizePolicy, QWidget

from cards.document import Chart, HeatMap, Table
from cards.messages import tr
from manager.balance import Headline, Report, TitledTable
from ui.balance.findings import Findings
from ui.balance.table import TableView
from ui.drawing.chart_view import ChartView
from ui.shell import action, clear_layout, column, label, panel, popup_menu, row

# A longer table scrolls by itself.
_ROWS_SHOWN = 40
# Kept in view above and below the current row: enough for a table's title and headings.
_AROUND_ROW = 90
_ACROSS = {Chart: 2, HeatMap: 4, TitledTable: 1}


class Tile(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._label, self._note = label(role="section"), label(role="muted", wrap=True)
        self.value = label(role="large", wrap=True)
        self._note.setStyleSheet("font-size: 12px")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(column(self._label, self.value, self._note, None, spacing=2, margin=12))

    def show_headline(self, headline: Headline) -> None:
        for widget, text in zip((self._label, self.value, self._note), headline, strict=True):
            widget.setText(text)


class PageTable(TableView):
    """A table on a scrolling page, which follows the keyboard's row.

    Its headings stay at the top of the page for as long as any of its rows shows.
    """

    _page: QScrollArea | None = None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        page = self.parentWidget()
        while page is not None and not isinstance(page, QScrollArea):
            page = page.parentWidget()
        if page is not None and self._page is None:
            self._page = page
            page.verticalScrollBar().valueChanged.connect(self._pin_headings)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._pin_headings()

    def _pin_headings(self) -> None:
        if self._page is None or not self._page.isAncestorOf(self):
            return
        headings = self.horizontalHeader()
        hidden = -self.mapTo(self._page.viewport(), QPoint()).y()
        lowest = self.height() - headings.height() - self.frameWidth()
        headings.move(headings.x(), max(self.frameWidth(), min(hidden, lowest)))
        headings.raise_()

    def show_table(self, table: Table) -> None:
        # A run that is filling in must not take the row away.
        current = self.currentIndex().row()
        super().show_table(table)
        if current >= 0:
            self.selectRow(current)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.selectRow(max(self.currentIndex().row(), 0))
            self._reveal_row()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        super().keyPressEvent(event)
        if self.currentIndex() != before:
            self._reveal_row()

    def _reveal_row(self) -> None:
        page = self._page
        if page is not None and (content := page.widget()) is not None:
            middle = self.viewport().mapTo(content, self.visualRect(self.currentIndex()).center())
            page.ensureVisible(0, middle.y(), 0, _AROUND_ROW)


class CardTable(QWidget):
    card_opened = Signal(str)
    card_tuned = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._ids: tuple[str | None, ...] = ()
        self._title, self.view = label(role="heading"), PageTable()
        self.setLayout(column(4, self._title, self.view))
        self.view.row_activated.connect(self._open)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._offer_menu)

    def show_table(self, table: TitledTable) -> None:
        self._ids = table.card_ids
        self._title.setText(table.title)
        self.view.setAccessibleName(table.title)
        self.view.show_table(table)
        self.view.fit_rows(_ROWS_SHOWN)

    def _open(self, place: int) -> None:
        if card_id := self._ids[place]:
            self.card_opened.emit(card_id)

    def _offer_menu(self, where: QPoint) -> None:
        place = self.view.chosen_row()
        if place is None or not (card_id := self._ids[place]):
            return
        menu = popup_menu(self)
        menu.addAction(action(menu, tr("Show in Design"), lambda: self.card_opened.emit(card_id)))
        menu.addAction(action(menu, tr("Tune this card"), lambda: self.card_tuned.emit(card_id)))
        menu.popup(self.view.viewport().mapToGlobal(where))


class ReportView(QWidget):
    card_opened = Signal(str)
    card_tuned = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.report: Report | None = None
        self.tiles = [Tile() for _ in range(4)]
        self.findings = Findings()
        self.findings.card_opened.connect(self.card_opened)
        self.caveat = label(role="warning", wrap=True)
        self.basis = label(role="muted", wrap=True)
        self.basis.setStyleSheet("font-size: 12px")
        self.parts: list[ChartView | CardTable] = []
        self._body = column(spacing=10)
        tiles = row(*((tile, 1) for tile in self.tiles), spacing=10)
        notes = self.caveat, self.basis
        self.setLayout(column(self.findings, tiles, *notes, self._body, None, spacing=10))

    def show_report(self, report: Report, filling: bool = False) -> None:
        if self.report is None or [*map(type, report.parts)] != [*map(type, self.report.parts)]:
            self._rebuild(report)
        self.report = report
        for tile, headline in zip(self.tiles, report.headlines, strict=True):
            tile.show_headline(headline)
        self.findings.show_findings(None if filling else report.findings)
        self.caveat.setText(report.caveat)
        self.caveat.setVisible(bool(report.caveat))
        self.basis.setText(report.basis)
        for widget, part in zip(self.parts, report.parts, strict=True):
            if isinstance(widget, CardTable) and isinstance(part, TitledTable):
                widget.show_table(part)
            elif isinstance(widget, ChartView) and not isinstance(part, TitledTable):
                widget.show_figure(part)

    def _rebuild(self, report: Report) -> None:
        clear_layout(self._body)
        self.parts = []
        for sort, run in groupby(report.parts, type):
            count, grid = len(list(run)), QGridLayout()
            across = min(_ACROSS[sort], count)
            grid.setSpacing(10)
            self._body.addLayout(grid)
            if sort is HeatMap:
                self._body.insertWidget(
                    self._body.count() - 1, label(tr("Where heroes die"), "heading")
                )
            for place in range(count):
                grid.addWidget(self._part(sort), *divmod(place, across))
                grid.setColumnStretch(place % across, 1)

    def _part(self, sort: type) -> QWidget:
        if sort is TitledTable:
            table = CardTable()
            table.card_opened.connect(self.card_opened)
            table.card_tuned.connect(self.card_tuned)
            self.parts.append(table)
            return table
        self.parts.append(ChartView())
        return panel(column(self.parts[-1], margin=12))
