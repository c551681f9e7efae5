"""Ticking the cards to print."""

from collections.abc import Collection, Iterator

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from cards.card_set import CardSet
from cards.messages import nmsg, tr
from cards.model import fold
from ui.shell import Dialog, button, column, label, row

_TICKED, _CLEAR = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class CardPicker(Dialog):
    def __init__(self, parent: QWidget, card_set: CardSet, chosen: Collection[str]) -> None:
        super().__init__(parent, tr("Choose cards"), tr("OK"))
        self._cards = [card for card in card_set.cards if card.quantity]
        self._search = QLineEdit(placeholderText=tr("Search by name or kind"))
        self._search.setAccessibleName(tr("Search"))
        self._list, self._count = QListWidget(), label(role="muted")
        self._list.setAccessibleName(tr("Cards"))
        several = len(card_set.spec.kinds) > 1
        for card in self._cards:
            kind = f"  ·  {card_set.kind(card.kind).label}" if several else ""
            item = QListWidgetItem(card.title.text() + kind, self._list)
            item.setCheckState(_TICKED if card.id in chosen else _CLEAR)
        tick = button(tr("Tick all shown"), lambda: self._tick_shown(_TICKED))
        clear = button(tr("Clear all shown"), lambda: self._tick_shown(_CLEAR))
        self.body.addLayout(column(self._search, self._list, row(tick, clear, None, self._count)))
        self._search.textChanged.connect(self._filter)
        self._list.itemChanged.connect(self._recount)
        self._recount()
        self._search.setFocus()
        self.resize(480, 540)

    @property
    def chosen(self) -> frozenset[str]:
        pairs = zip(self._cards, self._items(), strict=True)
        return frozenset(card.id for card, item in pairs if item.checkState() == _TICKED)

    def _items(self) -> Iterator[QListWidgetItem]:
        return map(self._list.item, range(self._list.count()))

    def _filter(self, typed: str) -> None:
        wanted = fold(typed)
        for item in self._items():
            item.setHidden(wanted not in fold(item.text()))

    def _tick_shown(self, state: Qt.CheckState) -> None:
        with QSignalBlocker(self._list):
            for item in self._items():
                if not item.isHidden():
                    item.setCheckState(state)
        self._recount()

    def _recount(self) -> None:
        count = len(self.chosen)
        self._count.setText(nmsg("{n} card", "{n} cards", count).text())
        self.accept_button.setEnabled(bool(count))
