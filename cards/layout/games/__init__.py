"""The registry of the games' templates and maps."""

from cards.card_set import CardSet
from cards.layout.games import brawl, crawl, free
from cards.layout.games.interface import GameLayout

LAYOUTS = {"crawl": crawl.LAYOUT, "brawl": brawl.LAYOUT, "free": free.LAYOUT}


def game_layout(card_set: CardSet) -> GameLayout:
    return LAYOUTS[card_set.spec.name]
