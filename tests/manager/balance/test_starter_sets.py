"""The starter sets' targets. The runs are seeded; docs/reference/balance.md has more."""

from itertools import pairwise

import pytest

from cards.games.brawl import DIFFICULTIES
from cards.starter import starter_set
from manager.balance import Experiment, simulate

CRAWL = starter_set("crawl")


@pytest.mark.parametrize("hero", [card.id for card in CRAWL.of_kind("hero")])
def test_the_default_bot_wins_35_to_55_percent_of_crawls_and_finishes_all(hero, finish):
    tally = finish(simulate, Experiment(CRAWL, {"hero": hero}), 160).tally
    assert 0.35 <= tally.win_rate.value <= 0.55
    assert tally.unfinished == 0


def test_the_random_bot_wins_under_2_percent_of_crawls(finish):
    assert finish(simulate, Experiment(CRAWL, bot="random"), 100).tally.win_rate.value < 0.02


def test_each_difficulty_of_the_brawl_is_harder_than_the_last(finish):
    trials = (
        Experiment(starter_set("brawl"), {"difficulty": d.name}) for d in DIFFICULTIES.options
    )
    rates = [finish(simulate, experiment, 80).tally.win_rate.value for experiment in trials]
    assert all(easier > harder for easier, harder in pairwise(rates))
    assert rates[0] > 0.85
    assert rates[-1] < 0.2


def test_the_bot_does_not_step_in_and_out_of_an_archers_sight():
    experiment = Experiment(CRAWL)
    for number in range(1, 61):
        moves = "".join(a[5] for a in experiment.record(number).answers if a.startswith("move "))
        assert "ns" * 8 not in moves
        assert "ew" * 8 not in moves
