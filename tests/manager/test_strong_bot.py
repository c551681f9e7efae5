"""The bot that looks ahead, and the brawl's bots away from a fight."""

from dataclasses import replace

import pytest

from cards.starter import starter_set
from manager.engine import Dice, settle
from manager.games import ruleset
from tests.manager.abilities.playing import crawl
from tests.manager.abilities.test_composed import positions


def answers(game, seed=1):
    rules = ruleset(game.cards.game)
    return rules.bot(Dice(seed)).choose(game), rules.strong_bot(Dice(seed)).choose(game)


@pytest.mark.parametrize("name", ["crawl", "brawl"])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_its_answer_is_legal_repeatable_and_changes_nothing_whatever_the_abilities(name, seed):
    strong, asked = ruleset(name).strong_bot, 0
    for number, (game, answer) in enumerate(positions(name, seed)):
        if number % 11 == 0 and asked < 3 and not game.question().chance:
            before, hint = game.dump(), strong(Dice(number)).choose(game)
            assert game.refusal(hint) is None
            assert strong(Dice(number)).choose(game) == hint
            assert game.dump() == before
            asked += 1
        game.apply(answer)
    assert asked


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_it_finds_what_two_abilities_do_together(seed):
    """Alone, the chosen one only hurts the hero."""
    game = crawl("""
        map = "..>"
        ability.aaa.rules = ["action: hurt(self, 1)"]
        ability.bbb.rules = ["when hurt if lost = 1: hurt(monsters, 9)"]
        hero = {at = [0, 0], abilities = "aaa, bbb", magic = 0}
        monsters = [{at = [1, 0], max_hp = 9, skill = 5, damage = 2}]
    """)
    usual, strong = answers(game, seed)
    assert usual != "use aaa"
    assert strong == "use aaa"


@pytest.mark.parametrize("x", [0, 1])
def test_it_does_not_dawdle_under_attack_to_put_off_a_guard(x):
    game = crawl(f"""
        map = "...\\n##.\\n>.."
        rules = {{wait = true}}
        hero = {{at = [{x}, 0], max_hp = 12, hp = 12, magic = 0, red = 0, blue = 0, key = true}}
        monsters = [
            {{at = [{x + 1}, 0], max_hp = 1, skill = 1}},
            {{at = [{x}, 2], max_hp = 9, skill = 5, damage = 3, guards = "exit"}},
        ]
    """)
    assert answers(game)[1] == f"attack {x + 1} 0"


@pytest.mark.parametrize(
    ("hero", "gift"), [("hero-warden", "Short Sword"), ("hero-witch", "Quilted Coat")]
)
def test_a_hero_whose_fireball_cannot_slay_a_slime_takes_the_sword(hero, gift):
    game = ruleset("crawl").game.start(starter_set("crawl"), {"hero": hero})
    settle(game, Dice(1))
    assert answers(game) == (f"free {gift}", f"free {gift}")


def changed(cards, kind, count=99, **fields):
    chosen = cards.of_kind(kind)[:count]
    return cards.with_cards(replace(card, fields={**card.fields, **fields}) for card in chosen)


def played(cards, seed, level="bot", until="lay"):
    rules, dice = ruleset("brawl"), Dice(seed)
    game, given = rules.game.start(cards, {"throws": "model", "skills": [9] * 4}), []
    bot = getattr(rules, level)(Dice(seed))
    while settle(game, dice) is not None and game.question():
        given.append(bot.choose(game))
        if given[-1].startswith(until):
            break
        game.apply(given[-1])
    return game, given


@pytest.mark.parametrize("level", ["bot", "strong_bot"])
def test_a_feeble_hero_is_redrawn(level):
    cards = changed(starter_set("brawl"), "hero", 2, max_hp=4, red="", green="", blue="")
    feeble = {card.id for card in cards.of_kind("hero")[:2]}
    games = [played(cards, seed, level) for seed in range(8)]
    assert any(line.startswith("redraw") for _, given in games for line in given)
    kept = [hero for game, _ in games for hero in game.state.heroes if hero.card in feeble]
    assert all(hero.paid for hero in kept)


def test_what_is_good_and_too_dear_is_frozen_but_never_at_the_last_merchant():
    cards, floors = starter_set("brawl"), set()
    for seed in range(6):
        game, given = played(cards, seed, until="freeze")
        floors |= {game.state.floor} if given[-1].startswith("freeze") else set()
    assert floors == {1} or floors == {1, 2}
    assert not any(
        line.startswith("freeze")
        for line in played(cards.with_settings({"floors": 1}), 1, until="go boss")[1]
    )


@pytest.mark.parametrize(("max_hp", "fights"), [(3, True), (30, False)])
def test_the_merchant_is_fought_only_if_it_pays(max_hp, fights):
    cards = changed(starter_set("brawl"), "merchant", max_hp=max_hp)
    assert ("fight" in played(cards, 1, until="leave")[1]) == fights
