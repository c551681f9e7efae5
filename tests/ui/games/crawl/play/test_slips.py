"""What goes wrong at a real table, done on purpose, and the crawl's moments."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication

from manager.campaign import Session
from manager.engine import Dice
from manager.games.crawl import distance, forecast, sees
from manager.games.crawl.quiet_route import quiet_route
from tests.manager.games.crawl.dungeons import grids, monster, on_first_floor, position
from tests.ui.driving import click, words
from tests.ui.games.crawl.play.hands import click_square, point_of, screen_for
from tests.ui.games.mouse import double_click
from tests.ui.play.seating import into_the_dungeon, play_workspace
from ui.games.crawl.play import look
from ui.play.game.open_game import OpenGame


@pytest.fixture
def play(qtbot, opened):
    return play_workspace(qtbot, opened)


def on_the_table(play, game):
    play.show_open_game(OpenGame(Session.throwaway(game, Dice(1))))
    play.page.table.animated = False
    QApplication.processEvents()
    return play.page


def test_a_walk_keeps_out_of_sight_when_that_is_no_longer(qtbot):
    game = position("......./.#.####/...####", {"at": [0, 1]}, [monster(6, 0)])
    assert (0, 0) in forecast.walking_route(game.state, (2, 1))
    screen = screen_for(qtbot, game)
    click_square(screen, (2, 1))
    state = screen.table.game.state
    assert (state.hero.at, state.monsters[0].at) == ((2, 1), (6, 0))


@given(grids(most=5), st.data())
def test_the_quiet_route_is_as_short_as_the_usual_one_and_no_more_seen(rows, data):
    squares = [(x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s == "."]
    if len(squares) < 3:
        return
    start, goal, lurker = data.draw(st.permutations(squares))[:3]
    state = position("/".join(rows), {"at": list(start)}, [monster(*lurker)]).state
    usual, quiet = forecast.walking_route(state, goal), quiet_route(state, goal)
    assert (usual is None) == (quiet is None)
    if usual:
        assert (len(quiet), quiet[-1]) == (len(usual), goal)
        assert all(distance(a, b) == 1 for a, b in zip([start, *quiet], quiet, strict=False))
        seen = [sum(sees(state.board, (), lurker, at) for at in way) for way in (quiet, usual)]
        assert seen[0] <= seen[1]


def test_the_key_is_not_drawn_again_after_a_win(qtbot):
    screen = screen_for(qtbot, position("K.>", rules={"floors": 1}))

    def key_square():
        box = screen.board.squares().box((0, 0))
        return screen.board.grab(look.inset(box, 8).toRect()).toImage().scaled(8, 8)

    for answer in ("take", "move e", "move e"):
        assert screen.table.act(answer)
    screen.threats.setChecked(False)
    middle = key_square().pixelColor(4, 4)
    assert screen.table.act("leave")
    assert screen.table.game.state.status == "won"
    assert key_square().pixelColor(4, 4) == middle


def test_a_double_click_on_a_hero_takes_no_item_and_one_on_a_monster_attacks_twice(play):
    click(play, "Play now")
    QApplication.processEvents()
    spread = play.page.game_screen.spread
    double_click(spread.buttons[len(spread.buttons) // 2 - 1])
    assert play.page.table.game.question().topic == "free"
    page = on_the_table(
        play, position("..S/...", {"hp": 9, "max_hp": 9}, [monster(0, 1, max_hp=20)])
    )
    screen = page.game_screen
    double_click(screen.board, point_of(screen, (0, 1)))
    assert [entry.words for entry in page.table.session.log(1)] == ["attack 0 1"] * 2


def test_a_double_click_on_the_exit_only_walks_there(play):
    page = on_the_table(play, position(".>", {"key": True}))
    double_click(page.game_screen.board, point_of(page.game_screen, (1, 0)))
    assert page.table.session.words == "move e"


def test_a_changed_fireball_fits_its_button(qtbot):
    rule = {"name": "Greater Fireball", "rules": ["spell(magic(self)): strike(blast, power + 1)"]}
    hero = {"magic": 4, "max_magic": 4, "range": 2}
    game = position("....", hero, [monster(2, 0)], ability={"fireball": rule})
    button = screen_for(qtbot, game).actions_bar.buttons["fireball"]
    QApplication.processEvents()
    assert button.accessibleName() == "Greater Fireball"
    for text, font in (
        (button.accessibleName(), look.font(14 * 0.8, True)),
        (button.detail, look.font(13 * 0.8)),
    ):
        assert 0 < QFontMetrics(font).horizontalAdvance(text) <= button.width() - 35


def test_a_floor_and_a_treasure_have_their_moments_which_playing_on_skips(play):
    table = into_the_dungeon(play)
    assert play.page.moment.accessibleName().startswith("Floor 1 of")
    game = on_first_floor()
    game.state.monsters.clear()
    game.state.hero.at = game.state.board.find("C")[0]
    page = on_the_table(play, game)
    table = page.table
    table.act("open")
    drawn = table.cards.by_id[table.last_events[0].card]
    assert page.moment.accessibleName() == "Treasure"
    assert drawn.name in " ".join(page.moment.card.drawing.text.split())
    table.act(next(answer for answer in table.game.legal() if answer.startswith("move")))
    assert page.moment.accessibleName() != "Treasure" or page.moment.isHidden()


def test_the_first_game_explains_the_screen_once(play):
    game = position(".....", monsters=[monster(4, 0)])
    page = on_the_table(play, game.clone())
    assert "Red squares are danger" in words(page)
    click(page, "Got it")
    QApplication.processEvents()
    assert "Low rolls are good" in words(page)
    click(page, "Got it")
    assert on_the_table(play, game.clone()).side.lessons.isHidden()
    page.commands.explain.trigger()
    QApplication.processEvents()
    assert "Red squares are danger" in words(page)
