"""What a game shows for a moment over the board, and what it explains the first time."""

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from cards.messages import Wording, say

# In milliseconds: a glance, and then the time to read each letter.
GLANCE, LETTER, LONGEST = 1800, 22, 5000


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


@dataclass(frozen=True)
class Moment:
    title: Wording | str
    text: Wording | str = ""
    # The id of the card that acted, or else a game icon.
    card: str = ""
    icon: str = ""
    tone: Tone = Tone.PLAIN
    # It waits to be dismissed, or for the next step.
    stays: bool = False
    # The card's back is shown.
    back: bool = False
    # The game is over: its score and what each player did stand under the text.
    recap: bool = False


class Lesson(NamedTuple):
    """One thing on the screen, explained once on each computer."""

    key: str
    icon: str
    text: Wording


class Moments(QObject):
    """One queue for the game master's screen and the players', so that they show the same."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[Moment] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.skip)

    @property
    def current(self) -> Moment | None:
        return self._waiting[0] if self._waiting else None

    def add(self, moment: Moment) -> None:
        self._waiting.append(moment)
        if len(self._waiting) == 1:
            self._begin()

    def skip(self) -> None:
        if self._waiting:
            self._waiting.popleft()
            self._begin()

    def clear(self) -> None:
        if self._waiting:
            self._waiting.clear()
            self._begin()

    def _begin(self) -> None:
        self._timer.stop()
        if (moment := self.current) and not moment.stays:
            self._timer.start(min(LONGEST, GLANCE + LETTER * len(say(moment.text).encode())))
        self.changed.emit()
