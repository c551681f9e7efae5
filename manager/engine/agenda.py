"""The agenda: a stack of what is still to be asked or done. Its last step is next.

Steps are plain data, so anything can stop for a roll or a choice, be stored, and go on later.
"""

from collections.abc import Callable, Mapping
from sys import intern
from typing import Generic, NamedTuple, Protocol, TypeVar

from manager.engine.events import Event
from manager.engine.game import Question


class Frame(NamedTuple):
    """An ability's rule that is set off or under way, or the cause of a blow."""

    # Pieces go by numbers of the game's own. 0 is nobody.
    holder: int
    # The card that it stands on, or that gave the status.
    card: str = ""
    # Tells two copies of an ability apart.
    slot: str = ""
    # The definition's id, and which of its rules this is.
    ability: str = ""
    rule: int = 0
    n: int | str = 0
    other: int = 0
    lost: int = 0
    # The kinds of harm, such as `attack` or `fire`.
    kinds: tuple[str, ...] = ()
    # The rules that led to this one, none of which it can set off again (A8).
    causes: tuple[str, ...] = ()
    power: int = 0
    # 0 until it starts, and then one more than the tests and effects that are done.
    done: int = 0
    # What the dice and the player have said so far, for the test or the effect in hand.
    rolls: tuple[int, ...] = ()


class Step(NamedTuple):
    """Which fields it uses depends on its name."""

    name: str
    # A monster's number, or a seat.
    piece: int = 0
    at: tuple[int, int] | None = None
    card: str = ""
    # How much of it is done.
    done: int = 0
    frame: Frame | None = None


_STEPS: dict[str, list[Step]] = {}
_PIECES_KEPT = 64


def _plain(name: str) -> str:
    """An interned string is looked up far quicker than the enum's member that equals it."""
    return intern(format(name))


def piece_step(name: str, piece: int = 0) -> Step:
    """Needed several times a round, and quicker to find than to make."""
    if not 0 <= piece < _PIECES_KEPT:
        return Step(name, piece)
    steps = _STEPS.get(name)
    if steps is None:
        steps = _STEPS[name] = [Step(_plain(name), each) for each in range(_PIECES_KEPT)]
    return steps[piece]


class Play(Protocol):
    """What a game's rules work on."""

    agenda: list[Step]
    # What has happened since the last answer.
    events: list[Event]


P = TypeVar("P", bound=Play)
T = TypeVar("T")


def _by_name(meanings: Mapping[str, T]) -> dict[str, T]:
    return {_plain(name): meaning for name, meaning in meanings.items()}


class Flow(Generic[P]):
    """What each name of a step means."""

    def __init__(
        self,
        automatic: Mapping[str, Callable[[P, Step], None]],
        questions: Mapping[str, Question],
        rolled: Mapping[str, Callable[[P, Step, int], None]] | None = None,
    ) -> None:
        # Steps that run by themselves. Each has left the agenda when it is called.
        self.automatic = _by_name(automatic)
        self.questions = _by_name(questions)
        # What follows a roll, for the questions that a die answers.
        self.rolled = _by_name(rolled or {})

    def advance(self, play: P) -> None:
        """Plays on until something must be asked."""
        agenda, automatic = play.agenda, self.automatic
        while agenda and (run := automatic.get(agenda[-1].name)) is not None:
            run(play, agenda.pop())

    def roll(self, play: P, face: int) -> None:
        step = play.agenda.pop()
        self.rolled[step.name](play, step, face)

    def can_wait_at(self, agenda: list[Step]) -> bool:
        """Whether a stored game could have this agenda: known steps, with a question on top."""
        known = all(step.name in self.automatic or step.name in self.questions for step in agenda)
        return known and not (agenda and agenda[-1].name in self.automatic)
