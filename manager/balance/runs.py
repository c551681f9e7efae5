"""Simulate and Compare. Each yields its result so far, again and again: stop reading to cancel."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cards.abilities import Definition
from cards.card_set import CardSet
from cards.messages import InputError, msg
from cards.sets.definitions import in_play
from manager.balance.effort import Effort, batches
from manager.balance.estimates import Estimate, gap, paired_difference
from manager.balance.experiment import Experiment, unpack
from manager.balance.tally import Tally
from manager.balance.workers import Workers
from manager.engine import Dice

# Long enough to hide the cost of sending it, short enough to cancel at once.
_BATCH, _SLOW_BATCH = 20, 2
# Beside each game of the strong bot, the default bot plays this many. They cost next to nothing.
_USUAL_GAMES = 5


class Pairs(NamedTuple):
    """Games played twice on the same seed, and those that only one version won."""

    games: int = 0
    gained: int = 0
    lost: int = 0

    def plus(self, other: "Pairs") -> "Pairs":
        return Pairs(self.games + other.games, self.gained + other.gained, self.lost + other.lost)

    def counting(self, before: bool, after: bool) -> "Pairs":
        return self.plus(Pairs(1, after > before, before > after))

    @property
    def difference(self) -> Estimate:
        return paired_difference(self.gained, self.lost, self.games)


@dataclass(frozen=True)
class Simulation:
    experiment: Experiment
    effort: Effort
    tally: Tally = field(default_factory=Tally)
    # The default bot's games, beside those of the strong bot.
    usual: Tally | None = None

    @property
    def skill_gap(self) -> Estimate | None:
        return gap(self.tally.win_rate, self.usual.win_rate) if self.usual else None

    @property
    def reach(self) -> float:
        rates = (self.tally.win_rate, self.skill_gap, self.usual and self.usual.win_rate)
        return max(found.reach for found in rates if found)

    @property
    def progress(self) -> tuple[int, int]:
        return self.tally.games, self.effort.total(self.tally.games, self.reach)

    @property
    def is_finished(self) -> bool:
        return self.tally.games == self.progress[1]

    def abilities(self) -> list[tuple[Definition, int]]:
        """Each that is in play and has rules, and how often it acted. The set's own come first."""
        cards = self.experiment.cards
        found = [(each, self.tally.acted[each.id]) for each in in_play(cards) if each.rules]
        return sorted(found, key=lambda it: (it[0].id not in cards.lexicon.own, -it[1]))


@dataclass(frozen=True)
class Comparison:
    before: Simulation
    after: Simulation
    pairs: Pairs
    baseline_name: str = ""

    @property
    def experiment(self) -> Experiment:
        return self.after.experiment

    @property
    def effort(self) -> Effort:
        return self.after.effort

    @property
    def reach(self) -> float:
        return max(self.before.reach, self.after.reach, self.pairs.difference.reach)

    @property
    def progress(self) -> tuple[int, int]:
        return self.pairs.games, self.effort.total(self.pairs.games, self.reach)

    @property
    def is_finished(self) -> bool:
        return self.pairs.games == self.progress[1]

    @property
    def is_clear(self) -> bool:
        return self.pairs.difference.is_clear(1, None if self.is_finished else self.pairs.games)


def batch_size(experiment: Experiment) -> int:
    return _SLOW_BATCH if experiment.is_slow else _BATCH


def simulate(
    experiment: Experiment, games: int, workers: Workers, precision: float | None = None
) -> Iterator[Simulation]:
    """With the strong bot, the default bot plays too, to show how much skill matters."""
    return play_games(experiment, Effort(games, precision), workers, experiment.is_slow)


def play_games(
    experiment: Experiment, effort: Effort, workers: Workers, both_levels: bool = False
) -> Iterator[Simulation]:
    experiment.require_playable()
    packed, usual = experiment.pack(), None
    if both_levels:
        seed = Dice(experiment.seed).stream("usual").seed
        usual = replace(experiment, bot="default", seed=seed).pack()
    jobs = ((packed, usual, numbers) for numbers in batches(effort.games, batch_size(experiment)))
    run = Simulation(experiment, effort, usual=Tally() if both_levels else None)
    for tally, beside in workers.map(_play, jobs):
        run = replace(run, tally=run.tally.plus(tally), usual=run.usual and run.usual.plus(beside))
        yield run
        if run.is_finished:
            return


def compare(
    experiment: Experiment,
    baseline: CardSet,
    games: int,
    workers: Workers,
    baseline_name: str = "",
    precision: float | None = None,
) -> Iterator[Comparison]:
    """How the experiment's cards do against `baseline`, on the same seeds."""
    if baseline.game != experiment.cards.game:
        raise InputError(msg("Only sets of the same game can be compared."))
    old, effort = experiment.with_cards(baseline), Effort(games, precision)
    old.require_playable()
    experiment.require_playable()
    packed = old.pack(), experiment.pack()
    before, after, pairs = Tally(), Tally(), Pairs()
    jobs = ((*packed, numbers) for numbers in batches(games, batch_size(experiment) // 2))
    for first, second, paired in workers.map(_play_both, jobs):
        before, after, pairs = before.plus(first), after.plus(second), pairs.plus(paired)
        run = Comparison(
            Simulation(old, effort, before),
            Simulation(experiment, effort, after),
            pairs,
            baseline_name,
        )
        yield run
        if run.is_finished:
            return


def _play(job: tuple[bytes, bytes | None, range]) -> tuple[Tally, Tally]:
    packed, usual, numbers = job
    more = range((numbers.start - 1) * _USUAL_GAMES + 1, (numbers.stop - 1) * _USUAL_GAMES + 1)
    return _tally(packed, numbers), _tally(usual, more) if usual else Tally()


def _tally(packed: bytes, numbers: range) -> Tally:
    experiment, tally = unpack(packed), Tally()
    for number in numbers:
        tally.count(number, experiment.play(number))
    return tally


def _play_both(job: tuple[bytes, bytes, range]) -> tuple[Tally, Tally, Pairs]:
    old, new, numbers = unpack(job[0]), unpack(job[1]), job[2]
    before, after, pairs = Tally(), Tally(), Pairs()
    for number in numbers:
        first, second = old.play(number), new.play(number)
        before.count(number, first)
        after.count(number, second)
        pairs = pairs.counting(first.won, second.won)
    return before, after, pairs
