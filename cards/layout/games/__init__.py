"""The registry of the games' templates and maps. A game is imported when it is first needed."""

from collections.abc import Callable

from cards.card_set import CardSet
from cards.layout.games.interface import GameLayout


def _crawl() -> GameLayout:
    from cards.layout.games.crawl import LAYOUT

    return LAYOUT


def _brawl() -> GameLayout:
    from cards.layout.games.brawl import LAYOUT

    return LAYOUT


def _free() -> GameLayout:
    from cards.layout.games.free import LAYOUT

    return LAYOUT


LAYOUTS: dict[str, Callable[[], GameLayout]] = {"crawl": _crawl, "brawl": _brawl, "free": _free}


def game_layout(card_set: CardSet) -> GameLayout:
    return LAYOUTS[card_set.spec.name]()
