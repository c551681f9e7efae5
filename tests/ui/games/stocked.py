"""The starter sets with the whole library of abilities dealt out among their cards."""

import random

from cards.abilities.lexicon import shipped
from cards.model import Abilities, Ability, Whole, spell
from cards.sets import with_definitions
from cards.starter import starter_set

_SYMBOLS = "ABDEFGHIJMNOPQRTUVWXYZ"


def with_library(game):
    cards = starter_set(game)
    return with_definitions(cards, shipped(cards.lexicon.vocabulary, "library"))


def stocked_set(game, seed):
    cards, dice = with_library(game), random.Random(seed)
    edited = []
    for card in cards.cards:
        fields = [f for f in cards.kind(card.kind).own_fields if isinstance(f.type, Abilities)]
        most = 4 if (game, card.kind) == ("crawl", "hero") else 1
        changes = {
            f.name: spell([*card.abilities(f.name), *_some(f.type, dice, most)]) for f in fields
        }
        edited.append(cards.edited(card, changes))
    cards = cards.with_cards(edited)
    return _furnished(cards, dice) if game == "crawl" else cards


def _some(listing, dice, most):
    words = [w for w in listing.words if w.repeats and w.source.holders == (listing.holder,)]
    return [
        Ability(w.name, 2 if isinstance(w.argument, Whole) else "red" if w.argument else None)
        for w in dice.sample(words, min(most, len(words)))
    ]


def _furnished(cards, dice):
    """With a boss, the minions that the library names, and terrain on the maps."""
    made = [cards.new_card("minion", {"name": n, "max_hp": 1}) for n in ("Blob", "Imp", "Skeleton")]
    boss = {"name": "Lich", "floor": 1, "max_hp": 4, "guards": "exit", "habits": "summoner(1)"}
    made.append(cards.new_card("boss", boss))
    squares = [d for d in cards.definitions if d.holders == ("square",)]
    for symbol, each in zip(_SYMBOLS, squares, strict=False):
        values = {"name": each.label.main, "symbol": symbol, "icon": each.icon}
        values["abilities"] = f"{each.name}(1)" if cards.lexicon.argument(each) else each.name
        values["barrier"] = "solid" if each.name == "door" else "none"
        made.append(cards.new_card("terrain", values))

    def strewn(side):
        symbols = _SYMBOLS[: len(squares)]
        return "".join(
            dice.choice(symbols) if s == "." and dice.random() < 0.1 else s for s in side
        )

    cards = cards.with_cards(made)
    return cards.with_cards(
        cards.edited(card, {side: strewn(card.text(side)) for side in ("front", "back")})
        for card in cards.of_kind("map")
    )
