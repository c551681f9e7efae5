"""The crawl's rulebook and pieces."""

from printing.kit.crawl.contents import crawl_parts

__all__ = ["crawl_parts"]
