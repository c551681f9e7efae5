"""The set's kinds of card, each with its count."""

from collections import Counter

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from cards.card_set import CardSet
from cards.messages import say, tr
from cards.model import Kind
from ui.forms import card_icon
from ui.shell import colours, icon, plain_tip


class KindList(QTreeWidget):
    # A kind's name, or None for all of them.
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._kinds: list[str | None] = []
        self._shown: tuple[Kind, ...] = ()
        self.setAccessibleName(tr("Kinds of card"))
        self.setProperty("role", "plain")
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setAllColumnsShowFocus(True)
        self.setIconSize(QSize(20, 20))
        self.setFixedWidth(194)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(20)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.currentItemChanged.connect(self._announce)

    def show_set(self, card_set: CardSet, chosen: str | None) -> None:
        with QSignalBlocker(self):
            if card_set.spec.kinds != self._shown:
                self._fill(card_set)
            counts: Counter[str | None] = Counter(card.kind for card in card_set.cards)
            counts[None] = len(card_set.cards)
            for place, kind in enumerate(self._kinds):
                if item := self.topLevelItem(place):
                    item.setText(1, str(counts[kind]))
                    if kind == chosen:
                        self.setCurrentItem(item)
        self.setVisible(len(card_set.spec.kinds) > 1)

    def _fill(self, card_set: CardSet) -> None:
        kinds = card_set.spec.kinds
        self._shown, self._kinds = kinds, [None, *(kind.name for kind in kinds)]
        self.clear()
        entries = [(icon("layers"), tr("All cards"))]
        for picture, text in entries + [(card_icon(k.icon), say(k.plural)) for k in kinds]:
            item = QTreeWidgetItem(self, [text])
            item.setIcon(0, picture)
            item.setToolTip(0, plain_tip(text))
            item.setSizeHint(0, QSize(0, 34))
            item.setForeground(1, QColor(colours().muted))
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

    def _announce(self, item: QTreeWidgetItem | None) -> None:
        if item is not None:
            self.picked.emit(self._kinds[self.indexOfTopLevelItem(item)])
