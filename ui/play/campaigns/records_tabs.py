"""What a campaign adds up to: each player's totals, the results, and the heroes who fell."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QHeaderView,
    QLabel,
    QStackedLayout,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from cards.campaign import Campaign
from cards.messages import local_time, say, tr
from cards.store import SessionRecord
from manager.campaign import FallenHero, fallen_heroes, results_chart, totals
from ui.drawing import game_icon_pixmap
from ui.drawing.chart_view import ChartView
from ui.shell import (
    EmptyState,
    button,
    clear_layout,
    colours,
    column,
    label,
    panel,
    row,
    scrolling,
    spoken,
)

WIDEST_COLUMN = 170
ACROSS = 3
# The hall shows so many more heroes at a time.
PAGE = 30


def listing(name: str, headings: Sequence[str]) -> QTreeWidget:
    made = spoken(QTreeWidget(), name)
    made.setRootIsDecorated(False)
    made.setHeaderLabels(list(headings))
    made.setAllColumnsShowFocus(True)
    made.header().setStretchLastSection(False)
    return made


def fit_columns(table: QTreeWidget, stretched: int) -> None:
    for place in range(table.columnCount()):
        table.resizeColumnToContents(place)
        table.setColumnWidth(place, min(table.columnWidth(place) + 4, WIDEST_COLUMN))
    table.header().setSectionResizeMode(stretched, QHeaderView.ResizeMode.Stretch)


class TotalsTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.list = listing(
            tr("Totals"),
            (tr("Player"), tr("Games"), tr("Wins"), tr("Deaths"), tr("Score"), tr("Best floor")),
        )
        self.chart = ChartView()
        self._pages = QStackedLayout(self)
        figures = row((self.list, 1), (panel(column(self.chart, margin=10)), 1), spacing=10)
        self._pages.addWidget(panel(figures, None))
        waiting = tr("Totals and a chart appear once a session has ended.")
        self._pages.addWidget(EmptyState("chart-column", tr("No results yet"), waiting))

    def show_campaign(self, campaign: Campaign, records: Sequence[SessionRecord]) -> None:
        self.list.clear()
        for each in totals(campaign.players, records):
            figures = (each.games, each.wins, each.deaths, each.score, each.best_floor)
            QTreeWidgetItem(self.list, [each.player or tr("Unnamed"), *map(str, figures)])
        fit_columns(self.list, 0)
        chart = results_chart(records)
        self.chart.show_figure(chart)
        self._pages.setCurrentIndex(0 if chart else 1)


class FallenTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._fallen: list[FallenHero] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        for place in range(ACROSS):
            self._grid.setColumnStretch(place, 1)
        self._more = button(tr("Show earlier"), self._show_more)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(scrolling(column(self._grid, row(self._more, None), None)))
        waiting = tr("Heroes who die are remembered here.")
        self._pages.addWidget(EmptyState("skull", tr("Nobody has fallen"), waiting))

    def show_records(self, records: Sequence[SessionRecord]) -> None:
        self._fallen = fallen_heroes(records)
        clear_layout(self._grid)
        self._show_more()
        self._pages.setCurrentIndex(0 if self._fallen else 1)

    def _show_more(self) -> None:
        shown = self._grid.count()
        for index, fallen in enumerate(self._fallen[shown : shown + PAGE], shown):
            self._grid.addWidget(self._stone(fallen), index // ACROSS, index % ACROSS)
        self._more.setVisible(self._grid.count() < len(self._fallen))

    def _stone(self, fallen: FallenHero) -> QWidget:
        picture = QLabel()
        picture.setPixmap(
            game_icon_pixmap(fallen.hero.icon, 52, colours().muted, self.devicePixelRatioF())
        )
        date = local_time(fallen.date).split()[0]
        lines = (
            picture,
            label(say(fallen.hero.name), "heading", wrap=True),
            label(say(fallen.epitaph()), wrap=True),
            label(" · ".join(filter(None, (fallen.player, date))), "muted", wrap=True),
        )
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            line.setMinimumWidth(100)
        return panel(column(*lines, None, spacing=3, margin=14))
