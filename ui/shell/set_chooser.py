"""The list from which the current set is picked."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox

from cards.messages import tr
from ui.shell.icons import icon
from ui.shell.open_project import OpenProject


class SetChooser(QComboBox):
    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self.setAccessibleName(tr("Card set"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumWidth(140)
        self.setMaximumWidth(240)
        self.setPlaceholderText(tr("No sets yet"))
        self._refill()
        opened.sets_changed.connect(self._refill)
        opened.current_changed.connect(self._refill)
        self.currentIndexChanged.connect(self._chosen)

    def _refill(self) -> None:
        with QSignalBlocker(self):
            self.clear()
            for card_set in self._opened.sets:
                self.addItem(icon("layers"), card_set.name, card_set.id)
            if current := self._opened.current:
                self.setCurrentIndex(self.findData(current.id))
            self.setEnabled(bool(self._opened.sets))

    def _chosen(self) -> None:
        self._opened.select(self.currentData())
