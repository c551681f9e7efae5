"""One regression that weighs all the cards of several tables at once.

A bout takes a pair of cards from each table, and plays two sets on the same seeds. In one, the
first card of each pair has both their places, and in the other the second has. The difference in
wins is regressed on who had the places, so that each game tells something of every table.
"""

import math
from collections.abc import Sequence
from operator import mul
from typing import TypeVar

from manager.balance.estimates import Estimate, Z
from manager.engine import Dice

T = TypeVar("T")
Pair = tuple[str, str]
Matrix = list[list[float]]

# A round pairs every card once, over this many bouts. So a set is never far from the designer's.
BOUTS = 3
# Keeps the sums solvable before every card has met another. It weighs less than one game.
_RIDGE = 0.25


def bouts(tables: Sequence[Sequence[str]], round: int, dice: Dice) -> list[list[Pair]]:
    """A round robin, in which each card meets every other of its table before any again."""
    found: list[list[Pair]] = [[] for _ in range(BOUTS)]
    for place, table in enumerate(tables):
        seats = [*table, *[""] * (len(table) % 2)]
        cycle, turn = divmod(round, len(seats) - 1)
        fixed, *ring = _shuffled(seats, dice.stream(f"seats {place} {cycle}"))
        seats = [fixed, *ring[turn:], *ring[:turn]]
        own = dice.stream(f"bouts {place} {round}")
        facing = [(seats[n], seats[-1 - n]) for n in range(len(seats) // 2)]
        for n, (one, other) in enumerate(_shuffled(facing, own)):
            if one and other:
                found[n % BOUTS].append((one, other) if own.below(2) else (other, one))
    return found


def _shuffled(things: list[T], dice: Dice) -> list[T]:
    return sorted(things, key=lambda _: dice.fraction())


class Regression:
    """Least squares from running sums, which do not grow with the games."""

    def __init__(self, tables: Sequence[Sequence[str]]) -> None:
        self.tables = tables
        self._place = {id: n for n, id in enumerate(id for table in tables for id in table)}
        size = len(self._place)
        # Over the bouts: x·xᵀ by their games, x·xᵀ by their variance, and x by their difference.
        self._design: Matrix = [[0.0] * size for _ in range(size)]
        self._spread: Matrix = [[0.0] * size for _ in range(size)]
        self._response = [0.0] * size
        self._bouts = 0
        self._between = self._within = 0.0

    def add(self, pairs: Sequence[Pair], games: int, gained: int, lost: int) -> None:
        """`gained` games were won only with the first cards, and `lost` only with the second."""
        if not pairs:
            return
        net, differing = gained - lost, gained + lost
        variance = (differing - net**2 / games) / (games - 1) if games > 1 else differing
        signs = [(self._place[id], 1 - 2 * side) for pair in pairs for side, id in enumerate(pair)]
        for row, sign in signs:
            self._response[row] += sign * net
            for column, other in signs:
                self._design[row][column] += sign * other * games
                self._spread[row][column] += sign * other * games * variance
        self._bouts += 1
        self._between += net**2 / games
        self._within += variance

    def impacts(self) -> dict[str, Estimate]:
        """Each card against the mean of the others of its table, for one place in it.

        The variance is a sandwich, since games differ more around a strong card. What the bouts
        vary by beyond that and the fit, as when two cards work together, widens every interval.
        """
        inverse = self._inverse()
        slopes = [_dot(row, self._response) for row in inverse]
        spare = self._bouts - len(self._place) + len(self.tables)
        misfit = 1.0
        if spare > 0:
            unexplained = (self._between - _dot(slopes, self._response)) / spare
            misfit = max(0.0, unexplained - self._within / self._bouts)
        found = {}
        for table in self.tables:
            # A slope spans two places: from none to both.
            scale = len(table) / (len(table) - 1) / 2
            for id in table:
                at = self._place[id]
                row = inverse[at]
                # As if two more of its games had differed, so that few games never look sure.
                doubt = 2 / (self._design[at][at] + 2)
                variance = _dot(row, [_dot(line, row) for line in self._spread])
                reach = Z * scale * math.sqrt(variance + (misfit + doubt) * row[at])
                value = max(-1.0, min(1.0, scale * slopes[at]))
                found[id] = Estimate(value, max(-1.0, value - reach), min(1.0, value + reach))
        return found

    def _inverse(self) -> Matrix:
        """Of the design, without each table's mean, of which the bouts say nothing."""
        inverse = _inverted(
            [
                [cell + _RIDGE * (row == column) for column, cell in enumerate(line)]
                for row, line in enumerate(self._design)
            ]
        )
        for table in self.tables:
            for one in table:
                for other in table:
                    inverse[self._place[one]][self._place[other]] -= 1 / (_RIDGE * len(table))
        return inverse


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return math.fsum(map(mul, one, other))


def _inverted(matrix: Matrix) -> Matrix:
    """Gauss-Jordan, in place. A positive definite matrix needs no pivoting."""
    for at, pivot in enumerate(matrix):
        scale, pivot[at] = 1 / pivot[at], 1.0
        pivot[:] = [cell * scale for cell in pivot]
        for line in matrix:
            if line is not pivot:
                factor, line[at] = line[at], 0.0
                line[:] = [cell - factor * other for cell, other in zip(line, pivot, strict=True)]
    return matrix
