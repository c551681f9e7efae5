"""Where a set's abilities stand."""

from cards.abilities.checks import Holding
from cards.card_set import CardSet
from cards.model import Abilities, Field, plain_abilities
from cards.progress import giving_way


def holdings(card_set: CardSet) -> list[Holding]:
    """Those of the printed cards, then those of the house rules."""

    def lists(fields: tuple[Field, ...]) -> list[tuple[str, str]]:
        return [(f.name, f.type.holder) for f in fields if isinstance(f.type, Abilities)]

    by_kind = {kind.name: lists(kind.own_fields) for kind in card_set.spec.kinds}
    found = [
        Holding(card, field, holder, ability)
        for card in giving_way(card_set.cards)
        for field, holder in by_kind[card.kind]
        for ability in card.abilities(field)
        if card.quantity
    ]
    return found + [
        Holding(None, field, holder, ability)
        for field, holder in lists(card_set.spec.settings)
        for ability in plain_abilities(str(card_set.rules[field]))
    ]
