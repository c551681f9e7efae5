"""Studies stop at their precision, and their intervals hold the truth on planted effects."""

from collections import Counter
from dataclasses import replace
from itertools import chain, combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.starter import starter_set
from manager.balance import (
    NO_LIMIT,
    Experiment,
    Goal,
    compare,
    impact,
    json_of,
    named_knobs,
    report_of,
    simulate,
    start_workers,
    tune,
)
from manager.balance.swaps import Regression, bouts
from manager.engine import Dice
from tests.manager.balance.planted import AT_ONCE, planted, repeat, true_impacts
from tests.manager.balance.sets import small_crawl

EVEN = (0,) * 6
UNEVEN = ((-5, -2, 0, 1, 2, 4), (-10, 2, 2, 2, 2, 2), EVEN)


def last(study, *arguments, **more):
    return [*study(*arguments, AT_ONCE, **more)][-1]


def test_impact_ranks_three_monsters_of_slightly_different_strength_in_order(finish):
    cards = small_crawl().with_edit("ann", {"max_hp": 4})
    for id, skill in (("newt", 5), ("rat", 4), ("crab", 3)):
        cards = cards.with_edit(id, {"skill": skill})
    run = finish(impact, Experiment(cards), NO_LIMIT, kinds=["monster"], precision=0.025)
    hardest_first = sorted(run.found, key=lambda id: run.found[id].value)
    assert hardest_first[:3] == ["newt", "rat", "crab"]
    assert run.outlier.id == "newt"
    assert run.reach <= 0.025


@pytest.mark.parametrize(("kind", "points"), [("monster", UNEVEN), ("item", UNEVEN[:1])])
def test_intervals_hold_the_planted_impact_19_times_in_20(kind, points):
    held, false_alarms, _, _ = repeat(kind, points, 60, precision=0.06)
    assert 0.925 <= held <= 0.98
    assert false_alarms <= 0.1


def test_stopping_as_soon_as_a_card_looks_clear_seldom_finds_one_that_is_not():
    assert repeat("monster", (EVEN, EVEN), 40, precision=0.05, impatient=True)[1] <= 0.05


def test_24_monsters_are_weighed_to_2_5_points_in_under_7000_games():
    experiment = planted("monster", (*UNEVEN, EVEN))
    run = last(impact, experiment, NO_LIMIT, kinds=["monster"], precision=0.025)
    assert (len(run.found), run.reach <= 0.025, run.played < 7000) == (24, True, True)
    for id, truth in true_impacts(experiment, "monster").items():
        assert run.found[id].value == pytest.approx(truth, abs=0.045)
    assert run.outlier.id == "rat 2"


@given(st.lists(st.integers(2, 9), min_size=1, max_size=3), st.integers(0, 99))
def test_each_card_meets_every_other_of_its_table_once_in_a_cycle(sizes, seed):
    tables = [[f"{n}.{card}" for card in range(size)] for n, size in enumerate(sizes)]
    for table in tables:
        rounds = [bouts(tables, n, Dice(seed)) for n in range(len(table) + len(table) % 2 - 1)]
        met = Counter(frozenset(pair) for pair in chain(*chain(*rounds)) if pair[0] in table)
        assert met == Counter(map(frozenset, combinations(table, 2)))


def test_the_regression_parts_two_tables_that_always_change_together():
    worth = dict(zip("abcdwxyz", (0, 2, 4, 10, 0, 0, 0, -8), strict=True))
    regression = Regression(["abcd", "wxyz"])
    for pairs in chain(*(bouts(regression.tables, n, Dice(1)) for n in range(12))):
        net = sum(20 * (worth[one] - worth[other]) for one, other in pairs)
        regression.add(pairs, 1000, max(net, 0), max(-net, 0))
    found = {id: round(100 * each.value, 1) for id, each in regression.impacts().items()}
    assert [*found.values()] == [-5.3, -2.7, 0, 8, 2.7, 2.7, 2.7, -8]


def test_one_game_a_card_claims_nothing():
    run = last(impact, planted("monster", UNEVEN), 1, kinds=["monster"])
    assert min(found.reach for found in run.found.values()) > 0.5
    assert run.outlier is None


def studies(experiment):
    goal = Goal(0.4, named_knobs(experiment, "rat 1.gold"))
    other = experiment.cards.with_edit("rat 1", {"gold": 60})
    return {
        "simulate": (simulate, experiment),
        "compare": (compare, experiment, other),
        "impact": (impact, experiment),
        "tune": (tune, experiment, goal),
    }


@pytest.mark.parametrize("name", ["simulate", "compare", "impact", "tune"])
def test_a_study_stops_at_its_precision_or_says_that_it_has_not(name):
    study = studies(planted("monster", UNEVEN[:1]))[name]
    more = {"kinds": ["monster"]} if name == "impact" else {}
    run = last(*study, NO_LIMIT, precision=0.03, **more)
    found = json_of(run)
    assert run.progress[0] == run.progress[1]
    assert found["precision"] == {"asked": 0.03, "reached": run.reach, "met": True}
    assert 0.027 < run.reach <= 0.03
    for low, high in (found["interval"], *(each["interval"] for each in found.get("impact", ()))):
        assert high - low <= 0.06
    cut_short = last(*study, 50, precision=0.03, **more)
    assert not json_of(cut_short)["precision"]["met"]
    said = [each.words.text() for each in report_of(cut_short).findings if each.warns]
    assert said[0].startswith("The precision of ±3 points was not reached")
    assert "precision" not in json_of(last(*study, 50, **more))


def test_where_a_study_stops_does_not_depend_on_the_workers():
    experiment = planted("item", UNEVEN[:1])
    experiment = experiment.with_cards(experiment.cards.with_edit("rat 1", {"gold": 0}))
    settings = {"kinds": ["monster", "item"], "precision": 0.08}
    alone = last(impact, experiment, NO_LIMIT, **settings)
    assert alone.games["rat 1"] != alone.games["bat 1"]
    with start_workers(1) as workers:
        far_ahead = replace(workers, count=20)
        assert [*impact(experiment, NO_LIMIT, far_ahead, **settings)][-1] == alone


def test_a_brawls_levels_are_tables_unless_their_copies_differ():
    cards = starter_set("brawl")
    tables = Experiment(cards).lab.tables
    assert sorted(chain(*tables(cards))) == sorted(card.id for card in cards.of_kind("monster"))
    assert tables(cards.with_edit(tables(cards)[0][0], {"quantity": 3})) == tables(cards)[1:]


@pytest.mark.parametrize("seed", range(8))
def test_tune_asks_for_no_edit_of_a_set_that_is_on_target(seed):
    experiment = replace(planted("monster", ((-3.5, 0, 0, 0, 0, 0),)), seed=seed)
    goal = Goal(0.45, named_knobs(experiment, "rat 1.gold"))
    run = last(tune, experiment, goal, NO_LIMIT, precision=0.03)
    assert (run.proposal, run.confirmed, run.before) == ({}, True, run.after)
    report = report_of(run)
    assert report.findings[0].words.text().startswith("No edit is needed")
    assert report.headlines[2].value == "No edit needed"


def test_tunes_before_and_after_are_the_same_fresh_games():
    experiment = planted("monster", (EVEN,))
    goal = Goal(0.35, named_knobs(experiment, "rat 1.gold"))
    run = last(tune, experiment, goal, NO_LIMIT, precision=0.03)
    before, after = run.baseline, run.confirmation
    assert before.experiment.seed == after.experiment.seed != experiment.seed
    assert before.experiment.cards == experiment.cards
    assert before.tally.games == after.tally.games
    assert run.change.value == pytest.approx(run.after.value - run.before.value)
    [gold] = run.proposal.values()
    assert (run.confirmed, run.change.low < (gold - 50) / 200 < run.change.high) == (True, True)


def test_tune_over_many_numbers_finds_those_that_matter_in_few_games(monkeypatch):
    experiment, played = planted("monster", (EVEN,) * 4), Counter()
    play = type(experiment).play
    monkeypatch.setattr(type(experiment), "play", lambda *a: played.update("g") or play(*a))
    goal = Goal(0.3, named_knobs(experiment, "monster"))
    run = last(tune, experiment, goal, NO_LIMIT, precision=0.03)
    assert (len(goal.knobs), run.confirmed) == (120, True)
    assert {knob.name for knob in run.proposal} == {"gold"}
    assert played["g"] < 30_000
