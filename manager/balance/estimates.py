"""Figures with their 95% intervals."""

import math
from typing import NamedTuple

Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def interval(self) -> tuple[float, float]:
        return self.low, self.high

    @property
    def clear_of_zero(self) -> bool:
        return self.low > 0 or self.high < 0


def rate(hits: int, trials: int) -> Estimate:
    """Wilson's interval, which stays honest near 0% and 100%."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    centre = (hits + Z**2 / 2) / (trials + Z**2)
    reach = Z * math.sqrt(hits * (trials - hits) / trials + Z**2 / 4) / (trials + Z**2)
    low = centre - reach if hits else 0.0
    high = centre + reach if hits < trials else 1.0
    return Estimate(hits / trials, low, high)


def paired_difference(gained: int, lost: int, pairs: int) -> Estimate:
    """The change in a rate, from the pairs of games that ended differently.

    The interval is Bonett and Price's: one more pair of each sort keeps it wide when few differ.
    """
    if not pairs:
        return Estimate(0.0, -1.0, 1.0)
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    reach = Z * math.sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return Estimate(
        (gained - lost) / pairs, max(-1.0, up - down - reach), min(1.0, up - down + reach)
    )
