"""What the manual promises of `depths`. Its win rates are in `tests/benchmarks/depths.py`."""

from cards.starter import starter_set
from tests.benchmarks.depths import measure

DEPTHS = starter_set("depths")


def test_it_has_four_heroes_and_many_monsters_with_a_boss_on_each_floor():
    heroes, monsters = DEPTHS.of_kind("hero"), DEPTHS.of_kind("monster")
    assert len({hero.text("abilities") for hero in heroes}) == 4
    assert len({monster.text("habits") for monster in monsters}) >= 24
    assert {boss.number("floor") for boss in DEPTHS.of_kind("boss")} == {1, 2, 3, 4}
    assert all(each.rules for each in DEPTHS.definitions if not each.is_status)


def test_a_game_with_each_hero_is_lively():
    figures = measure(DEPTHS, 4)
    assert not figures.unfinished
    assert figures.empty_share < 0.25
    assert sum(figures.acted[each.id] > 0 for each in DEPTHS.definitions) >= 30
