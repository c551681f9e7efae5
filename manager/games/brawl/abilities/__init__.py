"""What each block of the brawl's vocabulary does. Importing this fills in `BEHAVIOURS`."""

from manager.games.brawl.abilities import effects, holding, readings, throw_effects

__all__ = ["effects", "holding", "readings", "throw_effects"]
