"""A value axis with round numbers on it."""

import math
from collections.abc import Iterable
from typing import NamedTuple


class Scale(NamedTuple):
    low: float
    high: float
    step: float

    @classmethod
    def covering(cls, values: Iterable[float], marks: int, whole: bool = False) -> "Scale":
        """It always holds zero, so that a bar's length is its value."""
        found = [0.0, *values]
        low, high = min(found), max(found)
        if high - low < 1e-9:
            high = low + 1
        least = max((high - low) / max(marks, 1), 1.0 if whole else 0.0)
        unit = 10.0 ** math.floor(math.log10(least))
        factors = (1, 2, 5, 10) if whole and unit < 10 else (1, 2, 2.5, 5, 10)
        step = next(unit * factor for factor in factors if unit * factor >= least * (1 - 1e-9))
        return cls(math.floor(low / step + 1e-9) * step, math.ceil(high / step - 1e-9) * step, step)

    @property
    def marks(self) -> list[float]:
        count = round((self.high - self.low) / self.step)
        return [self.low + index * self.step for index in range(count + 1)]

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def spelled(value: float, percent: bool, digits: int = 2) -> str:
    number = round(100 * value if percent else value, digits) + 0
    text = f"{number:,.{digits}f}".rstrip("0").rstrip(".") if digits else f"{number:,.0f}"
    return text.replace("-", "−") + ("%" if percent else "")
