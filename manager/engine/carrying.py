"""What a story needs from a game: how its party came out, and what a hero can hold."""

from collections.abc import Callable
from dataclasses import dataclass

from cards.card_set import CardSet
from cards.messages import Wording
from cards.model import Finding
from cards.story import Member, Party
from manager.engine.game import Game


@dataclass(frozen=True)
class Survivor:
    """A seat's hero as the game left them, before the story says what carries."""

    # A hero who is new to the party has none of its history yet.
    member: Member
    # Where in the party, or -1 for a new hero.
    place: int
    died: bool
    killer: str
    kills: int


@dataclass(frozen=True)
class Aftermath:
    survivors: tuple[Survivor, ...]
    # Only its gold and its supplies count.
    purse: Party


@dataclass(frozen=True)
class Carrying:
    aftermath: Callable[[Game], Aftermath]
    # Why the hero cannot take this card, if they cannot.
    why_not_held: Callable[[CardSet, Member, str], Wording | None]
    with_card: Callable[[CardSet, Member, str], Member]
    # A hero's stats as the next game will start with them, `max_hp` among them.
    stats: Callable[[CardSet, Member], dict[str, int]]
    # What keeps a chapter's cards from being played.
    check: Callable[[CardSet], list[Finding]]
    # Whether a fetched item is given after the game, where otherwise it is found in it.
    hands_over_prize: bool = False
