"""What players did, in terms that every game shares. Recaps and totals are added up from them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from cards.messages import Wording
from manager.engine.events import Event
from manager.engine.game import Game


@dataclass(frozen=True)
class Feat:
    """One throw, blow, kill or wound of the hero in `seat`."""

    step: int
    seat: int
    # The card on the other side.
    foe: str
    tries: int = 0
    hits: int = 0
    bullseyes: int = 0
    damage: int = 0
    kills: int = 0
    taken: int = 0


@dataclass(frozen=True)
class Scorer:
    # From all of a game's events, each with the number of its step.
    feats: Callable[[Iterable[tuple[int, Event]]], list[Feat]]
    # The party's HP, and its max HP.
    health: Callable[[Game], tuple[int, int]]
    # The heading over each player's hardest hit.
    best: Wording
    bullseyes: bool = False
