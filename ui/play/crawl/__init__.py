"""Nine-Card Crawl's screen."""

from ui.play.crawl.screen import CrawlScreen

SCREEN = CrawlScreen

__all__ = ["SCREEN"]
