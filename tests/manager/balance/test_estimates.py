import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manager.balance.estimates import paired_difference, rate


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
