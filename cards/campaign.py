"""A campaign: one group's games of a set, and perhaps its playthrough of a story."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cards.card_set import CardSet
from cards.messages import LocalText
from cards.model.card import new_id
from cards.model.values import Json, Plain
from cards.story import NOTHING, Story, in_a_line
from cards.story import Chapter as Chapter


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
    # Without a story: chapters of its own, which lie in a line and carry nothing.
    chapters: tuple[Chapter, ...] = ()
    archived: bool = False
    id: str = field(default_factory=new_id)
    # The story of its set that it plays.
    story_id: str = ""

    def is_called(self, name: str) -> bool:
        return name in (self.name.main, *self.name.translations.values())

    def chapter(self, id: str | None) -> Chapter | None:
        return next((chapter for chapter in self.chapters if chapter.id == id), None)

    def own_story(self) -> Story:
        """Its own chapters, as a story that a set could take over."""
        return in_a_line(Story(self.name, self.chapters, carry=NOTHING, id=self.id))

    def cards_from(self, card_set: CardSet, chapter: Chapter | None = None) -> CardSet:
        """The set as this campaign plays it. Raises `InputError` for a bad house rule."""
        cards = card_set.with_settings({**self.rules, **(chapter.rules if chapter else {})})
        cards = replace(cards, stories=()) if cards.stories else cards
        return cards.without_cards(chapter.left_out) if chapter else cards
