"""Nine-Card Crawl's declarations."""

from cards.games.crawl.kinds import MAX_POTIONS, SPEC, terrain_by_symbol
from cards.games.crawl.vocabulary import MONSTER_KINDS

__all__ = ["MAX_POTIONS", "MONSTER_KINDS", "SPEC", "terrain_by_symbol"]
