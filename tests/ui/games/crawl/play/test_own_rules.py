"""A set's own abilities on the crawl's screen."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from manager.games.crawl import HERO, Crawl, forecast
from tests.manager.games.crawl.dungeons import monster, on_first_floor, position
from tests.ui.driving import click
from tests.ui.games.crawl.play.hands import Key, click_square, hover, screen_for, tap
from tests.ui.games.stocked import stocked_set, with_library
from ui.games.crawl.play.animation import Animation
from ui.screens.screen import View

STATUSES = {
    "poison": {"name": "Poison", "fades": True, "rules": ["when turn_end: hurt(self, 1)"]},
    "rage": {"name": "Rage", "rules": ["always: add(self, damage, n)"]},
    "frozen": {"name": "Frozen", "rules": ["always: forbid(self, move), forbid(self, attack)"]},
}


def scene(qtbot, squares, hero=None, monsters=(), view=View.PLAY, more=None, **abilities):
    defined = {key: {"name": key.title(), "rules": [rule]} for key, rule in abilities.items()}
    game = position(squares, hero, monsters, ability=defined, status=STATUSES, **(more or {}))
    screen = screen_for(qtbot, game, view)
    screen.told = []
    screen.table.told.connect(lambda words: screen.told.append(words.text()))
    screen.table.refused.connect(lambda words: screen.told.append(words.text()))
    QApplication.processEvents()
    return screen


def state_of(screen):
    return screen.table.game.state


def square_picture(screen, at):
    return screen.board.grab(screen.board.squares().box(at).toRect()).toImage()


def test_tokens_show_on_pieces_and_on_the_ground_on_the_players_screen_too(qtbot):
    screen = scene(qtbot, ".....", monsters=[monster(4, 0)], view=View.TV)
    for whose, at in (("hero", (0, 0)), ("4 0", (4, 0)), ("2 0", (2, 0))):
        pictures = [square_picture(screen, at)]
        for count in (1, 2):
            assert screen.table.correct(f"set {whose} tokens poison {count}")
            assert square_picture(screen, at) not in pictures
            pictures.append(square_picture(screen, at))


def test_pointing_tells_of_statuses_changed_stats_and_uses(qtbot):
    hero = {"statuses": "rage(2)", "abilities": "shield"}
    screen = scene(
        qtbot,
        ".....",
        hero,
        [monster(4, 0, damage=1, statuses="rage(3)")],
        shield="before hurt limit 2 a floor: prevent(1)",
    )
    hover(screen, (4, 0))
    assert screen.side.notes.accessibleName() == "Damage 1 → 4\nRage The bearer has +3 damage."
    hover(screen, (0, 0))
    assert screen.side.notes.accessibleName().endswith("Shield Uses left: 2 of 2")
    assert (screen.side.hero.values["damage"], screen.side.hero.changes["damage"]) == (3, 2)
    screen.table.correct("set 2 0 tokens poison 1")
    hover(screen, (2, 0))
    assert screen.side.notes.accessibleName().startswith("On the ground: Poison")


ZAP = "action(3) if gold(self) >= 2 limit 2 a floor: gain(gold, -2), hurt(other, n)"


def test_an_ability_is_a_button_with_its_cost_uses_and_targets(qtbot):
    hero = {"at": [2, 0], "gold": 9, "abilities": "zap(3)"}
    targets = [monster(x, 0, max_hp=9, statuses="frozen(1)") for x in (0, 4, 7)]
    screen = scene(qtbot, "........", hero, targets, zap=ZAP)
    zap = screen.actions_bar.buttons["use zap"]
    assert (zap.detail, zap.uses) == ("−3 · Costs 2 gold", "2/2")
    tap(zap)
    assert sorted(screen.board.marks.asked) == [(0, 0), (4, 0)]
    assert screen.explanation.text().endswith("Zap: 100% to succeed, for 3 damage.")
    click_square(screen, (4, 0))
    for key in "znz":
        QTest.keyClick(screen, key)
    assert ([m.hp for m in state_of(screen).monsters], zap.uses) == ([6, 6, 9], "0/2")
    assert not zap.isEnabled()
    QTest.keyClick(screen, "z")
    assert screen.told == ["It has no uses left."]
    assert zap.tip.startswith("It has no uses left. Zap: ")


def test_a_disabled_button_has_the_engines_reason(qtbot):
    hero = {"gold": 1, "abilities": "zap(1)", "statuses": "frozen(1)"}
    buttons = scene(qtbot, "..", hero, [monster(1, 0)], zap=ZAP).actions_bar.buttons
    assert buttons["use zap"].tip.startswith("Its conditions are not met.")
    assert buttons["attack"].tip == "The hero cannot attack just now."


def test_a_square_is_aimed_at_by_the_arrows(qtbot):
    screen = scene(qtbot, "..../....", {"abilities": "blink"}, blink="throw(3): jump(self, other)")
    QTest.keyClick(screen, "z")
    screen.controls.point_at((1, 0))
    for key in (Key.Key_Right, Key.Key_Down, Key.Key_Return):
        QTest.keyClick(screen, key)
    assert state_of(screen).hero.at == (2, 1)


def test_no_button_moves_when_an_item_is_used_up_or_the_hero_strides(qtbot):
    items = [{"name": "Flask", "abilities": "gulp"}, {"name": "Boots", "abilities": "hop, run"}]
    screen = scene(
        qtbot,
        ".....",
        {"items": items},
        gulp="action: heal(self, 1), discard",
        hop="action: heal(self, 1)",
        run="always: add(self, steps, 1)",
    )
    buttons = screen.actions_bar.buttons

    def places():
        QApplication.processEvents()
        return [(b.mapTo(screen, QPoint()), b.size()) for b in buttons.values()]

    before = places()
    assert buttons["use gulp"].detail == "Costs the item"
    tap(buttons["use gulp"])
    assert not buttons["use gulp"].isVisible()
    click_square(screen, (1, 0))
    assert (buttons["wait"].isEnabled(), buttons["use hop"].isEnabled()) == (True, False)
    assert places() == before


def test_the_spell_buttons_follow_the_spells_of_the_set(qtbot):
    more = {"rules": {"spells": "frost"}}
    frost = "spell(3): give(other, frozen, 1)"
    screen = scene(qtbot, "...", {"magic": 2}, [monster(2, 0)], more=more, frost=frost)
    buttons = screen.actions_bar.buttons
    assert not buttons["fireball"].isVisible()
    assert not buttons["heal"].isVisible()
    assert buttons["use frost"].detail == "33% · Costs 1 magic"
    QTest.keyClick(screen, "f")
    assert screen.told == ["The hero has no such ability."]


def test_a_walk_opens_a_door_and_stops_at_a_trap(qtbot):
    terrain = [
        {"symbol": "D", "name": "Door", "barrier": "solid", "abilities": "door"},
        {"symbol": "T", "name": "Spikes", "abilities": "trap"},
        {"symbol": "G", "name": "Gate", "barrier": "solid", "abilities": "lock"},
    ]
    screen = scene(
        qtbot,
        "..DT..G",
        more={"terrain": terrain},
        door="when opened: reshape(self, floor)",
        lock="when opened if has_key: reshape(self, floor)",
        trap="when entered: hurt(other, 1)",
    )
    hover(screen, (1, 0))
    hover(screen, (3, 0))
    assert screen.explanation.text().startswith("Spikes: When a piece stops on this square")
    assert "Spikes" in screen.side.card.drawing.text
    closed = square_picture(screen, (2, 0)).pixel(20, 20)
    click_square(screen, (2, 0))
    assert (state_of(screen).hero.at, state_of(screen).board.rows) == ((1, 0), ("...T..G",))
    assert square_picture(screen, (2, 0)).pixel(20, 20) != closed
    click_square(screen, (5, 0))
    assert state_of(screen).hero.at == (3, 0)
    click_square(screen, (6, 0))
    assert (state_of(screen).hero.at, screen.told) == ((5, 0), ["It does not open."])


def test_threats_follow_a_status_and_come_to_what_the_engine_says(qtbot):
    screen = scene(qtbot, ".....", monsters=[monster(4, 0)])
    qtbot.waitUntil(lambda: screen.threatened.complete)
    assert sorted(screen.board.marks.threats) == [(2, 0), (3, 0)]
    screen.table.correct("set 4 0 tokens frozen 1")
    qtbot.waitUntil(lambda: screen.threatened.complete)
    assert screen.board.marks.threats == {}
    screen = screen_for(qtbot, on_first_floor(stocked_set("crawl", 1)))
    qtbot.waitUntil(lambda: screen.threatened.complete)
    assert screen.board.marks.threats == forecast.threats(state_of(screen))


def test_a_choice_is_answered_by_its_buttons_or_keys(qtbot):
    offer = "when steps if chosen: gain(gold, 2)"
    screen = scene(qtbot, "....", {"abilities": "dig", "gold": 0}, dig=offer)
    click_square(screen, (3, 0))
    assert (screen.prompt.text(), state_of(screen).hero.at) == ("Dig: yes or no?", (1, 0))
    assert "2 gold" in screen.explanation.text()
    click(screen, "Yes (Y)")
    for key in (Key.Key_Right, "n"):
        QTest.keyClick(screen, key)
    assert (state_of(screen).hero.gold, screen.yes.isVisible()) == (2, False)


def test_pushes_summons_tokens_and_prevented_harm_are_animated(qtbot):
    screen = scene(
        qtbot,
        "....../......",
        {"at": [2, 0], "skill": 6, "abilities": "shield, venom"},
        [monster(3, 0, max_hp=9, habits="burst")],
        more={"minions": [{"name": "Imp", "max_hp": 1, "skill": 1}]},
        burst="when hurt: hurt(other, 1), push(other, 2), summon(Imp, self)",
        shield="before hurt: prevent(1)",
        venom="when hits: give(other, poison, 2)",
    )
    click_square(screen, (3, 0))
    film = Animation.of(screen.table.last_events, state_of(screen))
    pops = {pop.text: pop.at for pop in reversed(film.pops)}
    assert (pops["1 blocked"], pops["Poison +2"]) == ((2, 0), (3, 0))
    assert [film.place(HERO, now, (0, 0)) for now in (0, film.length)] == [(2, 0), (0, 0)]
    imp = state_of(screen).monsters[1].number
    assert [film.opacity(imp, now) for now in (0, film.length)] == [0, 1]


def test_heroes_and_items_on_offer_say_what_their_abilities_do(qtbot):
    cards = with_library("crawl").with_edit("hero-delver", {"abilities": "second_wind(2)"})
    cards = cards.with_edit("item-short-sword", {"abilities": "vampiric(1)"})
    screen = screen_for(qtbot, Crawl.start(cards, {}))
    assert screen.spread.buttons[0].offer.detail == "Second wind"
    assert screen.explanation.isVisible()
    assert "2 HP" in screen.explanation.text()
    QTest.keyClick(screen, "1")
    assert screen.spread.buttons[0].offer.detail == "Damage 1 → 2 · Vampiric"
    assert screen.explanation.text().startswith("Vampiric: ")
    QTest.keyClick(screen, Key.Key_Right)
    assert screen.explanation.text() == ""


def set_count(counter, name, number):
    counter.things.setCurrentIndex(counter.things.findText(name))
    counter.things.activated.emit(counter.things.currentIndex())
    counter.number.selectAll()
    QTest.keyClicks(counter.number, str(number))
    QTest.keyClick(counter.number, Qt.Key.Key_Return)


def correcting(qtbot, screen):
    screen.table.correcting = True
    panel = screen.corrections()
    qtbot.addWidget(panel)
    panel.show()
    return panel


def test_corrections_set_tokens_and_uses(qtbot):
    screen = scene(qtbot, "....", {"abilities": "zap(1)"}, [monster(3, 0)], zap=ZAP)
    panel = correcting(qtbot, screen)
    set_count(panel.hero_tokens, "Rage", 2)
    set_count(panel.monster_tokens, "Poison", 3)
    set_count(panel.uses, "Zap", 1)
    assert not panel.square_tokens.isEnabled()
    click_square(screen, (1, 0))
    set_count(panel.square_tokens, "Frozen", 4)
    now = screen.table.game.position()
    assert (now["hero"]["statuses"], now["hero"]["uses"]) == ("rage(2)", {"zap": 1})
    assert now["monsters"][0]["statuses"] == "poison(3)"
    assert now["squares"] == [{"at": [1, 0], "statuses": "frozen(4)"}]
    screen.table.undo()
    assert panel.square_tokens.number.value() == 0


def test_corrections_add_bosses_and_minions(qtbot):
    screen = screen_for(qtbot, on_first_floor(stocked_set("crawl", 1)))
    panel, state = correcting(qtbot, screen), state_of(screen)
    for name in ("Imp", "Lich"):
        panel.monsters.setCurrentIndex(panel.monsters.findText(name))
        click(panel, "Add…")
        at = min(filter(state.is_free, state.board.walking.open))
        click_square(screen, at)
        assert screen.table.cards.by_id[state.monster_at(at).card.id].name == name
    assert "It guards the exit." in screen.side.notes.accessibleName()


@pytest.mark.parametrize("count", [1, 5])
def test_the_board_keeps_its_size_when_an_item_brings_buttons(qtbot, count):
    rules = {f"zap{letter}": "action: heal(self, 1)" for letter in "abcde"[:count]}
    shop = [{"name": "Wand", "abilities": ", ".join(rules)}]
    screen = scene(qtbot, ".....", more={"shop": shop}, **rules)
    before = screen.board.geometry()
    assert screen.table.correct("give Wand")
    qtbot.wait(20)
    shown = [b.accessibleName() for b in screen.actions_bar.buttons.values() if b.isVisible()]
    assert {key.title() for key in rules} <= set(shown)
    assert screen.board.geometry() == before
