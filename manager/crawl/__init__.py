"""Nine-Card Crawl. Comments such as C23 name a rule of `docs/crawl.md`."""

from manager.crawl.bot import CrawlBot
from manager.crawl.check import check
from manager.crawl.game import Crawl, as_crawl
from manager.crawl.lab import LAB
from manager.crawl.scenario import run_scenario
from manager.crawl.snapshot import to_scenario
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

__all__ = ["RULESET", "Crawl", "as_crawl"]
