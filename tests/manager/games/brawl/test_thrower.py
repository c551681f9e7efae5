from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.games.brawl import Target
from manager.engine import Dice, IllegalAction
from manager.games.brawl import Brawl, Thrown, model_throw
from manager.games.brawl.thrower import Zones
from tests.manager.games.brawl.playing import first_fight, play, small_set

THROWS = 6000


@pytest.mark.parametrize(("skill", "side"), [(5, "front"), (8, "back"), (2, "back")])
def test_throws_land_as_often_as_the_odds_say(skill, side):
    game, dice = first_fight(side=side, skills=[skill]), Dice(skill)
    lines = [model_throw(game, dice, "red", ()).split() for _ in range(THROWS)]
    seen = Counter(word for line in lines for word in line[2:])
    model, difficulty = game.catalog.model, 4 if side == "back" else 0
    odds = model.odds(skill, difficulty)
    assert sum(odds.values()) == pytest.approx(1)
    flags = {"rune": 0.5, "nobounce": 0.03, "fumble": 1 - 0.98**difficulty}
    for word, chance in {**odds, **flags}.items():
        error = (chance * (1 - chance) / THROWS) ** 0.5
        assert seen[word] / THROWS == pytest.approx(chance, abs=4 * error + 0.001), word


def test_skill_narrows_the_scatter_and_conditions_widen_it():
    model = first_fight().catalog.model
    assert model.spread(9, 0) == pytest.approx(model.spread(5, 0) / 2)
    assert model.spread(5, 4) == pytest.approx(model.spread(5, 0) * 1.4)


def test_b10_a_die_goes_where_it_is_aimed_stays_there_and_can_be_knocked_away():
    game = first_fight(small_set(scatter=1, no_bounce=0, rune_faces=0), skills=[10, 10])
    game.apply(model_throw(game, Dice(1), "red", (), aim=(0, 175)))
    (red,) = game.fight.lying
    assert (red.x, red.y, game.fight.hp) == (pytest.approx(0, abs=3), pytest.approx(175, abs=3), 4)
    before = red.x, red.y
    game.apply(model_throw(game, Dice(2), "green", (), aim=(0, 175)))
    assert (red.x, red.y) != before
    assert game.state.heroes[1].hp == 8


def test_a_throw_is_recorded_with_its_conditions_and_whether_it_was_real():
    game = first_fight(side="back")
    game.correct("set monster max_hp 99")
    game.correct("set monster hp 99")
    events = play(game, "throw red 2 fumble", "aim green")
    real, modelled = (event for event in events if isinstance(event, Thrown))
    assert (real.zone, real.met, real.conditions, real.entered) == ("2", False, ("eyes",), True)
    assert (modelled.die, modelled.entered) == ("green", False)


def test_a_simulation_cannot_declare_its_own_throws():
    game = first_fight(throws="model")
    assert game.legal() == ["aim red", "aim green", "aim blue"]
    with pytest.raises(IllegalAction):
        game.apply("throw red bullseye rune")
    game.apply("aim red")
    assert Brawl.restore(game.cards, game.dump()).question().chance
    with pytest.raises(IllegalAction, match="aimed"):
        game.apply("throw blue 3")


@given(
    st.integers(100, 1000),
    st.integers(2, 50),
    st.integers(1, 9),
    st.integers(0, 8),
    st.integers(0, 8),
    st.integers(-100, 100),
)
def test_the_quick_zones_are_the_targets_own(diameter, bullseye, rings, bones, holes, height):
    radius = diameter / 2
    target = Target(radius, radius * bullseye / 100, (1,) * rings, 10, bones, holes, 16)
    y, zones = round(radius * height / 100), Zones(target)
    row = range(-diameter, diameter)
    assert [zones.at(x, y) for x in row] == [target.zone_at(x, y) for x in row]
