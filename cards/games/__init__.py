"""The registry of the games' kinds, settings and ability words."""

from cards.games import brawl, crawl, free
from cards.games.spec import GameSpec, Offer
from cards.messages import InputError, not_one_of

GAMES = {spec.name: spec for spec in (crawl.SPEC, brawl.SPEC, free.SPEC)}
# The game of a set that names none.
FREE_FORM = free.SPEC.name


def game_spec(name: str) -> GameSpec:
    if name not in GAMES:
        raise InputError(not_one_of(name, GAMES))
    return GAMES[name]


def games_offering(offer: Offer) -> list[str]:
    return [name for name, spec in GAMES.items() if offer in spec.offers]
