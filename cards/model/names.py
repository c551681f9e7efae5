"""Cards that other cards name: `throw(blind)` names a condition, `elemental(fire)` a die."""

from collections.abc import Sequence
from dataclasses import dataclass

from cards.messages import LocalText, Wording
from cards.model.abilities import Ability, Word
from cards.model.card import Card, Cards
from cards.model.values import Text, fold


@dataclass(frozen=True)
class CardName(Text):
    """The key or name of a card of `kind`. One that nobody has is kept, and `check` reports it."""

    translatable: bool = False
    kind: str = "condition"


def find_named(cards: Cards, kind: str, typed: str) -> Card | None:
    return find_among(cards.of_kind(kind), typed)


def find_among(candidates: Sequence[Card], typed: str) -> Card | None:
    """The card with this key, or else with this name in any language."""
    wanted = fold(typed)
    if not wanted:
        return None
    for card in candidates:
        if fold(card.text("key")) == wanted:
            return card
    for card in candidates:
        name = card.local("name")
        if wanted in map(fold, (name.main, *name.translations.values())):
            return card
    return None


def reference_to(card: Card) -> str:
    """What `find_named` knows the card by."""
    return card.text("key") or card.name


def named_title(cards: Cards, kind: str, typed: str) -> Wording:
    card = find_named(cards, kind, typed)
    return card.title if card else LocalText(typed)


def explain(cards: Cards, word: Word, ability: Ability) -> Wording:
    """An ability's sentence, with a card that it names under that card's title."""
    if isinstance(word.argument, CardName):
        return word.explain(ability, named_title(cards, word.argument.kind, str(ability.argument)))
    return word.explain(ability)
