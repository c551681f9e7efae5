"""Nine-Card Crawl in the window."""

from cards.model.grid import Grid
from ui.games.crawl.editors.field import GridField
from ui.games.crawl.play.screen import CrawlScreen
from ui.games.interface import GameUi

UI = GameUi(CrawlScreen, {Grid: GridField})
