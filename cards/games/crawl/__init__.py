"""Nine-Card Crawl's declarations."""

from cards.games.crawl.kinds import SPEC
from cards.games.crawl.squares import SQUARES, Grid, Square
from cards.games.crawl.words import EFFECTS, HABITS

__all__ = ["EFFECTS", "HABITS", "SPEC", "SQUARES", "Grid", "Square"]
