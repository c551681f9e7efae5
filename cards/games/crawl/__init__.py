"""Nine-Card Crawl's declarations."""

from cards.games.crawl.kinds import FACES, MAX_POTIONS, SPEC
from cards.games.crawl.squares import MAX_SIDE, SQUARES, Grid
from cards.games.crawl.words import EFFECTS, HABITS

__all__ = [
    "EFFECTS",
    "FACES",
    "HABITS",
    "MAX_POTIONS",
    "MAX_SIDE",
    "SPEC",
    "SQUARES",
    "Grid",
]
