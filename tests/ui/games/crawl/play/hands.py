"""The crawl's screen, and a player's hands on its mouse and keys."""

from types import SimpleNamespace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cards.model import MemoryAssets
from manager.campaign import Session
from manager.engine import Dice
from manager.games.crawl import beside
from manager.games.crawl.rules.slots import move_towards
from ui.games.crawl.play.screen import CrawlScreen
from ui.screens.controller import GameTable
from ui.screens.screen import View

Key = Qt.Key
ARROWS = {"n": Key.Key_Up, "e": Key.Key_Right, "s": Key.Key_Down, "w": Key.Key_Left}
KEYS = {"heal": "h", "drink red": "r", "drink blue": "b", "wait": "w"}
USES = ("take", "open", "shop", "leave")


def screen_for(qtbot, game, view=View.PLAY, seed=1):
    table = GameTable(Session.throwaway(game, Dice(seed)), MemoryAssets())
    screen = table.attach(CrawlScreen(table, view))
    qtbot.addWidget(screen)
    screen.resize(900, 600)
    screen.show()
    return screen


def point_of(screen, at):
    return screen.board.squares().centre(at).toPoint()


def click_square(screen, at):
    QTest.mouseClick(screen.board, Qt.MouseButton.LeftButton, pos=point_of(screen, at))


def hover(screen, at):
    QTest.mouseMove(screen.board, point_of(screen, at))


def tap(widget):
    assert widget.isVisible()
    assert widget.isEnabled()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def _place_in_spread(screen, action):
    kind = "hero" if action.verb == "hero" else "item"
    (card,) = screen.table.game.state.catalog.named(kind, action.word)
    return [button.text() for button in screen.spread.buttons].index(card.name)


def parse(answer):
    verb, _, word = answer.partition(" ")
    at = tuple(int(part) for part in word.split()[-2:] if part.isdecimal())
    return SimpleNamespace(verb=verb, word=word, at=at)


def by_mouse(screen, answer):
    action, hero = parse(answer), screen.table.game.state.hero
    if action.verb in ("hero", "free", "buy"):
        tap(screen.spread.buttons[_place_in_spread(screen, action)])
    elif answer == "done":
        tap(screen.done)
    elif action.verb == "move":
        click_square(screen, beside(hero.at, action.word))
    elif answer in ("yes", "no"):
        tap(getattr(screen, answer))
    elif action.verb in ("attack", "place"):
        click_square(screen, action.at)
    elif action.verb in ("fireball", "use"):
        hover(screen, hero.at)
        tap(screen.actions_bar.buttons[answer.rsplit(" ", len(action.at))[0]])
        if screen.controls.armed:
            click_square(screen, action.at)
    else:
        tap(screen.actions_bar.buttons["use" if answer in USES else answer])


def by_keys(screen, answer, press):
    action, game = parse(answer), screen.table.game
    if action.verb in ("hero", "free", "buy"):
        press(str(_place_in_spread(screen, action) + 1))
    elif answer == "done":
        press(Key.Key_Escape)
    elif action.verb == "move":
        press(ARROWS[action.word])
    elif action.verb == "place":
        start = game.state.monster(game.step.piece).at
        press(Key.Key_Space if action.at == start else ARROWS[move_towards(start, action.at)[-1]])
    elif action.verb in ("attack", "fireball"):
        for _ in game.state.monsters:
            if screen.controls.pointer != action.at:
                press("n")
        press(action.verb[0])
    else:
        press(Key.Key_Space if answer in USES else KEYS[answer])
