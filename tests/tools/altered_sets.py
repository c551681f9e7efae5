"""The starter sets with their numbers, words and house rules changed at random."""

from dataclasses import replace

from cards.abilities import Definition
from cards.messages import LocalText
from cards.model import Abilities, Ability, Choice, Flag, Whole, spell
from cards.starter import starter_set

LOUD = Definition("loud", LocalText("Loud"), "shouting", LocalText("Wakes the others."))
# These say where a card comes up. Changing them would leave gaps in the tables.
PLACING = ("floor", "face", "level")


def altered_set(game, dice):
    cards = replace(starter_set(game), definitions=(LOUD,))
    flags = [setting.name for setting in cards.spec.settings if isinstance(setting.type, Flag)]
    cards = cards.with_settings({name: dice.below(3) > 0 for name in flags})
    return cards.with_cards(cards.edited(card, changes(cards, card, dice)) for card in cards.cards)


def changes(cards, card, dice):
    found = {}
    for field in cards.kind(card.kind).own_fields:
        if isinstance(field.type, Abilities) and dice.below(3):
            found[field.name] = some_abilities(field.type.words, dice)
        elif isinstance(field.type, Whole) and field.name not in PLACING and not dice.below(5):
            number = card.number(field.name) + dice.choice((-1, 1, 2))
            found[field.name] = max(field.type.low, min(field.type.high, number))
    return found


def some_abilities(words, dice):
    chosen = {word.name: word for word in (dice.choice(words) for _ in range(1 + dice.below(3)))}
    return spell(Ability(name, argument(word.argument, dice)) for name, word in chosen.items())


def argument(kind, dice):
    if isinstance(kind, Whole):
        return dice.choice([n for n in (-2, 1, 1, 2, 3) if n >= kind.low])
    if isinstance(kind, Choice):
        return dice.choice(kind.options).name
    return None if kind is None else "blind"
