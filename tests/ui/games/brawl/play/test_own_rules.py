"""A set's own abilities on the brawl's screen."""

import html

from PySide6.QtTest import QTest

from cards.abilities import Definition
from cards.abilities.lexicon import shipped
from cards.messages import LocalText
from cards.sets import with_definitions
from manager.games.brawl import Item, Topic
from tests.manager.games.brawl.playing import first_fight, small_set
from tests.ui.driving import click
from tests.ui.games.brawl.play.mastering import from_menu, offered, seat, shown, spot
from tests.ui.games.crawl.play.test_own_rules import set_count
from ui.games.brawl.play.describe import item_text
from ui.screens.screen import View

BET = Definition("bet", LocalText("Bet"), rules=("when hits if chosen: gain(gold, 3)",))


def cards_with(green):
    cards = small_set()
    cards = with_definitions(cards, [*shipped(cards.lexicon.vocabulary, "library"), BET])
    for hero in cards.of_kind("hero"):
        cards = cards.with_edit(hero.id, {"green": green})
    return cards


def fight(qtbot, green, *corrections, view=View.PLAY, players=2):
    game = first_fight(cards_with(green), players=players, names=["Ash", "Bo", "Cy"][:players])
    for words in ("set monster max_hp 40", "set monster hp 40", "set thrower 1", *corrections):
        game.correct(words)
    return seat(qtbot, game, view)


def throw(screen):
    click(screen, "Throw the red die")
    spot(screen, 100, 0)


def test_statuses_and_changed_stats_show_on_the_players_screen(qtbot):
    tokens = ("set monster tokens minion 2", "set hero 2 tokens fortified 3")
    screen = fight(qtbot, "", "set monster damage 1", *tokens, view=View.TV)
    shown(screen)
    assert "2 Minion" in " ".join(screen.monster.drawing().text.split())
    assert "1 → 3" in screen.monster.drawing().text
    assert "3 Fortified +3" in " ".join(screen.party.tiles[1].drawing().text.split())
    assert "Minion 2: The bearer" in html.unescape(screen.monster.toolTip())
    assert "Block: Fortified +3" in html.unescape(screen.party.tiles[1].toolTip())


def test_a_throw_waits_for_an_ability_that_could_be_used_on_it(qtbot):
    screen = fight(qtbot, "blood_price(2)")
    ash, bo = screen.powers.tiles.values()
    assert not ash.isEnabled()
    assert "can only be used just after a throw" in ash.toolTip()
    assert "Blood price 1/1" in shown(screen)
    assert "Ash · Costs 1 HP" in shown(screen)
    places = [tile.geometry() for tile in (ash, bo)]
    throw(screen)
    assert "Any ability on this throw?" in shown(screen)
    assert offered(screen) == ["Let the throw stand"]
    click(screen, "Ash: Blood price")
    assert screen.scene.asks(Topic.MAGIC)
    assert "Blood price 0/1" in shown(screen)
    assert [tile.geometry() for tile in (ash, bo)] == places
    QTest.keyClick(screen, bo.key)
    assert screen.scene.asks(Topic.THROW)
    assert [hero.max_hp - hero.hp for hero in screen.scene.game.state.heroes] == [1, 1]
    assert screen.scene.game.fight.hp < 40 - 4


def test_an_ability_for_another_hero_asks_for_whom_and_holds_no_throw_up(qtbot):
    hurt = ("set hero 2 hp 1", "set hero 3 hp 1", "give 1 soup")
    screen = fight(qtbot, "field_medic(2)", *hurt, players=3)
    game = screen.scene.game
    entries = from_menu(screen, "Ash: Field medic", screen.scene.label("use 1 field_medic 3"))
    assert len(entries) == 2
    assert [hero.hp for hero in game.state.heroes[1:]] == [1, 3]
    told = []
    screen.table.told.connect(lambda words: told.append(words.text()))
    QTest.keyClick(screen, "a")
    assert told == ["It has no uses left, or its conditions are not met."]
    throw(screen)
    assert screen.scene.asks(Topic.THROW)


def test_a_choice_is_offered_with_its_rule(qtbot):
    screen = fight(qtbot, "bet", "set chest gold 0")
    throw(screen)
    assert "Bet: yes or no?" in shown(screen)
    assert "3 gold" in shown(screen)
    assert offered(screen) == ["Yes", "No"]
    QTest.keyClick(screen, "1")
    assert screen.scene.game.state.chest.gold == 3


def test_a_real_roll_has_its_rule_in_the_banner_and_is_not_listed_twice(qtbot):
    screen = fight(qtbot, "", "set hero 1 tokens dazzled 1")
    throw(screen)
    assert "Roll for Dazzled." in shown(screen)
    assert "roll a die" in shown(screen)
    assert offered(screen) == []


def test_gear_says_what_its_abilities_do():
    cards = cards_with("").with_edit("lid", {"abilities": "spiked(2)"})
    cards = cards.with_edit("axe", {"effects": "mark(1), brittle"})
    assert "2 HP" in item_text(cards, Item("lid", 1))
    on_a_hit = item_text(cards, Item("axe", 0)).partition("On a hit: ")[2]
    assert on_a_hit.count(".") == 2
    assert "misses" in on_a_hit.split(".")[1]


def test_corrections_set_tokens_and_uses(qtbot):
    screen = fight(qtbot, "field_medic(2)")
    panel = screen.corrections()
    qtbot.addWidget(panel)
    panel.show()
    panel.seats.setCurrentIndex(1)
    set_count(panel.hero_tokens, "Hexed", 2)
    set_count(panel.monster_tokens, "Burning", 3)
    set_count(panel.uses, "Field medic", 0)
    now = screen.table.game.position()
    assert [(hero["statuses"], hero["uses"]) for hero in now["heroes"]] == [
        ("", {"field_medic": 1}),
        ("hexed(2)", {"field_medic": 0}),
    ]
    assert now["fight"]["statuses"] == "burning(3)"
