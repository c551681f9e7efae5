"""The brawl's rulebook, target and pieces."""

from printing.games.brawl.contents import brawl_parts

__all__ = ["brawl_parts"]
