"""The table in the window."""

from ui.games.free.screen import TableScreen
from ui.games.interface import GameUi

UI = GameUi(TableScreen)
