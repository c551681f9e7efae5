"""What a game's screen implements."""

from collections.abc import Collection, Iterable, Sequence
from enum import Enum, auto
from typing import ClassVar

from PySide6.QtWidgets import QWidget

from cards.card_set import CardSet
from cards.messages import Wording, msg, say
from cards.model import Field, Json
from manager.engine import Event, Question
from ui.screens.controller import GameTable
from ui.screens.moments import Lesson, Moment

# A control with this property takes both clicks of a double one, as an attack does.
REPEATS = "repeats"


class View(Enum):
    PLAY = auto()
    # A step of the timeline: things may be pointed at, and nothing can be done.
    REPLAY = auto()
    # The players' view, large, with no secrets and no controls.
    TV = auto()


class Setup(QWidget):
    """The choices made before a game starts, such as its difficulty."""

    # The options that a chapter's designer decides.
    scripted: ClassVar[tuple[Field, ...]] = ()
    # What playing at a real table means for this game, and what playing on screen does.
    at_a_table: ClassVar[Wording] = msg("You roll real dice, and enter each roll.")
    on_screen: ClassVar[Wording] = msg("The app rolls the dice.")

    def __init__(self, cards: CardSet, options: Json) -> None:
        super().__init__()

    def options(self) -> Json:
        """For `Game.start`. The workspace adds `players` and `names`."""
        return {}

    def largest_party(self, seats: int) -> int:
        """How many of the game's `seats` the cards can fill."""
        return seats

    def fix(self, names: Collection[str]) -> None:
        """Disables the controls of the options that the chapter has decided."""

    def seat(self, names: Sequence[str]) -> None:
        """Tells who plays, whenever that changes. A name may be empty."""

    def use_real_dice(self, real: bool) -> None:
        """Tells whether the game will start at a real table, whenever that changes."""


class GameScreen(QWidget):
    """The board, the cards and the controls. The log, undo and the like stand around it.

    A screen is made afresh when the session, its cards, the language or the theme changes.
    """

    setup: ClassVar[type[Setup]] = Setup
    # Players sit down and get up during the game, so it starts without asking who plays.
    open_seating: ClassVar[bool] = False
    # Answers that the screen gives without asking. They undo and redo with the step before.
    unasked: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, table: GameTable, view: View) -> None:
        super().__init__()
        self.table = table
        self.view = view

    def show_position(self, events: Sequence[Event]) -> None:
        """Draws `table.game`, which `events` led to. There are none after a jump, such as undo."""
        raise NotImplementedError

    def answers(self, question: Question) -> bool:
        """Whether the screen has controls for this. If not, the legal answers are listed."""
        return not question.chance

    def asking(self) -> str:
        """The question, for the bar that lists its answers. A long one would make the bar grow."""
        return say(self.for_table(self.table.game.prompt()))

    def for_table(self, words: Wording) -> Wording:
        """The engine's words, with the players' names in the place of their heroes'."""
        return words

    def label(self, answer: str) -> Wording:
        return self.for_table(self.table.game.label(answer))

    def narrate(self, event: Event, cards: CardSet) -> Wording | None:
        """The log's line. `cards` are those that the game had at the time."""
        return event.sentence(cards)

    def drawn_card(self, answer: str) -> str:
        """The id of the card that this answer says was drawn, if it is such an answer."""
        return ""

    def moments(self, events: Sequence[Event]) -> Iterable[Moment]:
        """What among `events` deserves more than a line of the log, short of the game's end."""
        return ()

    def lessons(self) -> Iterable[Lesson]:
        """What a newcomer needs to know of the screen as it stands, the most needed first."""
        return ()

    def cards_in_play(self) -> Sequence[str]:
        """The ids of the cards face up on the table, for notes and keyword reminders."""
        raise NotImplementedError

    def corrections(self) -> QWidget:
        """A new panel that overrules the position through `table.correct`."""
        raise NotImplementedError
