"""The problems panel, and the checklist of what a game's set still needs."""

from functools import partial

from PySide6.QtCore import QItemSelectionModel, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStackedWidget,
    QTabBar,
    QWidget,
)

from cards.card_set import CardSet
from cards.games.spec import Offer
from cards.layout import grid_drawing
from cards.messages import nmsg, say, tr
from cards.model import Finding, Kind, Severity
from cards.squares import own_squares
from manager.check import Problem
from ui.design.browsing.card_table import severity_icon
from ui.design.definition_links import definition_at
from ui.design.problems.watcher import Watcher
from ui.drawing import CardView
from ui.shell import (
    action,
    button,
    clear_layout,
    colours,
    column,
    icon,
    icon_label,
    label,
    row,
    scrolling,
    tool_button,
)

MOST_LISTED = 500
MOST_NEEDS = 4
SQUARE_MM = 8


class ProblemPanel(QWidget):
    # A `Problem` was pointed at; the second argument says whether to go and mend it.
    chosen = Signal(object, bool)
    add_wanted = Signal(str)
    # The kinds that lack cards.
    borrow_wanted = Signal(object)
    closed = Signal()

    def __init__(self, watcher: Watcher) -> None:
        super().__init__()
        self._watcher = watcher
        self._listed: list[Problem] | None = None
        self.tabs = QTabBar(expanding=False)
        self.tabs.addTab(tr("Problems"))
        self.tabs.addTab(tr("Checklist"))
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setAccessibleName(tr("Problems"))
        self.list.setIconSize(QSize(16, 16))
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.board = CardView()
        self.board.setAccessibleName(tr("The layout at fault"))
        self._needs = column(spacing=6, margin=8)
        listing, pages = QWidget(), QStackedWidget()
        listing.setLayout(row((self.list, 3), (self.board, 2)))
        pages.addWidget(listing)
        pages.addWidget(scrolling(self._needs))
        close = action(self, tr("Close"), self.closed.emit, icon_name="x")
        top = row(self.tabs, None, tool_button(close, with_text=False))
        self.setLayout(column(top, (pages, 1), spacing=4))
        self.board.hide()
        self.setFocusProxy(self.list)
        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        self.tabs.currentChanged.connect(
            lambda tab: self.setFocusProxy((self.list, self.tabs)[tab])
        )
        self.list.currentRowChanged.connect(self._point)
        self.list.itemClicked.connect(self._click)
        self.list.itemActivated.connect(self._go)
        watcher.changed.connect(self.refresh)

    def refresh(self) -> None:
        watcher = self._watcher
        if (playable := watcher.card_set.offers(Offer.REFEREE)) != self.tabs.isTabVisible(1):
            self.tabs.setTabVisible(1, playable)
        if self.isHidden():
            return
        if watcher.problems is not self._listed:
            self._listed = watcher.problems
            self._fill_list()
            self._fill_checklist(watcher.card_set)

    def _fill_list(self) -> None:
        problems, place = self._watcher.problems, self.list.currentRow()
        with QSignalBlocker(self.list):
            self.list.clear()
            for problem in problems[:MOST_LISTED]:
                finding = problem.finding
                self.list.addItem(
                    QListWidgetItem(severity_icon(finding.severity), say(finding.message))
                )
            if (more := len(problems) - MOST_LISTED) > 0:
                self.list.addItem(nmsg("… and {n} more", "… and {n} more", more).text())
            elif not problems and self._watcher.finished:
                self.list.addItem(
                    QListWidgetItem(icon("circle-check", colours().good), tr("No problems"))
                )
            # Where the mended one stood is the next to mend.
            self.list.setCurrentRow(
                min(place, len(problems) - 1), QItemSelectionModel.SelectionFlag.NoUpdate
            )
        self.board.hide()

    def _current(self) -> Problem | None:
        listed, place = (self._listed or [])[:MOST_LISTED], self.list.currentRow()
        return listed[place] if 0 <= place < len(listed) else None

    def _point(self) -> None:
        if problem := self._current():
            rows = problem.finding.board
            own = own_squares(self._watcher.card_set)
            self.board.show_drawing(
                grid_drawing(rows, SQUARE_MM, SQUARE_MM / 4, own) if rows else None
            )
            self.board.setVisible(bool(rows))
            self.chosen.emit(problem, False)

    def _click(self) -> None:
        """An ability shows only on its own page, which the arrow keys must not turn to."""
        problem = self._current()
        if problem and definition_at(problem.finding.field):
            self._go()
        else:
            self._point()

    def _go(self) -> None:
        if problem := self._current():
            self.chosen.emit(problem, True)

    def _fill_checklist(self, card_set: CardSet) -> None:
        # Its buttons are made afresh, and the keyboard would fall to the far side of the window.
        if (focused := self.focusWidget()) and focused.hasFocus() and self.tabs.currentIndex():
            self.tabs.setFocus()
        clear_layout(self._needs)
        watcher = self._watcher
        if not (watcher.finished or watcher.problems):
            return
        # Errors, and the cards that only some parties or difficulties would miss.
        needs = [
            problem.finding
            for problem in watcher.problems
            if problem.layout is None and (problem.finding.kind or _stops_play([problem.finding]))
        ]
        if _stops_play(needs):
            heading = tr("To be playable, this set still needs:")
        elif needs:
            heading = tr("This set can be played, but it is short of some cards:")
        else:
            heading = tr("This set is ready to play.")
        top = row((label(heading, None if needs else "good", wrap=True), 1))
        if lacking := {need.kind for need in needs if need.kind}:
            borrow = partial(self.borrow_wanted.emit, lacking)
            top.addWidget(button(tr("Fill from the starter"), borrow, icon_name="copy-plus"))
        self._needs.addLayout(top)
        kinds: list[Kind | None] = [*card_set.spec.kinds, None]
        lines = [(k, [n for n in needs if _kind_of(card_set, n) == (k and k.name)]) for k in kinds]
        for kind, own in sorted(lines, key=lambda line: (not _stops_play(line[1]), not line[1])):
            if kind or own:
                self._add_line(card_set, kind, own)
        self._needs.addStretch(1)

    def _add_line(self, card_set: CardSet, kind: Kind | None, needs: list[Finding]) -> None:
        look = colours()
        unticked = look.danger if _stops_play(needs) else look.warning
        mark = ("square", unticked) if needs else ("square-check", look.good)
        tick = icon_label(mark[0], 18, mark[1])
        title = f"{say(kind.plural)} · {len(card_set.of_kind(kind.name))}" if kind else ""
        sentences = [say(need.message) for need in needs[:MOST_NEEDS]]
        if (more := len(needs) - MOST_NEEDS) > 0:
            sentences.append(nmsg("… and {n} more", "… and {n} more", more).text())
        words = column(label(title or tr("House rules")), spacing=1)
        if sentences:
            words.addWidget(label("\n".join(sentences), "muted", wrap=True))
        line = row(column(tick, None), (words, 1))
        if kind and any(need.kind for need in needs):
            add = button(tr("Add"), partial(self.add_wanted.emit, kind.name), icon_name="plus")
            add.setAccessibleName(tr("Add: {kind}", kind=kind.label))
            line.addLayout(column(add, None))
        self._needs.addLayout(line)


def _stops_play(needs: list[Finding]) -> bool:
    return any(need.severity is Severity.ERROR for need in needs)


def _kind_of(card_set: CardSet, finding: Finding) -> str | None:
    card = card_set.by_id.get(finding.card_id or "")
    return card.kind if card else finding.kind
