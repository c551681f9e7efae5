"""What can be done with the selected cards and cells."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu

from cards.abilities import Definition
from cards.abilities.wording import in_a_row
from cards.card_set import CardSet
from cards.games.spec import Offer
from cards.messages import InputError, Listing, nmsg, say, tr
from cards.sets import (
    Cell,
    block_to_text,
    borrowed_cards,
    cards_from_block,
    cards_to_block,
    copies_of,
    next_card,
    text_to_block,
    with_block,
    with_cells,
)
from cards.sets.carrying import carried_by, with_carried
from cards.squares import with_maps_following
from ui.design.art.actions import ArtActions, holds_picture
from ui.design.browsing.browser import Browser
from ui.design.editing.inspector import edit_label
from ui.design.listing import KIND
from ui.forms import card_icon
from ui.shell import OpenProject, TryCard, Workspace, action, no_mnemonic
from ui.shell.widgets import Slot

Keys = QKeySequence.StandardKey
# The definitions that the last copy needs, by its game and its text. They are kept here, since
# PySide crashes at exit while the clipboard holds a QMimeData that Python made.
_carried: dict[tuple[str, str], list[Definition]] = {}


class CardActions(QObject):
    # A new card is selected, and wants a name.
    added = Signal()

    def __init__(self, workspace: Workspace, browser: Browser, desk: ArtActions) -> None:
        super().__init__(browser)
        self._workspace, self._browser, self._desk = workspace, browser, desk
        self._opened: OpenProject = workspace.opened
        self.kinds = QMenu(tr("Add a card of a kind"), browser)
        self.kinds.aboutToShow.connect(self._fill_kinds)
        self.add = action(self, tr("Add a card"), self._add, icon_name="plus", shortcut="Ctrl+N")
        self.add.setIconText(tr("Add"))
        self.duplicate = action(
            self, tr("Duplicate"), self._duplicate, icon_name="copy-plus", shortcut="Ctrl+D"
        )
        self.delete = self._on_views(tr("Delete"), self._delete, "trash", "Ctrl+Del")
        self.clear = self._on_views(tr("Clear the cells"), self._clear, "eraser", "Del")
        self.copy = self._on_views(tr("Copy"), self._copy, "copy", Keys.Copy)
        self.paste = self._on_views(tr("Paste"), self._paste, "clipboard-paste", Keys.Paste)
        self.earlier = self._on_views(
            tr("Move earlier"), partial(self._move, -1), "arrow-up", "Alt+Up"
        )
        self.later = self._on_views(
            tr("Move later"), partial(self._move, 1), "arrow-down", "Alt+Down"
        )
        self.try_card = action(
            self, tr("Try this card"), self._try, icon_name="play", shortcut="F5"
        )
        for view in browser.views.values():
            view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
            view.addActions([self.copy, self.paste, self.duplicate, self.earlier, self.later])
            view.addActions([self.try_card, *[self.clear] * (view is browser.sheet), self.delete])
        browser.selection_changed.connect(self._enable)
        browser.table.typed.connect(self._store_cells)
        browser.dice.add_wanted.connect(self._add_at)
        browser.gallery.dropped.connect(self._take_picture)

    def add_card(self, kind: str, values: Mapping[str, object] | None = None) -> None:
        card_set = self._settled()
        beside = next((c for c in reversed(self._browser.cards) if c.kind == kind), None)
        card = card_set.edited(next_card(card_set, kind, beside), values or {})
        last = next((c for c in reversed(card_set.cards) if c.kind == kind), None)
        after = neighbour.id if (neighbour := beside or last) else None
        self._opened.edit(tr("Add a card"), card_set.with_cards([card], after))
        self._browser.reveal([card.id])
        self.added.emit()

    def borrow_cards(self, lacking: Collection[str]) -> None:
        card_set = self._settled()
        if cards := borrowed_cards(card_set, lacking):
            self._opened.edit(tr("Fill from the starter"), card_set.with_cards(cards))
        said = nmsg("Added {n} card.", "Added {n} cards.", len(cards))
        self._opened.notify(said.text())

    def _on_views(self, text: str, does: Slot, picture: str, keys: str | Keys) -> QAction:
        """Its keys work only in the views, since a text box has its own use for them."""
        made = action(self, text, does, icon_name=picture, shortcut=keys)
        made.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        return made

    def _settled(self) -> CardSet:
        """The set, with whatever was being typed."""
        self._workspace.commit()
        return self._browser.table.card_set

    def _enable(self) -> None:
        browser = self._browser
        some, in_table = bool(browser.selected), browser.view is browser.sheet
        for each in (self.duplicate, self.delete, self.copy):
            each.setEnabled(some)
        for each in (self.earlier, self.later):
            each.setEnabled(
                some and browser.query.sort is None and browser.view is not browser.dice
            )
        self.clear.setEnabled(some and in_table)
        self.delete.setShortcuts(
            [QKeySequence("Ctrl+Del"), *[QKeySequence("Del")] * (not in_table)]
        )
        self.try_card.setVisible(browser.table.card_set.offers(Offer.PLAY))
        self.try_card.setEnabled(len(browser.selected) == 1)

    def _fill_kinds(self) -> None:
        self.kinds.clear()
        for kind in self._browser.table.card_set.spec.kinds:
            entry = self.kinds.addAction(card_icon(kind.icon), no_mnemonic(say(kind.label)))
            entry.triggered.connect(partial(self._add_of, kind.name))

    def _add_of(self, kind: str) -> None:
        self.add_card(kind)

    def _add(self) -> None:
        if kind := self._browser.query.kind:
            self.add_card(kind)
        else:
            self.kinds.popup(self._browser.view.mapToGlobal(self._browser.view.rect().topLeft()))

    def _add_at(self, place: Mapping[str, object]) -> None:
        if kind := self._browser.query.kind:
            self.add_card(kind, place)

    def _duplicate(self) -> None:
        card_set = self._settled()
        copies = copies_of(card_set, self._browser.cards)
        self._opened.edit(tr("Duplicate"), card_set.with_cards(copies, self._browser.selected[-1]))
        self._browser.reveal([card.id for card in copies])

    def _delete(self) -> None:
        card_set, ids = self._settled(), self._browser.selected
        said = nmsg("Deleted {n} card.", "Deleted {n} cards.", len(ids))
        after, notes = with_maps_following(card_set, card_set.without_cards(ids))
        self._opened.edit(tr("Delete"), after)
        self._opened.notify(tr("{done} Undo takes that back.", done=in_a_row([said, *notes])))

    def _move(self, way: int) -> None:
        """Past the next listed card, which need not be the next in the set."""
        card_set, table = self._settled(), self._browser.table
        rows = [table.rows[id] for id in self._browser.selected]
        passed = (max(rows) if way > 0 else min(rows)) + way
        if 0 <= passed < len(table.cards):
            rest = list(card_set.without_cards(self._browser.selected).cards)
            at = rest.index(table.cards[passed]) + (way > 0)
            cards = (*rest[:at], *self._browser.cards, *rest[at:])
            self._opened.edit(tr("Move cards"), replace(card_set, cards=cards))
            self._browser.reveal(self._browser.selected)

    def _try(self) -> None:
        self._opened.request(TryCard(self._settled().id, self._browser.selected[0]))

    def _copy(self) -> None:
        """Cells from the table, and whole cards from the other views."""
        self._settled()
        browser, table = self._browser, self._browser.table
        if browser.view is not browser.sheet:
            block = cards_to_block(browser.cards)
            copied = [Cell(card.id, name) for card in browser.cards for name in card.fields]
        else:
            cells = set(browser.sheet.selected_cells())
            rows, columns = (sorted(set(each)) for each in zip(*cells, strict=True))
            block = [
                [table.columns[c].spelled(table.cards[r]) * ((r, c) in cells) for c in columns]
                for r in rows
            ]
            copied = [table.cell(*cell) for cell in cells]
        QGuiApplication.clipboard().setText(text := block_to_text(block))
        _carried.clear()
        _carried[table.card_set.game, text] = carried_by(table.card_set, copied)

    def _paste(self) -> None:
        self._settled()
        data: QMimeData | None = QGuiApplication.clipboard().mimeData()
        if data is None:
            return
        # A spreadsheet offers a picture of its cells too, but a copied picture has no such text.
        if holds_picture(data) and (data.hasUrls() or not data.text()):
            self._desk.take([Cell(id, "art") for id in self._browser.selected], data)
        elif data.text():
            try:
                card_set = self._browser.table.card_set
                carried = _carried.get((card_set.game, data.text().replace("\r\n", "\n")), ())
                card_set, differing = with_carried(card_set, carried)
                self._paste_block(card_set, text_to_block(data.text()))
            except InputError as error:
                self._browser.refuse(error.text())
                return
            if differing:
                names = Listing([definition.label for definition in differing])
                self._opened.notify(tr("This set keeps its own rules for: {names}.", names=names))

    def _paste_block(self, card_set: CardSet, block: list[list[str]]) -> None:
        browser, table = self._browser, self._browser.table
        cells = browser.sheet.selected_cells() if browser.view is browser.sheet else []
        if cells and len(block) == len(block[0]) == 1:
            self._fill(cells, block[0][0], card_set)
            return
        if copied := cards_from_block(card_set, block):
            pasted, reached = card_set.with_cards(copied), [card.id for card in copied]
        else:
            # With no cell selected, the rows are new cards.
            top, left = map(min, zip(*cells, strict=True)) if cells else (len(table.cards), 0)
            fields = [None if each.field is KIND else each.key for each in table.columns[left:]]
            ids = [card.id for card in table.cards[top:]]
            pasted, reached = with_block(card_set, block, ids, fields, browser.query.kind)
        self._opened.edit(tr("Paste"), pasted)
        browser.reveal(reached)

    def _clear(self) -> None:
        self._fill(self._browser.sheet.selected_cells(), "")

    def _fill(
        self, cells: list[tuple[int, int]], value: str, card_set: CardSet | None = None
    ) -> None:
        table = self._browser.table
        typed = (table.cell(*cell) for cell in cells if table.columns[cell[1]].field is not KIND)
        self._store_cells(dict.fromkeys(typed, value), card_set)

    def _store_cells(self, values: Mapping[Cell, object], card_set: CardSet | None = None) -> None:
        card_set = card_set or self._browser.table.card_set
        cards = [card_set.by_id[id] for id in {cell.card_id for cell in values}]
        try:
            self._opened.edit(edit_label(cards), with_cells(card_set, values))
        except InputError as error:
            self._browser.refuse(error.text())

    def _take_picture(self, card_id: str, data: QMimeData) -> None:
        self._desk.take([Cell(card_id, "art")], data)
