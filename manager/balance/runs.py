"""Simulate and Compare. Each yields its result so far, again and again: stop reading to cancel."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cards.abilities import Definition
from cards.card_set import CardSet
from cards.messages import InputError, msg
from cards.sets.definitions import in_play
from manager.balance.estimates import Estimate, paired_difference
from manager.balance.experiment import Experiment, unpack
from manager.balance.tally import Tally
from manager.balance.workers import Workers

# Long enough to hide the cost of sending it, short enough to cancel at once.
BATCH = 20


def batches(games: int, size: int = BATCH) -> Iterator[range]:
    return (range(first, min(first + size, games + 1)) for first in range(1, games + 1, size))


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
    planned: int
    tally: Tally = field(default_factory=Tally)

    @property
    def progress(self) -> tuple[int, int]:
        return self.tally.games, self.planned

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
    def progress(self) -> tuple[int, int]:
        return self.after.progress


def simulate(experiment: Experiment, games: int, workers: Workers) -> Iterator[Simulation]:
    experiment.require_playable()
    packed, total = experiment.pack(), Tally()
    for tally in workers.map(_play, ((packed, numbers) for numbers in batches(games))):
        total = total.plus(tally)
        yield Simulation(experiment, games, total)


def compare(
    experiment: Experiment, baseline: CardSet, games: int, workers: Workers, baseline_name: str = ""
) -> Iterator[Comparison]:
    """How the experiment's cards do against `baseline`, on the same seeds."""
    if baseline.game != experiment.cards.game:
        raise InputError(msg("Only sets of the same game can be compared."))
    old = experiment.with_cards(baseline)
    old.require_playable()
    experiment.require_playable()
    packed = old.pack(), experiment.pack()
    before, after, pairs = Tally(), Tally(), Pairs()
    jobs = ((*packed, numbers) for numbers in batches(games, BATCH // 2))
    for first, second, paired in workers.map(_play_both, jobs):
        before, after, pairs = before.plus(first), after.plus(second), pairs.plus(paired)
        yield Comparison(
            Simulation(old, games, before),
            Simulation(experiment, games, after),
            pairs,
            baseline_name,
        )


def _play(job: tuple[bytes, range]) -> Tally:
    packed, numbers = job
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
