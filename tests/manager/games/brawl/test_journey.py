"""The rules that lie outside one fight or one visit, on whole games."""

from dataclasses import replace

import pytest

from cards.abilities import Definition
from cards.messages import InputError, LocalText
from manager.engine import IllegalAction, Status
from manager.games.brawl import Brawl, conditions, usable_weapons
from manager.games.brawl.events.fight import Met
from tests.manager.games.brawl.playing import first_fight, play, small_set, smite


def to_the_end(game):
    """Smites everything, by the first way. Gives the monsters met."""
    met = [game.fight.monster]
    while game.question():
        events = smite(game) if game.state.fight else play(game, game.answers("go", "leave")[0])
        met += [event.monster for event in events if isinstance(event, Met)]
    return met


def log(game, events):
    return [str(line) for event in events if (line := event.sentence(game.cards))]


def test_b1_each_seat_gets_its_own_hero_and_a_redraw_costs_1_hp():
    game = Brawl.start(small_set(), {"players": 6})
    play(game)
    dealt = [hero.card for hero in game.state.heroes]
    assert len(set(dealt)) == 6
    play(game, "redraw 2")
    assert game.state.heroes[1].card not in dealt
    play(game, "redraw 2")
    assert [(hero.hp, hero.max_hp) for hero in game.state.heroes[:2]] == [(9, 9), (7, 9)]


@pytest.mark.parametrize(
    "cards", [small_set(redraw=False), small_set(redraw_cost=9), small_set().without_cards(["h7"])]
)
def test_b1_no_redraw_if_it_is_off_or_too_dear_or_no_hero_is_left(cards):
    game = Brawl.start(cards, {"players": 6})
    play(game)
    assert game.legal() == [f"elect {seat}" for seat in range(1, 7)]


@pytest.mark.parametrize("impeach", [True, False])
def test_b2_another_captain_may_be_elected_after_a_floor_alone(impeach):
    game = first_fight(small_set(impeach=impeach))
    smite(game)
    assert game.legal() == ["go merchant"]
    play(game, "go merchant", "leave")
    assert game.answers("elect") == ["elect 2"] * impeach


def test_b2_a_dead_captain_is_succeeded():
    game = first_fight()
    game.correct("set hero 1 max_hp 3")
    game.correct("set hero 1 hp 0")
    smite(game)
    assert (game.state.captain, game.summary().fallen) == (1, ((0, "m1"),))


def test_b3_the_captain_orders_the_maps_and_the_boss_stays_hidden():
    game = Brawl.start(small_set(), {"players": 2})
    play(game, "elect 2", "lay map3 back", "lay map1 front")
    assert game.legal() == ["lay map2 front", "lay map2 back"]
    play(game, "lay map2 back")
    assert game.state.route == [("map3", "back"), ("map1", "front"), ("map2", "back")]
    assert not any(boss in str([game.dump(), game.position()]) for boss in ("'b1'", "'b2'"))


def test_b3_b8_rooms_add_conditions_and_lend_a_die():
    game = first_fight(side="back")
    assert conditions(game) == ("eyes",)
    smite(game)
    assert game.legal() == ["go B", "go C"]
    play(game, "go B")
    assert (conditions(game), game.answers("aim")) == (("hop",), ["aim special"])
    play(game, "throw special 1 rune")
    assert game.fight.hp == 1


@pytest.mark.parametrize(
    ("difficulty", "deck", "bosses", "score"),
    [
        ("novice", "11112222333344", 1, 5),
        ("standard", "11122233344444", 1, 10),
        ("expert", "11223344444444", 1, 15),
        ("insane", "12344444444444", 1, 20),
        ("nightmare", "14444444444444", 2, 30),
    ],
)
def test_b4_b20_the_deck_the_bosses_and_the_score(difficulty, deck, bosses, score):
    corridor = "\n".join(f"R{n} > R{n + 1}" for n in range(13)) + "\nR13 > merchant"
    cards = small_set(floors=1).without_cards(["map2", "map3"])
    game = first_fight(cards.with_edit("map1", {"front": corridor}), difficulty=difficulty)
    met = to_the_end(game)
    assert met[:14] == [f"m{level}" for level in deck]
    assert len(met[14:]) == len({"b1", "b2"} & set(met[14:])) == bosses
    assert (game.summary().status, game.summary().score) == (Status.WON, score)


def test_b4_an_empty_deck_takes_unused_level_4_cards_and_then_the_discards():
    counts = {f"standard_level{level}": int(level == 1) for level in (1, 2, 3, 4)}
    corridor = "A > B; B > C; C > D; D > E; E > F; F > merchant"
    cards = small_set(floors=1, **counts).without_cards(["map2", "map3"])
    cards = cards.with_edit("map1", {"front": corridor}).with_edit("m4", {"quantity": 1})
    met = to_the_end(first_fight(cards))
    assert met[:2] == sorted(met[2:4]) == sorted(met[4:6]) == ["m1", "m4"]


def test_b5_the_captain_names_the_first_thrower_and_the_chest_is_not_empty():
    game = Brawl.start(small_set(floors=1), {"names": ["Ash", "Bo Peep", "Cy"]})
    play(game, "elect Ash")
    play(game, game.legal()[0], "first Bo_Peep")
    assert game.position()["thrower"] == 2
    assert game.position()["chest"] == {"gold": 2, "souls": 1, "xp": 0}


def test_b9_the_same_condition_counts_once_and_unbind_leaves_the_weapons():
    cards = small_set().with_edit("m1", {"abilities": "throw(hop), throw(BLIND)"})
    game = first_fight(cards, side="back", players=1)
    game.correct("give 1 axe")
    assert conditions(game, usable_weapons(game)) == ("eyes", "hop")
    hero = game.thrower.card
    game = game.with_cards(cards.with_edit(hero, {"red": "unbind"}))
    play(game, "throw red 1 rune", "skill red")
    assert (conditions(game), conditions(game, ["axe"])) == ((), ("eyes",))


def test_b12_the_log_shows_each_sum():
    game = first_fight(small_set().with_edit("m1", {"abilities": "tough(1)", "damage": 3}))
    game.correct("give 1 axe")
    game.correct("give 2 lid")
    assert "A hit: ring 3 + Axe 2 - tough 1 = 4. M1 has 1 HP left." in log(
        game, play(game, "throw red 3 weapon")
    )
    _, miss, hurt = log(game, play(game, "throw green 1"))
    assert miss == "A miss: ring 1 - tough 1 = 0."
    assert hurt.endswith("loses 2 HP (damage 3 - Lid 1 = 2), and has 7.")


def test_b18_the_rally_weakens_one_monster_only():
    game = first_fight(side="back")
    game.correct("set hero 2 max_hp 3")
    game.correct("set hero 2 hp 0")
    smite(game)
    play(game, "go C", "throw red off")
    assert game.thrower.hp == 9
    smite(game)
    play(game, "go merchant", "leave", "go A", "throw red off")
    assert game.thrower.hp == 8


def test_b21_b26_he_shows_three_for_each_living_hero_and_the_frozen_on_top():
    game = first_fight(players=3)
    smite(game)
    play(game, "go merchant")
    assert len(game.shop.stock) == 9
    frozen = game.shop.stock[0].card
    play(game, f"freeze {frozen}", "swap", "leave", "go A")
    game.correct("set hero 3 max_hp 1")
    game.correct("set hero 3 hp 0")
    smite(game)
    play(game, "go merchant")
    assert (len(game.shop.stock), game.shop.stock[0].card) == (7, frozen)
    assert str(game.label("swap")) == "Swap the stock (0 gold)"


def test_b21_a_small_item_deck_is_reshuffled_and_never_doubles_a_card():
    cards = small_set().without_cards(["lid", "soup"]).with_edit("axe", {"quantity": 4})
    game = first_fight(cards)
    smite(game)
    play(game, "go merchant", "buy axe 1", "swap")
    assert len(game.shop.stock) == 3


def test_b24_b27_the_next_merchant_does_not_buy_what_was_looted():
    game = first_fight(small_set().without_cards(["lid", "soup"]))
    smite(game)
    play(game, "go merchant", "fight")
    assert (game.fight.hp, game.fight.level, game.fight.damage) == (30, 4, 5)
    smite(game)
    play(game, "buy axe 1", "leave", "go A")
    smite(game)
    play(game, "go merchant")
    with pytest.raises(IllegalAction, match="what was free"):
        game.apply("sell 1 axe")


def test_a_designers_keyword_is_a_reminder_in_the_log():
    sticky = Definition("sticky", LocalText("Sticky"), "", LocalText("Dice stay where they land."))
    cards = replace(small_set(), definitions=(sticky,)).with_edit("m1", {"abilities": "sticky"})
    game = first_fight(cards, side="back")
    smite(game)
    assert "Sticky: Dice stay where they land." in log(game, play(game, "go C"))


def test_set_up_says_all_that_is_missing():
    cards = small_set().without_cards(["h3", "h4", "h5", "b2", "map3"])
    cards = cards.with_edit("m4", {"quantity": 5}).with_edit("map1", {"back": "A > B; B"})
    with pytest.raises(InputError) as refusal:
        Brawl.start(cards, {"players": 5, "difficulty": "nightmare"})
    assert str(refusal.value).splitlines() == [
        "Heroes: a party of 5 needs 5, and the set has 4.",
        "Level 4 monsters: Nightmare needs 13, and the set has 5.",
        "Bosses: Nightmare needs 2, and the set has 1.",
        "Maps: the floors need 3, and the set has 2.",
        "Map1 (Back): Room B leads nowhere.",
    ]


@pytest.mark.parametrize(
    "options",
    [{"players": 0}, {"players": 7}, {"difficulty": "easy"}, {"skills": [11]}, {"names": 3}],
)
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        Brawl.start(small_set(), options)
