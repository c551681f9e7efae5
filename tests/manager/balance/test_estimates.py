import random
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manager.balance.estimates import Estimate, bar, gap, paired_difference, rate


@pytest.mark.parametrize(
    ("hits", "trials", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))],
)
def test_wilsons_interval(hits, trials, interval):
    assert rate(hits, trials).interval == pytest.approx(interval, abs=1e-4)


@given(st.integers(0, 300), st.integers(0, 300), st.integers(0, 300))
def test_an_interval_holds_its_value(gained, lost, same):
    pairs = gained + lost + same
    for found in (rate(gained, pairs), paired_difference(gained, lost, pairs)):
        assert -1 <= found.low <= found.value <= found.high <= 1


def test_the_interval_of_a_difference_holds_the_truth_19_times_in_20():
    dice, held = random.Random(1), 0
    for _ in range(1000):
        pairs = dice.choices("+-=", (0.15, 0.05, 0.8), k=150)
        found = paired_difference(pairs.count("+"), pairs.count("-"), 150)
        held += found.low <= 0.1 <= found.high
    assert 930 <= held <= 975


def test_the_gap_between_two_rates_is_that_of_newcombes_worked_example():
    assert gap(rate(56, 70), rate(48, 80)) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_the_bar_rises_with_the_cards_weighed_and_for_a_run_that_was_stopped():
    assert (bar(1), bar(24)) == pytest.approx((1.960, 3.078), abs=1e-3)
    found = Estimate(0.035, 0.01, 0.06)
    assert (found.is_clear(), found.is_clear(24), found.is_clear(1, 500)) == (True, False, False)


def test_watching_a_run_and_stopping_at_a_lucky_moment_rarely_fools_the_higher_bar():
    dice, fooled = random.Random(1), {"usual": 0, "stopped": 0}
    for _ in range(300):
        steps = accumulate(dice.gauss(0, 10**0.5) for _ in range(200))
        path = [(10 * n, abs(total) / (10 * n) ** 0.5) for n, total in enumerate(steps, 1)]
        fooled["usual"] += any(z > 1.96 for _, z in path)
        fooled["stopped"] += any(z > bar(1, games) for games, z in path)
    assert fooled["stopped"] <= 0.05 * 300 < 0.3 * 300 < fooled["usual"]
