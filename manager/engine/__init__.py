"""What every game offers to the window, to scenarios and to bots."""

from manager.engine.agenda import Step
from manager.engine.dice import Dice
from manager.engine.errors import IllegalAction, MalformedAction
from manager.engine.events import Event, dump_event, load_event
from manager.engine.game import (
    Bot,
    Game,
    Question,
    RandomBot,
    Status,
    Summary,
    settle,
)
from manager.engine.lab import Fit, Lab, Ledger, Spot, Stall, play_out
from manager.engine.ruleset import Ruleset

__all__ = [
    "Bot",
    "Dice",
    "Event",
    "Fit",
    "Game",
    "IllegalAction",
    "Lab",
    "Ledger",
    "MalformedAction",
    "Question",
    "RandomBot",
    "Ruleset",
    "Spot",
    "Stall",
    "Status",
    "Step",
    "Summary",
    "dump_event",
    "load_event",
    "play_out",
    "settle",
]
