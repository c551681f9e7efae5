"""Makes the pictures in docs/images: `python -m tests.tools.screenshots`."""

import os
import tempfile
import time
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QApplication

from cards.starter.project import create_project
from manager.campaign import Session
from manager.games.crawl.board.sight import sees
from manager.games.crawl.board.squares import distance
from tests.tools import kit_picture
from tests.ui.design.using import click_cell, open_kind
from tests.ui.games.crawl.play.hands import hover
from ui.app.window import MainWindow
from ui.play.game.open_game import OpenGame

FOLDER = kit_picture.PICTURE.parent


def save(window, name, ready=lambda: True):
    earliest = time.monotonic() + 1
    while not ready() or time.monotonic() < earliest:
        QApplication.processEvents()
        time.sleep(0.01)
    path = FOLDER / f"{name}.png"
    window.grab().save(str(path))
    Image.open(path).convert("RGB").save(path, optimize=True)


def design(window):
    workspace = window.show_workspace("design")
    open_kind(workspace, "Monsters")
    gallery = workspace.cards.browser.gallery
    click_cell(gallery, 1)
    checked = time.monotonic() + 6
    save(window, "design", lambda: gallery.all_drawn() and time.monotonic() > checked)


def play_until(window, game, options, wanted):
    """Lets the default bot play up to the first position that is worth a picture."""
    session = Session.try_game(window.opened.find(f"starter-{game}"), options, seed=4)
    while not wanted(session.game):
        session.act(hint) if (hint := session.hint()) else session.leave_to_chance()
    workspace = window.show_workspace("play")
    workspace.show_open_game(OpenGame(session))
    QApplication.processEvents()
    return workspace.page.game_screen, session.game


def stalker(game):
    state = game.state
    near = (m for m in state.monsters if 3 <= distance(m.at, state.hero.at) <= 5)
    return next((m for m in near if sees(state.board, (), m.at, state.hero.at)), None)


def crawl(window):
    screen, game = play_until(window, "crawl", {}, lambda g: g.state.floor > 1 and stalker(g))
    hover(screen, stalker(game).at)
    save(window, "play")


def brawl(window):
    def in_a_fight(game):
        return game.state.fight and game.summary().floor > 1 and game.fight.round == 3

    play_until(window, "brawl", {"players": 4}, in_a_fight)
    save(window, "brawl")


def balance(window):
    lab = window.show_workspace("balance")
    lab.run_button.click()
    save(window, "balance", lambda: not lab.busy)


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(DECKDELVE_HOME=home, DECKDELVE_LANG="en", QT_QPA_PLATFORM="offscreen")
        app, window = QApplication([]), MainWindow()
        create_project(project := Path(home) / "My first dungeon.delve")
        window.resize(1280, 720)
        window.show()
        window.open_file(project)
        for theme, scenes in (("light", (design, balance)), ("dark", (crawl, brawl))):
            window.prefer("theme", theme)
            for scene in scenes:
                scene(window)
        window.close()
        app.quit()
    kit_picture.main()


if __name__ == "__main__":
    main()
