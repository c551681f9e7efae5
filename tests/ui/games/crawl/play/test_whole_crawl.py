"""The bot says what to do, and it is done through the window. A twin game checks every step."""

from functools import partial

from cards.starter import starter_set
from manager.campaign import Session
from manager.engine import Dice, Status
from manager.games.crawl import RULESET
from tests.ui.driving import press, words
from tests.ui.games.crawl.play.hands import by_keys, by_mouse
from tests.ui.play.seating import play_workspace
from ui.play.game.open_game import OpenGame


def play_through(qtbot, opened, cards, hands):
    workspace = play_workspace(qtbot, opened)
    workspace.show_open_game(OpenGame(Session.try_game(cards, {}, seed=3)))
    table, screen = workspace.page.table, workspace.page.game_screen
    twin, bot, verbs = Session.try_game(cards, {}, seed=3), RULESET.bot(Dice(3)), set()
    while twin.game.question():
        answer = bot.choose(twin.game) if twin.game.state.hero.card else "hero hero-witch"
        twin.act(answer)
        hands(screen, answer)
        assert table.game.dump() == twin.game.dump(), answer
        verbs.add(answer.split()[0])
    return workspace, verbs


def test_a_crawl_is_won_by_mouse(qtbot, opened):
    strong = starter_set("crawl").with_edit("hero-witch", {"max_hp": 200, "skill": 4, "damage": 2})
    workspace, verbs = play_through(qtbot, opened, strong, by_mouse)
    assert workspace.page.table.game.summary().status is Status.WON
    assert verbs >= {"hero", "free", "move", "attack", "take", "leave"}
    assert "Isolde the Hedge Witch has escaped the dungeon!" in words(workspace)


def test_a_crawl_is_played_to_its_end_by_keys(qtbot, opened):
    cards = starter_set("crawl").with_settings({"floors": 2, "ask_on_ties": True})
    cards = cards.with_edit("hero-witch", {"max_hp": 60})
    workspace, verbs = play_through(qtbot, opened, cards, partial(by_keys, press=press))
    assert verbs >= {"hero", "free", "move", "attack", "place", "take", "leave"}
    assert workspace.page.table.game.prompt().text() in words(workspace)
