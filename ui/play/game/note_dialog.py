"""Pins a note to a card, for the designer to find in Design."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from cards.card_set import CardSet
from cards.messages import InputError, msg, say, tr
from ui.shell import Dialog, OpenProject, Pick, column, label, spoken


class NoteDialog(Dialog):
    def __init__(
        self, parent: QWidget, opened: OpenProject, cards: CardSet, first: Sequence[str]
    ) -> None:
        """The cards with the ids `first` head the list."""
        self._opened, self._cards = opened, cards
        self.card = Pick(tr("Card"))
        self.card.setMaxVisibleItems(16)
        leading = [id for id in dict.fromkeys(first) if id in cards.by_id]
        for id in dict.fromkeys((*leading, *cards.by_id)):
            card = cards.by_id[id]
            self.card.addItem(f"{say(card.title)} · {say(cards.kind(card.kind).label)}", id)
        if leading:
            self.card.insertSeparator(len(leading))
        self.text = spoken(QPlainTextEdit(tabChangesFocus=True), tr("Note"))
        about = label(tr("It will show beside the card in Design."), "muted")
        super().__init__(parent, tr("Pin a note"), tr("Pin"), column(self.card, self.text, about))
        self.text.setFocus()

    def apply(self) -> None:
        text, card_id = self.text.toPlainText(), self.card.currentData()
        if not (text.strip() and card_id):
            raise InputError(msg("Write the note first."))
        self._opened.project.notes.pin(self._cards.id, card_id, text)
        self._opened.notes_changed.emit()
