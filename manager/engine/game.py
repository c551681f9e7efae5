"""A game is plain state, a question, its legal answers, and `apply`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol, Self

from cards.card_set import CardSet
from cards.messages import Wording
from cards.model import Json
from manager.engine.dice import Dice
from manager.engine.events import Event


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    # Stopped by its players, in a game with no referee.
    ENDED = "ended"


class Question(NamedTuple):
    # The game's own word for what is asked, such as `action`, `roll` or `scar`.
    topic: str
    # Dice or a shuffled deck answer this one, not a player's will.
    chance: bool = False
    # A roll that picks a card, which a table with real cards wants to be asked for too.
    picks_card: bool = False
    # Who answers or holds the die, from 0. None is the whole table.
    seat: int | None = None


@dataclass(frozen=True)
class Summary:
    """How a game stands, for a campaign's records. Cards are named by id."""

    status: Status
    floor: int
    score: int
    # One for each seat.
    heroes: tuple[str, ...]
    # The seat of each hero who died, and the card that killed them, if a card did.
    fallen: tuple[tuple[int, str | None], ...] = ()
    killed_by: str | None = None


class Game(ABC):
    """Answers are readable words, such as `attack 3 1`. A refused one changes nothing."""

    cards: CardSet

    @classmethod
    @abstractmethod
    def start(cls, cards: CardSet, options: Json) -> Self:
        """A game at its first question. `{}` is always a valid choice of options.

        Raises `InputError`, saying what is missing, if the set cannot be played so.
        """

    @classmethod
    @abstractmethod
    def restore(cls, cards: CardSet, state: Json) -> Self:
        """The game that `dump` gave with these cards, in any release. It runs no rule."""

    @abstractmethod
    def with_cards(self, cards: CardSet) -> Self:
        """The position, carried over to newer cards. Raises `InputError` if it cannot go on."""

    @abstractmethod
    def on_new_cards(self) -> list[Event]:
        """Of a game that `with_cards` has just given: what happened as it was carried over."""

    @abstractmethod
    def clone(self) -> Self:
        """A game that plays on apart from this one, for forecasts and for looking ahead."""

    @abstractmethod
    def dump(self) -> Json:
        """The whole state as fresh JSON, with a `version`. It names cards by id."""

    @abstractmethod
    def position(self) -> Json:
        """What the players see, with a `status`. No secrets."""

    @abstractmethod
    def question(self) -> Question | None:
        """None once the game is over."""

    @abstractmethod
    def prompt(self) -> Wording:
        """The question as a sentence, or how the game ended."""

    @abstractmethod
    def legal(self) -> list[str]:
        """Answers that `apply` accepts as they are. Empty only when the game is over."""

    @abstractmethod
    def label(self, answer: str) -> Wording:
        """A legal answer in the player's words, for a button or a hint."""

    @abstractmethod
    def refusal(self, answer: str) -> Wording | None:
        """Why `apply` would refuse `answer`, if it would."""

    @abstractmethod
    def apply(self, answer: str) -> list[Event]:
        """Plays on to the next question. Raises `MalformedAction` or `IllegalAction`."""

    @abstractmethod
    def correct(self, correction: str) -> list[Event]:
        """Overrules the position as the table says, as in `set hero hp 5`. Raises like `apply`."""

    @abstractmethod
    def summary(self) -> Summary: ...

    def view(self, seat: int) -> Json:
        """What one seat sees, and its answers if it is asked. A game with secrets adds its own."""
        question = self.question()
        asked = question is not None and question.seat in (seat, None)
        return {**self.position(), "answers": self.legal() if asked else []}

    def draw(self, dice: Dice) -> str:
        """Chance's answer to a chance question."""
        return dice.choice(self.legal())

    def leave_to_chance(self, dice: Dice) -> list[Event]:
        """Applies what `draw` would give. A game may skip spelling and checking its own answer."""
        return self.apply(self.draw(dice))

    def menu(self) -> list[tuple[str, Wording]]:
        """The legal answers with their labels, for a terminal. A form may stand for many."""
        return [(answer, self.label(answer)) for answer in self.legal()]

    def sketch(self) -> list[Wording | str]:
        """What the players see, as a few lines for a terminal."""
        return []

    def secrets(self, seat: int) -> list[Wording | str]:
        """What `view` adds for this seat, as lines for a terminal."""
        return []

    def cards_needed(self) -> set[str]:
        """Holds the id of every card that the position cannot do without."""
        return set(_strings(self.dump()))


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from _strings([*data, *data.values()])
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _strings(item)


def settle(game: Game, dice: Dice) -> list[Event]:
    """Lets the dice answer until a player is asked, or the game is over."""
    events: list[Event] = []
    while (question := game.question()) and question.chance:
        events += game.leave_to_chance(dice)
    return events


class Bot(Protocol):
    def choose(self, game: Game) -> str:
        """An answer to a player's question, from what a player sees. It may be any position."""


@dataclass(frozen=True)
class RandomBot:
    """Gives any legal answer. It is the baseline that a set should beat."""

    dice: Dice

    def choose(self, game: Game) -> str:
        return self.dice.choice(game.legal())
