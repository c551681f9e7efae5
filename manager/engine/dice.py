"""The seeded generator. Its whole state is a seed and a counter, so a snapshot is two numbers."""

import math
import struct
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")
_WORDS = struct.Struct("<16I")


@dataclass(slots=True)
class Dice:
    seed: int
    counter: int = 0
    # The hash of the seed. Going on from a copy of it is twice as quick as starting afresh.
    _seeded: blake2b = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self._seeded = blake2b(b"%d " % self.seed, digest_size=8)

    def _next(self) -> int:
        # Stored sessions rely on this sequence: it must never change.
        self.counter += 1
        hashed = self._seeded.copy()
        hashed.update(b"%d" % self.counter)
        return int.from_bytes(hashed.digest())

    def below(self, bound: int) -> int:
        return self._next() * bound >> 64

    def choice(self, options: Sequence[T]) -> T:
        return options[self._next() * len(options) >> 64]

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


class QuickDice(Dice):
    """For games that are never stored: one hash gives sixteen draws."""

    def __init__(self, name: str) -> None:
        self.seed = self.counter = 0
        self._name = name
        self._drawn: list[int] = []

    def fraction(self) -> float:
        if not self._drawn:
            self.counter += 1
            self._drawn = list(
                _WORDS.unpack(blake2b(f"{self._name} {self.counter}".encode()).digest())
            )
        return self._drawn.pop() / 4294967296.0

    def below(self, bound: int) -> int:
        return int(self.fraction() * bound)

    def choice(self, options: Sequence[T]) -> T:
        return options[int(self.fraction() * len(options))]

    def stream(self, name: str | int) -> Dice:
        return QuickDice(f"{self._name}/{name}")
