"""The seeded generator. Its whole state is a seed and a counter, so a snapshot is two numbers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

# Copying a hash is quicker than making one.
_BLANK = blake2b(digest_size=8)


@dataclass(slots=True)
class Dice:
    seed: int
    counter: int = 0

    def _next(self) -> int:
        # Stored sessions rely on this sequence: it must never change.
        self.counter += 1
        hashed = _BLANK.copy()
        hashed.update(b"%d %d" % (self.seed, self.counter))
        return int.from_bytes(hashed.digest())

    def below(self, bound: int) -> int:
        return self._next() * bound >> 64

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def fraction(self) -> float:
        """From 0 up to, and without, 1."""
        return (self._next() >> 11) * 2.0**-53

    def gauss(self) -> float:
        radius = math.sqrt(-2 * math.log(1 - self.fraction()))
        return radius * math.cos(math.tau * self.fraction())

    def stream(self, name: str | int) -> "Dice":
        """An independent generator, such as one game's of a run, or a bot's own."""
        digest = blake2b(f"{self.seed}/{name}".encode(), digest_size=6).digest()
        return Dice(int.from_bytes(digest))
