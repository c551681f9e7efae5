"""Nine-Card Crawl. Comments such as C23 name a rule of `docs/crawl.md`."""

from manager.crawl import events, foresight
from manager.crawl.actions import at_square, laying
from manager.crawl.agenda import places
from manager.crawl.board import EXIT, FLOOR, WALL, At, Board, beside, distance
from manager.crawl.bot import CrawlBot
from manager.crawl.check import check
from manager.crawl.corrections import HERO_FIELDS, MONSTER_FIELDS
from manager.crawl.deck import Item, title
from manager.crawl.foresight import Odds, Plan
from manager.crawl.game import Crawl, as_crawl
from manager.crawl.hero import why_not
from manager.crawl.lab import LAB
from manager.crawl.layouts import printed_square
from manager.crawl.scenario import run_scenario
from manager.crawl.shop import why_not_sold
from manager.crawl.sight import sees
from manager.crawl.snapshot import to_scenario
from manager.crawl.state import Hero, Monster, Reason, State
from manager.crawl.trial import try_card
from manager.engine import Ruleset

RULESET = Ruleset(
    game=Crawl,
    bot=CrawlBot,
    check=check,
    run_scenario=run_scenario,
    to_scenario=to_scenario,
    try_card=try_card,
    lab=LAB,
)

__all__ = [
    "EXIT",
    "FLOOR",
    "HERO_FIELDS",
    "MONSTER_FIELDS",
    "RULESET",
    "WALL",
    "At",
    "Board",
    "Crawl",
    "Hero",
    "Item",
    "Monster",
    "Odds",
    "Plan",
    "Reason",
    "State",
    "as_crawl",
    "at_square",
    "beside",
    "distance",
    "events",
    "foresight",
    "laying",
    "places",
    "printed_square",
    "sees",
    "title",
    "why_not",
    "why_not_sold",
]
