"""Bots go by what rules do. No word here is built in, and the names say nothing or mislead."""

import pytest

from cards.abilities import Definition
from cards.messages import LocalText
from cards.sets.definitions import with_definitions
from cards.starter import starter_set
from manager.balance import Experiment
from manager.engine import Dice
from manager.games import ruleset
from manager.games.brawl.bot import worth as brawl_worth
from manager.games.brawl.catalog import Catalog
from manager.games.crawl.bot import worth as crawl_worth
from tests.manager.abilities.playing import brawl, crawl


def choice(game):
    return ruleset(game.cards.game).bot(Dice(1)).choose(game)


def walk(game, most=40):
    """The hero's squares, up to the moment of leaving."""
    bot, dice, squares = ruleset("crawl").bot(Dice(1)), Dice(2), []
    for _ in range(most):
        answer = game.draw(dice) if game.question().chance else bot.choose(game)
        if answer == "leave":
            return squares
        game.apply(answer)
        squares.append(game.state.hero.at)
    raise AssertionError(f"it never left: {squares}")


@pytest.mark.parametrize(
    ("rule", "hp", "answer"),
    [
        ("action(2) limit 1 a floor: hurt(other, 5)", 8, "use zzz 1 0"),
        ("action(2): heal(other, 5)", 8, "attack 1 0"),
        ("action: heal(self, 5)", 3, "use zzz"),
        ("action: heal(self, 5)", 8, "attack 1 0"),
        ("action: hurt(self, 2)", 8, "attack 1 0"),
        ("action(1) limit 1 a floor: give(other, aaa, 3)", 8, "use zzz 1 0"),
        ("action: give(self, aaa, 3)", 8, "attack 1 0"),
    ],
)
def test_the_crawls_bot_uses_what_helps_just_now(rule, hp, answer):
    game = crawl(f"""
        map = "..>"
        ability.zzz.rules = ["{rule}"]
        status.aaa = {{fades = true, rules = ["always: forbid(self, attack)"]}}
        hero = {{at = [0, 0], hp = {hp}, magic = 0, red = 0, abilities = "zzz"}}
        monsters = [{{at = [1, 0], max_hp = 5, skill = 4, damage = 2}}]
    """)
    assert choice(game) == answer


@pytest.mark.parametrize(("good", "bad"), [("blessing", "curse"), ("curse", "blessing")])
def test_it_buys_the_better_rule_whatever_it_is_called(good, bad):
    game = crawl(f"""
        map = "S.>"
        ability.{good}.rules = ["when hits: heal(self, 1)"]
        ability.{bad}.rules = ["when hits: hurt(self, 1)"]
        hero = {{at = [0, 0], gold = 2}}
        shop = [
            {{name = "Curse", price = 1, abilities = "curse"}},
            {{name = "Blessing", price = 1, abilities = "blessing"}},
        ]
    """)
    game.apply("shop")
    assert choice(game).lower() == f"buy {good}"
    game.apply(choice(game))
    assert choice(game) == "done"


@pytest.mark.parametrize(("rule", "stepped_on"), [("hurt(other, 3)", False), ("nothing", True)])
def test_it_walks_round_a_square_only_if_that_does_harm(rule, stepped_on):
    game = crawl(f"""
        map = ".T>\\n..."
        ability.zzz.rules = ["when entered: {rule}"]
        terrain = [{{symbol = "T", abilities = "zzz"}}]
        hero = {{at = [0, 0], key = true}}
    """)
    assert ((1, 0) in walk(game)) == stepped_on


def test_it_fetches_the_key_and_then_opens_the_door():
    game = crawl("""
        map = "K..D>"
        ability.zzz.rules = ["when opened if has_key: reshape(self, floor)"]
        terrain = [{symbol = "D", barrier = "solid", abilities = "zzz"}]
        hero = {at = [2, 0]}
    """)
    squares = walk(game)
    assert squares.index((0, 0)) < squares.index((3, 0))


def test_it_takes_a_teleporter_past_a_wall():
    game = crawl("""
        map = ".P#P>"
        ability.zzz.rules = ["when entered: warp(other, Hole)"]
        terrain = [{name = "Hole", symbol = "P", abilities = "zzz"}]
        hero = {at = [0, 0], key = true}
    """)
    assert walk(game) == [(3, 0), (4, 0)]


def cost_of_a_fight(habits, rule="when hits: nothing", reach=1):
    state = crawl(f"""
        map = "...."
        ability.zzz.rules = ["{rule}"]
        status.aaa = {{fades = true, rules = ["when turn_end: hurt(self, 1)"]}}
        hero = {{at = [0, 0], range = {reach}}}
        monsters = [{{at = [3, 0], max_hp = 3, habits = "{habits}"}}]
    """).state
    return crawl_worth.sized_up(state, state.monsters[0]).cost


@pytest.mark.parametrize(
    "rule",
    [
        "when hits: give(other, aaa, 2)",
        "when hurt: hurt(other, 1)",
        "when dies: hurt(near(1), 3)",
        "always: add(self, damage, 2)",
        "before hurt: prevent(lost)",
    ],
)
def test_it_fears_a_monsters_rule(rule):
    assert cost_of_a_fight("zzz", rule) > 1.15 * cost_of_a_fight("", rule)


def test_it_likes_a_monster_that_harms_itself_and_knows_that_a_swift_one_closes_in():
    assert cost_of_a_fight("zzz", "when turn_end: hurt(self, 1)") < cost_of_a_fight("")
    assert cost_of_a_fight("swift", reach=3) > cost_of_a_fight("", reach=3)


@pytest.mark.parametrize(
    ("rule", "answer"), [("boost(4)", "drink 1 brew"), ("heal(monster, 4)", "pass")]
)
def test_the_brawls_bot_drinks_what_wins_the_fight(rule, answer):
    game = brawl(
        f"""
        ability.zzz.rules = ["when used: {rule}"]
        heroes = [{{name = "Ash", potion = {{name = "brew", effects = "zzz"}}}}]
        monster = {{max_hp = 6, level = 4, damage = 3}}
        """,
        "throw red 2",
    )
    assert choice(game) == answer


def with_word(game, rule):
    word = Definition("zzz", label=LocalText("Zzz"), rules=(rule,))
    return with_definitions(starter_set(game), [word])


@pytest.mark.parametrize(
    ("word", "head"),
    [("thorns(1)", "hit"), ("enrage(1)", "missed"), ("drain(1)", "missed"), ("zzz", "hit")],
)
def test_it_dreads_what_a_monster_does_back(word, head):
    cards = with_word("brawl", "when hit: hurt(heroes, 1)")
    monster = cards.of_kind("monster")[0]
    plain, armed = (
        brawl_worth.reaction(
            Catalog.of(cards.with_cards([cards.edited(monster, {"abilities": spelled})])),
            monster.id,
            head,
        )
        for spelled in ("", word)
    )
    assert armed < plain == 0


def test_it_buys_armor_for_its_rules():
    def bought(rule):
        cards = with_word("brawl", rule)
        armor = cards.of_kind("armor")
        cards = cards.with_cards(cards.edited(card, {"abilities": "zzz"}) for card in armor)
        games = [Experiment(cards).play(number).ledger for number in range(12)]
        return sum(game.bought[card.id] for game in games for card in armor)

    assert bought("when hits: heal(self, 1)") > 3 * bought("when hits: hurt(self, 2)")
