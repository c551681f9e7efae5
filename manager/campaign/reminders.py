"""A designer's abilities that have no rules, so that the table must resolve them."""

from collections.abc import Iterable

from cards.abilities import Definition
from cards.card_set import CardSet
from cards.model import Abilities, Card


def reminders(cards: CardSet, in_play: Iterable[str]) -> list[tuple[Definition, list[Card]]]:
    """Each keyword that is in play, with the cards that carry it."""
    if not cards.definitions:
        return []
    shown = [cards.by_id[id] for id in dict.fromkeys(in_play) if id in cards.by_id]
    words = {card.id: _words_on(cards, card) for card in shown}
    keywords = (definition for definition in cards.definitions if definition.is_reminder)
    carried = [(k, [card for card in shown if k.name in words[card.id]]) for k in keywords]
    return [(keyword, carriers) for keyword, carriers in carried if carriers]


def _words_on(cards: CardSet, card: Card) -> set[str]:
    fields = (f for f in cards.kind(card.kind).fields if isinstance(f.type, Abilities))
    return {ability.word for field in fields for ability in card.abilities(field.name)}
