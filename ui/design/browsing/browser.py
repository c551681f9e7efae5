"""Browsing a set: its three views, the search, and which cards are selected."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QAbstractItemView, QLineEdit, QStackedWidget, QWidget

from cards.card_set import CardSet
from cards.messages import nmsg, tr
from cards.model import Assets, Card
from ui.design.browsing.card_table import CardTable
from ui.design.browsing.die_table import DieTable, has_die_table
from ui.design.browsing.filter_menu import FilterMenu
from ui.design.browsing.gallery import Gallery
from ui.design.browsing.table_view import TableView, selected_ranges
from ui.design.listing import Query
from ui.shell import action, column, icon, label, panel, remember, remembered, row, tool_button

Select = QItemSelectionModel.SelectionFlag


class Browser(QWidget):
    selection_changed = Signal()
    query_changed = Signal()

    def __init__(self, assets: Assets, empty: QWidget) -> None:
        super().__init__()
        self.table = CardTable()
        self.table.setParent(self)
        self.selected: list[str] = []
        self._quiet = False
        self._wanted = remembered("design/view", "gallery")
        self.gallery = Gallery(self.table, assets, remembered("design/zoom", 1))
        self.sheet, self.dice = TableView(self.table), DieTable()
        self.views: dict[str, QAbstractItemView] = {
            "gallery": self.gallery,
            "table": self.sheet,
            "dice": self.dice,
        }
        self.view: QAbstractItemView = self.gallery
        self._empty, self._stack = empty, QStackedWidget()
        for each in (*self.views.values(), empty):
            self._stack.addWidget(each)
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.search.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.filters = FilterMenu(self, self.table)
        self._filter = tool_button(self.filters.menuAction())
        self._filter.setPopupMode(self._filter.ToolButtonPopupMode.InstantPopup)
        self.modes = self._mode_actions()
        buttons = (tool_button(mode, with_text=False) for mode in self.modes.values())
        self._mode_buttons = dict(zip(self.modes, buttons, strict=True))
        self._bar = row(spacing=3)
        self.count, self.refusal = label(role="muted"), label(role="error", wrap=True)
        well = panel(column(self._stack), "sunken")
        self.setLayout(column(self._bar, (well, 1), self.refusal, self.count, spacing=6))
        self.refusal.hide()
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self.setFocus)
        self.filters.picked.connect(self.ask)
        self.sheet.horizontalHeader().sortIndicatorChanged.connect(self._sort)
        self.dice.chosen.connect(self._choose)
        for each in (self.gallery, self.sheet):
            each.selectionModel().selectionChanged.connect(self._follow_view)

    @property
    def query(self) -> Query:
        return self.table.query

    @property
    def cards(self) -> list[Card]:
        """The selected ones."""
        return [self.table.card_set.by_id[id] for id in self.selected]

    def frame(self, before: Sequence[QWidget], after: Sequence[QWidget]) -> None:
        """Fills the bar above the views, with the page's own buttons at its ends."""
        own = (self.search, self._filter, *self._mode_buttons.values())
        for control in (*before, *own, *after):
            self._bar.addWidget(control, int(control is self.search))

    def show_set(self, card_set: CardSet) -> None:
        another = card_set.id != self.table.card_set.id
        names = [kind.name for kind in card_set.spec.kinds]
        query = Query() if another else self.query
        if another:
            self.selected = []
        # A designer's own kinds come and go, and a card that changes its kind stays in sight.
        chosen = {card.kind for id in self.selected if (card := card_set.by_id.get(id))}
        was_alone = len(self.table.card_set.spec.kinds) == 1
        if len(names) == 1:
            kind: str | None = names[0]
        elif query.kind and not was_alone and len(chosen) == 1:
            kind = chosen.pop()
        else:
            kind = query.kind if query.kind in names and not was_alone else None
        self._show(card_set, query if kind == query.kind else replace(query, kind=kind))

    def ask(self, query: Query) -> None:
        self.sheet.finish_typing()
        self._show(self.table.card_set, replace(query))
        self.view.scrollTo(self.view.currentIndex())

    def show_only(self, ids: frozenset[str], title: str) -> None:
        kinds = {card.kind for card in self.table.card_set.cards if card.id in ids}
        self.ask(Query(kinds.pop() if len(kinds) == 1 else None, only=ids, only_title=title))
        if self.view is self.dice:
            self.set_mode("gallery")

    def reveal(self, ids: Sequence[str]) -> None:
        """Selects the cards, and first lifts whatever filter hides one."""
        cards = [card for id in ids if (card := self.table.card_set.by_id.get(id))]
        if any(card.id not in self.table.rows for card in cards):
            kinds, query = {card.kind for card in cards}, self.query
            kind = kinds.pop() if query.kind and len(kinds) == 1 else None
            self.ask(Query(kind, sort=query.sort, descending=query.descending))
        if cards and [card.id for card in cards] != self.selected:
            self._choose([card.id for card in cards])
            self._select_in_view()
        self.view.scrollTo(self.view.currentIndex())

    def step(self, way: int) -> None:
        """Selects the next or the previous card, and leaves the keyboard where it is."""
        rows = [self.table.rows[id] for id in self.selected if id in self.table.rows]
        if 0 <= (row := rows[0] + way if rows else 0) < len(self.table.cards):
            self.reveal([self.table.cards[row].id])

    def set_mode(self, mode: str, *, focus: bool = True) -> None:
        self.sheet.finish_typing()
        self._wanted = mode
        remember("design/view", mode)
        self._show_view()
        self._select_in_view()
        self.view.scrollTo(self.view.currentIndex())
        if focus:
            self.setFocus()
        self.selection_changed.emit()

    def zoom(self, steps: int) -> None:
        self.gallery.set_zoom(self.gallery.zoom + steps)
        remember("design/zoom", self.gallery.zoom)

    def refuse(self, text: str) -> None:
        self.refusal.setText(text)
        self.refusal.setVisible(bool(text))

    def _mode_actions(self) -> dict[str, QAction]:
        group, modes = QActionGroup(self), {}
        for mode, text, picture, keys in (
            ("gallery", tr("Gallery"), "layout-grid", "Ctrl+G"),
            ("table", tr("Table"), "table", "Ctrl+T"),
            ("dice", tr("Die table"), "dices", None),
        ):
            turn = partial(self.set_mode, mode)
            modes[mode] = action(group, text, turn, icon_name=picture, shortcut=keys)
            modes[mode].setCheckable(True)
        return modes

    def _show(self, card_set: CardSet, query: Query) -> None:
        table, rows = self.table, self.table.rows
        same_list = query is table.query
        # Asked for anew each time: PySide may drop a bar's wrapper while a cell's editor closes.
        bars = (self.view.verticalScrollBar, self.view.horizontalScrollBar)
        scrolled = [bar().value() if same_list else 0 for bar in bars]
        place = min((rows[id] for id in self.selected if id in rows), default=0)
        at = self.sheet.currentIndex().column()
        self._quiet = True
        table.show(card_set, query)
        self._quiet = False
        self.gallery.show_set()
        self.refuse("")
        self._show_view()
        if table.rows is not rows:
            self.selected = [id for id in self.selected if id in table.rows]
            if not self.selected and table.cards:
                # The neighbour of a deleted card, or else the first.
                self.selected = [table.cards[min(place, len(table.cards) - 1) * same_list].id]
            self.view.doItemsLayout()
            self._select_in_view(max(at, 0) * same_list)
            for bar, value in zip(bars, scrolled, strict=True):
                bar().setValue(value)
            self._show_query()
        elif self.view is self.dice:
            self._select_in_view()
        self._show_count()
        self.selection_changed.emit()

    def _show_view(self) -> None:
        card_set, kind = self.table.card_set, self.query.kind
        rolled = kind is not None and has_die_table(card_set.kind(kind))
        self._mode_buttons["dice"].setVisible(rolled)
        self.modes["dice"].setEnabled(rolled)
        usable = self._wanted in self.views and (rolled or self._wanted != "dice")
        mode = self._wanted if usable else "gallery"
        self.modes[mode].setChecked(True)
        self.view = self.views[mode]
        if mode == "dice" and kind:
            self.dice.show_cards(card_set, kind)
        # An empty table stays, since rows can be pasted into it.
        blank = mode == "gallery" and not any(kind in (None, c.kind) for c in card_set.cards)
        self._stack.setCurrentWidget(self._empty if blank else self.view)
        self.setFocusProxy(self._stack.currentWidget())

    def _show_query(self) -> None:
        query, header = self.query, self.sheet.horizontalHeader()
        keys = [each.key for each in self.table.columns]
        order = Qt.SortOrder.DescendingOrder if query.descending else Qt.SortOrder.AscendingOrder
        self._quiet = True
        header.setSortIndicator(keys.index(query.sort) if query.sort in keys else -1, order)
        if self.search.text() != query.search:
            self.search.setText(query.search)
        self._quiet = False
        self.filters.setIcon(icon("funnel-x" if query.filtered else "funnel"))
        self.filters.setTitle(tr("Filtered") if query.filtered else tr("Filter"))
        self.query_changed.emit()

    def _show_count(self) -> None:
        cards, among = self.table.cards, len(Query(self.query.kind).cards(self.table.card_set))
        copies = sum(n for card in cards if isinstance(n := card.fields.get("quantity"), int))
        parts = [nmsg("{n} card", "{n} cards", among).text()]
        if len(cards) != among:
            parts = [tr("{shown} of {total}", shown=len(cards), total=parts[0])]
        if self.query.only_title:
            parts.insert(0, self.query.only_title)
        if copies != len(cards):
            parts.append(nmsg("{n} copy", "{n} copies", copies).text())
        if len(self.selected) > 1:
            parts.append(tr("{n} selected", n=len(self.selected)))
        self.count.setText(" · ".join(parts))

    def _select_in_view(self, at: int = 0) -> None:
        if self.view is self.dice:
            self.dice.select(set(self.selected))
            return
        table, selection = self.table, QItemSelection()
        at = min(at, len(table.columns) - 1) if self.view is self.sheet else 0
        rows = sorted(table.rows[id] for id in self.selected if id in table.rows)
        for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
            together = [row for _, row in run]
            selection.select(table.index(together[0], at), table.index(together[-1], at))
        self._quiet = True
        if rows:
            self.view.selectionModel().setCurrentIndex(table.index(rows[0], at), Select.NoUpdate)
        self.view.selectionModel().select(selection, Select.ClearAndSelect)
        self._quiet = False

    def _follow_view(self) -> None:
        if not self._quiet and self.view is not self.dice:
            parts = selected_ranges(self.view)
            rows = {row for part in parts for row in range(part.top(), part.bottom() + 1)}
            self._choose([self.table.cards[row].id for row in sorted(rows)])

    def _choose(self, ids: list[str]) -> None:
        if ids != self.selected:
            self.selected = ids
            self._show_count()
            self.selection_changed.emit()

    def _search(self, text: str) -> None:
        if not self._quiet:
            self.ask(replace(self.query, search=text))

    def _sort(self, section: int, order: Qt.SortOrder) -> None:
        if not self._quiet:
            key = self.table.columns[section].key if section >= 0 else None
            descending = order == Qt.SortOrder.DescendingOrder
            self.ask(replace(self.query, sort=key, descending=descending))
