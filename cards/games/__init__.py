"""Each game's kinds, settings and ability words. `manager` gives the words their behaviour."""

from importlib import import_module

from cards.messages import InputError, not_one_of
from cards.model import GameSpec

PLAYABLE = ("crawl", "brawl")
GAMES = (*PLAYABLE, "free")


def game_spec(name: str) -> GameSpec:
    if name not in GAMES:
        raise InputError(not_one_of(name, GAMES))
    spec: GameSpec = import_module(f"cards.games.{name}").SPEC
    return spec
