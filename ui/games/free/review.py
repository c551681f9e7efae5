"""After the game: what became of each card, and the notes that were pinned to it."""

from collections import defaultdict
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTabBar, QTreeWidget, QTreeWidgetItem, QWidget

from cards.messages import Wording, msg, say, tr
from manager.games.free.state import Play
from manager.games.free.views import Use, uses
from ui.drawing import CardView
from ui.games.free.commands import Asker
from ui.games.free.faces import Faces
from ui.shell import OpenProject, button, column, label, plain_tip, reported, row, scrolling, spoken

CARD = Qt.ItemDataRole.UserRole
NOTES = 5
LISTS: tuple[tuple[Wording, Callable[[Use], object]], ...] = (
    (msg("All cards"), lambda use: True),
    (msg("Drawn"), lambda use: use.drawn),
    (msg("Played"), lambda use: use.played),
    (msg("Never left a hand"), lambda use: use.held),
    (msg("Never seen"), lambda use: not any(use[1:])),
)


class Review(QWidget):
    def __init__(self, faces: Faces, opened: OpenProject | None, asker: Asker) -> None:
        super().__init__()
        self._faces, self._opened = faces, opened
        self._uses: list[Use] = []
        self._notes: defaultdict[str, list[str]] = defaultdict(list)
        self.tabs = QTabBar(expanding=False)
        for title, _ in LISTS:
            self.tabs.addTab(say(title))
        self.list = spoken(QTreeWidget(), tr("Cards"))
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        counts = (tr("Drawn"), tr("Played"), tr("Discarded"), tr("Never left a hand"))
        self.list.setHeaderLabels([tr("Card"), *counts, tr("Notes")])
        self.list.setColumnWidth(0, 150)
        for place in range(1, NOTES):
            self.list.header().setSectionResizeMode(place, QHeaderView.ResizeMode.ResizeToContents)
        self.list.setSortingEnabled(True)
        self.list.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self.card, self.notes = CardView(), label(wrap=True)
        self.card.setFixedSize(200, 280)
        self._buttons = (
            button(tr("Pin a note…"), lambda: asker.pin_note(self._chosen()), icon_name="pin"),
            button(
                tr("Edit the card"), lambda: asker.edit_card(self._chosen()), icon_name="pencil"
            ),
        )
        notes = scrolling(column(self.notes, None, margin=4))
        notes.setFixedWidth(200)
        beside = column(self.card, (notes, 1), *self._buttons, spacing=6)
        heading = label(tr("What became of the cards"), "heading")
        self.setLayout(column(heading, self.tabs, (row((self.list, 1), beside), 1), spacing=6))
        self.setFocusProxy(self.list)
        self.tabs.currentChanged.connect(self._fill)
        self.list.currentItemChanged.connect(self._show_card)
        if opened:
            opened.notes_changed.connect(self._fill)

    def show_play(self, play: Play) -> None:
        self._uses = uses(play)
        for place, (title, holds) in enumerate(LISTS):
            self.tabs.setTabText(place, f"{say(title)}  {sum(map(bool, map(holds, self._uses)))}")
        self._fill()

    def _chosen(self) -> str:
        item = self.list.currentItem()
        return str(item.data(0, CARD)) if item else ""

    def _fill(self) -> None:
        self._notes.clear()
        with reported(self):
            for note in self._opened.project.notes.of(self._faces.cards.id) if self._opened else ():
                self._notes[note.card_id].append(note.text)
        chosen, holds = self._chosen(), LISTS[self.tabs.currentIndex()][1]
        self.list.clear()
        items = {use.card.id: self._row(use) for use in self._uses if holds(use)}
        self.list.addTopLevelItems(list(items.values()))
        if current := items.get(chosen) or self.list.topLevelItem(0):
            self.list.setCurrentItem(current)
        self._show_card()

    def _row(self, use: Use) -> QTreeWidgetItem:
        item, notes = QTreeWidgetItem([self._faces.name(use.card.id)]), self._notes[use.card.id]
        item.setData(0, CARD, use.card.id)
        for place, count in enumerate(use[1:], 1):
            item.setData(place, Qt.ItemDataRole.DisplayRole, count)
            item.setTextAlignment(place, Qt.AlignmentFlag.AlignCenter)
        item.setText(NOTES, " · ".join(" ".join(note.split()) for note in notes))
        item.setToolTip(NOTES, plain_tip("\n".join(notes)))
        return item

    def _show_card(self) -> None:
        chosen = self._chosen()
        self.card.show_drawing(self._faces.side(chosen, True) if chosen else None)
        self.notes.setText("\n\n".join(self._notes[chosen]))
        for each in self._buttons:
            each.setEnabled(bool(chosen))
