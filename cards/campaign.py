"""A campaign, and the chapters that a designer scripts for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cards.card_set import CardSet
from cards.messages import LocalText
from cards.model.card import new_id
from cards.model.values import Json, Plain


@dataclass(frozen=True)
class Chapter:
    title: LocalText
    # Read out before the game, and after winning it.
    story: LocalText = field(default_factory=lambda: LocalText(""))
    ending: LocalText = field(default_factory=lambda: LocalText(""))
    # House rules, over the campaign's.
    rules: Mapping[str, Plain] = field(default_factory=dict)
    # What the game starts with, such as its difficulty.
    options: Json = field(default_factory=dict)
    # Ids of the cards that stay in the box. So a card added to the set joins every chapter.
    left_out: tuple[str, ...] = ()
    id: str = field(default_factory=new_id)


@dataclass(frozen=True)
class Campaign:
    name: LocalText
    set_id: str
    game: str
    players: tuple[str, ...] = ()
    notes: str = ""
    # House rules, over the set's.
    rules: Mapping[str, Plain] = field(default_factory=dict)
    # What the last game outside a chapter started with.
    options: Json = field(default_factory=dict)
    chapters: tuple[Chapter, ...] = ()
    archived: bool = False
    id: str = field(default_factory=new_id)

    def is_called(self, name: str) -> bool:
        return name in (self.name.main, *self.name.translations.values())

    def chapter(self, id: str | None) -> Chapter | None:
        return next((chapter for chapter in self.chapters if chapter.id == id), None)

    def cards_from(self, card_set: CardSet, chapter: Chapter | None = None) -> CardSet:
        """The set as this campaign plays it. Raises `InputError` for a bad house rule."""
        cards = card_set.with_settings({**self.rules, **(chapter.rules if chapter else {})})
        return cards.without_cards(chapter.left_out) if chapter else cards
