"""The menu that narrows and orders the listed cards."""

from collections import Counter
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from cards.messages import tr
from cards.model import Abilities, Choice, Whole
from ui.design.browsing.card_table import CardTable
from ui.design.listing import LOOKS, Column, Query, natural
from ui.shell import clear_menu, no_mnemonic

MOST_VALUES = 24


class FilterMenu(QMenu):
    picked = Signal(Query)

    def __init__(self, parent: QWidget, table: CardTable) -> None:
        super().__init__(tr("Filter"), parent)
        self._table = table
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        clear_menu(self)
        table, query = self._table, self._table.query
        everything = Query(query.kind, query.search, sort=query.sort, descending=query.descending)
        self._offer(self, tr("Show all"), not query.filtered, everything, self._count(everything))
        if query.only is not None:
            lifted = replace(query, only=None, only_title="")
            self._offer(self, query.only_title, True, lifted, len(table.cards))
        flagged = replace(query, flagged=not query.flagged)
        count = self._count(replace(query, flagged=True))
        self._offer(self, tr("With problems"), query.flagged, flagged, count)
        if len(table.card_set.languages) > 1:
            untranslated = replace(query, untranslated=not query.untranslated)
            count = self._count(replace(query, untranslated=True))
            self._offer(self, tr("Not translated"), query.untranslated, untranslated, count)
        self.addSeparator()
        for column in table.columns:
            own = column.key in table.card_set.columns
            if own or isinstance(column.field.type, Whole | Choice | Abilities):
                self._offer_values(column)
        self.addSeparator()
        order = self.addMenu(tr("Sort by"))
        self._offer(order, tr("The set's order"), query.sort is None, replace(query, sort=None))
        for column in table.columns:
            if column.key not in LOOKS:
                self._offer(
                    order, column.title, query.sort == column.key, replace(query, sort=column.key)
                )
        order.addSeparator()
        turned = replace(query, descending=not query.descending)
        self._offer(order, tr("Descending"), query.descending, turned)

    def _offer_values(self, column: Column) -> None:
        card_set, query = self._table.card_set, self._table.query
        examples = {column.spelled(card): card for card in Query(query.kind).cards(card_set)}
        if not 1 < len(examples) <= MOST_VALUES:
            return
        others = frozenset(pair for pair in query.values if pair[0] != column.key)
        left = replace(query, values=others, sort=None).cards(
            card_set, frozenset(self._table.marks)
        )
        counts = Counter(map(column.spelled, left))
        menu = self.addMenu(no_mnemonic(column.title))
        for value in sorted(examples, key=natural):
            on = (column.key, value) in query.values
            values = others if on else others | {(column.key, value)}
            text = column.shown(card_set, examples[value])[:40] or tr("None")
            self._offer(menu, text, on, replace(query, values=values), counts[value])

    def _count(self, query: Query) -> int:
        table = self._table
        return len(replace(query, sort=None).cards(table.card_set, frozenset(table.marks)))

    def _offer(
        self, menu: QMenu, text: str, on: bool, query: Query, count: int | None = None
    ) -> None:
        """`count` is of the cards that are listed while the entry is ticked."""
        # What follows a tab stands at the right, where a shortcut would.
        words = no_mnemonic(text.replace("\t", " "))
        entry = menu.addAction(words if count is None else f"{words}\t{count}")
        entry.setCheckable(True)
        entry.setChecked(on)
        entry.triggered.connect(partial(self._pick, query))

    def _pick(self, query: Query) -> None:
        self.picked.emit(query)
