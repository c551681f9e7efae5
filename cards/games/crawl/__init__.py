"""Nine-Card Crawl's declarations."""

from cards.games.crawl.kinds import MAX_POTIONS, SPEC
from cards.games.crawl.words import EFFECTS, HABITS

__all__ = [
    "EFFECTS",
    "HABITS",
    "MAX_POTIONS",
    "SPEC",
]
