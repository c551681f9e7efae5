"""The crawl's rulebook and pieces."""

from printing.games.crawl.contents import crawl_parts

__all__ = ["crawl_parts"]
