"""How long a study plays: a number of games, or until its intervals are narrow enough."""

import math
from collections.abc import Iterator
from typing import NamedTuple

# For a study that only its precision ends.
NO_LIMIT = 10**9


class Effort(NamedTuple):
    """A study stops on the width of its intervals, and never on what they show."""

    # With a precision, the most that may be played.
    games: int
    # How far an interval may reach from its figure, as a share.
    precision: float | None = None

    def is_met(self, reach: float) -> bool:
        return self.precision is not None and reach <= self.precision

    def total(self, played: int, reach: float) -> int:
        """The games that it will have played in the end: a guess, until it is `played`."""
        if self.precision is None:
            return self.games
        if self.is_met(reach):
            return played
        needed = math.ceil(max(played, 1) * (reach / self.precision) ** 2)
        return min(self.games, max(needed, played + 1))


def batches(games: int, size: int, first: int = 1) -> Iterator[range]:
    return (range(at, min(at + size, games + 1)) for at in range(first, games + 1, size))
