"""The registry of the games' rules. A game is imported when it is first needed."""

from collections.abc import Callable

from cards.messages import InputError, Listing, msg
from manager.engine import Ruleset


def _crawl() -> Ruleset:
    from manager.games.crawl import RULESET

    return RULESET


def _brawl() -> Ruleset:
    from manager.games.brawl import RULESET

    return RULESET


def _free() -> Ruleset:
    from manager.games.free import RULESET

    return RULESET


RULESETS: dict[str, Callable[[], Ruleset]] = {"crawl": _crawl, "brawl": _brawl, "free": _free}


def ruleset(game: str) -> Ruleset:
    if game not in RULESETS:
        games = Listing([*RULESETS])
        raise InputError(msg("Only these games can be played: {games}.", games=games))
    return RULESETS[game]()
