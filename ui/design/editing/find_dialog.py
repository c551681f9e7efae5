"""Find and replace."""

from collections.abc import Collection

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from cards.card_set import CardSet
from cards.messages import nmsg, say, tr
from cards.model import Art
from cards.sets import Cell, Search, find, replace_all
from ui.design.listing import columns_of
from ui.shell import Dialog, OpenProject, label, row

LISTED = 200


class FindDialog(Dialog):
    """Shows each text as it would become. Double-clicking one closes it with that `cell`."""

    def __init__(
        self, parent: QWidget, opened: OpenProject, card_set: CardSet, selected: Collection[str]
    ) -> None:
        super().__init__(parent, tr("Find and replace"), tr("Replace all"))
        self._opened, self._card_set, self._selected = opened, card_set, frozenset(selected)
        self._found: list[Cell] = []
        self.cell: Cell | None = None
        self.text, self.replacement, self.field = QLineEdit(), QLineEdit(), QComboBox()
        self._titles = {
            column.key: column.title
            for kind in card_set.spec.kinds
            for column in columns_of(card_set, kind.name)
            if not isinstance(column.field.type, Art)
        }
        self.field.addItem(tr("Every text, in every language"))
        for key, title in self._titles.items():
            self.field.addItem(title, key)
        self._case, self._whole = QCheckBox(tr("Match case")), QCheckBox(tr("Whole words"))
        self._within = QCheckBox(tr("Only the selected cards"))
        self._within.setEnabled(bool(selected))
        form = QFormLayout()
        form.addRow(tr("Find"), self.text)
        form.addRow(tr("Replace with"), self.replacement)
        form.addRow(tr("Look in"), self.field)
        self.tree, self._count = QTreeWidget(), label(role="muted")
        self.tree.setRootIsDecorated(False)
        self.tree.setHeaderLabels([tr("Card"), tr("Field"), tr("Before"), tr("After")])
        for place, width in enumerate((140, 110, 230)):
            self.tree.setColumnWidth(place, width)
        self.body.addLayout(form)
        self.body.addLayout(row(self._case, self._whole, self._within, None, spacing=16))
        self.body.addWidget(self.tree, 1)
        self.body.addWidget(self._count)
        for line in (self.text, self.replacement):
            line.textChanged.connect(self._look)
        for box in (self._case, self._whole, self._within):
            box.toggled.connect(self._look)
        self.field.currentIndexChanged.connect(self._look)
        self.tree.itemDoubleClicked.connect(self._go)
        self.resize(780, 520)
        self._look()
        self.text.setFocus()

    def apply(self) -> None:
        card_set = self._opened.find(self._card_set.id) or self._card_set
        replaced, count = replace_all(card_set, self._search(), self.replacement.text())
        self._opened.edit(tr("Replace all"), replaced)
        self._opened.notify(nmsg("Replaced {n} match.", "Replaced {n} matches.", count).text())

    def _search(self) -> Search:
        ticks = self._case.isChecked(), self._whole.isChecked()
        within = self._selected if self._within.isChecked() else None
        return Search(self.text.text(), *ticks, self.field.currentData(), within)

    def _look(self) -> None:
        search = self._search()
        self._found = find(self._card_set, search)
        self.tree.clear()
        for card_id, key in self._found[:LISTED]:
            card = self._card_set.by_id[card_id]
            text, match = card.text(key), search.pattern.search(card.text(key))
            start = max((match.start() if match else 0) - 14, 0)
            after = search.pattern.sub(lambda _: self.replacement.text(), text)
            near = ("…" * bool(start) + " ".join(t[start:][:120].split()) for t in (text, after))
            QTreeWidgetItem(self.tree, [say(card.title), self._titles.get(key, key), *near])
        cards = len({cell.card_id for cell in self._found})
        self._count.setText(nmsg("Found on {n} card", "Found on {n} cards", cards).text())
        self.accept_button.setEnabled(bool(self._found))
        self.error.hide()

    def _go(self, item: QTreeWidgetItem) -> None:
        self.cell = self._found[self.tree.indexOfTopLevelItem(item)]
        self.reject()
