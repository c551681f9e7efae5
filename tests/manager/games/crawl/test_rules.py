import re
from dataclasses import replace
from pathlib import Path

import pytest

from cards.abilities import Definition
from cards.messages import InputError, LocalText
from cards.starter import starter_set
from manager.engine import Dice, IllegalAction, MalformedAction, settle
from manager.engine.scenario import differences, read_scenarios
from manager.games.crawl import RULESET, Crawl
from manager.games.crawl.board.layouts import Laid, printed_square
from tests.manager.games.crawl.dungeons import log, monster, on_first_floor, play, position

FOLDER = Path(__file__).parents[3] / "data" / "scenarios"
SCENARIOS = [s for path in sorted(FOLDER.glob("crawl*.toml")) for s in read_scenarios(path)]


@pytest.fixture
def cards():
    return starter_set("crawl")


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["name"])
def test_rule(scenario):
    state = RULESET.run_scenario(scenario)
    assert [str(fault) for fault in differences(scenario["expect"], state)] == []


def test_every_rule_has_a_test_that_names_it():
    names = " ".join([*(s["name"] for s in SCENARIOS), *globals()]).upper()
    assert {int(n) for n in re.findall(r"(?<![A-Z])C(\d+)", names)} == set(range(1, 28))


def test_c5_the_standard_hero(cards):
    hero = Crawl.start(cards, {"hero": "hero-delver"}).state.hero
    assert (hero.hp, hero.max_hp, hero.skill, hero.damage, hero.armor) == (8, 8, 2, 1, 0)
    assert (hero.magic, hero.max_magic, hero.red, hero.blue, hero.gold) == (2, 2, 1, 1, 0)
    assert hero.range == 1


def test_c5_one_item_of_floor_1_is_free_and_magic_is_then_full(cards):
    game = Crawl.start(cards.with_edit("item-hazel-wand", {"max_magic": 4}), {})
    game.apply("hero Wren the Delver")
    with pytest.raises(IllegalAction, match="no “Grave Mail”"):
        game.apply("free Grave Mail")
    game.apply("free 榛木魔杖")
    hero = game.state.hero
    assert (hero.magic, hero.max_magic, hero.gold) == (4, 4, 0)
    assert game.question().topic == "lay"


def test_c5_an_empty_shop_gives_nothing(cards):
    bare = cards.without_cards(card.id for card in cards.of_kind("item"))
    assert Crawl.start(bare, {"hero": "hero-witch"}).question().topic == "lay"


def test_c6_a_floor_is_the_four_cards_in_any_order_side_and_turn(cards):
    seen = set()
    for seed in range(120):
        state = on_first_floor(seed=seed).state
        squares = "".join(state.board.rows)
        assert (state.board.width, state.board.height) == (14, 10)
        assert [squares.count(mark) for mark in "<>K"] == [1, 1, 1]
        assert state.board[state.hero.at] == "<"
        assert [m.at for m in state.monsters] == state.board.find("L")[:7]
        assert len({laid.card for laid in state.layout}) == 4
        seen |= set(enumerate(state.layout))
    assert len(seen) == 4 * 4 * 2 * 2


def test_c6_a_half_turn_and_the_square_as_printed(cards):
    game = Crawl.start(cards, {"hero": "hero-delver"})
    play(game, game.legal()[0], "lay The Gate back", "lay map-vault front turned")
    play(game, "lay The Market front", "lay The Stairs front")
    state, printed = game.state, cards.by_id["map-vault"].text("front").split("\n")
    assert state.board.rows[0][7:] == printed[-1][::-1]
    laid, (x, y) = printed_square(state.board, state.layout, state.board.find("K")[0])
    assert (laid, printed[y][x]) == (Laid("map-vault", "front", True), "K")


def test_c6_turn_cards_off(cards):
    game = Crawl.start(cards.with_settings({"turn_cards": False}), {"hero": "hero-delver"})
    game.apply(game.legal()[0])
    assert len(game.legal()) == 8
    with pytest.raises(IllegalAction):
        game.apply("lay The Vault front turned")


def test_c6_each_lair_in_reading_order_is_rolled_for_up_to_monster_dice(cards):
    game = Crawl.start(cards.with_settings({"monster_dice": 2}), {"hero": "hero-delver"})
    while game.question().topic != "roll":
        game.apply(game.legal()[0])
    assert game.label("roll 6").text() == "6: Keg Bandit"
    play(game, 6, 1)
    first, second = game.state.board.find("L")[:2]
    standing = [(m.card.id, m.at) for m in game.state.monsters]
    assert standing == [("monster-keg-bandit", first), ("monster-cellar-rat", second)]
    assert game.question().topic == "action"


def test_c6_with_spare_maps_a_layout_still_has_one_entrance_exit_and_key(cards):
    spares = [cards.new_card("map", card.fields) for card in cards.of_kind("map")]
    larger = cards.with_cards(spares)
    for seed in range(30):
        squares = "".join(on_first_floor(larger, seed).state.board.rows)
        assert [squares.count(mark) for mark in "<>K"] == [1, 1, 1]


def test_c27_the_next_floor_has_its_own_monsters_and_closed_chests():
    game = on_first_floor()
    x, y = game.state.board.find(">")[0]
    game.state.opened.append((0, 0))
    for correction in (f"move hero {x} {y}", "set hero key 1"):
        game.correct(correction)
    game.apply("leave")
    settle(game, Dice(2))
    state = game.state
    assert {game.cards.by_id[m.card.id].number("floor") for m in state.monsters} == {2}
    assert (state.opened, state.hero.key, state.board[state.hero.at]) == ([], False, "<")
    assert game.summary().score == 25


@pytest.mark.parametrize("words", ["", "dance", "move", "move up", "attack 1", "roll 7", "heal me"])
def test_words_that_are_no_action_are_malformed(words):
    with pytest.raises(MalformedAction):
        position("..").apply(words)


def test_case_and_spacing_do_not_matter():
    game = position("...")
    play(game, "  MOVE   E ", "move east")
    assert game.state.hero.at == (2, 0)


def test_the_log_says_why_a_monster_stays_once():
    game = position("..../.#..", monsters=[monster(3, 0, name="Ghoul")], rules={"wait": True})
    assert log(game, play(game, "wait")) == [
        "The hero waits.",
        "Ghoul sees the hero, and comes closer.",
    ]
    assert log(game, play(game, "move s")) == ["Ghoul stays: a wall hides the hero."]
    assert log(game, play(game, "wait")) == ["The hero waits."]


def test_a_keyword_is_a_reminder_and_nothing_more(cards):
    venom = Definition("venom", LocalText("Venom"), "snake", LocalText("Lose a potion."))
    cards = replace(cards, definitions=(venom,)).with_settings({"wait": True})
    cards = cards.with_edit("monster-lid-beetle", {"habits": "venom"})
    game = RULESET.try_card(cards, "monster-lid-beetle", Dice(1))
    reminder = "For the table to resolve: Lid Beetle has Venom. Lose a potion."
    assert reminder in log(game, play(game, "wait"))
    cards = cards.with_edit("event-cobwebs", {"effects": "venom, gold(2)"})
    game = RULESET.try_card(cards, "event-cobwebs", Dice(1))
    assert log(game, play(game, 1))[1:] == [
        reminder.replace("Lid Beetle", "Cobwebs"),
        "Gain 2 gold.",
    ]


def test_a_set_with_a_gap_is_refused_saying_where(cards):
    with pytest.raises(InputError, match="Floor 3, Monsters: no card for a roll of 3"):
        Crawl.start(cards.with_edit("monster-ghoul", {"quantity": 0}), {})


def test_cards_that_share_a_name_are_told_apart_by_id(cards):
    cards = cards.with_edit("item-hazel-wand", {"name": "Short Sword"})
    game = Crawl.start(cards, {"hero": "hero-delver"})
    assert {"free item-short-sword", "free item-hazel-wand"} < {*game.legal()}
