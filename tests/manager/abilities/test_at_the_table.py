"""Trial games that suit a card's rules, sums that name abilities, and newer cards."""

import pytest

from cards.abilities import Definition
from cards.messages import InputError, LocalText, say
from cards.sets import with_definitions
from cards.sets.examples import trial
from cards.starter import starter_set
from manager.campaign import Session
from manager.engine import Dice
from manager.games import ruleset
from tests.manager.abilities.playing import brawl, crawl
from tests.manager.games.brawl.playing import small_set


def tried(cards, rule, holder, seed=0):
    knack = Definition("knack", LocalText("Knack"), rules=(rule,), holders=(holder,))
    cards = with_definitions(cards, [knack])
    cards, card = trial(cards, cards.definitions[-1])
    return ruleset(cards.game).try_card(cards, card.id, Dice(seed)).state


@pytest.mark.parametrize(
    ("rule", "holder", "wounded"),
    [
        ("action: heal(self, 2)", "skill", True),
        ("when round_end: heal(heroes, 1)", "monster", True),
        ("when round_end: heal(self, 1)", "monster", False),
        ("when lands: boost(1)", "monster", False),
    ],
)
def test_heroes_are_wounded_for_a_rule_that_heals_them(rule, holder, wounded):
    heroes = tried(small_set(), rule, holder).heroes
    assert [hero.hp < hero.max_hp for hero in heroes] == [wounded] * 3


@pytest.mark.parametrize("seed", range(3))
def test_a_trial_brings_whatever_the_rule_speaks_of(seed):
    rule = "action if facing(m4) and gold >= 3: heal(called(h6), 1), revive(1)"
    state = tried(small_set(start_gold=0), rule, "skill", seed)
    assert "h6" in [hero.card for hero in state.heroes]
    assert (state.fight.monster, state.chest.gold, state.heroes[-1].hp) == ("m4", 6, 0)


def test_the_crawls_hero_has_wounds_to_heal_and_gold_to_pay():
    hero = tried(starter_set("crawl"), "action: gain(gold, -2), heal(self, 1)", "hero").hero
    assert hero.hp < hero.max_hp
    assert hero.gold >= 2


def log(session):
    return "\n".join(say(line, "en") for entry in session.log() for line in entry.sentences())


@pytest.mark.parametrize(
    ("effect", "term"),
    [
        ("boost(2)", "+ War Cry 2 = 3"),
        ("boost(3), boost(-1)", "+ War Cry 3 - War Cry 1 = 3"),
        ("double", "+ War Cry 1 = 2"),
        ("multiply(3)", "+ War Cry 2 = 3"),
        ("lucky(4)", "War Cry 4 = 4"),
    ],
)
def test_a_throws_sum_names_the_ability_behind_each_part(effect, term):
    game = brawl(f"""
        ability.cry = {{name = "War Cry", rules = ["when lands: {effect}"]}}
        heroes = [{{name = "Ash"}}]
        monster = {{max_hp = 9, abilities = "cry"}}
    """)
    session = Session.throwaway(game, Dice(1))
    session.act("throw red 1")
    assert term in log(session)


GAMBLES = {
    crawl: (
        """
        map = ".."
        ability.gamble.rules = ["when hurt if roll >= 4: heal(self, 1)"]
        hero = {at = [0, 0]}
        monsters = [{at = [1, 0], max_hp = 5, habits = "gamble"}]
        """,
        ("attack 1 0", "roll 1"),
    ),
    brawl: (
        """
        ability.gamble.rules = ["when hurt if roll >= 4: heal(self, 1)"]
        heroes = [{name = "Ash"}]
        monster = {max_hp = 9, abilities = "gamble"}
        """,
        ("throw red 1",),
    ),
}


@pytest.mark.parametrize("position", GAMBLES)
def test_the_log_names_the_rules_that_newer_cards_cut_off(position):
    text, answers = GAMBLES[position]
    game = position(text)
    session = Session.throwaway(game, Dice(1))
    session.use_real(dice=True, cards=False)
    for answer in answers:
        session.act(answer)
    assert session.game.question().topic == "roll"
    session.use_cards(with_definitions(game.cards, [Definition("other", LocalText("Other"))]))
    assert "so these stop unfinished: Gamble." in log(session)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda cards: cards.with_settings({"floors": 5}), "Maps: the floors need 5"),
        (lambda cards: cards.with_edit("m2", {"quantity": 1}), "Level 2 monsters"),
    ],
)
def test_newer_cards_must_pass_the_checks_of_a_new_game(change, cause):
    session = Session.try_game(small_set(), {"players": 2}, seed=1)
    with pytest.raises(InputError, match=cause):
        session.use_cards(change(session.cards))
    assert session.act("elect 1")


def test_newer_cards_must_pass_the_checks_of_a_new_crawl():
    session = Session.try_game(starter_set("crawl"), {}, seed=1)
    with pytest.raises(InputError, match="no card for a roll"):
        session.use_cards(session.cards.without_cards(["monster-cellar-rat"]))
