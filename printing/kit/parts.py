"""What the parts of a kit are made from, and what a game adds to one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from cards.card_set import CardSet
from cards.layout import Drawing, Ink, PrintedCard, Resources, Typesetter, escape
from cards.layout.pictures.reading import resources_of
from cards.messages import Message, Wording
from cards.model import Card
from cards.starter import starters_of
from cards.story import Chapter
from printing.deck import Deck
from printing.flow import Book, Column
from printing.kit.usage import Usage
from printing.options import PrintOptions
from printing.paper import Size
from printing.pdf import Page

_TWO_COLUMNS = 190


@dataclass(frozen=True)
class Kit:
    deck: Deck
    options: PrintOptions

    @property
    def card_set(self) -> CardSet:
        return self.deck.card_set

    @property
    def language(self) -> str:
        return self.deck.language

    @property
    def paper(self) -> Size:
        return self.options.size.upright

    @property
    def low_ink(self) -> bool:
        return self.options.ink is Ink.LOW

    @property
    def name(self) -> str:
        """A starter set has a title, beside the short name that commands know it by."""
        titles = {each.name: each.title for each in starters_of(self.card_set.game)}
        title = titles.get(self.card_set.name)
        return title.text(self.language) if title else self.card_set.name

    @cached_property
    def cards(self) -> list[PrintedCard]:
        return self.deck.typeset(self.options.ink)

    @cached_property
    def typesetter(self) -> Typesetter:
        return self.deck.typesetter(self.options.ink)

    @cached_property
    def resources(self) -> Resources:
        """With the set's own icons."""
        return resources_of(self.card_set, self.deck.assets)

    @cached_property
    def usage(self) -> Usage:
        return Usage(self.card_set)

    def in_play(self, *kinds: str) -> list[Card]:
        return [card for card in self.card_set.cards if card.kind in kinds and card.quantity]

    def number(self, setting: str) -> int:
        return int(self.card_set.rules[setting])

    def on(self, switch: str) -> bool:
        return bool(self.card_set.rules[switch])

    def booklet(self, foot: str) -> Book:
        return Book(self.paper, foot, 2 if self.paper.width >= _TWO_COLUMNS else 1, margin=13)

    def literal(self, words: Wording) -> str:
        """A user's words, safe among the rulebook's markup."""
        return escape(words.text(self.language))


class Section(NamedTuple):
    """One line of the parts list."""

    name: Message
    pages: Sequence[Page]
    # How to assemble it.
    step: Message
    # In a duplex print: its backs stay empty, its pages come in pairs, or it reads on,
    # from the last part's back or from a sheet of its own.
    sides: Literal["one", "both", "either", "own"] = "one"


class StoryParts(NamedTuple):
    """What a campaign book must say of this game."""

    # What its supplies are, and whatever else is true of its party.
    supplies: Message
    note: Message
    set_up: Callable[[CardSet, Chapter], Iterable[Message]]
    # The maps that a chapter lays out.
    write_floors: Callable[[Kit, Column, Chapter], None]
    # The party sheet has so many rows of two heroes.
    sheet_rows: int


class GameParts(NamedTuple):
    icon: str
    tagline: Message
    credit: Message | None = None
    # What cannot be printed, such as dice.
    needs: Sequence[Message] = ()
    # The fronts that the cover shows.
    showcase: Sequence[Drawing] = ()
    write_rules: Callable[[Kit, Column], None] | None = None
    sections: Sequence[Section] = ()
    story: StoryParts | None = None
