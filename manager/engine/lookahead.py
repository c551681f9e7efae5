"""The strong bot of any game: it tries answers out on clones, and lets the default bot play on.

It needs no knowledge of an ability, since the engine plays the ability for it.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from itertools import permutations

from manager.engine.dice import Dice, QuickDice
from manager.engine.game import Game

# Tries come in sets, in which each roll falls once on each face.
_A_SET = 6
_ORDERS = list(permutations(range(_A_SET)))
# A try that has not ended by then is judged as it stands.
_MOST_ANSWERS = 150
_MOST_SETS = 4
_MOST_TRIED, _MOST_RACED = 30, 7
# What an option must gain on the usual answer, in HP.
_MARGIN = 0.15
# In standard errors: the doubt that keeps an option in the race, and that which it must beat.
_HOPE, _PROOF = 0.5, 1.0


class Habits(ABC):
    """A bot that goes by rules of thumb."""

    @abstractmethod
    def choose(self, game: Game) -> str: ...

    @abstractmethod
    def fork(self, dice: Dice) -> "Habits":
        """One with the same plans, to play a clone."""


class Judge(ABC):
    """Made at one decision, to weigh what could come of it."""

    @abstractmethod
    def options(self, usual: str) -> list[str]:
        """The answers to try beside the usual one. None, if too little is at stake."""

    @abstractmethod
    def position(self) -> Hashable:
        """Equal for two decisions that call for the same answer, as after a round of misses."""

    def begin(self, answer: str) -> None:  # noqa: B027
        """A try starts with this answer."""

    @abstractmethod
    def purpose(self, game: Game) -> int:
        """Numbers the chance question in hand, so that two tries meet the same luck in it."""

    @abstractmethod
    def has_seen_enough(self, game: Game) -> bool: ...

    @abstractmethod
    def worth(self, game: Game) -> float:
        """Of where a try has led, in HP."""


class _EvenDice(QuickDice):
    """Over a set of tries, each purpose gets each sixth of the range once."""

    def __init__(self, source: Dice) -> None:
        super().__init__("")
        self._source = source
        self._orders: dict[int, tuple[tuple[int, ...], float]] = {}
        self.member = 0

    def fraction(self) -> float:
        self.counter += 1
        drawn = self._orders.get(self.counter)
        if drawn is None:
            drawn = self._orders[self.counter] = (
                self._source.choice(_ORDERS),
                self._source.fraction(),
            )
        return (drawn[0][self.member] + drawn[1]) / _A_SET


class Lookahead:
    def __init__(self, dice: Dice, habits: Habits, judge: Callable[[Game], Judge]) -> None:
        self._dice = QuickDice(f"{dice.seed} {dice.counter}")
        self._habits, self._judge = habits, judge
        self._last: tuple[Hashable, str] | None = None

    def choose(self, game: Game) -> str:
        usual, judge = self._habits.choose(game), self._judge(game)
        options = judge.options(usual)
        if not options:
            return usual
        position = (usual, *options, judge.position())
        if self._last is None or self._last[0] != position:
            self._last = position, self._best(game, judge, usual, options)
        return self._last[1]

    def _best(self, game: Game, judge: Judge, usual: str, options: list[str]) -> str:
        """Each option races the usual answer on the same dice, and drops out once it is behind."""
        gains: dict[str, list[float]] = {each: [] for each in self._few(game, judge, options)}
        for _ in range(_MOST_SETS):
            dice = _EvenDice(self._dice)
            for member in range(_A_SET):
                dice.member = member
                plain = self._try(game, judge, usual, dice)
                for option, found in gains.items():
                    found.append(self._try(game, judge, option, dice) - plain)
            gains = {o: found for o, found in gains.items() if _bound(found, _HOPE) > _MARGIN}
            if not gains:
                return usual
        best = max(gains, key=lambda option: _bound(gains[option], -_PROOF))
        return best if _bound(gains[best], -_PROOF) > _MARGIN else usual

    def _few(self, game: Game, judge: Judge, options: list[str]) -> list[str]:
        """An ability may have dozens of targets. Those that do best in one try go on."""
        if len(options) <= _MOST_RACED:
            return options
        dice, spread = _EvenDice(self._dice), options[:: len(options) // _MOST_TRIED + 1]
        worths = {option: self._try(game, judge, option, dice) for option in spread}
        return sorted(spread, key=lambda option: -worths[option])[:_MOST_RACED]

    def _try(self, game: Game, judge: Judge, answer: str, dice: Dice) -> float:
        game, habits = game.clone(), self._habits.fork(dice)
        judge.begin(answer)
        game.apply(answer)
        purpose = -1
        for _ in range(_MOST_ANSWERS):
            question = game.question()
            if question is None or judge.has_seen_enough(game):
                break
            if question.chance:
                # A second roll for one purpose takes the number after the first's.
                if (now := judge.purpose(game)) != purpose:
                    purpose, dice.counter = now, now << 8
                game.leave_to_chance(dice)
            else:
                game.apply(habits.choose(game))
        return judge.worth(game)


def _bound(samples: list[float], errors: float) -> float:
    """The mean, and so many standard errors."""
    mean = sum(samples) / len(samples)
    squares = sum([(sample - mean) ** 2 for sample in samples])
    return mean + errors * math.sqrt(squares / (len(samples) - 1) / len(samples))
