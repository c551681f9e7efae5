"""Makes the pictures in docs/images: `python -m tests.tools.screenshots [en|zh] [SCENE...]`.

Each scene is played once in each language, and the Chinese pictures go to docs/images/zh.
"""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cards.messages import LocalText, current_language
from cards.sets import cards_using
from cards.sets.stories import story_field
from cards.starter.project import create_project
from manager.campaign import Session, playthrough, start_session
from manager.engine import Dice
from manager.games import ruleset
from manager.games.crawl.board.sight import sees
from manager.games.crawl.board.squares import distance
from manager.games.crawl.rules.state import HERO
from tests.decks import duel
from tests.tools import design_scenes, kit_picture, play_scenes
from tests.tools.camera import save, say
from tests.tools.own_deck_picture import own_deck
from tests.ui.design.abilities import ideas
from tests.ui.driving import Dialogs
from tests.ui.games.crawl.play.hands import hover
from ui.app.window import MainWindow
from ui.design.abilities.library import LibraryDialog
from ui.play.game.open_game import OpenGame

LANGUAGES = ("zh", "en")


def first_position(cards, options, wanted):
    """Lets the default bot play, game after game, up to a position that is worth a picture."""
    for seed in range(4, 24):
        session = Session.try_game(cards, options, seed=seed)
        # A hint would ask the strong bot, which takes minutes over a game.
        bot = ruleset(cards.game).bot(Dice(seed))
        while question := session.game.question():
            if wanted(session.game):
                return session
            if question.chance:
                session.leave_to_chance()
            else:
                session.act(bot.choose(session.game.clone()))
    raise AssertionError("no game gets there")


def play_until(window, game, options, wanted):
    session = first_position(window.opened.find(f"starter-{game}"), options, wanted)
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


def depths(window):
    def on_the_hook(game):
        tokens = game.state.abilities.tokens.values()
        return len(game.state.monsters) > 4 and any("hooked" in each for each in tokens)

    play_until(window, "depths", {"hero": "hero-maren"}, on_the_hook)
    save(window, "depths")


def brawl(window):
    def in_a_fight(game):
        return game.state.fight and game.summary().floor > 1 and game.fight.round == 3

    play_until(window, "brawl", {"players": 4}, in_a_fight)
    save(window, "brawl")


def balance(window):
    lab = window.show_workspace("balance")
    lab.run_button.click()
    save(window, "balance", lambda: not lab.busy)


def pictured(window, name, chinese, icon, act=lambda page: None):
    """The open ability, in both languages."""
    page = window.studio.workspace.page("abilities")
    id = page.definition.id
    name_and_mark(page, chinese, icon)
    for language in ("zh", "en"):
        window.prefer("language", language)
        workspace = window.show_workspace("design")
        page = workspace.show_page("abilities")
        page.open(id)
        page.rules.add.setFocus()
        act(page)
        editor = page.beside.parentWidget()
        save(window, f"abilities-{name}", lambda w=workspace: w.watcher.finished, editor)
        if popup := QApplication.activePopupWidget():
            popup.close()
    return page


def name_and_mark(page, chinese, icon):
    form = page.naming.form
    for key, value in (("label@zh", chinese), ("icon", icon)):
        form.editor(key).set_value(value)
        form.editor(key).settle()


def library(window, search, name):
    dialog = LibraryDialog(window, window.opened.current)
    dialog.resize(640, 520)
    dialog.show()
    QApplication.processEvents()
    dialog.entries.search.setText(search)
    save(window, name, part=dialog)
    dialog.close()


def poisoned(window):
    """The first seed with which the rat soon bites a hero who stands still."""
    for seed in range(100):
        session = Session.try_card(window.opened.current, "monster-cellar-rat", seed)
        for _ in range(4):
            if "heal" in session.game.answers():
                session.act("heal")
        if session.game.state.abilities.tokens.get(HERO):
            return session
    raise AssertionError("the rat never bites")


def abilities(window):
    """The rules are built by their English words, so this makes both languages' pictures."""
    if current_language() != "en":
        return
    for language, search in (("zh", "中毒"), ("en", "poison")):
        window.prefer("language", language)
        library(window, search, "abilities-library")
    dialogs, page = Dialogs(), window.show_workspace("design").show_page("abilities")
    ideas.poison(page, dialogs)
    page.open("status.poison")
    name_and_mark(page, "中毒", "poison-bottle")
    page.open("venom")
    pictured(window, "list", "毒牙", "fangs", lambda p: p.rules.panels[0].chips["effect0"].click())
    page = pictured(window, "venom", "毒牙", "fangs")
    cards = window.opened.current
    window.opened.edit("", cards.with_edit("monster-cellar-rat", {"habits": "swift, venom(3)"}))
    for language in ("zh", "en"):
        window.prefer("language", language)
        window.show_workspace("play").show_open_game(
            OpenGame(poisoned(window), None, cards.by_id["monster-cellar-rat"].title)
        )
        save(window, "abilities-play")
    window.studio.workspace.show_open_game(None)
    ideas.slime(window.show_workspace("design").show_page("abilities"), dialogs)
    [minion] = (card for card in window.opened.current.cards if card.name == "Slimelet")
    window.opened.edit("", window.opened.current.with_edit(minion.id, {"name@zh": "小黏怪"}))
    page = pictured(window, "split", "分裂", "slime")
    ideas.trap(page, dialogs)
    [trap] = cards_using(window.opened.current, "spikes")
    looks = {"name@zh": "尖刺", "icon": "spiked-fence"}
    window.opened.edit("", window.opened.current.with_edit(trap.id, looks))
    pictured(window, "trap", "尖刺", "spiked-fence")
    dialogs.finish()
    window.opened.undo_stack.setIndex(0)


def table(window):
    window.opened.edit("", duel())
    session = Session.try_game(
        duel_set := window.opened.current, {"names": say(["Ann", "Ben"], ["小安", "小本"])}, seed=8
    )
    moves = (
        *("count seats 20 Life", "deal p1 7", "play h1 250 290", "play h1 330 290", "pass"),
        *("play h1 290 100", "play h1 370 100", "play h1 460 100", "turn p7", "discard h1"),
        *("add s1 -3 Life", "pass", "draw p1", "play h1 410 290", "count p8 2 Wounds"),
        *("die 6 60 230", "die 20 110 230", "token red 60 290", "token blue 95 295", "roll"),
    )
    for move in moves:
        session.act(move)
    workspace = window.show_workspace("play")
    workspace.show_open_game(OpenGame(session, None, LocalText(duel_set.name)))
    screen = workspace.page.game_screen
    QTest.keyClick(screen, "h")
    QApplication.processEvents()
    screen.canvas.point_at(screen.canvas.scene.items[-2])
    save(window, "table", lambda: screen.canvas.all_drawn)
    screen.table.act("search p1")
    save(window, "table-search", lambda: screen.canvas.all_drawn, screen)
    window.opened.project.notes.pin(duel_set.id, "id-004", say("Too strong?", "太强了？"))
    screen.table.act("end")
    screen.review.list.setCurrentItem(screen.review.list.topLevelItem(0))
    save(window, "table-review", part=screen)
    workspace.show_open_game(None)
    window.opened.undo_stack.setIndex(0)


def statistics(window):
    window.opened.edit("", duel())
    odds = window.show_workspace("balance").statistics.odds
    odds.value.choose("Land")
    odds.at_least.setValue(2)
    save(window, "statistics")
    window.opened.undo_stack.setIndex(0)


def campaigns(window):
    opened = window.opened
    [cards] = (each for each in opened.sets if each.name == "depths")
    [campaign] = (each for each in opened.project.campaigns.all() if each.set_id == cards.id)
    opened.select(cards.id)
    design = window.show_workspace("design")
    page = design.show_page("story")
    page.open(story_field(campaign.story_id, "harbour-dues"))
    for tab in ("links", "script"):
        page.inspector.open(tab)
        save(window, f"campaigns-{tab}", lambda: design.watcher.finished)
    play = window.show_workspace("play")
    for number in (1, 2):
        [chapter] = playthrough(opened.project, campaign).course.open
        session = first_win(opened.project, campaign, chapter)
        if number == 2:
            session.act(session.hint())
            play.show_open_game(OpenGame(session, campaign))
            save(window, "campaigns-camp")
        while hint := session.hint():
            session.act(hint)
    play.show_open_game(None)
    for tab, name in enumerate(("map", "party")):
        play.lobby.page.tabs.setCurrentIndex(tab)
        save(window, f"campaigns-{name}")


def first_win(project, campaign, chapter):
    """By the default bot, with the first seed that gives one."""
    for seed in range(20):
        with project.database.writing():
            session = start_session(
                project, campaign, chapter, players=[say("Ash", "阿石")], seed=seed
            )
            bot = ruleset(session.cards.game).bot(Dice(seed))
            while session.game.question():
                session.act(bot.choose(session.game.clone()))
        if session.outcome.status == "won":
            return session
        project.sessions.delete(session.record.id)
    raise AssertionError("the bot never wins")


SCENES = {
    **dict.fromkeys((*design_scenes.SCENES, *play_scenes.SCENES), "light"),
    balance: "light",
    crawl: "dark",
    depths: "dark",
    brawl: "dark",
    abilities: "light",
    table: "dark",
    statistics: "light",
    campaigns: "light",
    own_deck: "light",
}


def delete_old_widgets():
    """The event loop would do this, and none runs here."""
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def shoot(scenes, language):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(DECKDELVE_HOME=home, DECKDELVE_LANG=language)
        window = MainWindow()
        window.prefer("language", language)
        name = say("My first dungeon", "我的第一座地牢")
        create_project(project := Path(home) / f"{name}.delve")
        window.resize(1280, 720)
        window.show()
        window.open_file(project)
        for scene in scenes:
            window.prefer("theme", SCENES[scene])
            delete_old_widgets()
            scene(window)
        window.close()
        delete_old_widgets()


def main(words):
    languages = [each for each in LANGUAGES if each in words] or LANGUAGES
    known = {scene.__name__ for scene in SCENES} | {"kit"}
    names = set(words) - set(LANGUAGES) or known
    if names - known:
        sys.exit(f"The scenes are: {', '.join(sorted(known))}")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    for language in languages:
        shoot([scene for scene in SCENES if scene.__name__ in names], language)
    app.quit()
    if "kit" in names:
        kit_picture.main()


if __name__ == "__main__":
    main(sys.argv[1:])
