"""Many whole campaigns: how far parties get, and how strong they are when they get there."""

import pickle
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from cards.card_set import CardSet
from cards.story import Story
from manager.balance.campaign_runs import CampaignPlayer, CampaignRun, Strength
from manager.balance.effort import Effort, batches
from manager.balance.estimates import Estimate, rate
from manager.balance.experiment import Experiment, unpack
from manager.balance.tally import added, leaves_doubt
from manager.balance.workers import Workers
from manager.engine import Dice

_BATCH = 4


@dataclass
class CampaignTally:
    # By a run's status, and by the id of its ending.
    statuses: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    # By chapter: the parties that came to it, that won it at last and at once, and their games.
    reached: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    won_at_once: Counter[str] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    # By status and last chapter.
    ended: Counter[tuple[str, str]] = field(default_factory=Counter)
    # By chapter, and the card that ended a lost game.
    killers: Counter[tuple[str, str]] = field(default_factory=Counter)
    # By chapter and a field of `Strength`, on first coming to it.
    strength: Counter[tuple[str, str]] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.statuses.total()

    @property
    def wins(self) -> int:
        return self.statuses["won"]

    @property
    def unfinished(self) -> int:
        return self.statuses["unfinished"] + self.statuses["stuck"]

    @property
    def is_in_doubt(self) -> bool:
        return leaves_doubt(self.unfinished, self.games)

    @property
    def win_rate(self) -> Estimate:
        return rate(self.wins, self.games)

    def chapter_rate(self, chapter: str) -> Estimate:
        """Of the parties that came to it, however many tries they took."""
        return rate(self.won[chapter], self.reached[chapter])

    def on_arrival(self, chapter: str) -> dict[str, float]:
        parties = self.reached[chapter] or 1
        return {name: self.strength[chapter, name] / parties for name in Strength._fields}

    def count(self, run: CampaignRun) -> None:
        self.statuses[run.status] += 1
        self.endings[run.ending] += 1
        self.ended[run.status, run.games[-1].chapter] += 1
        self.won.update({game.chapter for game in run.games if game.won})
        for game in run.games:
            self.played[game.chapter] += 1
            if killer := game.summary.killed_by:
                self.killers[game.chapter, killer] += 1
        for chapter, first in {game.chapter: game for game in reversed(run.games)}.items():
            self.reached[chapter] += 1
            self.won_at_once[chapter] += first.won
            for name, value in first.strength._asdict().items():
                self.strength[chapter, name] += value


@dataclass(frozen=True)
class Campaigns:
    experiment: Experiment
    story: Story
    # The experiment's, with any house rules of the campaign.
    cards: CardSet
    effort: Effort
    tally: CampaignTally = field(default_factory=CampaignTally)

    @property
    def reach(self) -> float:
        return self.tally.win_rate.reach

    @property
    def progress(self) -> tuple[int, int]:
        return self.tally.games, self.effort.total(self.tally.games, self.reach)


def play_campaigns(
    experiment: Experiment,
    cards: CardSet,
    story: Story,
    games: int,
    workers: Workers,
    precision: float | None = None,
) -> Iterator[Campaigns]:
    packed = experiment.with_cards(cards).pack(), pickle.dumps(story)
    size = 1 if experiment.is_slow else _BATCH
    run = Campaigns(experiment, story, cards, Effort(games, precision))
    for tally in workers.map(_play, ((*packed, numbers) for numbers in batches(games, size))):
        run = replace(run, tally=added(run.tally, tally))
        yield run
        if run.tally.games == run.progress[1]:
            return


@lru_cache(maxsize=2)
def _player(packed: bytes, packed_story: bytes) -> CampaignPlayer:
    """The same one for each batch, so that the engine reads each chapter's cards only once."""
    # Both were packed in this run, and are never read from a file.
    own, story = unpack(packed), pickle.loads(packed_story)
    return CampaignPlayer(own.played_cards, story, own.lab, own.chosen, own.bot_maker, own.limit)


def _play(job: tuple[bytes, bytes, range]) -> CampaignTally:
    packed, story, numbers = job
    player, dice, tally = _player(packed, story), Dice(unpack(packed).seed), CampaignTally()
    for number in numbers:
        tally.count(player.play(number, dice.stream(number)))
    return tally
