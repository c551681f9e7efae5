"""The brawl's screen: the laptop as game master."""

from ui.play.brawl.screen import BrawlScreen

SCREEN = BrawlScreen

__all__ = ["SCREEN"]
