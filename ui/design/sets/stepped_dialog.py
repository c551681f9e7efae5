"""A dialog whose changes to a set are one undo step."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cards.card_set import CardSet
from cards.messages import InputError, tr
from ui.shell import Dialog, OpenProject

Step = Callable[[CardSet], CardSet]


class SteppedDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, opened: OpenProject, card_set: CardSet) -> None:
        super().__init__(parent, title, tr("OK"))
        self._opened, self._card_set = opened, card_set
        # Kept as steps, since a linked spreadsheet may change the set while this is open.
        self._steps: list[Step] = []

    def _show(self) -> None:
        """Shows `_card_set`, which has the steps so far."""
        raise NotImplementedError

    def _take(self, step: Step) -> bool:
        try:
            self._card_set = step(self._card_set)
        except InputError as error:
            self._show()
            self.refuse(error)
            return False
        self._steps.append(step)
        self.error.hide()
        self._show()
        return True

    def _changed(self) -> CardSet:
        """The set as it is now, after every step."""
        card_set = self._opened.find(self._card_set.id) or self._card_set
        for step in self._steps:
            card_set = step(card_set)
        return card_set
