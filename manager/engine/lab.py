"""What a game gives the balance lab: a ledger of each game, and how its cards are grouped."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cards.card_set import CardSet
from cards.document import HeatMap
from cards.messages import Wording
from cards.model import Field, Json, Plain
from manager.engine.dice import Dice, QuickDice
from manager.engine.events import Event
from manager.engine.game import Bot, Game


class Spot(NamedTuple):
    """A square or a room on one side of a map card."""

    card: str
    side: str
    place: int


class Stall(NamedTuple):
    """Where an unfinished game stood."""

    floor: int
    # False if it was still getting on when it ran out of decisions.
    stuck: bool
    # The foe that held it up, if one did.
    card: str = ""


class Ledger(ABC):
    """The counts of one game, kept from its events. Cards are named by id."""

    def __init__(self) -> None:
        self.rounds = 0
        self.floor = 1
        # Rises at each fresh start, such as a floor. The runner takes new dice for each stage, so
        # two versions of a set meet the same luck again after their games have drifted apart.
        self.stage = 0
        # HP and gold, at each of the lab's ticks.
        self.track: list[tuple[int, int]] = []
        self.met: Counter[str] = Counter()
        self.damage: Counter[str] = Counter()
        self.kills: Counter[str] = Counter()
        self.offered: set[str] = set()
        self.bought: Counter[str] = Counter()
        # By a definition's id. A rule that holds counts each time that its holder comes into play.
        self.acted: Counter[str] = Counter()
        self.deaths: list[Spot] = []

    @abstractmethod
    def note(self, events: list[Event]) -> None:
        """Called after every answer."""

    @abstractmethod
    def involved(self, card_id: str) -> bool:
        """False only if the game would have gone the same way whatever this card's numbers."""

    @abstractmethod
    def purpose(self) -> str:
        """What chance is being asked for, such as an attack or a spawn."""

    @abstractmethod
    def stall(self) -> Stall:
        """Asked only of a game that did not end."""


def play_out(
    game: Game, ledger: Ledger, bot: Bot, luck: Dice, limit: int, answers: list[str] | None = None
) -> None:
    """Plays to the end, or for `limit` decisions. `answers` is given every answer, chance's too.

    Each purpose has dice of its own, so that one more attack does not change the next spawn.
    """
    stage, decisions = 0, 0
    streams: dict[str, Dice] = {}
    while question := game.question():
        if question.chance:
            if ledger.stage != stage:
                stage, streams = ledger.stage, {}
            purpose = ledger.purpose()
            dice = streams.get(purpose)
            if dice is None:
                dice = streams[purpose] = QuickDice(f"{luck.seed} {stage} {purpose}")
            if answers is None:
                ledger.note(game.leave_to_chance(dice))
                continue
            answer = game.draw(dice)
        elif decisions < limit:
            decisions += 1
            answer = bot.choose(game)
        else:
            break
        ledger.note(game.apply(answer))
        if answers is not None:
            answers.append(answer)


class Fit(NamedTuple):
    """A model of the players' hands, as settings to lay over a set's own."""

    settings: Mapping[str, Plain]
    # How many records it rests on.
    samples: int


@dataclass(frozen=True)
class Lab:
    ledger: Callable[[Game], Ledger]
    # What `Ledger.track` runs along, and how many of those lie between two entries.
    tick: Wording
    tick_size: int
    # The kinds that Impact weighs, each with the fields that its peers have in common.
    peers: Mapping[str, tuple[str, ...]]
    # Groups of peers, by id, that chance deals equally often. Impact weighs these all at once.
    tables: Callable[[CardSet], list[list[str]]]
    # Fields that say where a card comes up and not what it does. They are never swapped or tuned.
    placing: tuple[str, ...]
    # What a designer may choose for a run, such as the hero.
    choices: Callable[[CardSet], tuple[Field, ...]]
    # From those choices, the start options of a run's n-th game.
    options: Callable[[CardSet, Json, int], Json]
    # Who is taken to play, for the small print of a result.
    describe: Callable[[CardSet, Json], Wording]
    heat_maps: Callable[[CardSet, Mapping[Spot, int]], list[HeatMap]]
    # For a game whose last stretch has a name and no number.
    floor_name: Callable[[CardSet, int], str] = lambda cards, floor: str(floor)
    # For a game of dexterity: fits its model to what people did. Raises `InputError`.
    fit: Callable[[CardSet, Iterable[Event]], Fit] | None = None
