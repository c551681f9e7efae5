"""The words and the slots of one line of a rule, wrapped like text."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from cards.messages import labelled, say
from ui.design.abilities.sentence import Slot
from ui.shell import no_mnemonic, plain_tip

HEIGHT, GAP = 28, 5
_COMMANDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class Chip(QPushButton):
    """A click or Enter opens its list. So does typing, which starts the search."""

    # Its slot's key, and what was typed.
    wanted = Signal(str, str)

    def __init__(self, slot: Slot, role: str | None = None) -> None:
        super().__init__(no_mnemonic(slot.text), autoDefault=True)
        self.key = slot.key
        look = "lacking" if slot.lacking else "leading" if slot.leads else "slot"
        self.setProperty("role", role or look)
        self.setAccessibleName(say(slot.name if role else labelled(slot.name, slot.text)))
        self.setToolTip(plain_tip(say(slot.name)))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = event.text().strip()
        if typed and typed.isprintable() and not event.modifiers() & _COMMANDS:
            self.wanted.emit(self.key, typed)
        else:
            super().keyPressEvent(event)

    def _open(self) -> None:
        self.wanted.emit(self.key, "")


class Flow(QWidget):
    def __init__(self, parts: Sequence[QWidget]) -> None:
        super().__init__()
        self._parts = parts
        for part in parts:
            part.setParent(self)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return self._places(width)[-1].bottom() + 1

    def sizeHint(self) -> QSize:
        return QSize(200, HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for part, place in zip(self._parts, self._places(self.width()), strict=True):
            part.setGeometry(place)

    def _places(self, width: int) -> list[QRect]:
        x, y, found = 0, 0, []
        for part in self._parts:
            wanted = min(max(part.sizeHint().width(), HEIGHT * isinstance(part, Chip)), width)
            if x and x + wanted > width:
                x, y = 0, y + HEIGHT + GAP
            found.append(QRect(x, y, wanted, HEIGHT))
            x += wanted + GAP
        return found
