import pytest

from cards.starter import starter_set
from manager.engine import Dice, settle
from manager.games.crawl import Crawl, Odds, forecast
from manager.games.crawl.rules.chosen import powers
from manager.games.crawl.rules.events import Struck, Walked
from tests.manager.games.crawl.dungeons import monster, on_first_floor, play, position


def test_the_forecast_is_what_then_happens():
    cards = starter_set("crawl").with_settings({"wait": True, "ask_on_ties": True})
    attacks = steps = 0
    for seed in range(25):
        game, dice = on_first_floor(cards, seed), Dice(seed)
        game.correct("set hero armor 9")
        for _ in range(12):
            x, y = dice.choice(sorted(game.state.board.walking.open - game.state.occupied()))
            if (x, y) != game.state.hero.at:
                game.correct(f"move hero {x} {y}")
            before = game.dump()
            plans = forecast.plans(game.state)
            assert game.dump() == before
            ends = {p.monster.number: (p.steps or [p.monster.at])[-1] for p in plans}
            events = game.apply("wait") + settle(game, dice)
            while game.question().topic == "place":
                events += game.apply(game.legal()[0]) + settle(game, dice)
            assert {m.number: m.at for m in game.state.monsters} == ends
            struck = {event.monster for event in events if isinstance(event, Struck)}
            assert struck == {plan.monster.number for plan in plans if plan.attack}
            attacks, steps = attacks + len(struck), steps + sum(len(p.steps) for p in plans)
    assert min(attacks, steps) > 50


@pytest.mark.parametrize(
    ("squares", "stats", "words"),
    [
        (".#..", {}, "Imp will stay: a wall hides the hero."),
        (".~..", {}, "Imp will stay: it sees the hero, but has no route."),
        (".....", {"habits": "flee(2)"}, "Imp will flee: it is down to 2 HP."),
        ("....", {"habits": "flee(2)"}, "Imp wants to flee, but no square is further"),
        ("....", {"habits": "regenerate", "hp": 1}, "Imp will heal 1 HP and stay"),
        (
            "....",
            {"range": 3, "skill": 3},
            "in its reach. Then it attacks: 50% to hit, for 1 damage.",
        ),
        ("....", {"habits": "swift"}, "out of its reach. It is swift, so it takes two steps. Then"),
    ],
)
def test_a_plan_says_why(squares, stats, words):
    game = position(squares, monsters=[monster(3, 0, name="Imp", **stats)])
    (plan,) = forecast.plans(game.state)
    assert words in " ".join(sentence.text() for sentence in plan.sentences(game.cards))


def test_a_plan_has_the_route_and_what_blocks_the_sight():
    game = position(".~../...#/.#..", monsters=[monster(2, 0)])
    (chaser,) = forecast.plans(game.state)
    assert (chaser.steps, chaser.onward) == ([(2, 1)], ((1, 1), (0, 1), (0, 0)))
    (walled,) = forecast.plans(position("..#.", monsters=[monster(3, 0)]).state)
    assert walled.blocker == (2, 0)


def test_threatened_squares_allow_for_the_step_before_the_attack():
    state = position("......#.", monsters=[monster(5, 0, damage=2)]).state
    assert forecast.threats(state) == {(3, 0): [Odds(2, 2)], (4, 0): [Odds(2, 2)]}
    assert forecast.reach_of(state, state.monsters[0]) == [(4, 0)]


@pytest.mark.parametrize("stat", range(1, 8))
@pytest.mark.parametrize("action", ["attack 1 0", "fireball 1 0", "heal"])
def test_odds_are_those_of_the_six_rolls(action, stat):
    hero = {"hp": 4, "skill": min(stat, 6), "damage": 3, "magic": stat}
    game = position("..", hero, [monster(1, 0, max_hp=20, habits="armor(2)")])
    state = game.state
    odds = {
        "attack": forecast.attack_odds(state, state.monsters[0]),
        "fireball": forecast.power_odds(state, *powers(state, "fireball"), state.monsters[0].at),
        "heal": forecast.power_odds(state, *powers(state, "healing")),
    }[action.split()[0]]
    changes = []
    for face in range(1, 7):
        after = Crawl.restore(game.cards, game.dump())
        play(after, action, face)
        changes.append(20 - after.state.monsters[0].hp + after.state.hero.hp - 4)
    assert changes == [odds.amount] * odds.faces + [0] * (6 - odds.faces)


def test_a_walk_goes_round_monsters_and_stops_when_one_stirs():
    game = position(".../.#./...", monsters=[monster(1, 0)])
    assert forecast.walking_route(game.state, (2, 1))[0] == (0, 1)
    assert forecast.walking_route(game.state, (1, 1)) is None
    ring = position(".../.#./.#./...", monsters=[monster(1, 0)])
    assert forecast.walking_route(ring.state, (2, 0)) == [(1, 0), (2, 0)]
    game = position("..../##.#/##.#/##.#", monsters=[monster(2, 3)])
    quiet = play(game, "move e")
    assert quiet == [Walked((0, 0), (1, 0))]
    assert forecast.uneventful(quiet)
    assert not forecast.uneventful(play(game, "move e"))
