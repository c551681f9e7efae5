"""What is kept of a session: its record, and one step for each thing done."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from typing import Literal

from cards.messages import LocalText
from cards.model import Json


@dataclass(frozen=True)
class Named:
    """Enough of a card to list it without opening the session's cards."""

    id: str
    name: LocalText
    icon: str = ""


@dataclass(frozen=True)
class Fall:
    seat: int
    floor: int
    killer: Named | None = None


@dataclass(frozen=True)
class Outcome:
    """How the game stands after a step."""

    status: Literal["playing", "won", "lost", "ended"] = "playing"
    floor: int = 1
    score: int = 0
    # One for each seat.
    heroes: tuple[Named, ...] = ()
    fallen: tuple[Fall, ...] = ()
    killed_by: Named | None = None
    corrections: int = 0
    # The game is over, and the camp after it still has questions.
    camping: bool = False


class StepKind(StrEnum):
    START = "start"
    ACTION = "action"
    CORRECTION = "correction"
    # The set's latest cards were brought in.
    CARDS = "cards"


@dataclass(frozen=True)
class Step:
    """It holds the whole position, so going to a step never runs a rule."""

    kind: StepKind
    words: str
    events: tuple[Json, ...]
    state: Json
    # The generator's seed and counter.
    dice: tuple[int, int]
    outcome: Outcome
    # Once a game of a story is over: its camp, with the party and all else that carries.
    camp: Json | None = None


def _now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class SessionRecord:
    campaign_id: str = ""
    chapter_id: str | None = None
    # By seat.
    players: tuple[str, ...] = ()
    # The step in force, and the last that can be redone.
    at: int = 0
    last: int = 0
    # A branch's first step of its own. Those before it were copied from another session.
    own_from: int = 0
    outcome: Outcome = field(default_factory=Outcome)
    abandoned: bool = False
    # The table's own dice, and its own shuffled cards, answer instead of the generator.
    real_dice: bool = False
    real_cards: bool = False
    started_at: datetime = field(default_factory=_now)
    played_at: datetime = field(default_factory=_now)
    # Its place among the games of a story's playthrough, from 1. At 0 it counts for nothing.
    depth: int = 0
    # Given by the store.
    id: int = 0
    revision: str = ""

    @property
    def under_way(self) -> bool:
        return (self.outcome.status == "playing" or self.outcome.camping) and not self.abandoned

    def player(self, seat: int) -> str:
        return self.players[seat] if 0 <= seat < len(self.players) else ""
