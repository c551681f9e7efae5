import html
import math

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from cards.messages import set_language
from cards.starter import starter_set
from manager.campaign import Session
from manager.engine import Dice
from manager.games.brawl import RULESET, Brawl, Thrown
from tests.manager.games.brawl.playing import first_fight, play, small_set, smite, wander
from tests.ui.driving import click, find_button, press
from tests.ui.games.brawl.play.mastering import from_menu, offered, seat, shown, spot
from tests.ui.play.seating import play_workspace
from ui.play.game.open_game import OpenGame
from ui.screens.screen import View


def sturdy(*corrections, cards=None, **options):
    game = first_fight(cards, **options)
    for words in ("set monster max_hp 40", "set monster hp 40", *corrections):
        game.correct(words)
    return game


def name(screen, number):
    return screen.party.tiles[number - 1].accessibleName()


def test_an_ordinary_throw_takes_two_clicks_and_stays_on_the_target(qtbot):
    cards = small_set().with_edit("m1", {"abilities": "tough(1)"})
    screen = seat(qtbot, sturdy("give 1 axe", cards=cards, names=["Ash", "Bo"]))
    assert "Ash (" in shown(screen)
    click(screen, "Throw the red die")
    spot(screen, 100, 0)
    (die,) = screen.scene.game.fight.lying
    assert (die.die, die.x, die.y) == ("red", pytest.approx(100, abs=2), pytest.approx(0, abs=2))
    assert all(
        part in shown(screen) for part in ("ring 3 + Axe 2 - tough 1 = 4", "36 / 40", "Bo (")
    )
    assert not find_button(screen, "Throw the red die").isEnabled()


def test_a_click_with_no_die_picked_says_so(qtbot):
    screen = seat(qtbot, sturdy())
    with qtbot.waitSignal(screen.table.told) as told:
        spot(screen, 0, 0)
    assert (str(told.args[0]), screen.scene.game.fight.lying) == ("Pick a die first.", [])


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("g4", ("green", "4", False, True, True, ("axe",))),
        ("ruw2", ("red", "2", True, True, True, ())),
        ("fbnh", ("blue", "hole", False, False, False, ("axe",))),
        ("rbuu0", ("blue", "bullseye", False, True, True, ("axe",))),
        # With the axe set aside there is no condition to fumble.
        ("fwro", ("red", "off", False, True, True, ())),
    ],
)
def test_a_throw_from_the_keyboard(qtbot, keys, expected):
    screen = seat(qtbot, sturdy("give 1 axe"))
    QTest.keyClicks(screen, keys)
    (e,) = (event for event in screen.scene.news if isinstance(event, Thrown))
    assert (e.die, e.zone, e.rune, e.bounced, e.met, e.weapons) == expected


def test_every_stacked_condition_shows_and_follows_the_weapon(qtbot):
    cards = small_set().with_edit("m1", {"abilities": "throw(hop), throw(<b>juggle</b>)"})
    screen = seat(qtbot, sturdy("give 1 axe", cards=cards))
    assert "Hop <b>juggle</b> Eyes" in shown(screen)
    click(screen, "Axe +2")
    assert "Eyes" not in shown(screen)


def test_a_special_die_is_already_picked_and_the_only_choice(qtbot):
    game = first_fight(side="back")
    smite(game)
    play(game, "go B")
    screen = seat(qtbot, game)
    assert [die for die, tile in screen.throwing.tray.tiles.items() if tile.isEnabled()] == [
        "special"
    ]
    assert "Flame: This throw deals 3 more." in shown(screen)
    spot(screen, 0, 175)
    assert screen.scene.game.fight.hp == 4


def test_a_potion_never_nags_but_can_still_be_used_on_the_throw(qtbot):
    cards = small_set().with_edit("soup", {"effects": "guard"})
    screen = seat(qtbot, sturdy("give 2 soup", cards=cards))
    QTest.keyClicks(screen, "ro")
    assert (screen.scene.game.topic, screen.scene.game.state.heroes[0].hp) == ("throw", 8)
    click(screen, "Use magic on that throw")
    assert offered(screen)[0] == "Let the throw stand"
    QTest.keyClicks(screen, "2")
    assert (screen.scene.game.topic, screen.scene.game.state.heroes[0].hp) == ("throw", 9)
    QTest.keyClicks(screen, "g1")
    assert not screen.throwing.toggles.magic.isEnabled()


def test_a_throw_is_one_undo_and_one_redo_though_a_window_was_passed(qtbot):
    screen = seat(
        qtbot, sturdy("give 2 soup", cards=small_set().with_edit("soup", {"effects": "guard"}))
    )
    table = screen.table
    positions = [table.game.position()]
    for keys in ("r3", "go"):
        QTest.keyClicks(screen, keys)
        positions.append(table.game.position())
    for move, index in ((table.undo, 1), (table.undo, 0), (table.redo, 1), (table.redo, 2)):
        move()
        assert (table.game.position(), screen.throwing.toggles.magic.isEnabled()) == (
            positions[index],
            index > 0,
        )


def test_b6_a_miss_that_would_lose_the_game_waits_for_the_healing_potion(qtbot):
    screen = seat(qtbot, sturdy("give 1 soup", "set hero 1 hp 1", players=1))
    QTest.keyClicks(screen, "ro")
    assert screen.scene.game.topic == "magic"
    QTest.keyClicks(screen, "2")
    assert (screen.scene.game.state.status, screen.scene.game.thrower.hp) == ("playing", 3)


def test_a_rune_offers_the_skill_or_the_xp(qtbot):
    screen = seat(qtbot, sturdy())
    QTest.keyClicks(screen, "ru3")
    assert offered(screen) == ["Use Red skill", "Decline, for 2 XP"]
    click(screen, "Decline, for 2 XP")
    assert screen.scene.game.state.chest.xp == 2


def test_on_screen_a_die_scatters_about_the_aim_and_undo_restores_the_luck(qtbot):
    screen = seat(qtbot, sturdy(cards=small_set(scatter=10, rune_faces=0)), real=False)
    screen.table.animated = True
    assert not screen.throwing.toggles.rune.isVisible()
    landings = []
    for _ in range(2):
        QTest.keyClicks(screen, "r0")
        spot(screen, -100, 0)
        (die,) = screen.scene.game.fight.lying
        landings.append((die.x, die.y))
        assert screen.throwing.target.flying
        screen.table.do(screen.table.session.undo)
    assert landings[0] == landings[1]
    assert 2 < math.dist(landings[0], (-100, 0)) < 4 * 19
    QTest.keyClicks(screen, "g ")
    assert not screen.scene.news[0].entered


def test_the_arrows_move_the_aim_and_space_throws_there(qtbot):
    screen = seat(qtbot, sturdy(cards=small_set(scatter=1, rune_faces=0)), real=False)
    target, step = screen.throwing.target, screen.scene.game.catalog.target.ring_width / 2
    QTest.keyClicks(screen, "r")
    assert "arrow keys and throw with Space" in shown(screen)
    at_the_centre = target.grab().toImage()
    for key in (*[Qt.Key.Key_Up] * 4, Qt.Key.Key_Right):
        QTest.keyClick(screen, key)
    assert target.grab().toImage() != at_the_centre
    QTest.keyClicks(screen, " ")
    (die,) = screen.scene.game.fight.lying
    assert math.dist((die.x, die.y), (step, -4 * step)) < step / 2
    assert target.aim == (0, 0)
    for _ in range(99):
        QTest.keyClick(screen, Qt.Key.Key_Left)
    assert target.aim == (-screen.scene.game.catalog.target.radius, 0)


@pytest.mark.parametrize(
    ("key", "chosen", "side"), [(Qt.Key.Key_Return, 0, "front"), (Qt.Key.Key_2, 1, "back")]
)
def test_the_opening_choices_are_made_by_enter_or_by_number(qtbot, opened, key, chosen, side):
    play = play_workspace(qtbot, opened)
    game = Brawl.start(small_set(), {"players": 3})
    play.show_open_game(OpenGame(Session.throwaway(game, Dice(1))))
    screen, topics = play.page.game_screen, []
    assert find_button(screen, "Captain (1)").hasFocus()
    press(Qt.Key.Key_9)
    while not screen.scene.game.state.fight and len(topics) < 9:
        topics.append(screen.scene.game.topic)
        press(key)
    state = screen.scene.game.state
    assert topics == ["captain", "route", "route", "route", "opener"]
    assert (state.captain, state.fight.thrower) == (chosen, chosen)
    assert {laid for _, laid in state.route} == {side}
    assert QApplication.focusWidget() is screen
    play.history().undo()
    assert find_button(screen, "Throws first (1)").hasFocus()


def test_the_keyboard_and_the_pointer_mark_a_tile_differently(qtbot):
    game = Brawl.start(small_set(), {"players": 2})
    play(game, "elect 1")
    screen = seat(qtbot, game)
    screen.activateWindow()
    qtbot.waitUntil(screen.isActiveWindow)
    tile = screen.maps.by_key[2]
    looks = []
    for pointed, focused in ((screen.banner, False), (tile, False), (screen.banner, True)):
        (tile if focused else screen).setFocus()
        QTest.mouseMove(screen.windowHandle(), pointed.mapTo(screen, pointed.rect().center()))
        assert tile.grab().toImage() not in looks
        looks.append(tile.grab().toImage())


def test_a_heros_tooltip_gives_the_whole_name(qtbot):
    long, cards = "Sir <b>Reginald of the Very Long Name", small_set()
    for hero in cards.of_kind("hero"):
        cards = cards.with_edit(hero.id, {"name": long})
    screen = seat(qtbot, first_fight(cards, players=6))
    assert all(html.escape(long) in tile.toolTip() for tile in screen.party.tiles)


def test_a_heros_menu_holds_only_what_is_legal(qtbot):
    screen = seat(qtbot, sturdy("give 1 soup", "set hero 1 hp 2"))
    first, second = (hero.card.title() for hero in screen.scene.game.state.heroes)
    entries = from_menu(screen, name(screen, 1), f"Give Soup to {second}")
    assert entries == [f"{first}: use Soup", f"Give Soup to {second}", "Pin a note…"]
    QTest.keyClicks(screen, "r1")
    entries = from_menu(screen, name(screen, 2), f"{second} disturbed a die")
    assert entries == [f"{second}: use Soup", f"{second} disturbed a die", "Pin a note…"]
    assert screen.scene.game.state.heroes[1].hp == 8


def test_a_split_sacrifice_must_add_up_and_then_a_scar_is_chosen(qtbot, dialogs):
    screen = seat(qtbot, sturdy("set monster level 3", "set hero 2 hp 2", "set chest souls 0"))
    QTest.keyClicks(screen, "r1g1b1")
    assert offered(screen) == ["Sacrifice 3 HP each", "Split the sacrifice…", "Concede"]

    def split(dialog):
        assert [share.value() for share in dialog.shares.values()] == [6, 0]
        dialog.shares[1].setValue(2)
        click(dialog, "Sacrifice")
        assert dialog.error.text() == "The shares must add up to 6, not 8."
        dialog.shares[0].setValue(4)
        click(dialog, "Sacrifice")

    dialogs.then(split)
    click(screen, "Split the sacrifice…")
    assert "Fainted" in shown(screen)
    QTest.keyClicks(screen, "ru0")
    click(screen, "Lose Green skill")
    assert screen.scene.game.state.heroes[1].skills == ["red", "blue"]


def test_the_way_is_picked_on_the_map_beside_the_winning_throw(qtbot):
    screen = seat(qtbot, first_fight(side="back"))
    QTest.keyClicks(screen, "r5")
    assert "M1 is beaten. ring 5 = 5" in shown(screen)
    x, y = (round(n * screen.scene.zoom) for n in screen.way.doors["C"].centre)
    QTest.mouseClick(
        screen.way, Qt.MouseButton.LeftButton, pos=screen.way.rect().adjusted(x, y, 0, 0).topLeft()
    )
    assert screen.scene.game.state.path == ["A", "C"]


def test_shopping(qtbot):
    game = first_fight(small_set().without_cards(["lid", "soup"]), players=1)
    smite(game)
    play(game, "go merchant")
    screen, hero = seat(qtbot, game), game.state.heroes[0].card.title()
    screen.table.correct("set chest gold 4")
    from_menu(screen, "Axe", f"Get Axe for {hero} (a slot is free)")
    from_menu(screen, "Axe", f"Get Axe for {hero} (no free slot: holds Axe)")
    assert offered(screen) == ["Sell Axe (1 gold)", "Discard Axe"]
    click(screen, "Sell Axe (1 gold)")
    freeze = "Freeze Axe (for the next merchant)"
    assert from_menu(screen, "Axe", freeze) == [freeze, "Pin a note…"]
    assert offered(screen) == [
        "Rest (1 gold)",
        "Swap the stock (0 gold)",
        "Move on",
        "Fight the merchant",
    ]
    QTest.keyClicks(screen, "54")
    assert (screen.scene.game.state.floor, screen.scene.game.state.frozen) == (2, ["axe"])


def shop_for_six(cards):
    game = first_fight(cards, players=6)
    smite(game)
    play(game, "go merchant")
    return game


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_starter_item_fits_its_tile_in_a_shop_for_six(qtbot, language):
    set_language(language)
    kinds, small = ("weapon", "armor", "potion"), small_set()
    starter = [c for c in starter_set("brawl").cards if c.kind in (*kinds, "condition")]
    game = shop_for_six(small.without_cards(["axe", "lid", "soup"]).with_cards(starter))
    screen, items = seat(qtbot, game), [game.new_item(c.id) for c in starter if c.kind in kinds]
    stock = screen.scene.game.shop.stock
    assert len(stock) == 18
    for start in range(0, len(items), 18):
        stock[:] = (items * 2)[start : start + 18]
        screen.show_position(())
        QApplication.processEvents()
        assert [t.accessibleName() for t in screen.stall.tiles if "…" in t.drawing().text] == []


def test_a_long_item_is_read_whole_by_pointing_or_by_tab(qtbot):
    long = {"effects": "boost(1), poison(2), mark(3), weaken(1), heal(4), lucky(4), guard"}
    screen = seat(qtbot, shop_for_six(small_set().with_edit("soup", long)))
    screen.activateWindow()
    qtbot.waitUntil(screen.isActiveWindow)
    screen.setFocus()
    close_up, tiles = screen.stall.close_up, screen.stall.tiles
    # The stall is laid out a little after it shows, and until then its tiles overlap.
    qtbot.waitUntil(lambda: tiles[1].x() > tiles[0].geometry().right() > 100)
    soup = next(tile for tile in tiles if tile.accessibleName() == "Soup")
    lid = next(tile for tile in tiles if tile.accessibleName() == "Lid")
    QTest.mouseMove(screen.windowHandle(), screen.banner.geometry().center())
    assert "…" in soup.drawing().text
    qtbot.waitUntil(close_up.isHidden)
    QTest.mouseMove(screen.windowHandle(), soup.mapTo(screen, soup.rect().center()))
    qtbot.waitUntil(lambda: soup.rules in shown(screen))
    while not lid.hasFocus():
        QTest.keyClick(screen.focusWidget(), Qt.Key.Key_Tab)
    assert close_up.drawing().text.startswith("Lid")
    screen.setFocus()
    assert soup.rules in shown(screen)
    QTest.keyClicks(screen, "4")
    assert not close_up.isVisible()


def test_corrections(qtbot):
    screen = seat(qtbot, sturdy())
    panel = screen.corrections()
    qtbot.addWidget(panel)
    panel.show()
    panel.seats.setCurrentIndex(1)
    panel.items.setCurrentText("Lid")
    click(panel, "Give")
    for box, typed in (
        ("hero hp", "4"),
        ("hero durability", "7"),
        ("chest xp", "12"),
        ("monster hp", "99"),
    ):
        panel.numbers[box].selectAll()
        QTest.keyClicks(panel.numbers[box], typed + "\r")
    panel.skills["red"].click()
    panel.dice["soul"].click()
    click(panel, "Thrower")
    game = screen.scene.game
    assert (game.thrower.hp, game.thrower.gear[0].durability, game.state.chest.xp) == (4, 7, 12)
    assert (game.thrower.skills, game.fight.dice[-1]) == (["green", "blue"], "soul")
    assert game.fight.hp == panel.numbers["monster hp"].value() == 40
    click(panel, "Take")
    screen.table.do(screen.table.session.undo)
    assert panel.held.currentText() == "Lid"
    assert panel.minimumSizeHint().width() <= 260


def test_the_players_view_has_no_controls_and_hides_the_boss_until_it_is_met(qtbot):
    game = first_fight(small_set(floors=1).without_cards(["b2"]).with_edit("b1", {"name": "Ogg"}))
    smite(game)
    play(game, "go merchant", "leave")
    screen = seat(qtbot, game, View.TV, size=(1900, 900))
    assert "Bosses still hidden: 1." in shown(screen)
    assert "Ogg" not in shown(screen)
    assert "b1" not in screen.cards_in_play()
    screen.table.act("go boss")
    assert "Ogg" in shown(screen)
    assert screen.scene.zoom > 1.4
    QTest.keyClicks(screen, "r3")
    assert screen.scene.game.fight.hp == 20
    assert not any(b.isVisible() and b.isEnabled() for b in screen.findChildren(QAbstractButton))


@pytest.mark.parametrize("card", ["knight", "goose", "monday", "merchant", "cellars", "fire-die"])
def test_a_card_on_trial_is_in_sight(qtbot, card):
    game = RULESET.try_card(starter_set("brawl"), card, Dice(2))
    assert card in seat(qtbot, game).cards_in_play()


def test_every_question_of_a_six_player_game_is_drawn_in_chinese_with_real_cards(qtbot):
    set_language("zh")
    cards = small_set(floors=1).with_edit("m1", {"max_hp": 16})
    game = Brawl.start(cards, {"players": 6, "difficulty": "novice", "throws": "model"})
    screen, dice, seen = seat(qtbot, game, size=(640, 440)), Dice(5), set()
    table = screen.table
    table.session.use_real(dice=True, cards=True)
    while question := table.game.question():
        if question.topic not in seen:
            seen.add(question.topic)
            asked = "前方只" if question.topic == "door" else table.game.prompt().text()
            assert asked.replace(" ", "")[:3] in shown(screen).replace(" ", "")
            assert not screen.grab().isNull()
        assert table.act(table.game.draw(dice) if question.chance else wander(table.game, dice))
    QApplication.processEvents()
    assert seen >= {
        "captain",
        "map",
        "route",
        "monster",
        "landing",
        "magic",
        "dice",
        "item",
        "shop",
    }


def test_rings_that_the_monster_voids_are_shaded(qtbot):
    def lightness(abilities):
        screen = seat(qtbot, first_fight(small_set().with_edit("m1", {"abilities": abilities})))
        QApplication.processEvents()
        target = screen.throwing.target
        picture = target.grab().toImage()
        return [picture.pixelColor(target.point_of(x, 0).toPoint()).lightness() for x in (175, 105)]

    plain, shrunk = lightness(""), lightness("shrink(1)")
    assert (shrunk[0] < plain[0] / 2, shrunk[1]) == (True, plain[1])
