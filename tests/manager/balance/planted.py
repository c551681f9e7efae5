"""A stand-in game whose true impacts are known. It plays in microseconds, behind the real studies.

Its chance of a win is one half, plus each monster's and item's strength. Two versions of a set
meet the same luck in a third of their games, about as in a real crawl.
"""

from collections import Counter
from concurrent.futures import Executor, Future
from dataclasses import replace
from functools import cache, cached_property
from statistics import fmean
from types import SimpleNamespace

from manager.balance import NO_LIMIT, Experiment, Workers, impact
from manager.balance.experiment import Played
from manager.balance.peers import peers
from manager.engine import Dice, Status, Summary
from tests.manager.balance.sets import small_crawl

# A card's strength is printed in this field, in half points above or below `_USUAL`.
_FIELD, _USUAL = {"monster": "gold", "item": "price"}, 50


_NO_LEDGER = SimpleNamespace(
    rounds=0,
    floor=1,
    bought={},
    involved=lambda card_id: True,
    **dict.fromkeys(("track", "met", "damage", "kills", "offered", "acted", "deaths"), ()),
)
_ENDINGS = [Played(Summary(end, 1, 0, ()), _NO_LEDGER) for end in (Status.LOST, Status.WON)]


class Planted(Experiment):
    @cached_property
    def _strengths(self):
        return [strength(card) for card in self.cards.cards if card.kind in _FIELD]

    @cached_property
    def _luck(self):
        dice = Dice(self.seed)
        own = dice.stream(str([card.fields for card in self.cards.cards if card.kind in _FIELD]))
        return dice, own, 0.5 + sum(self._strengths)

    def play(self, number, answers=None):
        shared, own, chance = self._luck
        shared.counter = own.counter = 2 * number
        return _ENDINGS[(own if shared.below(3) else shared).fraction() < chance]


class _AtOnce(Executor):
    def submit(self, work, job):
        done = Future()
        done.set_result(work(job))
        return done


AT_ONCE = Workers(_AtOnce(), 0)


def strength(card):
    return (card.number(_FIELD[card.kind]) - _USUAL) / 200


@cache
def planted(kind, points):
    """A floor for each row of `points`, whose cards of this kind have those strengths."""
    cards, made = small_crawl(floors=len(points)), []
    tables = [card for card in cards.cards if "face" in card.fields]
    for floor, row in enumerate(points, 1):
        for card in tables:
            values = {**card.fields, "floor": floor}
            if card.kind == "monster":
                planted_here = row[card.number("face") - 1] if kind == "monster" else 0
                values["gold"] = _USUAL + round(2 * planted_here)
                # No two cards are alike, so that even a swap that does nothing changes the luck.
                values["max_hp"] = card.number("face")
            made.append(cards.new_card(card.kind, values, f"{card.id} {floor}"))
        for n, each in enumerate(row if kind == "item" else ()):
            values = {
                "name": f"Item {n}",
                "floor": floor,
                "armor": n,
                "price": _USUAL + round(2 * each),
            }
            made.append(cards.new_card("item", values, f"item {n} {floor}"))
    return Planted(
        cards.without_cards(["tonic", "relic", *(c.id for c in tables)]).with_cards(made)
    )


def true_impacts(experiment, kind):
    return {
        card.id: strength(card) - fmean(map(strength, peers(experiment, card)))
        for card in experiment.cards.of_kind(kind)
    }


def repeat(kind, points, studies, precision=None, games=NO_LIMIT, impatient=False):
    """Shares: of intervals that hold the truth, of studies that call a card with no impact clear,
    and of cards with an impact that are called clear. Then the games that a study played.

    An `impatient` designer stops a study the moment that any card is clear.
    """
    experiment, counts = planted(kind, points), Counter()
    truth = true_impacts(experiment, kind)
    real = [id for id in truth if abs(truth[id]) > 1e-9]
    for seed in range(studies):
        seen = None
        for run in impact(replace(experiment, seed=seed), games, AT_ONCE, [kind], precision):
            if impatient and run.found is not seen and any(map(run.is_clear, truth)):
                break
            seen = run.found
        counts["held"] += sum(f.low <= truth[id] <= f.high for id, f in run.found.items())
        counts["false"] += any(run.is_clear(id) for id in truth if id not in real)
        counts["found"] += sum(map(run.is_clear, real))
        counts["played"] += run.played
    return (
        counts["held"] / studies / len(truth),
        counts["false"] / studies,
        counts["found"] / studies / (len(real) or 1),
        counts["played"] / studies,
    )
