"""The games that can be played, by name."""

from importlib import import_module

from cards.games import PLAYABLE
from cards.messages import InputError, Listing, msg
from manager.engine import Ruleset


def ruleset(game: str) -> Ruleset:
    if game not in PLAYABLE:
        raise InputError(
            msg("Only these games can be played: {games}.", games=Listing(PLAYABLE)),
        )
    found: Ruleset = import_module(f"manager.{game}").RULESET
    return found
