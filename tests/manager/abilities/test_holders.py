"""Bosses, the heroes' spells, corrections, and the limits on a card and on a chain."""

import pytest

from cards.abilities import Definition
from cards.messages import InputError, LocalText
from cards.model import MemoryAssets
from cards.sets.definitions import with_definitions
from cards.starter import starter_set
from manager.abilities.events import CutShort
from manager.balance import Experiment
from manager.check import check_set
from manager.engine import Dice, settle
from manager.games import ruleset
from manager.games.brawl.catalog import Catalog
from manager.games.crawl.board.squares import EXIT, KEY
from manager.games.crawl.rules.floors import walked_from
from tests.manager.abilities.playing import brawl, crawl


def on_floor_one(cards):
    game, dice = ruleset("crawl").game.start(cards, {}), Dice(4)
    while settle(game, dice) is not None and game.step.name != "action":
        game.apply(game.legal()[0])
    return game


def with_boss(guards, **stats):
    cards = starter_set("crawl")
    fields = {"name": "Warden", "floor": 1, "guards": guards, **stats}
    return cards.with_cards([cards.new_card("boss", fields, "warden")])


def boss_of(game):
    return next(monster for monster in game.state.monsters if monster.card.id == "warden")


@pytest.mark.parametrize(
    ("guards", "symbol", "verb"), [("key", KEY, "take"), ("exit", EXIT, "leave")]
)
def test_a_boss_stands_on_what_it_guards_and_must_be_slain_first(guards, symbol, verb):
    game = on_floor_one(with_boss(guards))
    state, boss = game.state, boss_of(game)
    (x, y), (far_x, far_y) = boss.at, state.hero.at
    assert state.board[x, y] == symbol
    state.hero.key = guards == "exit"
    state.hero.at, boss.at = (x, y), (far_x, far_y)
    assert "Warden guards it" in game.refusal(verb).text()
    game.correct(f"remove {far_x} {far_y}")
    assert game.refusal(verb) is None


def test_a_boss_that_guards_nothing_stands_furthest_off_and_takes_no_lair():
    plain, game = on_floor_one(starter_set("crawl")), on_floor_one(with_boss("nothing"))
    assert boss_of(game).at in walked_from(game.state.board.walking, game.state.hero.at)[-2:]
    assert len(game.state.monsters) == len(plain.state.monsters) + 1


def test_the_bot_hunts_a_guard_down():
    played = [Experiment(with_boss("key", max_hp=2)).play(number) for number in range(8)]
    assert sum(game.summary.floor > 1 for game in played) >= 6


@pytest.mark.parametrize("key", ["fireball", "healing"])
def test_a_released_keyword_with_a_spells_name_leaves_the_spell(key):
    cards = with_definitions(starter_set("crawl"), [Definition(key, label=LocalText("Mine"))])
    answers, usual = [], []
    Experiment(cards).play(1, answers)
    Experiment(starter_set("crawl")).play(1, usual)
    assert answers == usual
    assert {"heal", "fireball"} & {answer.split()[0] for answer in answers}


WAND = """
    map = ".."
    ability.wand.rules = ["action limit 2 a floor: gain(gold, 1)"]
    status.rot.most = 5
    hero = {at = [0, 0], abilities = "wand"}
    monsters = [{at = [1, 0], max_hp = 1}]
"""


def test_the_table_sets_tokens_and_uses():
    game = crawl(WAND)
    for line in ("set hero tokens rot 3", "set 1 0 tokens rot 2", "set hero uses wand 0"):
        game.correct(line)
    shown = game.position()
    assert (shown["hero"]["statuses"], shown["monsters"][0]["statuses"]) == ("rot(3)", "rot(2)")
    assert "use wand" not in game.legal()
    game.correct("set hero uses wand 1")
    game.correct("set hero tokens rot 0")
    assert "use wand" in game.legal()
    assert not game.position()["hero"]["statuses"]


@pytest.mark.parametrize(
    "line",
    [
        "set hero tokens rot 6",
        "set hero tokens rot -1",
        "set hero tokens rust 1",
        "set hero uses wand 3",
        "set hero uses staff 1",
    ],
)
def test_a_wrong_count_is_refused_and_changes_nothing(line):
    game = crawl(WAND)
    before = game.dump()
    with pytest.raises(InputError):
        game.correct(line)
    assert game.dump() == before


def test_tokens_that_the_table_sets_act_in_the_brawl():
    game = brawl("""
        status.rot.rules = ["when round_end: hurt(self, n)"]
        heroes = [{name = "Ash"}]
        monster = {max_hp = 9}
    """)
    game.correct("set monster tokens rot 3")
    game.apply("throw red 1")
    assert game.fight.hp == 5


def test_an_endless_chain_stops_at_200_and_the_log_names_its_card():
    game = crawl("""
        map = ".."
        ability.again.rules = ["when dies: gain(gold, 1), summon(Blob, self), hurt(monsters, 1)"]
        kinds = [
            {name = "Blob", max_hp = 1, habits = "again"},
            {max_hp = 1}, {max_hp = 1}, {max_hp = 1}, {max_hp = 1}, {max_hp = 1},
        ]
        hero = {at = [0, 0]}
        monsters = [{at = [1, 0], max_hp = 1, habits = "again"}]
    """)
    game.apply("attack 1 0")
    (cut,) = (event for event in game.apply("roll 1") if isinstance(event, CutShort))
    assert game.state.hero.gold == 200
    assert "Blob" in cut.sentence(game.cards).text()


def test_a_card_with_too_many_rules_is_named_by_the_check_and_by_a_game():
    big = Definition("big", label=LocalText("Big"), rules=("when hits: heal(self, 1)",) * 12)
    cards = with_definitions(starter_set("crawl"), [big])
    monster = cards.of_kind("monster")[0]
    cards = cards.with_cards([cards.edited(monster, {"habits": ", ".join(["big"] * 6)})])
    said = f"{monster.title.text()}: A card holds at most 60 rules."
    assert said in [finding.message.text() for finding in check_set(cards, MemoryAssets())]
    with pytest.raises(InputError, match="at most 60 rules"):
        ruleset("crawl").game.start(cards, {})


def test_a_monsters_word_holds_in_a_fight_resumed_with_the_first_hero_fainted():
    game = brawl("""
        heroes = [{name = "Ash"}, {name = "Bo", weapon = {name = "axe", bonus = 1}}]
        monster = {max_hp = 9, abilities = "disarm"}
    """)
    game.correct("set hero 1 hp 0")
    Catalog.of(game.cards).steady.clear()  # as when the app starts
    resumed = type(game).restore(game.cards, game.dump())
    assert resumed.refusal("throw red 1") is None
    assert resumed.refusal("throw red 1 weapon")


def test_the_log_says_what_was_used_on_whom_and_what_stopped_which_harm():
    game = crawl("""
        map = ".."
        ability.ward.rules = ["before hurt: prevent(lost)"]
        ability.taunt.rules = ["action(1): give(other, rage, 1), hurt(self, 2)"]
        status.rage.rules = ["always: add(self, dice, 1)"]
        hero = {at = [0, 0], abilities = "ward, taunt"}
        monsters = [{at = [1, 0], name = "Ogre", max_hp = 3, skill = 3}]
    """)
    events = game.apply("use taunt 1 0") + game.apply("roll 6")
    assert game.prompt().text() == "Die 2: Roll for the attack of Ogre: 3 or less hits."
    said = [e.sentence(game.cards).text().lower() for e in (*events, *game.apply("roll 1"))]
    assert [line for line in said if "reach" not in line] == [
        "hero uses taunt on ogre.",
        "taunt: ogre gains 1 rage.",
        "ward: hero loses 2 hp less to taunt.",
        "ward: hero loses 1 hp less.",
        "ogre hits, but does no harm: roll 1, skill 3.",
    ]
