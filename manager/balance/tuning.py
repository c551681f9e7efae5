"""Tune: the smallest edit found that brings the win rate to a target.

An edit's size is the sum of its steps, and a step changes one number by 1. Every candidate plays
the same seeds. The winner is then confirmed on seeds that had no part in choosing it.
"""

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from cards.card_set import CardSet
from cards.messages import InputError, msg
from manager.balance.estimates import Estimate, rate
from manager.balance.experiment import Experiment
from manager.balance.knobs import Knob, knobs, turned
from manager.balance.runs import Simulation, simulate
from manager.balance.workers import Workers
from manager.engine import Dice

# How far each knob is turned, in the order of the goal's knobs.
Edit = tuple[int, ...]

# The strongest few knobs are also tried alone, and for the last fine steps.
_FAVOURITES = 4
_FINE_ROUNDS = 3
_ATTEMPTS = 4


@dataclass(frozen=True)
class Goal:
    target: float
    knobs: Sequence[Knob]
    tolerance: float = 0.05

    @property
    def games_to_confirm(self) -> int:
        """Enough for the 95% interval to be narrower than the tolerance."""
        return round(6 * self.target * (1 - self.target) / self.tolerance**2)


@dataclass(frozen=True)
class Tuning:
    experiment: Experiment
    goal: Goal
    # Games for each candidate.
    games: int
    # The size and the win rate of each candidate, in the order tried. The first is the set as is.
    tried: tuple[tuple[int, float], ...] = ()
    # Each number that changes, with its new value.
    proposal: Mapping[Knob, int] = field(default_factory=dict)
    before: Estimate | None = None
    # The edited set on fresh seeds. None until the search has ended.
    confirmation: Simulation | None = None

    @property
    def after(self) -> Estimate | None:
        return self.confirmation.tally.win_rate if self.confirmation else None

    @property
    def progress(self) -> tuple[int, int]:
        """The total is a guess, since the search ends when it is satisfied."""
        done = len(self.tried)
        count = len(self.goal.knobs)
        guess = 2 * count + 3 * min(count, _FAVOURITES) + 8
        return (done, done) if self.after else (done, max(guess, done + 3))

    @property
    def confirmed(self) -> bool:
        return bool(self.after and _near(self.after.value, self.goal.target, self.goal.tolerance))

    def applies_to(self, cards: CardSet) -> bool:
        """Whether there is an edit, and the numbers that it changes are still as they were."""
        present = set(knobs(self.experiment.with_cards(cards)))
        return bool(self.proposal) and self.proposal.keys() <= present

    def applied_to(self, cards: CardSet) -> CardSet:
        if self.proposal and not self.applies_to(cards):
            raise InputError(msg("These numbers have changed since they were tuned. Tune again."))
        return turned(cards, self.proposal)


def tune(experiment: Experiment, goal: Goal, games: int, workers: Workers) -> Iterator[Tuning]:
    if not goal.knobs:
        raise InputError(msg("Choose at least one number that may change."))
    experiment.require_playable()
    yield from _Search(Tuning(experiment, goal, games), workers).run()


def _near(value: float, target: float, margin: float) -> bool:
    return abs(value - target) <= margin + 1e-9


def _size(edit: Edit) -> int:
    return sum(map(abs, edit))


def _with(edit: Edit, index: int, turn: int) -> Edit:
    return (*edit[:index], turn, *edit[index + 1 :])


def _path(start: Edit, end: Edit) -> list[Edit]:
    """Every edit from one to the other, a step at a time, with the knobs moving in proportion."""
    steps = sorted(
        ((step + 0.5) / abs(far - near), index)
        for index, (near, far) in enumerate(zip(start, end, strict=True))
        for step in range(abs(far - near))
    )
    path = [start]
    for _, index in steps:
        sign = 1 if end[index] > start[index] else -1
        path.append(_with(path[-1], index, path[-1][index] + sign))
    return path


class _Search:
    """Its steps are generators, so that progress shows and the search can stop at any batch."""

    def __init__(self, state: Tuning, workers: Workers) -> None:
        self._state = state
        self._workers = workers
        self._goal = state.goal
        self._unchanged: Edit = (0,) * len(state.goal.knobs)
        # Narrower than the tolerance, to leave room for the luck of the fresh seeds.
        self._margin = state.goal.tolerance * 0.6
        # Each candidate's win rate on the search's seeds, or None if it cannot be played.
        self._scores: dict[Edit, float | None] = {}
        # What confirmations found instead, and so how unlucky the search's seeds are for all.
        self._fresh: dict[Edit, float] = {}
        self._bad_luck = 0.0
        self._favourites: list[int] = []

    def run(self) -> Generator[Tuning, None, None]:
        if not _near((yield from self._rate(self._unchanged)), self._goal.target, self._margin):
            yield from self._explore()
        yield from self._refine()
        results: dict[Edit, Tuning] = {}
        for attempt in range(_ATTEMPTS):
            edit, games = self._best(), max(2 * self._state.games, self._goal.games_to_confirm)
            seed = Dice(self._state.experiment.seed).stream(f"fresh {attempt}").seed
            fresh = yield from self._play(replace(self._experiment(edit), seed=seed), games)
            self._fresh[edit] = fresh.tally.win_rate.value
            gaps = (found - (self._scores[each] or 0) for each, found in self._fresh.items())
            self._bad_luck = sum(gaps) / (len(self._fresh) + 0.5)
            results[edit] = replace(self._state, proposal=self._values(edit), confirmation=fresh)
            if results[edit].confirmed:
                break
            # What the fresh seeds showed may change which candidate is best.
            yield from self._refine()
            if self._best() in self._fresh:
                break
        nearest = min(results, key=lambda edit: abs(self._fresh[edit] - self._goal.target))
        yield replace(results[nearest], tried=self._state.tried)

    def _explore(self) -> Generator[Tuning, None, None]:
        start = self._known(self._unchanged)
        toward = 1 if self._goal.target > start else -1
        ends, gains = [], []
        for index, knob in enumerate(self._goal.knobs):
            reach = abs(knob.value) + 3
            turns = (max(knob.low - knob.value, -reach), min(knob.high - knob.value, reach))
            found = []
            for turn in filter(None, turns):
                edit = _with(self._unchanged, index, turn)
                found.append((toward * ((yield from self._rate(edit)) - start), -turn))
            # Where neither end shows anything alone, the lower may still help beside other knobs.
            gain, turn = max(found, default=(0.0, 0))
            ends.append(-turn if gain >= -self._margin else 0)
            gains.append(gain)
        order = sorted(range(len(ends)), key=lambda i: -gains[i] / (abs(ends[i]) or 1))
        self._favourites = [index for index in order if ends[index]][:_FAVOURITES]
        for index in self._favourites:
            yield from self._bisect(self._unchanged, _with(self._unchanged, index, ends[index]))
        few = tuple(end * (index in self._favourites) for index, end in enumerate(ends))
        for end in (few, tuple(ends)):
            if joint := (yield from self._bisect(self._unchanged, end)):
                # Take back whatever steps the target can do without, the weakest knob's first.
                for index in reversed(order):
                    joint = (yield from self._bisect(_with(joint, index, 0), joint)) or joint
                break

    def _bisect(self, start: Edit, end: Edit) -> Generator[Tuning, None, Edit | None]:
        """The first edit on the way that reaches the target or passes it."""
        if not (yield from self._reaches(end)):
            return None
        if (yield from self._reaches(start)):
            return start
        path = _path(start, end)
        short, enough = 0, len(path) - 1
        while enough - short > 1:
            middle = (short + enough) // 2
            if (yield from self._reaches(path[middle])):
                enough = middle
            else:
                short = middle
        return path[enough]

    def _reaches(self, edit: Edit) -> Generator[Tuning, None, bool]:
        toward = 1 if self._goal.target > self._known(self._unchanged) else -1
        return toward * ((yield from self._rate(edit)) - self._goal.target) >= -self._margin

    def _refine(self) -> Generator[Tuning, None, None]:
        """Where whole steps jump over the target, another knob may make up the difference."""
        for _ in range(_FINE_ROUNDS):
            edit = self._best()
            if _near(self._known(edit), self._goal.target, self._margin):
                return
            if (yield from self._bridge(edit)):
                continue
            for index in self._favourites or range(min(len(edit), _FAVOURITES)):
                knob = self._goal.knobs[index]
                for turn in (edit[index] - 1, edit[index] + 1):
                    if knob.low <= knob.value + turn <= knob.high:
                        yield from self._rate(_with(edit, index, turn))

    def _bridge(self, edit: Edit) -> Generator[Tuning, None, bool]:
        """Searches between this edit and those nearest to it in rate beyond the target."""
        target = self._goal.target
        beyond = [
            other
            for other, score in self._scores.items()
            if score is not None and (self._known(other) > target) != (self._known(edit) > target)
        ]
        for other in sorted(beyond, key=lambda other: abs(self._known(other) - target))[:2]:
            short, past = (other, edit) if (yield from self._reaches(edit)) else (edit, other)
            yield from self._bisect(short, past)
            if self._best() != edit:
                return True
        return False

    def _best(self) -> Edit:
        def rank(edit: Edit) -> tuple[float, int, float]:
            miss = abs(self._known(edit) - self._goal.target)
            return (0 if _near(miss, 0, self._margin) else miss), _size(edit), miss

        return min((edit for edit, score in self._scores.items() if score is not None), key=rank)

    def _known(self, edit: Edit) -> float:
        """An edit that cannot be played counts as no help."""
        score = self._scores[edit]
        if score is None:
            return self._known(self._unchanged)
        return self._fresh.get(edit, score + self._bad_luck)

    def _rate(self, edit: Edit) -> Generator[Tuning, None, float]:
        if edit not in self._scores:
            state = self._state
            try:
                experiment = self._experiment(edit)
                experiment.require_playable()
            except InputError:
                self._scores[edit] = None
            else:
                wins = (yield from self._play(experiment, state.games)).tally.wins
                self._scores[edit] = wins / state.games
                self._state = replace(
                    state,
                    tried=(*state.tried, (_size(edit), wins / state.games)),
                    before=state.before or rate(wins, state.games),
                )
        return self._known(edit)

    def _play(self, experiment: Experiment, games: int) -> Generator[Tuning, None, Simulation]:
        run = Simulation(experiment, games)
        for so_far in simulate(experiment, games, self._workers):
            run = so_far
            yield self._state
        return run

    def _values(self, edit: Edit) -> dict[Knob, int]:
        turns = zip(self._goal.knobs, edit, strict=True)
        return {knob: knob.value + turn for knob, turn in turns if turn}

    def _experiment(self, edit: Edit) -> Experiment:
        experiment = self._state.experiment
        return experiment.with_cards(turned(experiment.cards, self._values(edit)))
