"""What the rules in play are made of, so that a kit explains and supplies only that."""

from collections.abc import Iterator

from cards.abilities import Call, Definition
from cards.card_set import CardSet
from cards.sets.definitions import in_play


class Usage:
    def __init__(self, card_set: CardSet) -> None:
        self._lexicon = card_set.lexicon
        self.definitions = in_play(card_set)
        self.statuses = [each for each in self.definitions if each.is_status]
        own = [each for each in self.definitions if each.id in self._lexicon.own]
        self.has_own_rules = any(not each.is_reminder for each in own)
        self.has_limits = any(rule.limit for each in own for rule in self._lexicon.rules(each))

    def calls(self, word: str) -> Iterator[Call]:
        """Each use of this block."""
        return (call for _, call in self._uses(word))

    def has(self, word: str, option: str = "") -> bool:
        return any(not option or option in call.args for call in self.calls(word))

    def only_built_in(self, word: str, option: str = "") -> bool:
        """Whether none of the set's own rules has it, so that the usual words are still true."""
        return not any(
            definition.id in self._lexicon.own and (not option or option in call.args)
            for definition, call in self._uses(word)
        )

    def _uses(self, word: str) -> Iterator[tuple[Definition, Call]]:
        for definition in self.definitions:
            for rule in self._lexicon.rules(definition):
                used = self._lexicon.vocabulary.used(rule)
                yield from ((definition, call) for _, call in used if call.word == word)
