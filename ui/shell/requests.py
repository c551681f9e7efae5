"""What one workspace may ask of another. The window carries the request over."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cards.card_set import CardSet
from cards.model import Json


@dataclass(frozen=True)
class ShowCard:
    """Design shows the card, or only the set."""

    set_id: str
    card_id: str | None = None
    field: str | None = None


@dataclass(frozen=True)
class ShowCards:
    """Design lists only these cards. `title` says what they have in common."""

    set_id: str
    card_ids: frozenset[str]
    title: str


@dataclass(frozen=True)
class ImportSheet:
    """Design imports a spreadsheet, and asks for one if there is no path."""

    path: Path | None = None


@dataclass(frozen=True)
class TryCard:
    """Play opens a throw-away game with the card in it."""

    set_id: str
    card_id: str
    # A copy of the set that was altered for this try, and is never stored.
    cards: CardSet | None = None


@dataclass(frozen=True)
class Replay:
    """Play shows a simulated game: the engine's start, then these answers to its questions."""

    cards: CardSet
    options: Json
    answers: Sequence[str]
    title: str = ""


@dataclass(frozen=True)
class ShowBalance:
    """Balance is shown as it was left."""


@dataclass(frozen=True)
class ShowHelp:
    """The manual opens at a page, named as its file is without `.md`."""

    page: str


Request = ShowCard | ShowCards | ImportSheet | TryCard | Replay | ShowBalance | ShowHelp
