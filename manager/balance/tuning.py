"""Tune: the smallest edit found that brings the win rate to a target.

A set that is on target is left alone. Otherwise the search proposes an edit, and the set is played
with it and without it on the same seeds, which had no part in choosing it.
"""

from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass, field, replace

from cards.card_set import CardSet
from cards.messages import InputError, msg
from manager.balance.effort import Effort
from manager.balance.estimates import Estimate
from manager.balance.experiment import Experiment
from manager.balance.knobs import Knob, knobs, turned
from manager.balance.runs import Simulation, compare, play_games
from manager.balance.search import Edit, Goal, Search, is_outside
from manager.balance.workers import Workers
from manager.engine import Dice

# For a designer who asks for none.
TUNE_PRECISION = 0.03
_ATTEMPTS = 4
_FEWEST_GAMES = 100


@dataclass(frozen=True)
class Tuning:
    experiment: Experiment
    goal: Goal
    # The set as it is. Once there is a confirmation, this is on the same seeds.
    baseline: Simulation
    # The size and the win rate of each candidate, in the order tried. The first is the set as is.
    tried: tuple[tuple[int, float], ...] = ()
    # Each number that changes, with its new value.
    proposal: Mapping[Knob, int] = field(default_factory=dict)
    # The set with the proposal. None until the search has ended.
    confirmation: Simulation | None = None
    # From the baseline to the confirmation, if there is a proposal.
    change: Estimate | None = None

    @property
    def before(self) -> Estimate:
        return self.baseline.tally.win_rate

    @property
    def after(self) -> Estimate | None:
        return self.confirmation.tally.win_rate if self.confirmation else None

    @property
    def effort(self) -> Effort:
        return self.baseline.effort

    @property
    def reach(self) -> float:
        return max(found.reach for found in (self.before, self.after, self.change) if found)

    @property
    def progress(self) -> tuple[int, int]:
        """The total is a guess, since the search ends when it is satisfied."""
        done = len(self.tried)
        guess = 2 * min(len(self.goal.knobs), 8) + 16
        return (done, done) if self.after else (done, max(guess, done + 3))

    @property
    def confirmed(self) -> bool:
        return bool(self.after and self.goal.is_met_by(self.after.value))

    @property
    def needs_no_edit(self) -> bool:
        return self.confirmed and not self.proposal

    def applies_to(self, cards: CardSet) -> bool:
        """Whether there is an edit, and the numbers that it changes are still as they were."""
        present = set(knobs(self.experiment.with_cards(cards)))
        return bool(self.proposal) and self.proposal.keys() <= present

    def applied_to(self, cards: CardSet) -> CardSet:
        if self.proposal and not self.applies_to(cards):
            raise InputError(msg("These numbers have changed since they were tuned. Tune again."))
        return turned(cards, self.proposal)


def tune(
    experiment: Experiment,
    goal: Goal,
    games: int,
    workers: Workers,
    precision: float | None = None,
) -> Iterator[Tuning]:
    """`games` is the most for a candidate. The precision is that of the before and the after."""
    if not goal.knobs:
        raise InputError(msg("Choose at least one number that may change."))
    effort = Effort(max(2 * games, goal.games_to_confirm))
    if precision is not None:
        # An interval that is wider than the tolerance could confirm nothing.
        effort = Effort(effort.games, min(precision, 0.8 * goal.tolerance))
        games = min(games, max(_FEWEST_GAMES, round(0.6 * goal.games_to_confirm)))
    band = goal.target - goal.tolerance, goal.target + goal.tolerance
    for run in play_games(experiment, effort, workers):
        state = Tuning(experiment, goal, run, ((0, run.tally.win_rate.value),))
        yield state
        if run.tally.games >= games and is_outside(state.before, *band):
            break
    if goal.is_met_by(state.before.value):
        yield replace(state, confirmation=run)
        return
    search = Search(experiment, goal, state.before.value, games, workers)
    results: list[Tuning] = []
    while len(results) < _ATTEMPTS and not (results and results[-1].confirmed):
        if (edit := (yield from _showing(state, search))) is None:
            break
        state = replace(state, tried=tuple(search.tried))
        results.append((yield from _confirm(state, search, edit, len(results), workers)))
    nearest = min(results, key=lambda each: abs((each.after or each.before).value - goal.target))
    yield replace(nearest, tried=tuple(search.tried))


def _showing(state: Tuning, search: Search) -> Generator[Tuning, None, Edit | None]:
    """The search's next proposal, with the state after each of its batches."""
    steps = search.propose()
    while True:
        try:
            next(steps)
        except StopIteration as ended:
            edit: Edit | None = ended.value
            return edit
        yield replace(state, tried=tuple(search.tried))


def _confirm(
    state: Tuning, search: Search, edit: Edit, attempt: int, workers: Workers
) -> Generator[Tuning, None, Tuning]:
    goal, (games, precision) = state.goal, state.effort
    seed = Dice(state.experiment.seed).stream(f"fresh {attempt}").seed
    edited = replace(search.experiment(edit), seed=seed)
    for run in compare(edited, state.experiment.cards, games, workers, precision=precision):  # noqa: B007
        yield state
    before, after = run.before.tally.win_rate.value, run.after.tally.win_rate.value
    search.learn(edit, after)
    # The search may have begun from bad luck, or have found nothing that helps.
    helps = goal.is_met_by(after) or abs(after - goal.target) < abs(before - goal.target)
    if goal.is_met_by(before) or not helps:
        return replace(state, baseline=run.before, confirmation=run.before)
    return replace(
        state,
        baseline=run.before,
        proposal=search.values(edit),
        confirmation=run.after,
        change=run.pairs.difference,
    )
