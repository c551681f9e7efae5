"""What each block of the crawl's vocabulary does. Importing this fills in `BEHAVIOURS`."""

from manager.games.crawl.abilities import board_effects, holding, piece_effects, readings

__all__ = ["board_effects", "holding", "piece_effects", "readings"]
