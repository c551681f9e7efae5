"""The sums of a run. They are whole numbers, so the order of adding cannot change a figure."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from manager.balance.estimates import Estimate, rate
from manager.balance.experiment import Played
from manager.engine import Spot, Stall, Status

Sums = TypeVar("Sums")

# Of each outcome. Memory must not grow with the run: any other game is replayed by its number.
LISTED = 200
_MANY_UNFINISHED = 0.1


def leaves_doubt(unfinished: int, games: int) -> bool:
    """Whether so many games are unfinished that the win rate says little."""
    return unfinished >= max(1, _MANY_UNFINISHED * games)


def added(earlier: Sums, later: Sums) -> Sums:
    """A new one of their sort, in which each counter is the sum of theirs."""
    total = type(earlier)()
    for name, counter in vars(total).items():
        if isinstance(counter, Counter):
            counter.update(getattr(earlier, name))
            counter.update(getattr(later, name))
    return total


class Outcome(NamedTuple):
    number: int
    status: Status
    floor: int
    rounds: int
    heroes: tuple[str, ...]
    killed_by: str | None


@dataclass
class Tally:
    # `PLAYING` counts the games that ran past the limit.
    endings: Counter[Status] = field(default_factory=Counter)
    # Finished games, by their length in rounds.
    lengths: Counter[int] = field(default_factory=Counter)
    # Games that were not won, by the floor that they ended on.
    ended_on: Counter[int] = field(default_factory=Counter)
    won_on: Counter[int] = field(default_factory=Counter)
    # Lost games, by their floor and the card that ended them, if one did.
    defeats: Counter[tuple[int, str]] = field(default_factory=Counter)
    stalls: Counter[Stall] = field(default_factory=Counter)
    # By tick: the games still going, and their HP and gold together.
    going: Counter[int] = field(default_factory=Counter)
    hp: Counter[int] = field(default_factory=Counter)
    gold: Counter[int] = field(default_factory=Counter)
    # By card id.
    hero_games: Counter[str] = field(default_factory=Counter)
    hero_wins: Counter[str] = field(default_factory=Counter)
    met: Counter[str] = field(default_factory=Counter)
    damage: Counter[str] = field(default_factory=Counter)
    kills: Counter[str] = field(default_factory=Counter)
    offered: Counter[str] = field(default_factory=Counter)
    buyers: Counter[str] = field(default_factory=Counter)
    bought: Counter[str] = field(default_factory=Counter)
    # By a definition's id.
    acted: Counter[str] = field(default_factory=Counter)
    deaths: Counter[Spot] = field(default_factory=Counter)
    listed: list[Outcome] = field(default_factory=list)

    @property
    def games(self) -> int:
        return self.endings.total()

    @property
    def wins(self) -> int:
        return self.endings[Status.WON]

    @property
    def unfinished(self) -> int:
        return self.endings[Status.PLAYING]

    @property
    def is_in_doubt(self) -> bool:
        return leaves_doubt(self.unfinished, self.games)

    @property
    def win_rate(self) -> Estimate:
        return rate(self.wins, self.games)

    @property
    def killers(self) -> Counter[str]:
        """Lost games by the card that ended them, on whatever floor."""
        found: Counter[str] = Counter()
        for (_, card), games in self.defeats.items():
            found[card] += games
        return found

    @property
    def mean_length(self) -> float:
        return sum(length * n for length, n in self.lengths.items()) / (self.lengths.total() or 1)

    def length_at(self, fraction: float) -> int:
        """The length that this fraction of the finished games did not pass."""
        left = fraction * self.lengths.total()
        for length in sorted(self.lengths):
            left -= self.lengths[length]
            if left <= 0:
                return length
        return 0

    def survival(self) -> list[Estimate]:
        """The share of games that got through each floor, from the first."""
        alive, shares = self.games, []
        for floor in range(1, max((*self.ended_on, *self.won_on), default=0) + 1):
            alive -= self.ended_on[floor]
            shares.append(rate(alive, self.games))
        return shares

    def count(self, number: int, played: Played) -> None:
        summary, ledger = played
        self.endings[summary.status] += 1
        if summary.status is Status.PLAYING:
            self.stalls[ledger.stall()] += 1
        else:
            self.lengths[ledger.rounds] += 1
        if summary.status is Status.LOST:
            self.defeats[ledger.floor, summary.killed_by or ""] += 1
        (self.won_on if played.won else self.ended_on)[ledger.floor] += 1
        for tick, (hp, gold) in enumerate(ledger.track):
            self.going[tick] += 1
            self.hp[tick] += hp
            self.gold[tick] += gold
        for hero in set(summary.heroes):
            self.hero_games[hero] += 1
            self.hero_wins[hero] += played.won
        self.met.update(ledger.met)
        self.damage.update(ledger.damage)
        self.kills.update(ledger.kills)
        self.offered.update(ledger.offered)
        self.buyers.update(ledger.bought.keys())
        self.bought.update(ledger.bought)
        self.acted.update(ledger.acted)
        self.deaths.update(ledger.deaths)
        if self.endings[summary.status] <= LISTED:
            status, floor, heroes = summary.status, summary.floor, summary.heroes
            self.listed.append(
                Outcome(number, status, floor, ledger.rounds, heroes, summary.killed_by)
            )

    def plus(self, later: "Tally") -> "Tally":
        """A new tally, so that one already handed to the window never changes."""
        total = added(self, later)
        total.listed = list(self.listed)
        before = Counter(self.endings)
        for outcome in later.listed:
            before[outcome.status] += 1
            if before[outcome.status] <= LISTED:
                total.listed.append(outcome)
        return total
