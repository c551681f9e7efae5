"""What both map editors share: the card's two sides, and an undo stack of their own."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QLayout, QTabBar, QWidget

from cards.card_set import CardSet
from cards.messages import say, tr
from cards.model import Card, Field
from ui.shell import Dialog, action, confirm, row, tool_button


class SidesDialog(Dialog):
    """`sides` holds each side's map, in its field's spelling. `card_set` may gain cards."""

    def __init__(
        self, parent: QWidget, card_set: CardSet, card: Card, sides: Mapping[Field, str], side: str
    ) -> None:
        super().__init__(parent, tr("Map: {name}", name=card.title), tr("Done"))
        self.card_set, self.card = card_set, card
        self.sides = {field.name: value for field, value in sides.items()}
        self._given = card_set, dict(self.sides)
        self.history = QUndoStack(self)
        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setAccessibleName(tr("Side"))
        for field in sides:
            self.tabs.addTab(say(field.label))
        self.tabs.setCurrentIndex(list(self.sides).index(side))
        self.tabs.currentChanged.connect(self.refresh)
        self.resize(1120, 640)

    @property
    def side(self) -> str:
        return list(self.sides)[self.tabs.currentIndex()]

    def refresh(self) -> None:
        """Shows `sides` as they now are."""

    def change(self, sides: Mapping[str, str], merge: object = None) -> None:
        """One undo step. Changes in a row with the same `merge` key are one."""
        if (after := {**self.sides, **sides}) != self.sides:
            self.history.push(_Change(self, after, merge))

    def lay_out(self, tools: QLayout, body: QLayout) -> None:
        keys = QKeySequence.StandardKey
        undo = action(self, tr("Undo"), self.history.undo, icon_name="undo-2", shortcut=keys.Undo)
        redo = action(self, tr("Redo"), self.history.redo, icon_name="redo-2", shortcut=keys.Redo)
        for step, possible in (
            (undo, self.history.canUndoChanged),
            (redo, self.history.canRedoChanged),
        ):
            step.setEnabled(False)
            possible.connect(step.setEnabled)
        self.addActions([undo, redo])
        steps = [tool_button(step, with_text=False) for step in (undo, redo)]
        self.body.addLayout(row(self.tabs, 12, *steps, 12, (tools, 1), spacing=4))
        self.body.addLayout(body, 1)
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter in a number's box must not end the editing.
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def reject(self) -> None:
        question = tr("Discard the changes to this map?")
        if (self.card_set, self.sides) == self._given or confirm(
            self, question, tr("Discard"), danger=True
        ):
            super().reject()


class _Change(QUndoCommand):
    def __init__(self, dialog: SidesDialog, after: dict[str, str], merge: object) -> None:
        super().__init__()
        self._dialog, self._tab = dialog, dialog.tabs.currentIndex()
        self.before, self.after, self.merge = dialog.sides, after, merge

    def id(self) -> int:
        return -1 if self.merge is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not (isinstance(other, _Change) and other.merge == self.merge):
            return False
        self.after = other.after
        self.setObsolete(self.before == self.after)
        return True

    def redo(self) -> None:
        self._show(self.after)

    def undo(self) -> None:
        self._show(self.before)

    def _show(self, sides: dict[str, str]) -> None:
        self._dialog.sides = sides
        self._dialog.tabs.setCurrentIndex(self._tab)
        self._dialog.refresh()
