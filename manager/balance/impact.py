"""Impact: the win rate with a card, less the win rate with one of its peers in its place."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from cards.messages import InputError, msg
from cards.model import Card
from manager.balance.estimates import Estimate
from manager.balance.experiment import Experiment, unpack
from manager.balance.runs import Pairs, batches
from manager.balance.tally import Tally
from manager.balance.workers import Workers

# A job's games all have the same peer, since the engine must read each changed set afresh.
_GAMES_A_PEER = 5
_CARDS_A_JOB = 12


@dataclass(frozen=True)
class Impact:
    experiment: Experiment
    planned: int
    # The set as it is, on the seeds that every card has been weighed on.
    tally: Tally
    # By card id. A pair is gained when only the game with the card was won.
    pairs: Mapping[str, Pairs]

    @property
    def progress(self) -> tuple[int, int]:
        return self.tally.games, self.planned

    @property
    def outlier(self) -> Card | None:
        """The first card, if its effect is more than luck."""
        card, found = self.ranking()[0]
        return card if found.clear_of_zero else None

    def without(self, card_id: str, number: int) -> Experiment:
        """The experiment whose game of this number was played without the card."""
        return _without(self.experiment, card_id, number)

    def ranking(self) -> list[tuple[Card, Estimate]]:
        """Outliers first: by how far the interval keeps from zero, and then by size."""
        by_id = self.experiment.cards.by_id
        found = [(by_id[id], pairs.difference) for id, pairs in self.pairs.items()]
        return sorted(found, key=lambda it: (-max(it[1].low, -it[1].high, 0), -abs(it[1].value)))


def impact(
    experiment: Experiment, games: int, workers: Workers, kinds: Collection[str] | None = None
) -> Iterator[Impact]:
    """Weighs each card of `kinds`, or of every kind that the game's lab names."""
    experiment.require_playable()
    ids = [
        card.id
        for card in experiment.cards.cards
        if (kinds is None or card.kind in kinds) and _can_be_weighed(experiment, card)
    ]
    if not ids:
        raise InputError(msg("None of these cards has another of its kind to be weighed against."))
    groups = [tuple(ids[at : at + _CARDS_A_JOB]) for at in range(0, len(ids), _CARDS_A_JOB)]
    packed = experiment.pack()
    jobs = (
        (packed, group, numbers) for numbers in batches(games, _GAMES_A_PEER) for group in groups
    )
    totals = dict.fromkeys(ids, Pairs())
    tally = Tally()
    for done, (played, found) in enumerate(workers.map(_weigh, jobs), 1):
        totals = totals | {id: totals[id].plus(pairs) for id, pairs in found.items()}
        if done % len(groups) == 0:
            tally = tally.plus(played)
        yield Impact(experiment, games, tally, totals)


def _can_be_weighed(experiment: Experiment, card: Card) -> bool:
    """Against its peers, or if it has none, as a floor's one boss, against its absence."""
    if card.kind not in experiment.lab.peers or not card.quantity:
        return False
    try:
        if not _peers(experiment, card):
            _without(experiment, card.id, 1).require_playable()
    except InputError:
        return False
    return True


def _peers(experiment: Experiment, card: Card) -> list[Card]:
    shared = experiment.lab.peers[card.kind]
    return [
        other
        for other in experiment.cards.of_kind(card.kind)
        if other.id != card.id
        and other.quantity
        and all(other.fields.get(name) == card.fields.get(name) for name in shared)
    ]


def _without(experiment: Experiment, card_id: str, number: int) -> Experiment:
    """The experiment in which the card does what one of its peers does. The peers take turns."""
    card = experiment.cards.by_id[card_id]
    peers = _peers(experiment, card)
    if not peers:
        return experiment.with_cards(experiment.cards.with_edit(card_id, {"quantity": 0}))
    peer = peers[((number - 1) // _GAMES_A_PEER + experiment.cards.cards.index(card)) % len(peers)]
    # A card from an earlier release lacks the fields that its kind has gained since.
    doing = {
        field.name: peer.fields.get(field.name, field.initial)
        for field in experiment.cards.kind(card.kind).own_fields
        if field.name not in experiment.lab.placing
    }
    return experiment.with_cards(experiment.cards.with_edit(card_id, doing))


def _weigh(job: tuple[bytes, tuple[str, ...], range]) -> tuple[Tally, dict[str, Pairs]]:
    packed, ids, numbers = job
    experiment, tally = unpack(packed), Tally()
    games = {number: experiment.play(number) for number in numbers}
    found = dict.fromkeys(ids, Pairs())
    for id in ids:
        other = None
        # A card's absence may change the shuffles even of a game that never met it.
        absent = not _peers(experiment, experiment.cards.by_id[id])
        for number, played in games.items():
            won_without = played.won
            if absent or played.ledger.involved(id):
                other = other or _without(experiment, id, number)
                won_without = other.play(number).won
            found[id] = found[id].counting(won_without, played.won)
    for number, played in games.items():
        tally.count(number, played)
    return tally, found
