"""What abilities add to a game's state, and what they need from its rules."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Protocol

from cards.abilities import MAX_TOKENS
from cards.story import Progress
from manager.abilities.rulebook import Holding, Rulebook
from manager.engine import agenda
from manager.engine.agenda import Frame

NOBODY = 0


@dataclass(frozen=True)
class Tale:
    """A game's part in a story. It is replaced whole, so copies of a game share it."""

    # The playthrough as the game set out, and by seat the place in its party, or -1 if new.
    progress: Progress = field(default_factory=Progress)
    seats: tuple[int, ...] = ()
    flags: tuple[str, ...] = ()
    # The passages read in this game.
    told: tuple[str, ...] = ()
    # The rounds that count towards the chapter's limit.
    rounds: int = 0
    # By seat, where a game does not count them itself.
    kills: tuple[int, ...] = ()
    # The bosses.
    slain: tuple[str, ...] = ()
    # Set if the game was ended by its objective or by a rule.
    verdict: str = ""


@dataclass(slots=True)
class AbilityState:
    # Each piece's statuses in the order got, and the card that last gave each.
    tokens: dict[int, dict[str, int]] = field(default_factory=dict)
    givers: dict[str, str] = field(default_factory=dict)
    # The piece and the status of each pile that lies face down (A11).
    fresh: list[tuple[int, str]] = field(default_factory=list)
    # How often each limited rule has acted.
    uses: dict[str, int] = field(default_factory=dict)
    queue: list[Frame] = field(default_factory=list)
    # Since the queue was last empty: the rules that ran, and all that were set off.
    ran: int = 0
    set_off: int = 0
    last_roll: int = 0
    last_choice: bool = False
    tale: Tale | None = None


class Host(agenda.Play, Protocol):
    abilities: AbilityState
    # How often each definition has acted, for the balance lab. It is not saved.
    acted: Counter[str]

    @property
    def book(self) -> Rulebook: ...

    def holding(self, piece: int) -> Holding:
        """The rules of its abilities, by their heads. Its statuses' are not among them."""

    def is_affected(self, piece: int) -> bool:
        """Whether effects reach it (A2)."""

    def is_present(self, frame: Frame, head: str) -> bool:
        """Whether the holder is still there when a rule's time comes (A6)."""

    def in_own_turn(self, piece: int) -> bool:
        """Whether a status that it gets now is fresh (A11)."""

    def card_of(self, piece: int) -> str: ...

    def holder_of(self, frame: Frame) -> str:
        """Which of the vocabulary's holders it is worded for."""


def mark(frame: Frame) -> str:
    """Names this rule of this holder."""
    return f"{frame.holder}|{frame.ability}|{frame.slot}|{frame.rule}"


def lineage(frame: Frame | None) -> tuple[str, ...]:
    """The causes of whatever the frame causes."""
    if frame is None:
        return ()
    return (*frame.causes, mark(frame)) if frame.ability else frame.causes


def is_sound(abilities: AbilityState) -> bool:
    """Of a stored one."""
    piles, tale = abilities.tokens.values(), abilities.tale
    if tale and not all(-1 <= place < len(tale.progress.party.members) for place in tale.seats):
        return False
    return all(pile and all(0 < n <= MAX_TOKENS for n in pile.values()) for pile in piles)
