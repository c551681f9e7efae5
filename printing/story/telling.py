"""A story as its book words it: texts go by numbers, and flags by letters."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_uppercase

from cards.abilities import Definition, Param, Takes
from cards.abilities.lexicon import id_named, needed_by
from cards.abilities.wording import Writer
from cards.card_set import CardSet
from cards.chapters import card_title, script_definitions, story_spec
from cards.messages import Listing, LocalText, Wording, pmsg
from cards.model import plain_abilities
from cards.story import Chapter, Story, passage_numbers
from cards.story.numbers import Part
from cards.story_check import known_flags
from printing.kit.parts import Kit, StoryParts

# Without I and O, which look like digits.
_LETTERS = ascii_uppercase.replace("I", "").replace("O", "")


@dataclass(frozen=True)
class Telling:
    kit: Kit
    game: StoryParts
    story: Story

    @cached_property
    def cards(self) -> CardSet:
        return replace(self.kit.card_set, stories=(self.story,))

    @cached_property
    def numbers(self) -> dict[tuple[Part, str], int]:
        return passage_numbers(self.story)

    @cached_property
    def flags(self) -> dict[str, str]:
        """A flag's name would tell what is to come. One that a card prints keeps its name."""
        printed = known_flags(replace(self.cards, stories=()))
        hidden = [flag for flag in known_flags(self.cards) if flag not in printed]
        hidden.sort(key=lambda flag: zlib.crc32(flag.encode()))
        letters = {
            flag: f"{_LETTERS[n % len(_LETTERS)]}{n // len(_LETTERS) or ''}"
            for n, flag in enumerate(hidden)
        }
        return letters | {flag: flag for flag in printed}

    def plain(self, words: Wording) -> str:
        return self.kit.literal(words)

    def number_of(self, id: str) -> int:
        """Where a chapter or an ending begins."""
        return self.numbers["end" if self.story.ending(id) else "story", id]

    def letters(self, flags: Iterable[str]) -> str:
        return self.plain(Listing([self.flags.get(flag, flag) for flag in flags]))

    def names(self, ids: Iterable[str]) -> str:
        quoted = pmsg("a card's name in a list", "{name}")
        return self.plain(Listing([quoted.fill(name=card_title(self.cards, id)) for id in ids]))

    def own_statuses(self) -> list[Definition]:
        """Those that only the story brings in, so that the rulebook does not explain them."""
        chapters, lexicon = self.story.chapters, self.cards.lexicon
        spellings = [*self.story.scars, *(each.ability for c in chapters for each in c.lessons)]
        spellings += (each.ability for chapter in chapters for each in chapter.rewards)
        ids = [ability.word for spelling in spellings for ability in plain_abilities(spelling)]
        rules = (r for c in chapters for d in script_definitions(c) for r in lexicon.rules(d))
        named = (id_named(*pair) for rule in rules for pair in lexicon.vocabulary.arguments(rule))
        used = needed_by(lexicon, [*ids, *filter(None, named)])
        return [s for s in lexicon.statuses if s.id in used and s not in self.kit.usage.statuses]

    def earned_in(self, chapter: Chapter) -> list[str]:
        """The flags that its rules may set. What an offer sets is told in its passage."""
        definitions = (*script_definitions(chapter), *self.cards.definitions)
        calls = (c for d in definitions for r in self.cards.lexicon.rules(d) for c in r.effects)
        return list(dict.fromkeys(str(call.args[0]) for call in calls if call.word == "set_flag"))

    def rules(self, chapter: Chapter) -> list[str]:
        lexicon, holder = self.cards.lexicon, story_spec(self.cards).script_holder

        def title(param: Param, typed: str) -> Wording:
            if param.takes is Takes.FLAG:
                return LocalText(self.flags.get(typed, typed))
            return lexicon.title(param, typed)

        return [
            self.plain(Writer(lexicon.vocabulary, title, holder, rule.head, 0).rule(rule))
            for definition in script_definitions(chapter)
            for rule in lexicon.rules(definition)
        ]
