"""The statistics of the current set. They follow every edit."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QStackedLayout, QWidget

from cards.card_set import CardSet
from cards.messages import InputError, msg, nmsg, say, tr
from cards.statistics import counted_cards
from ui.shell import EmptyState, OpenProject, Pick, ShowCards, column, label, panel, row, scrolling
from ui.statistics.charts import Bar
from ui.statistics.draws import HandPanel, OddsPanel
from ui.statistics.panels import CopiesPanel, CrossingPanel, CurvePanel, Deck

UPPER_HEIGHT = 240


class StatisticsPage(QWidget):
    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self._shown: CardSet | None = None
        self.kind, self.total = Pick(tr("Kind"), letters=12), label(role="heading")
        self.copies, self.curve, self.crossing = CopiesPanel(), CurvePanel(), CrossingPanel()
        self.odds = OddsPanel()
        self.sample = HandPanel(opened, self.odds.hand)
        self._panels = (self.copies, self.curve, self.crossing, self.odds, self.sample)
        grid = QGridLayout()
        grid.setSpacing(12)
        for place, each in enumerate(self._panels):
            grid.addWidget(each, *divmod(place, 2), 1, 2 if each is self.sample else 1)
            each.opened.connect(self._open)
        for place in (0, 1):
            grid.setColumnStretch(place, 1)
        grid.setRowMinimumHeight(0, UPPER_HEIGHT)
        advice = label(tr("Click a bar to see its cards in Design."), "muted")
        heading = row(self.kind, self.total, None, advice, 12)
        self._scroll = scrolling(column(grid))
        self._figures = panel(column(heading, (self._scroll, 1)), None)
        self._empty = EmptyState("sigma", tr("There is nothing to count"), "")
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._figures)
        self._pages.addWidget(self._empty)
        self.setFocusProxy(self.copies.field)
        self.kind.currentIndexChanged.connect(self._count)
        for signal in (opened.current_changed, opened.sets_changed, opened.changed):
            signal.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def focusNextPrevChild(self, next: bool) -> bool:
        moved = super().focusNextPrevChild(next)
        if (reached := self.window().focusWidget()) and self._scroll.isAncestorOf(reached):
            self._scroll.ensureWidgetVisible(reached)
        return moved

    def _follow(self) -> None:
        card_set = self._opened.current
        if not self.isVisible() or (card_set and card_set is self._shown):
            return
        self._shown = card_set
        kinds = [k for k in card_set.spec.kinds if card_set.of_kind(k.name)] if card_set else []
        with QSignalBlocker(self.kind):
            self.kind.offer([("", tr("All cards")), *((k.name, say(k.plural)) for k in kinds)])
        self.kind.setVisible(len(kinds) > 1)
        self._count()

    def _count(self) -> None:
        try:
            if self._shown is None:
                raise InputError(msg("Make or import a set in Design first."))
            deck = Deck(self._shown, counted_cards(self._shown, self.kind.currentData()))
        except InputError as error:
            self._empty.body.setText(error.text())
            self._pages.setCurrentWidget(self._empty)
            return
        cards = nmsg("{n} card", "{n} cards", len(deck.cards))
        self.total.setText(f"{cards} · {nmsg('{n} copy', '{n} copies', deck.copies)}")
        for each in self._panels:
            each.show_deck(deck)
        self._pages.setCurrentWidget(self._figures)

    def _open(self, bar: Bar) -> None:
        if self._shown:
            ids = frozenset(card.id for card in bar.cards)
            self._opened.request(ShowCards(self._shown.id, ids, bar.title))
