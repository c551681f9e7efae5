"""The registry of what each game adds to its kit."""

from collections.abc import Callable

from printing.games.brawl import brawl_parts
from printing.games.crawl import crawl_parts
from printing.kit.parts import GameParts, Kit

KITS: dict[str, Callable[[Kit], GameParts]] = {"crawl": crawl_parts, "brawl": brawl_parts}
