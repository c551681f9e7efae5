"""All that one game gives the rest of the app."""

from collections.abc import Callable
from dataclasses import dataclass

from cards.card_set import CardSet
from cards.model import Finding, Json
from manager.engine.carrying import Carrying
from manager.engine.dice import Dice
from manager.engine.feats import Scorer
from manager.engine.game import Bot, Game
from manager.engine.lab import Lab


@dataclass(frozen=True)
class Ruleset:
    game: type[Game]
    # The sensible bot, given a random stream of its own. Without one, there are no hints.
    bot: Callable[[Dice], Bot] | None
    # What keeps a set from being played, or played well.
    check: Callable[[CardSet], list[Finding]]
    # Runs a `[[scenario]]` table, and gives the state that `expect` is compared with.
    run_scenario: Callable[[Json], Json]
    # The present position as a `[[scenario]]` table.
    to_scenario: Callable[[Game], Json]
    # A throw-away game with the card of this id in play.
    try_card: Callable[[CardSet, str, Dice], Game]
    # The most players that a game takes.
    seats: int = 1
    # Without one, the game cannot be simulated.
    lab: Lab | None = None
    # One that looks ahead, and gives the hints. Without one, the sensible bot gives them.
    strong_bot: Callable[[Dice], Bot] | None = None
    # Without one, a recap has only the score.
    scorer: Scorer | None = None
    # Without it, the game has no stories.
    carrying: Carrying | None = None
