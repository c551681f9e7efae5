import random
from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, QRectF, Qt
from PySide6.QtGui import QContextMenuEvent, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from cards.layout import Typesetter
from cards.model import MemoryAssets
from cards.starter import starter_set
from manager.games.crawl import Crawl
from tests.manager.games.crawl.dungeons import monster, on_first_floor, position
from tests.ui.driving import click, words
from tests.ui.games.crawl.play.hands import (
    ARROWS,
    Key,
    click_square,
    hover,
    point_of,
    screen_for,
    tap,
)
from ui.games.crawl.play.card_pictures import CardPictures
from ui.screens.screen import View

CORRIDOR = "......../######.#/######.#/######.#"
SHIFT = Qt.KeyboardModifier.ShiftModifier


def hero_of(screen):
    return screen.table.game.state.hero


def colour_at(screen, at):
    return screen.board.grab().toImage().pixelColor(point_of(screen, at) - QPoint(12, 6))


def test_pointing_at_a_monster_shows_its_plan_reach_route_and_card(qtbot):
    game = position(".~../....", monsters=[monster(3, 1), monster(2, 0, name="<b>Ghoul")])
    screen = screen_for(qtbot, game)
    hover(screen, (2, 0))
    marks = screen.board.marks
    assert screen.explanation.text().startswith("<b>Ghoul will come closer: it sees the hero")
    assert "Fireball: 33% to succeed, for 2 damage." in screen.explanation.text()
    assert [*marks.plan.steps, *marks.plan.onward] == [(2, 1), (1, 1), (0, 1), (0, 0)]
    assert sorted(marks.reach) == [(2, 1), (3, 0)]
    assert "Ghoul" in screen.side.card.drawing.text


def test_the_threat_overlay_colours_only_threatened_squares_and_can_be_hidden(qtbot):
    screen = screen_for(qtbot, position(".......", monsters=[monster(6, 0)]))
    shown = [colour_at(screen, (x, 0)) for x in (3, 4, 5)]
    QTest.keyClick(screen, "t")
    hidden = [colour_at(screen, (x, 0)) for x in (3, 4, 5)]
    assert [a != b for a, b in zip(shown, hidden, strict=True)] == [False, True, True]
    assert not screen_for(qtbot, position("..")).threats.isChecked()


def test_the_odds_on_a_monster_below_leave_the_heros_hp_clear(qtbot):
    screen = screen_for(qtbot, position(".../.../...", monsters=[monster(0, 1)]))
    board = screen.board
    assert (hero_of(screen).at, list(board.marks.odds)) == ((0, 0), [(0, 1)])
    square = board.squares().box((0, 0))
    corner = QRectF(square.center(), square.bottomRight()).toRect()
    with_odds = board.grab(corner).toImage()
    board.show_marks(replace(board.marks, odds={}))
    assert board.grab(corner).toImage() == with_odds


def test_attacks_and_spells_show_their_odds(qtbot):
    hero = {"skill": 3, "damage": 3, "magic": 4, "hp": 5}
    screen = screen_for(qtbot, position("..", hero, [monster(1, 0, habits="armor(1)")]))
    details = [screen.actions_bar.buttons[verb].detail for verb in ("attack", "fireball", "heal")]
    assert details == ["50%  −2", "67%  −3", "67%  +3"]
    assert screen.board.marks.odds == {(1, 0): "50%"}


@pytest.mark.parametrize("animated", [False, True])
def test_clicking_a_far_square_walks_there(qtbot, animated):
    screen = screen_for(qtbot, position(CORRIDOR))
    screen.table.animated = animated
    click_square(screen, (3, 0))
    assert screen.controls.walking == animated
    qtbot.waitUntil(lambda: not screen.controls.walking)
    assert hero_of(screen).at == (3, 0)


@pytest.mark.parametrize(
    ("more", "stop"),
    [({"monsters": [monster(6, 3)]}, (6, 0)), ({"card_size": [4, 4]}, (4, 0))],
    ids=["a monster stirs", "an event"],
)
def test_a_walk_stops_when_something_happens(qtbot, more, stop):
    screen = screen_for(qtbot, position(CORRIDOR, **more))
    click_square(screen, (7, 0))
    assert hero_of(screen).at == stop


def test_undo_ends_a_walk(qtbot):
    screen = screen_for(qtbot, position(CORRIDOR))
    screen.table.animated = True
    click_square(screen, (7, 0))
    screen.table.do(screen.table.session.undo)
    qtbot.wait(150)
    assert (hero_of(screen).at, screen.controls.walking) == ((0, 0), False)


def test_the_keys_point_and_walk_too(qtbot):
    screen = screen_for(qtbot, position("...K"))
    for _ in range(5):
        QTest.keyClick(screen, Key.Key_Right, SHIFT)
    assert screen.explanation.text() == "The key to the exit. It is 3 steps away."
    QTest.keyClick(screen, Key.Key_Return)
    QTest.keyClick(screen, Key.Key_Return)
    assert (hero_of(screen).at, hero_of(screen).key) == ((3, 0), True)


def test_a_click_that_does_nothing_says_why(qtbot):
    screen = screen_for(qtbot, position(">#"))
    told = []
    screen.table.told.connect(lambda said: told.append(said.text()))
    click_square(screen, (1, 0))
    click_square(screen, (0, 0))
    assert told == ["The hero cannot walk there.", "The exit is locked: find the key first."]


def test_a_fireball_with_two_targets_asks_which(qtbot):
    targets = [monster(0, 0, max_hp=9, name="West"), monster(4, 0, max_hp=9, name="East")]
    screen = screen_for(qtbot, position(".....", {"at": [2, 0]}, targets))
    tap(screen.actions_bar.buttons["fireball"])
    assert screen.prompt.text() == "Choose a target."
    click_square(screen, (4, 0))
    assert screen.table.last_events[0].at == (4, 0)


def test_a_right_click_offers_attacks_and_a_note(qtbot):
    screen = screen_for(qtbot, position("..", monsters=[monster(1, 0, name="Rat & Co")]))
    where = point_of(screen, (1, 0))
    QApplication.sendEvent(
        screen.board, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, where, where)
    )
    menu = screen.findChild(QMenu)
    assert [entry.iconText() for entry in menu.actions()][:2] == [
        "Attack Rat & Co at (1, 0)",
        "Fireball Rat & Co at (1, 0)",
    ]
    with qtbot.waitSignal(screen.table.note_wanted) as wanted:
        menu.actions()[2].trigger()
    menu.close()
    assert wanted.args == ["monsters[1]"]


@pytest.mark.parametrize("animated", [False, True])
def test_a_fight_is_animated_unless_that_is_off_and_ends_on_the_same_picture(qtbot, animated):
    hero = {"skill": 6, "damage": 2}
    screen = screen_for(
        qtbot, position("..../....", hero, [monster(1, 0, gold=1), monster(0, 1, skill=6)])
    )
    screen.table.animated = animated
    click_square(screen, (1, 0))
    film = screen.board.film
    assert (film.state() == QAbstractAnimation.State.Running) == animated
    frames = []
    for moment in range(0, film.duration() + 200, 200) if animated else ():
        film.setCurrentTime(moment)
        frames.append(screen.board.grab().toImage())
    screen.show_position(())
    still = screen.board.grab().toImage()
    assert [frame == still for frame in frames[:3] + frames[-1:]] == [
        False,
        False,
        False,
        True,
    ] * animated


def test_the_shop_shows_what_each_item_would_change(qtbot):
    shop = [{"name": "Axe", "price": 2, "damage": 3}, {"name": "Crown", "price": 9, "skill": 1}]
    screen = screen_for(qtbot, position("S.", {"gold": 3}, shop=shop))
    QTest.keyClick(screen, Key.Key_Space)
    axe, crown = screen.spread.buttons
    assert (axe.offer.detail, crown.offer.detail) == ("Damage 1 → 3", "No gain")
    assert crown.offer.refusal == "The hero has too little gold."
    tap(crown)
    QTest.keyClick(screen, Key.Key_Left)
    QTest.keyClick(screen, Key.Key_Return)
    assert (hero_of(screen).damage, hero_of(screen).gold, axe.offer.detail) == (3, 1, "Bought")
    click(screen, "Leave the shop")
    assert screen.board.isVisible()


def test_real_map_cards_are_picked_from_their_pictures(qtbot):
    screen = screen_for(qtbot, Crawl.start(starter_set("crawl"), {"hero": "hero-delver"}))
    screen.table.do(lambda: screen.table.session.use_real(dice=False, cards=True))
    QTest.keyClick(screen, "1")
    click(screen, "The Gate, back, turned")
    assert (screen.prompt.text(), len(screen.spread.buttons)) == (
        "Which map card lies at the top right?",
        12,
    )
    for _ in range(3):
        click(screen, "Leave it to the app")
    state = screen.table.game.state
    assert state.layout[0] == ("map-gate", "back", True)
    assert screen.board.marks.asked == state.board.find("L")[:1]
    assert not screen.answers(screen.table.game.question())


@pytest.mark.parametrize("view", [View.TV, View.REPLAY])
def test_the_players_view_and_a_replay_have_no_controls(qtbot, view):
    screen = screen_for(qtbot, on_first_floor(), view)
    before = screen.table.game.dump()
    click_square(screen, screen.table.game.state.board.find("K")[0])
    for key in (Key.Key_Up, Key.Key_Left, Key.Key_Right, Key.Key_Down, Key.Key_H, Key.Key_Return):
        QTest.keyClick(screen, key)
    assert screen.table.game.dump() == before
    assert not screen.actions_bar.isVisible()
    assert "Floor 1 of 4" in words(screen)


def test_it_fits_a_small_window(qtbot):
    size = screen_for(
        qtbot, on_first_floor(starter_set("crawl").with_settings({"wait": True}))
    ).minimumSizeHint()
    assert size.width() <= 860
    assert size.height() <= 520


class TestCorrections:
    @pytest.fixture
    def screen(self, qtbot):
        shop = [{"name": "Axe", "damage": 3}]
        screen = screen_for(
            qtbot, position("..../.#..", monsters=[monster(3, 0, name="Imp")], shop=shop)
        )
        screen.table.correcting = True
        return screen

    @pytest.fixture
    def panel(self, qtbot, screen):
        panel = screen.corrections()
        qtbot.addWidget(panel)
        panel.show()
        return panel

    @staticmethod
    def enter(box, text):
        box.selectAll()
        QTest.keyClicks(box, text)
        QTest.keyClick(box, Key.Key_Return)

    def test_a_typed_number_is_one_step_and_a_refused_one_springs_back(self, screen, panel):
        self.enter(panel.hero.boxes["gold"], "25")
        self.enter(panel.monster.boxes["max_hp"], "7")
        self.enter(panel.hero.boxes["hp"], "99")
        state = screen.table.game.state
        assert (state.hero.gold, state.monsters[0].hp, panel.hero.boxes["hp"].value()) == (25, 7, 8)
        for _ in range(2):
            screen.table.do(screen.table.session.undo)
        assert panel.hero.boxes["gold"].value() == 0

    def test_pieces_move_by_two_clicks_or_a_drag(self, screen):
        click_square(screen, (0, 0))
        click_square(screen, (2, 1))
        QTest.mousePress(screen.board, Qt.MouseButton.LeftButton, pos=point_of(screen, (3, 0)))
        QTest.mouseRelease(screen.board, Qt.MouseButton.LeftButton, pos=point_of(screen, (0, 1)))
        state = screen.table.game.state
        assert (state.hero.at, state.monsters[0].at, state.rounds) == ((2, 1), (0, 1), 0)

    def test_monsters_are_added_and_removed(self, screen, panel):
        click(panel, "Add…")
        click_square(screen, (2, 1))
        click(panel, "Remove")
        assert [m.at for m in screen.table.game.state.monsters] == [(2, 1)]

    def test_items_are_given_and_taken(self, screen, panel):
        click(panel, "Give")
        assert (hero_of(screen).damage, screen.side.items.accessibleName()) == (3, "Axe")
        click(panel, "Take away")
        assert hero_of(screen).damage == 1


@pytest.mark.parametrize("seed", range(2))
def test_any_clicks_and_keys_leave_the_screen_showing_the_game(qtbot, seed):
    """Among corrections, undo and real dice. An error in a slot fails the test by itself."""
    cards = starter_set("crawl").with_settings({"ask_on_ties": True, "floors": 2})
    screen, whim = screen_for(qtbot, Crawl.start(cards, {}), seed=seed), random.Random(seed)
    table, panel = screen.table, screen.corrections()
    qtbot.addWidget(panel)
    keys = [*ARROWS.values(), *"afhrbnt12", Key.Key_Space, Key.Key_Return, Key.Key_Escape]
    for _ in range(150):
        chance, legal = whim.random(), table.game.legal()
        if chance < 0.35:
            QTest.keyClick(screen, whim.choice(keys))
        elif chance < 0.65 and screen.board.isVisible():
            click_square(screen, (whim.randrange(14), whim.randrange(10)))
        elif chance < 0.7:
            table.correcting = whim.random() < 0.3
            real = whim.random() < 0.3
            table.do(partial(table.session.use_real, dice=real, cards=real))
        elif chance < 0.75 or not legal:
            table.do(table.session.undo)
        else:
            table.act(whim.choice(legal))
        hero = table.game.state.hero
        assert panel.hero.boxes["hp"].value() == hero.hp
        assert screen.side.hero.accessibleDescription().startswith(f"HP {hero.hp},")
        if chance < 0.1:
            screen.grab()


def test_a_piece_wears_the_sets_own_icon_without_reading_it_for_each_frame(monkeypatch):
    assets, rat = MemoryAssets(), "monster-cellar-rat"
    digest = assets.add_asset(
        b'<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4">'
        b'<circle cx="2" cy="2" r="2" fill="#00aa00"/></svg>'
    )
    cards = replace(starter_set("crawl"), icons={"mine": digest}).with_edit(rat, {"icon": "mine"})
    faces, image = (
        CardPictures(Typesetter(cards, assets), assets),
        QImage(40, 40, QImage.Format.Format_RGB32),
    )
    for _ in range(2):
        with QPainter(image) as painter:
            faces.paint_piece(painter, QRectF(image.rect()), rat)
        assert image.pixelColor(20, 20).name() == "#00aa00"
        monkeypatch.setattr(assets, "asset", pytest.fail)
