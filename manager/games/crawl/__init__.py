"""Nine-Card Crawl. Comments such as C23 name a rule of `docs/crawl.md`."""

from manager.engine import Ruleset
from manager.games.crawl import abilities, forecast
from manager.games.crawl.board.layouts import printed_square
from manager.games.crawl.board.sight import sees
from manager.games.crawl.board.squares import EXIT, FLOOR, WALL, At, Board, beside, distance
from manager.games.crawl.bot.judge import strong_bot
from manager.games.crawl.bot.player import CrawlBot
from manager.games.crawl.carrying import CARRYING
from manager.games.crawl.catalog import ItemCard, title
from manager.games.crawl.check import check
from manager.games.crawl.feats import SCORER
from manager.games.crawl.forecast import Odds, Plan
from manager.games.crawl.game import Crawl, as_crawl
from manager.games.crawl.lab import LAB
from manager.games.crawl.rules import ability_events, chosen, events
from manager.games.crawl.rules.chapter import lay_options
from manager.games.crawl.rules.chosen import Power
from manager.games.crawl.rules.corrections import HERO_FIELDS, MONSTER_FIELDS
from manager.games.crawl.rules.shop import why_not_sold
from manager.games.crawl.rules.slots import at_square, laying
from manager.games.crawl.rules.state import HERO, Hero, Monster, Reason, State, square_piece
from manager.games.crawl.rules.stats import stats_of
from manager.games.crawl.rules.steps import places, why_not
from manager.games.crawl.scenarios.reader import CrawlScript
from manager.games.crawl.scenarios.writer import to_scenario
from manager.games.crawl.try_card import try_card

RULESET = Ruleset(
    game=Crawl,
    bot=CrawlBot,
    check=check,
    run_scenario=CrawlScript.run,
    to_scenario=to_scenario,
    try_card=try_card,
    lab=LAB,
    strong_bot=strong_bot,
    carrying=CARRYING,
    scorer=SCORER,
)

__all__ = [
    "EXIT",
    "FLOOR",
    "HERO",
    "HERO_FIELDS",
    "MONSTER_FIELDS",
    "RULESET",
    "WALL",
    "At",
    "Board",
    "Crawl",
    "Hero",
    "ItemCard",
    "Monster",
    "Odds",
    "Plan",
    "Power",
    "Reason",
    "State",
    "abilities",
    "ability_events",
    "as_crawl",
    "at_square",
    "beside",
    "chosen",
    "distance",
    "events",
    "forecast",
    "lay_options",
    "laying",
    "places",
    "printed_square",
    "sees",
    "square_piece",
    "stats_of",
    "title",
    "why_not",
    "why_not_sold",
]
