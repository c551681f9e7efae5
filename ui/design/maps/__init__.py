"""The editors of map fields: a painter for the crawl, and rooms and arrows for the brawl."""

from ui.design.maps.field import map_editor

__all__ = ["map_editor"]
