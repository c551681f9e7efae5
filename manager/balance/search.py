"""Tune's search for a small edit. Every candidate plays the same seeds.

An edit's size is the sum of its steps, and a step changes one number by 1. The search's own steps
are generators, so that progress shows and it can stop at any batch.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from cards.messages import InputError
from manager.balance.effort import Effort
from manager.balance.estimates import Estimate
from manager.balance.experiment import Experiment
from manager.balance.knobs import Knob, turned
from manager.balance.runs import play_games
from manager.balance.workers import Workers

T = TypeVar("T")
Steps = Generator[None, None, T]
# How far each knob is turned, in the order of the goal's knobs.
Edit = tuple[int, ...]

# The strongest few knobs are also tried alone, and for the last fine steps.
_FAVOURITES = 4
_FINE_ROUNDS = 3
# Of more knobs than this, the rest have only a glance of a few games.
_SHORTLIST, _GLANCE = 8, 40
# A candidate plays at least so many games before it is given up as far off.
_FAIR_TRIAL = 80


@dataclass(frozen=True)
class Goal:
    target: float
    knobs: Sequence[Knob]
    tolerance: float = 0.05

    @property
    def games_to_confirm(self) -> int:
        """Enough for the 95% interval to be narrower than the tolerance."""
        return round(6 * self.target * (1 - self.target) / self.tolerance**2)

    def is_met_by(self, win_rate: float) -> bool:
        return _near(win_rate, self.target, self.tolerance)


def is_outside(found: Estimate, low: float, high: float) -> bool:
    """By a wider margin than the interval's, since it is asked after every batch."""
    return found.low - found.reach / 3 > high or found.high + found.reach / 3 < low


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


class Search:
    def __init__(
        self, experiment: Experiment, goal: Goal, start: float, games: int, workers: Workers
    ) -> None:
        """`start` is the win rate now, and `games` the most that a candidate plays."""
        self._original, self._goal, self._games, self._workers = experiment, goal, games, workers
        self._unchanged: Edit = (0,) * len(goal.knobs)
        # Narrower than the tolerance, to leave room for the luck of the fresh seeds.
        self._margin = goal.tolerance * 0.6
        # Each candidate's win rate on the search's seeds, or None if it cannot be played.
        self._scores: dict[Edit, float | None] = {self._unchanged: start}
        # What confirmations found instead, and so how unlucky the search's seeds are for all.
        self._fresh: dict[Edit, float] = {}
        self._bad_luck = 0.0
        self._favourites: list[int] = []
        # The size and the win rate of each candidate, in the order tried.
        self.tried = [(0, start)]

    def propose(self) -> Steps[Edit | None]:
        """The best edit that is not yet confirmed, or None if the search has no more to offer."""
        if not self._fresh:
            yield from self._explore()
        yield from self._refine()
        return None if self._best() in self._fresh else self._best()

    def learn(self, edit: Edit, win_rate: float) -> None:
        """What fresh seeds showed, which may change which candidate is best."""
        self._fresh[edit] = win_rate
        gaps = (found - (self._scores[each] or 0) for each, found in self._fresh.items())
        self._bad_luck = sum(gaps) / (len(self._fresh) + 0.5)

    def values(self, edit: Edit) -> dict[Knob, int]:
        turns = zip(self._goal.knobs, edit, strict=True)
        return {knob: knob.value + turn for knob, turn in turns if turn}

    def experiment(self, edit: Edit) -> Experiment:
        return self._original.with_cards(turned(self._original.cards, self.values(edit)))

    def _explore(self) -> Steps[None]:
        places = range(len(self._goal.knobs))
        ends, gains = [0] * len(places), [0.0] * len(places)
        shortlist = list(places)
        if len(places) > _SHORTLIST:
            sways = []
            for index in places:
                found = yield from self._ends(index, self._glance)
                # A knob that is at one end already is measured from where it is.
                found += [(0.0, 0)] * (2 - len(found))
                sways.append(max(found)[0] - min(found)[0])
                ends[index] = -max(found)[1] if sways[-1] else 0
            shortlist = sorted(places, key=lambda index: -sways[index])[:_SHORTLIST]
        for index in shortlist:
            found = yield from self._ends(index, self._rate_of_end)
            # Where neither end shows anything alone, the lower may still help beside other knobs.
            gains[index], turn = max(found, default=(0.0, 0))
            ends[index] = -turn if gains[index] >= -self._margin else 0
        order = sorted(places, key=lambda i: (i not in shortlist, -gains[i] / (abs(ends[i]) or 1)))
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

    def _ends(
        self, index: int, rate: Callable[[Edit], Steps[float]]
    ) -> Steps[list[tuple[float, int]]]:
        """For each end of a knob's reach: its gain towards the target, and its turn negated."""
        start, knob = self._known(self._unchanged), self._goal.knobs[index]
        toward, reach = 1 if self._goal.target > start else -1, abs(knob.value) + 3
        found = []
        for turn in (max(knob.low - knob.value, -reach), min(knob.high - knob.value, reach)):
            if turn:
                win_rate = yield from rate(_with(self._unchanged, index, turn))
                found.append((toward * (win_rate - start), -turn))
        return found

    def _bisect(self, start: Edit, end: Edit) -> Steps[Edit | None]:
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

    def _reaches(self, edit: Edit) -> Steps[bool]:
        toward = 1 if self._goal.target > self._known(self._unchanged) else -1
        return toward * ((yield from self._rate(edit)) - self._goal.target) >= -self._margin

    def _refine(self) -> Steps[None]:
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

    def _bridge(self, edit: Edit) -> Steps[bool]:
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

    def _rate_of_end(self, edit: Edit) -> Steps[float]:
        """Even a gain that falls short must be measured, to choose among the knobs."""
        return self._rate(edit, self._known(self._unchanged))

    def _rate(self, edit: Edit, also_near: float | None = None) -> Steps[float]:
        if edit not in self._scores:
            marks = (self._goal.target, self._goal.target if also_near is None else also_near)
            span = min(marks) - self._margin, max(marks) + self._margin
            score = self._scores[edit] = yield from self._play(edit, self._games, *span)
            if score is not None:
                self.tried.append((_size(edit), score))
        return self._known(edit)

    def _glance(self, edit: Edit) -> Steps[float]:
        score = yield from self._play(edit, min(self._games, _GLANCE), 0, 1)
        return self._known(self._unchanged) if score is None else score

    def _play(self, edit: Edit, games: int, low: float, high: float) -> Steps[float | None]:
        """Stops once the win rate is clearly not between `low` and `high`."""
        try:
            experiment = self.experiment(edit)
            experiment.require_playable()
        except InputError:
            return None
        for run in play_games(experiment, Effort(games), self._workers):
            yield
            if run.tally.games >= _FAIR_TRIAL and is_outside(run.tally.win_rate, low, high):
                break
        return run.tally.win_rate.value
