"""Each game's kinds, settings and ability words. `manager` gives the words their behaviour."""

from importlib import import_module

from cards.messages import InputError, Listing, msg
from cards.model import GameSpec

PLAYABLE = ("crawl", "brawl")
GAMES = (*PLAYABLE, "free")


def game_spec(name: str) -> GameSpec:
    if name not in GAMES:
        raise InputError(
            msg("“{value}” is not one of: {options}.", value=name, options=Listing(GAMES))
        )
    spec: GameSpec = import_module(f"cards.games.{name}").SPEC
    return spec
