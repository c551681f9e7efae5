"""A game master's hands on the brawl's screen."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from cards.model import MemoryAssets
from manager.campaign import Session
from manager.engine import Dice
from tests.ui.driving import click
from ui.games.brawl.play.screen import BrawlScreen
from ui.screens.controller import GameTable
from ui.screens.screen import View


def seat(qtbot, game, view=View.PLAY, real=True, size=(890, 610)):
    """The screen alone, on a game that is not kept."""
    table = GameTable(Session.throwaway(game, Dice(1)), MemoryAssets())
    table.session.use_real(dice=real, cards=False)
    screen = BrawlScreen(table, view)
    qtbot.addWidget(screen)
    screen.resize(*size)
    table.attach(screen).show()
    return screen


def spot(screen, x, y):
    """Clicks the pictured target, at millimetres from its centre."""
    QApplication.processEvents()
    target = screen.throwing.target
    QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=target.point_of(x, y).toPoint())


def from_menu(screen, tile, entry):
    """Clicks a hero or an item, and then an entry. Gives all the entries."""
    click(screen, tile)
    menu = QApplication.activePopupWidget()
    entries = {action.text(): action for action in menu.actions() if action.text()}
    if entry:
        place = menu.actionGeometry(entries[entry]).center()
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=place)
    else:
        menu.close()
    return list(entries)


def shown(screen):
    """All that the visible parts have drawn, in one line."""
    QApplication.processEvents()
    parts = (
        p
        for p in screen.findChildren(QWidget)
        if p.isVisible() and callable(getattr(p, "drawing", 0))
    )
    return " ".join(word for part in parts for word in part.drawing().text.split())


def offered(screen):
    return [
        tile.accessibleName()
        for tile in screen.choices.tiles
        if tile.isVisible() and tile.isEnabled()
    ]
