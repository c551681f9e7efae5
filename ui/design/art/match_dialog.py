"""The pictures of a folder that are named like cards, to be looked over before they go in."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from cards.card_set import CardSet
from cards.messages import nmsg, say, tr
from ui.shell import Dialog, label


class MatchDialog(Dialog):
    """A card that has art already starts unticked."""

    def __init__(
        self, parent: QWidget, card_set: CardSet, folder: Path, matches: Mapping[str, Path]
    ) -> None:
        super().__init__(parent, tr("Match a folder of pictures"), tr("Use these pictures"))
        self._items: dict[str, QTreeWidgetItem] = {}
        tree = QTreeWidget()
        tree.setRootIsDecorated(False)
        tree.setHeaderLabels([tr("Card"), tr("Picture"), tr("Replaces")])
        for card in card_set.cards:
            if card.id in matches:
                old = card.picture("art")
                replaced = old.name if old and old.digest else ""
                file = matches[card.id].relative_to(folder).as_posix()
                item = self._items[card.id] = QTreeWidgetItem(
                    tree, [say(card.title), file, replaced]
                )
                item.setCheckState(
                    0, Qt.CheckState.Unchecked if replaced else Qt.CheckState.Checked
                )
        tree.setColumnWidth(0, 220)
        tree.setColumnWidth(1, 220)
        found = nmsg(
            "Pictures were found for {found} of {n} card.",
            "Pictures were found for {found} of {n} cards.",
            len(card_set.cards),
            found=len(self._items),
        )
        self.body.addWidget(label(found.text(), wrap=True))
        self.body.addWidget(tree, 1)
        self.resize(660, 460)

    def chosen(self) -> list[str]:
        ticked = Qt.CheckState.Checked
        return [id for id, item in self._items.items() if item.checkState(0) == ticked]
