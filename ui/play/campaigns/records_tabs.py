"""What a campaign adds up to: each player's totals, the results, and the heroes who fell."""

from collections.abc import Sequence
from datetime import datetime

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QHeaderView,
    QLabel,
    QSizePolicy,
    QStackedLayout,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from cards.campaign import Campaign
from cards.messages import InputError, local_time, say, tr
from cards.store import SessionRecord
from manager.campaign import (
    FallenHero,
    Performance,
    Tally,
    damage_chart,
    fallen_heroes,
    open_session,
    own_performances,
    results_chart,
    tally_columns,
    totals,
)
from ui.drawing import game_icon_pixmap
from ui.drawing.chart_view import ChartView
from ui.shell import (
    EmptyState,
    OpenProject,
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
# With more players than these, Totals scrolls.
MOST_ROWS = 7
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
    table.header().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
    for place in range(table.columnCount()):
        table.resizeColumnToContents(place)
        table.setColumnWidth(place, min(table.columnWidth(place) + 4, WIDEST_COLUMN))
    table.header().setSectionResizeMode(stretched, QHeaderView.ResizeMode.Stretch)


class TotalsTab(QWidget):
    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self._shown: tuple[Campaign, Sequence[SessionRecord]] | None = None
        # Reading a session's log takes a while, so each is read once, and only when looked at.
        self._read: dict[tuple[int, datetime], tuple[Performance, ...]] = {}
        self._unread: list[SessionRecord] = []
        self._reader = QTimer(self, interval=0)
        self._reader.timeout.connect(self._read_one)
        self.list = listing(tr("Totals"), ())
        self.chart = ChartView()
        self.chart.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._pages = QStackedLayout(self)
        chart = panel(column(self.chart, margin=10))
        self._pages.addWidget(panel(column(self.list, (chart, 1), spacing=10), None))
        waiting = tr("Totals and a chart appear once a session has ended.")
        self._pages.addWidget(EmptyState("chart-column", tr("No results yet"), waiting))

    def show_campaign(self, campaign: Campaign, records: Sequence[SessionRecord]) -> None:
        self._shown = campaign, records
        self._unread = [r for r in records if not r.under_way and _key(r) not in self._read]
        self._fill()
        self._pages.setCurrentIndex(int(all(record.under_way for record in records)))
        if self.isVisible():
            self._reader.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._reader.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._reader.stop()

    def _read_one(self) -> None:
        if not self._unread:
            self._reader.stop()
            return
        record = self._unread.pop()
        try:
            read = own_performances(open_session(self._opened.project, record.id))
        except InputError as error:
            self._opened.notify(tr("A session is left out of the totals. {cause}", cause=error))
            read = ()
        self._read[_key(record)] = read
        if not self._unread:
            self._fill()

    def _fill(self) -> None:
        assert self._shown
        campaign, records = self._shown
        players = totals(campaign.players, records)
        done = [each for r in records if not r.under_way for each in self._read.get(_key(r), ())]
        tallies = [sum((d.tally for d in done if d.player == p.player), Tally()) for p in players]
        columns = tally_columns(campaign.game, tallies)
        headings = [tr("Player"), tr("Games"), tr("Wins"), tr("Deaths"), tr("Score")]
        headings += [tr("Best floor"), *(say(heading) for heading, _ in columns)]
        self.list.clear()
        self.list.setColumnCount(len(headings))
        self.list.setHeaderLabels(headings)
        for line, each in enumerate(players):
            figures = (each.games, each.wins, each.deaths, each.score, each.best_floor)
            feats = ("…" if self._unread else say(cells[line]) for _, cells in columns)
            QTreeWidgetItem(self.list, [each.player or tr("Unnamed"), *map(str, figures), *feats])
        fit_columns(self.list, len(headings) - 1)
        rows = min(len(players), MOST_ROWS) * self.list.sizeHintForRow(0)
        self.list.setFixedHeight(self.list.header().sizeHint().height() + rows + 6)
        # In a story, the floor that a game reached says only which chapter it was.
        games = [(n, self._read[_key(r)]) for n, r in enumerate(records, 1) if self._is_read(r)]
        self.chart.show_figure(damage_chart(games) if campaign.story_id else results_chart(records))

    def _is_read(self, record: SessionRecord) -> bool:
        return not record.under_way and _key(record) in self._read


def _key(record: SessionRecord) -> tuple[int, datetime]:
    return record.id, record.played_at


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
