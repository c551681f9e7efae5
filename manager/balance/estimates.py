"""Figures with their 95% intervals."""

import math
from statistics import NormalDist
from typing import NamedTuple

Z = 1.959964
_DOUBT = 0.05
# The bar for a run that was stopped is at its lowest after some ten times this many games.
_MIXTURE = 50


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def interval(self) -> tuple[float, float]:
        return self.low, self.high

    @property
    def reach(self) -> float:
        """How far the interval goes from the figure, on its longer side."""
        return max(self.value - self.low, self.high - self.value)

    def is_clear(self, among: int = 1, stopped_at: int | None = None) -> bool:
        """Whether it differs from zero by more than luck. See `bar`."""
        middle, error = (self.low + self.high) / 2, (self.high - self.low) / (2 * Z)
        return abs(middle) > bar(among, stopped_at) * error


UNKNOWN = Estimate(0.0, -1.0, 1.0)


def bar(among: int, stopped_at: int | None = None) -> float:
    """The standard errors that luck takes any of `among` figures past in only one run of twenty.

    That is Bonferroni's. Whoever stops a run may have waited for a lucky moment, so then it is
    Robbins's normal mixture, which holds at every number of games at once.
    """
    if stopped_at is None:
        return NormalDist().inv_cdf(1 - _DOUBT / (2 * among))
    ratio = max(stopped_at, 1) / _MIXTURE
    return math.sqrt((1 + 1 / ratio) * (math.log(1 + ratio) + 2 * math.log(among / _DOUBT)))


def rate(hits: int, trials: int) -> Estimate:
    """Wilson's interval, which stays honest near 0% and 100%."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    centre = (hits + Z**2 / 2) / (trials + Z**2)
    reach = Z * math.sqrt(hits * (trials - hits) / trials + Z**2 / 4) / (trials + Z**2)
    low = centre - reach if hits else 0.0
    high = centre + reach if hits < trials else 1.0
    return Estimate(hits / trials, low, high)


def gap(higher: Estimate, lower: Estimate) -> Estimate:
    """The difference between two rates from games of their own, with Newcombe's interval."""
    value = higher.value - lower.value
    return Estimate(
        value,
        value - math.hypot(higher.value - higher.low, lower.high - lower.value),
        value + math.hypot(higher.high - higher.value, lower.value - lower.low),
    )


def paired_difference(gained: int, lost: int, pairs: int) -> Estimate:
    """The change in a rate, from the pairs of games that ended differently.

    The interval is Bonett and Price's: one more pair of each sort keeps it wide when few differ.
    """
    if not pairs:
        return UNKNOWN
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    reach = Z * math.sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return Estimate(
        (gained - lost) / pairs, max(-1.0, up - down - reach), min(1.0, up - down + reach)
    )
