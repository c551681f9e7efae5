"""Nine-Card Crawl. Comments such as C23 name a rule of `docs/crawl.md`."""

from manager.crawl.check import check
from manager.crawl.game import Crawl, as_crawl
from manager.crawl.scenario import run_scenario
from manager.crawl.snapshot import to_scenario
from manager.crawl.trial import try_card
from manager.engine import RandomBot, Ruleset

RULESET = Ruleset(
    game=Crawl,
    bot=RandomBot,
    check=check,
    run_scenario=run_scenario,
    to_scenario=to_scenario,
    try_card=try_card,
)

__all__ = ["RULESET", "Crawl", "as_crawl"]
