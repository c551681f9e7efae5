"""What a form expects of the widget that edits one field."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from cards.card_set import CardSet
from cards.model import Card, Plain
from ui.shell import row, set_role


class Editor(QWidget):
    """It holds what was typed, valid or not: the field's type is the judge."""

    # The user changed the value.
    edited = Signal()
    # The user is done with it for now, so there is no need to wait for a pause.
    finished = Signal()

    # Small enough to share a line with others.
    narrow = False

    def value(self) -> object:
        raise NotImplementedError

    def set_value(self, value: Plain) -> None:
        """Emits nothing."""
        raise NotImplementedError

    def set_context(self, card_set: CardSet, card: Card | None) -> None:
        """For an editor whose choices come from the set."""

    def tools(self) -> list[QWidget]:
        """Small buttons to stand beside the field's caption. Asked for once."""
        return []

    def mark(self, *, faulty: bool) -> None:
        if (control := self.focusProxy()) is not None:
            set_role(control, "error" if faulty else None)

    def hold(self, control: QWidget) -> None:
        """Makes `control` the whole of this editor."""
        self.setLayout(row(control))
        self.setFocusProxy(control)

    def settle(self) -> None:
        """Announces a change that is whole at once, such as a pick from a list."""
        self.edited.emit()
        self.finished.emit()


def claims_undo(event: QEvent) -> bool:
    """Whether a text box is about to keep Undo for itself, when the window has one history."""
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and any(map(event.matches, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)))
    )
