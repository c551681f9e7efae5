"""The parts of a corrections panel that set a piece's tokens, and its abilities' uses."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from cards.messages import say
from manager.abilities.correcting import uses
from manager.abilities.state import Host
from ui.shell import Pick, column, label, row, spoken


class Count(NamedTuple):
    name: str
    now: int
    most: int


def token_counts(play: Host, piece: int) -> dict[str, Count]:
    lexicon, held = play.book.lexicon, play.abilities.tokens.get(piece, {})
    statuses = map(lexicon.status, (*(status.name for status in lexicon.statuses), *held))
    return {s.name: Count(say(s.label), held.get(s.name, 0), s.most) for s in statuses}


def use_counts(play: Host, piece: int) -> dict[str, Count]:
    name = play.book.lexicon.label
    return {id: Count(say(name(id)), *left) for id, left in uses(play, piece).items()}


class Counter(QWidget):
    """A list of things, and the number of the one that is picked. With none it is hidden."""

    # With the thing's key, and the number.
    edited = Signal(str, int)

    def __init__(self, caption: str) -> None:
        super().__init__()
        self._counts: Mapping[str, Count] = {}
        self.things = Pick(caption, letters=6)
        self.number = spoken(QSpinBox(), caption)
        self.number.setKeyboardTracking(False)
        self.number.setMinimumWidth(60)
        line = row((self.things, 1), self.number)
        self.setLayout(column(label(caption, "section"), line, spacing=1))
        self.things.activated.connect(self._show_number)
        self.number.valueChanged.connect(self._edit)

    def show_counts(self, counts: Mapping[str, Count]) -> None:
        self._counts = counts
        self.things.offer((key, count.name) for key, count in counts.items())
        self.setHidden(not counts)
        self._show_number()

    def _show_number(self) -> None:
        if count := self._counts.get(self.things.currentData()):
            with QSignalBlocker(self.number):
                self.number.setMaximum(count.most)
                self.number.setValue(count.now)

    def _edit(self, value: int) -> None:
        self.edited.emit(self.things.currentData(), value)
