"""What a card's rules speak of, so that a trial game can be set up for them."""

from cards.abilities import Call, Takes
from cards.abilities.lexicon import needed_by
from cards.card_set import CardSet
from cards.model import Card
from cards.sets.definitions import abilities_on


class Needs:
    def __init__(self, cards: CardSet, card: Card) -> None:
        self._lexicon = lexicon = cards.lexicon
        ids = needed_by(lexicon, [ability.word for ability in abilities_on(cards, card)])
        rules = [r for id in ids if id in lexicon.by_id for r in lexicon.rules(lexicon.by_id[id])]
        self._used = [pair for rule in rules for pair in lexicon.vocabulary.used(rule)]

    def calls(self, *words: str) -> list[Call]:
        return [call for _, call in self._used if call.word in words]

    def wounded_hero(self, on_a_monster: bool) -> bool:
        """Whether they heal a hero, or ask how hurt one is."""
        own = {Call("monster"), Call("monsters"), *([Call("self")] if on_a_monster else [])}
        calls = self.calls("heal", "wounds", "weakest")
        return any(not own.intersection(call.args[:1]) for call in calls)

    def some(self, resource: str) -> bool:
        """Whether they count it or take it away."""
        spent = (c.args[0] for c in self.calls("gain") if str(c.args[1]).startswith("-"))
        return resource in spent or bool(self.calls(resource))

    def cards_named(self, word: str) -> list[str]:
        found = (
            self._lexicon.card(param, typed)
            for block, call in self._used
            for param, typed in zip(block.params, call.args, strict=False)
            if call.word == word and param.takes is Takes.CARD and isinstance(typed, str)
        )
        return list(dict.fromkeys(card.id for card in found if card))
