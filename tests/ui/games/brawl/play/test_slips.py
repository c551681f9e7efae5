"""What a game master gets wrong at a real table, done on purpose."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cards.layout import Typesetter
from cards.messages import set_language
from cards.starter import starter_set
from manager.campaign import Session
from manager.engine import Dice
from manager.games.brawl import Thrown
from tests.manager.games.brawl.playing import first_fight, play, small_set, smite
from tests.ui.driving import click, words
from tests.ui.games.brawl.play.mastering import from_menu, offered, seat, shown
from tests.ui.games.brawl.play.test_screen import sturdy
from tests.ui.games.mouse import double_click, scroll
from tests.ui.play.seating import play_workspace
from ui.play.game.open_game import OpenGame

NAMES = ["Ash", "Bo"]


@pytest.fixture
def evening(qtbot, opened):
    """Puts a game on the Play workspace's table, with real dice. Gives the page."""
    workspace = play_workspace(qtbot, opened)

    def begin(game, real_cards=False):
        session = Session.throwaway(game, Dice(1))
        session.use_real(dice=True, cards=real_cards)
        workspace.show_open_game(OpenGame(session))
        QApplication.processEvents()
        return workspace.page

    return begin


def with_spell(cards, effects, cost=4):
    values = {"name": "Zap", "cost": cost, "effects": effects}
    return cards.with_cards([cards.new_card("spell", values, "zap")])


def before_the_boss(cards):
    game = first_fight(cards.with_settings({"floors": 1}), names=NAMES)
    smite(game)
    play(game, "go merchant", "leave")
    return game


def last_die_at_the_boss(cards, *corrections):
    game = before_the_boss(cards)
    play(game, "go boss")
    for words_ in ("set chest souls 0", "remove die red", "remove die green", "set monster hp 7"):
        game.correct(words_)
    for words_ in corrections:
        game.correct(words_)
    return game


@pytest.mark.parametrize(
    ("effects", "corrections", "waits"),
    [
        ("strike(5)", ["give 1 soup"], True),
        ("strike(3)", ["give 1 soup"], False),
        ("strike(2)", ["give 1 soup", "give 2 soup"], True),
        ("strike(2)", ["give 1 soup", "set chest xp 4"], True),
        ("strike(2)", ["give 1 soup", "set chest xp 3"], False),
        ("reroll", ["give 2 soup"], True),
        ("soul(1)", ["give 2 soup"], True),
    ],
)
def test_no_defeat_is_declared_while_magic_could_avert_it(qtbot, effects, corrections, waits):
    cards = with_spell(small_set().with_edit("soup", {"effects": effects}), "strike(2)")
    screen = seat(qtbot, last_die_at_the_boss(cards, "set chest xp 0", *corrections))
    QTest.keyClicks(screen, "3")
    assert screen.scene.game.state.status == ("playing" if waits else "lost")
    assert ("could still save you" in shown(screen)) == waits


@pytest.mark.parametrize(
    ("effects", "keys", "waits"),
    [("guard", "ro", True), ("boost(3)", "ro", False), ("strike(40)", "r1g1b1", True)],
)
def test_no_hero_faints_by_a_miss_or_a_sacrifice_that_magic_could_avert(
    qtbot, effects, keys, waits
):
    cards = small_set().with_edit("soup", {"effects": effects})
    weak = ("set hero 1 hp 1", "set hero 2 hp 1", "set chest souls 0")
    screen = seat(qtbot, sturdy("give 2 soup", *weak, cards=cards))
    QTest.keyClicks(screen, keys)
    game = screen.scene.game
    assert (game.topic, game.state.heroes[0].hp) == (("magic", 1) if waits else ("throw", 0))


def test_scrolling_over_the_corrections_corrects_nothing(evening):
    page = evening(sturdy())
    page.commands.correct.trigger()
    QApplication.processEvents()
    panel = page.side.corrections.widget()
    for control in (panel.seats, panel.numbers["hero hp"]):
        scroll(control)
    assert (page.table.session.at, panel.seats.currentIndex()) == (0, 0)


def at_the_merchants_door(cards=None, **options):
    game = first_fight(cards, names=NAMES, **options)
    game.correct("set chest gold 20")
    smite(game)
    return game


def test_a_double_click_on_the_way_to_the_merchant_does_nothing_there(evening):
    page = evening(at_the_merchants_door())
    assert "One way leads on." in shown(page)
    double_click(page.game_screen.choices.tiles[0])
    assert (page.table.session.words, page.table.game.topic) == ("go merchant", "shop")
    QApplication.processEvents()
    double_click(page.game_screen.choices.tiles[1])
    assert [entry.words for entry in page.table.session.log(1)] == ["go merchant", "soul"]


def places(screen, *widgets):
    QApplication.processEvents()
    QApplication.processEvents()
    return [(each.mapTo(screen, QPoint()), each.size()) for each in widgets]


def test_the_switches_and_the_dice_keep_their_places_from_throw_to_throw(qtbot):
    cards = small_set().with_edit("soup", {"effects": "guard"})
    screen = seat(qtbot, sturdy("give 2 soup", "give 2 axe", "add die soul", cards=cards))
    toggles, dice = screen.throwing.toggles, screen.throwing.tray.tiles
    controls = (toggles.rune, toggles.no_bounce, toggles.magic, dice["red"], dice["blue"])
    before = places(screen, *controls)
    for keys in ("r3", "s2", "g1"):
        QTest.keyClicks(screen, keys)
        assert places(screen, *controls) == before


def test_nothing_in_the_shop_moves_when_things_are_bought(qtbot):
    game = at_the_merchants_door(starter_set("brawl"), players=2)
    game.state.exits = ["merchant"]
    play(game, "go merchant")
    screen = seat(qtbot, game)

    def stall():
        tiles = (*screen.stall.tiles, *screen.choices.tiles)
        return set(
            zip((t.accessibleName() for t in tiles), map(str, places(screen, *tiles)), strict=True)
        )

    before = stall()
    for _ in range(3):
        screen.table.act(screen.scene.game.answers("buy")[0])
        if screen.scene.game.topic == "slot":
            screen.table.act(screen.scene.game.answers("discard")[0])
        assert stall() < before
    screen.table.correct("set chest gold 0")
    assert stall() < before
    assert offered(screen) == ["Swap the stock (0 gold)", "Move on", "Fight the merchant"]


def throws(screen):
    events = (event for entry in screen.table.session.log() for event in entry.events)
    return [(e.seat, e.die, e.zone, e.rune, e.bounced) for e in events if isinstance(e, Thrown)]


@pytest.mark.parametrize(
    ("keys", "expected", "topic"),
    [
        ("r3u", [(0, "red", "3", True, True)], "magic"),
        ("r3uu", [(0, "red", "3", False, True)], "throw"),
        ("r3ng2", [(0, "red", "3", False, False), (1, "green", "2", False, True)], "throw"),
        ("r3gu2", [(0, "red", "3", False, True), (1, "green", "2", True, True)], "magic"),
        # The last die needs no picking, and still the rune belongs to the throw before.
        ("r3g2u", [(0, "red", "3", False, True), (1, "green", "2", True, True)], "magic"),
        ("r0u", [(0, "red", "bullseye", True, True)], "door"),
        ("r0uu", [(0, "red", "bullseye", False, True)], "throw"),
    ],
)
def test_a_switch_pressed_after_the_ring_amends_that_throw(qtbot, keys, expected, topic):
    cards = small_set().with_edit("soup", {"effects": "guard"})
    screen = seat(qtbot, sturdy("give 2 soup", cards=cards))
    QTest.keyClicks(screen, keys)
    assert (throws(screen), screen.scene.game.topic) == (expected, topic)


def test_the_last_throws_ring_die_and_weapon_are_amended_and_the_log_follows(evening):
    page = evening(sturdy("give 1 axe", names=NAMES))
    screen = page.game_screen
    QTest.keyClicks(screen, "r3")
    for entry in ("It landed: ring 5", "It was the blue die", "It was without Axe"):
        from_menu(screen, "Amend the last throw", entry)
    assert page.side.log.text.toPlainText().splitlines() == [
        "Ash throws the blue die: ring 5.",
        "A hit: ring 5 = 5. M1 has 35 HP left.",
    ]
    page.table.undo()
    assert (screen.scene.game.fight.hp, screen.scene.last_throw) == (40, None)


def test_the_merchant_shows_his_card_before_he_is_fought(qtbot, dialogs):
    game = at_the_merchants_door(small_set().with_edit("goblin", {"max_hp": 30, "damage": 5}))
    play(game, "go merchant")
    screen = seat(qtbot, game)
    assert "He has 30 HP, and a miss costs 5 HP." in shown(screen)
    for answer, fighting in (("Cancel", False), ("Fight the merchant", True)):
        dialogs.press(answer)
        click(screen, "Fight the merchant")
        assert (screen.scene.game.state.fight is not None) == fighting
    assert "30 HP" in dialogs.said[0]


def test_conceding_is_confirmed(qtbot, dialogs):
    screen = seat(qtbot, sturdy())
    QTest.keyClicks(screen, "r1g1b1")
    for answer, status in (("Cancel", "playing"), ("Concede", "lost")):
        dialogs.press(answer)
        click(screen, "Concede")
        assert screen.scene.game.state.status == status


def test_the_last_merchant_promises_no_other_and_shows_the_free_slots(qtbot):
    game = at_the_merchants_door(small_set(floors=1).without_cards(["lid", "soup"]))
    play(game, "go merchant", "buy axe 1")
    screen = seat(qtbot, game)
    assert from_menu(screen, "Axe", "")[:3] == [
        "Get Axe for Ash (no free slot: holds Axe)",
        "Get Axe for Bo (a slot is free)",
        "Freeze Axe (only against a swap: this is the last merchant)",
    ]
    assert "Free slots: Armor, Potion" in screen.party.tiles[0].toolTip()
    assert "next merchant" not in game.apply("freeze axe")[0].sentence(game.cards).text()


def test_a_spell_that_the_chest_cannot_pay_for_is_seen_when_a_skill_may_be_declined(qtbot):
    screen = seat(qtbot, sturdy(cards=with_spell(small_set(), "strike(2)", cost=9)))
    QTest.keyClicks(screen, "ru3")
    assert "9 Zap The monster loses 2 HP." in shown(screen)


def test_a_passive_skill_is_marked_on_the_screen_and_on_the_card(qtbot):
    cards = small_set()
    for hero in cards.of_kind("hero"):
        cards = cards.with_edit(
            hero.id, {"red_name": "Slap", "green_name": "Ears", "green": "scout"}
        )
    said = shown(seat(qtbot, sturdy(cards=cards)))
    assert ("Ears (passive)" in said, "Slap (" in said) == (True, False)
    printed = Typesetter(cards).card(cards.by_id["h1"]).front.text
    mixed = cards.with_edit("h1", {"green": "scout, boost(1)"})
    assert "partly passive" in Typesetter(mixed).card(mixed.by_id["h1"]).front.text
    assert (printed.count("passive"), "Ears passive" in " ".join(printed.split())) == (1, True)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_real_cards_are_counted_off_by_their_printed_numbers(evening, opened, language):
    set_language(language)
    whole = opened.project.sets.named("brawl")
    numbers = {card.id: n for n, card in enumerate(whole.cards, 1)}
    game = at_the_merchants_door(whole.without_cards(["bard"]), players=2)
    game.state.exits = ["merchant"]
    page = evening(game, real_cards=True)
    page.table.act("go merchant")
    wanted = [card.id for card in whole.of_kind("potion")[:6]]
    assert f"{numbers[wanted[0]]} · v" in Typesetter(whole).card(whole.by_id[wanted[0]]).front.text
    QApplication.processEvents()
    line = page.answers.choices.lineEdit()
    assert line.fontMetrics().horizontalAdvance(line.placeholderText()) < line.width() - 4
    assert 0 <= line.cursorRect().top() < line.cursorRect().bottom() <= line.height()

    def enter(*cards):
        QTest.keyClicks(line, " ".join(str(numbers[card]) for card in cards) + "\r")
        QApplication.processEvents()
        return [item.card for item in page.table.game.shop.stock]

    assert enter(wanted[0]) == wanted[:1]
    assert {"en": "Card 2 of 6", "zh": "第 2 张，共 6 张"}[language] in words(page)
    assert enter(wanted[1], "knight", wanted[2]) == wanted[:2]
    assert line.selectedText() == str(numbers["knight"])
    line.clear()
    assert enter(*wanted[2:]) == wanted
    assert page.table.game.topic == "shop"


def test_two_players_with_one_hero_are_told_apart(evening):
    cards = (
        small_set().without_cards([f"h{n}" for n in range(2, 8)]).with_edit("h1", {"quantity": 2})
    )
    page = evening(sturdy("give 1 soup", cards=cards, names=NAMES))
    page.commands.tv.trigger()
    from_menu(page.game_screen, "Ash (H1)", "Give Soup to Bo")
    QTest.keyClicks(page.game_screen, "r1go")
    log = page.side.log.text.toPlainText()
    assert all(line in log for line in ("Ash throws the red", "Bo throws the green", "Bo loses"))
    assert "Bo loses" in words(page.tv)


def test_a_kill_a_boss_and_the_victory_have_their_moments_on_both_screens(evening, qtbot):
    page = evening(before_the_boss(small_set().without_cards(["b2"])))
    page.commands.tv.trigger()
    QTest.keyClicks(page.game_screen, "1")
    for view in (page.moment, page.tv.moment):
        assert (view.isVisible(), view.accessibleName()) == (True, "B1")
        assert view.card.drawing.text.startswith("B1")
    QApplication.processEvents()
    throwing = page.game_screen.throwing
    for control in (throwing.toggles.rune, throwing.tray.tiles["red"]):
        assert page.childAt(control.mapTo(page, control.rect().center())) is control
    QTest.keyClicks(page.game_screen, "ru0")
    assert page.moment.accessibleDescription().endswith("fells B1 with a single throw.")
    QTest.mouseClick(page.moment, Qt.MouseButton.LeftButton)
    for view in (page.moment, page.tv.moment):
        QApplication.processEvents()
        assert f"Score\n{page.table.session.outcome.score}" in words(view)
    page.activateWindow()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is page.window())
    QTest.keyClick(page.game_screen, Qt.Key.Key_Escape)
    assert (page.moment.isVisible(), page.tv.moment.isVisible()) == (False, False)
    click(page.ending, page.ending.score.text())
    assert page.moment.accessibleName() == "Victory"
    page.table.undo()
    assert not page.moment.isVisible()


def test_a_new_floor_shows_the_side_of_its_map_and_passes_by_itself(evening, qtbot, monkeypatch):
    monkeypatch.setattr("ui.screens.moments.LONGEST", 30)
    game = first_fight(side="back")
    smite(game)
    play(game, "go C")
    page = evening(game)
    QTest.keyClicks(page.game_screen, "ru0")
    page.table.moments.skip()
    assert page.moment.accessibleDescription() == "The party finds 3 gold."
    for answer in ("go merchant", "leave", "go A"):
        page.table.act(answer)
    assert page.moment.accessibleName() == "Floor 2 of 3"
    assert "Back" in page.moment.card.drawing.text
    qtbot.waitUntil(page.moment.isHidden)
