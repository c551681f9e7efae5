"""Impact: how far the win rate moves when a card and one of its peers change places.

Cards that chance deals from a table are weighed all at once, by `swaps`. Any other card is a
choice, and a second copy of it is not worth what the first is: it has paired games of its own.
So has a card that proves far out of line, since a hero can die of it only once.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from cards.messages import InputError, msg
from cards.model import Card
from manager.balance.effort import Effort, batches
from manager.balance.estimates import UNKNOWN, Estimate
from manager.balance.experiment import Experiment, unpack
from manager.balance.peers import can_be_weighed, peers, standing_in, without
from manager.balance.runs import Pairs, Simulation
from manager.balance.swaps import BOUTS, Pair, Regression, bouts
from manager.balance.tally import Tally
from manager.balance.workers import Workers
from manager.engine import Dice

# A round's games share their changed sets, since the engine must read each one afresh. The first
# rounds are short, so that even a short study tries each card against all its peers.
_SHORT_ROUNDS, _SHORT, _LONG = 15, 2, 10
# Between two looks at the intervals. In this many rounds, a table of six has all met.
_ROUNDS_A_LOOK = 5
_CARDS_A_JOB = 12
_SMALLEST_TABLE = 4
_FAR_OUT = 0.12
# The more tables a bout changes, the further its sets are from the designer's.
_CARDS_A_REGRESSION = 36


@dataclass(frozen=True)
class Impact:
    # The set as it is.
    base: Simulation
    # By card id: its impact, and the pairs of games that it rests on.
    found: Mapping[str, Estimate]
    games: Mapping[str, int]
    # The games that were counted, on every set together.
    played: int
    progress: tuple[int, int]

    @property
    def experiment(self) -> Experiment:
        return self.base.experiment

    @property
    def effort(self) -> Effort:
        return self.base.effort

    @property
    def reach(self) -> float:
        return max(self.base.reach, *(found.reach for found in self.found.values()))

    @property
    def outlier(self) -> Card | None:
        """The first card whose effect is more than luck."""
        return next((card for card, _ in self.ranking() if self.is_clear(card.id)), None)

    def is_clear(self, card_id: str, less: float = 0) -> bool:
        """`less` is a part of its impact that is set aside."""
        done, total = self.progress
        stopped_at = self.games[card_id] if done < total else None
        found = Estimate(*(each - less for each in self.found[card_id]))
        return found.is_clear(len(self.found), stopped_at)

    def without(self, card_id: str, number: int) -> Experiment:
        """The experiment whose game of this number has a peer in the card's place."""
        rounds = enumerate(_rounds(self.experiment, number))
        return without(self.experiment, card_id, max(round for round, _ in rounds))

    def ranking(self) -> list[tuple[Card, Estimate]]:
        """Outliers first: by how far the interval keeps from zero, and then by size."""
        by_id = self.experiment.cards.by_id
        found = [(by_id[id], estimate) for id, estimate in self.found.items()]
        return sorted(found, key=lambda it: (-max(it[1].low, -it[1].high, 0), -abs(it[1].value)))


def impact(
    experiment: Experiment,
    games: int,
    workers: Workers,
    kinds: Collection[str] | None = None,
    precision: float | None = None,
) -> Iterator[Impact]:
    """Weighs each card of `kinds`, or of every kind that the game's lab names."""
    experiment.require_playable()
    ids = [
        card.id
        for card in experiment.cards.cards
        if (kinds is None or card.kind in kinds) and can_be_weighed(experiment, card)
    ]
    if not ids:
        raise InputError(msg("None of these cards has another of its kind to be weighed against."))
    study = _Study(experiment, Effort(games, precision), ids)
    # The second time is for the cards that the first found far out of line.
    for _ in range(2):
        for outcome in workers.map(_play, study.jobs()):
            study.count(outcome)
            result = study.result()
            yield result
            if result.progress[0] == result.progress[1]:
                return


def _rounds(experiment: Experiment, games: int) -> Iterator[range]:
    short = games if experiment.is_slow else min(games, _SHORT_ROUNDS * _SHORT)
    return chain(batches(short, _SHORT), batches(games, _LONG, short + 1))


def _regressions(experiment: Experiment, ids: Collection[str]) -> list[Regression]:
    groups: list[list[list[str]]] = []
    for table in experiment.lab.tables(experiment.played_cards):
        if len(table) >= _SMALLEST_TABLE and all(id in ids for id in table):
            if not groups or sum(map(len, groups[-1])) + len(table) > _CARDS_A_REGRESSION:
                groups.append([])
            groups[-1].append(table)
    return [Regression(tables) for tables in groups]


class _Bout(NamedTuple):
    round: int
    numbers: range
    regression: int
    place: int
    pairs: Sequence[Pair]


class _Trial(NamedTuple):
    """The set as it is, and again without each of these cards."""

    round: int
    numbers: range
    ids: Sequence[str]
    # Only one of a round's trials counts the games of the set as it is.
    counted: bool


class _Outcome(NamedTuple):
    job: _Bout | _Trial
    # One for a bout, and one for each card of a trial.
    pairs: Sequence[Pairs]
    tally: Tally | None = None


class _Study:
    """Jobs are sent ahead of their results. Those that come after a card is weighed are dropped,
    so the figures do not depend on how many workers there are."""

    def __init__(self, experiment: Experiment, effort: Effort, ids: Sequence[str]) -> None:
        self._effort = effort
        self._base = Simulation(experiment, effort)
        self._found = dict.fromkeys(ids, UNKNOWN)
        self._games = dict.fromkeys(ids, 0)
        self._regressions = _regressions(experiment, self._found)
        self._dealt = [[*chain(*each.tables)] for each in self._regressions]
        dealt = set(chain(*self._dealt))
        self._pairs = {id: Pairs() for id in ids if id not in dealt}
        # For each regression, and each card weighed alone: its games so far, and in the end.
        self._done: dict[int | str, int] = dict.fromkeys(
            [*range(len(self._dealt)), *self._pairs], 0
        )
        self._total = dict.fromkeys(self._done, effort.total(0, UNKNOWN.reach))
        self._played = 0

    def _is_open(self, part: int | str) -> bool:
        return self._done[part] < self._total[part]

    def jobs(self) -> Iterator[tuple[bytes, _Bout | _Trial]]:
        experiment = self._base.experiment
        packed, dice = experiment.pack(), Dice(experiment.seed).stream("swaps")
        size = 2 if experiment.is_slow else _CARDS_A_JOB
        alone = list(self._pairs)
        for round, numbers in enumerate(_rounds(experiment, self._effort.games)):
            parts = (*range(len(self._regressions)), *alone)
            if self._base.is_finished and not any(map(self._is_open, parts)):
                return
            for n, regression in enumerate(self._regressions):
                if self._is_open(n):
                    for place, pairs in enumerate(bouts(regression.tables, round, dice)):
                        yield packed, _Bout(round, numbers, n, place, pairs)
            ids = [id for id in alone if self._is_open(id)]
            for at in range(0, max(len(ids), not self._base.is_finished), size):
                yield packed, _Trial(round, numbers, ids[at : at + size], at == 0)

    def count(self, outcome: _Outcome) -> None:
        job = outcome.job
        last = job.numbers[-1]
        looking = (job.round + 1) % _ROUNDS_A_LOOK == 0 or last == self._effort.games
        if isinstance(job, _Bout):
            if self._is_open(job.regression):
                regression = self._regressions[job.regression]
                regression.add(job.pairs, *outcome.pairs[0])
                self._played += 2 * outcome.pairs[0].games
                if looking and job.place == BOUTS - 1:
                    self._look(job.regression, last, regression.impacts())
                    if not self._is_open(job.regression):
                        self._single_out(self._dealt[job.regression])
            return
        if outcome.tally and not self._base.is_finished:
            self._base = replace(self._base, tally=self._base.tally.plus(outcome.tally))
            self._played += len(job.numbers)
        for id, pairs in zip(job.ids, outcome.pairs, strict=True):
            if self._is_open(id):
                self._pairs[id] = self._pairs[id].plus(pairs)
                self._played += len(job.numbers)
                if looking:
                    self._look(id, last, {id: self._pairs[id].difference})

    def _look(self, part: int | str, games: int, found: Mapping[str, Estimate]) -> None:
        self._found = {**self._found, **found}
        self._games = {**self._games, **dict.fromkeys(found, games)}
        self._done[part] = games
        self._total[part] = self._effort.total(games, max(each.reach for each in found.values()))

    def _single_out(self, ids: Sequence[str]) -> None:
        for id in ids:
            if abs(self._found[id].value) > _FAR_OUT and self._found[id].is_clear(len(ids)):
                self._pairs[id], self._done[id] = Pairs(), 0
                self._total[id] = self._effort.total(0, UNKNOWN.reach)

    def result(self) -> Impact:
        done, total = self._base.progress
        for part in self._done:
            cost = 1 if part in self._pairs else 2 * BOUTS
            done, total = done + cost * self._done[part], total + cost * self._total[part]
        return Impact(self._base, self._found, self._games, self._played, (done, total))


def _play(sent: tuple[bytes, _Bout | _Trial]) -> _Outcome:
    experiment, job = unpack(sent[0]), sent[1]
    return _bout(experiment, job) if isinstance(job, _Bout) else _trial(experiment, job)


def _bout(experiment: Experiment, job: _Bout) -> _Outcome:
    if not job.pairs:
        return _Outcome(job, [Pairs()])
    seed = Dice(experiment.seed).stream(f"bout {job.place}").seed
    first, second = (
        replace(standing_in(experiment, pairs), seed=seed)
        for pairs in (job.pairs, [(other, one) for one, other in job.pairs])
    )
    found = Pairs()
    for number in job.numbers:
        found = found.counting(second.play(number).won, first.play(number).won)
    return _Outcome(job, [found])


def _trial(experiment: Experiment, job: _Trial) -> _Outcome:
    games = {number: experiment.play(number) for number in job.numbers}
    found = []
    for id in job.ids:
        other, pairs = None, Pairs()
        # A card's absence may change the shuffles even of a game that never met it, and a bot
        # that looks ahead may have met it there.
        always = experiment.is_slow or not peers(experiment, experiment.cards.by_id[id])
        for number, played in games.items():
            won_without = played.won
            if always or played.ledger.involved(id):
                other = other or without(experiment, id, job.round)
                won_without = other.play(number).won
            pairs = pairs.counting(won_without, played.won)
        found.append(pairs)
    tally = Tally()
    for number, played in games.items():
        tally.count(number, played)
    return _Outcome(job, found, tally if job.counted else None)
