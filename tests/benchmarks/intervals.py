"""Whether Impact's 95% intervals hold the truth, and how often it calls a plain card clear.

    python -m tests.benchmarks.intervals [planted|crawl] [STUDIES, or PAIRS]

`planted` repeats the real study on a stand-in game whose impacts are known. `crawl` sets one study
of the starter's monsters beside long paired runs, in which only that monster is replaced.
"""

import math
import sys
from collections import deque

from cards.starter import starter_set
from manager.balance import NO_LIMIT, Experiment, impact, start_workers
from manager.balance.effort import batches
from manager.balance.estimates import Z
from manager.balance.experiment import unpack
from manager.balance.peers import without
from manager.balance.runs import Pairs
from tests.manager.balance.planted import repeat

EVEN = (0,) * 6
UNEVEN = ((-5, -2, 0, 1, 2, 4), (-10, 2, 2, 2, 2, 2), EVEN, EVEN)
SHARP = {"precision": 0.025}
CASES = {
    "24 monsters, to ±2.5": ("monster", UNEVEN, SHARP),
    "24 monsters, 30 games a card": ("monster", UNEVEN, {"games": 30}),
    "24 monsters that are all even, to ±2.5": ("monster", (EVEN,) * 4, SHARP),
    "the same, stopped once any looks clear": ("monster", (EVEN,) * 4, SHARP | {"impatient": True}),
    "6 monsters, one at −25, to ±5": ("monster", ((-25, 0, 0, 0, 0, 0),), {"precision": 0.05}),
    "6 items, to ±5": ("item", ((-8, -2, 0, 0, 4, 6),), {"precision": 0.05}),
}


def planted_case(job):
    name, studies = job
    kind, points, settings = CASES[name]
    held, false_alarms, _, played = repeat(kind, points, studies, **settings)
    return (
        f"{name}: {held:.1%} of the intervals of {studies} studies hold the truth, and"
        f" {false_alarms:.1%} of the studies call a card clear that has no impact;"
        f" {played:,.0f} games a study"
    )


def planted(workers, studies=1000):
    for line in workers.map(planted_case, ((name, studies) for name in CASES)):
        print(line, flush=True)


def paired_round(job):
    packed, ids, round, numbers = job
    experiment, found = unpack(packed), []
    won = [experiment.play(number).won for number in numbers]
    for id in ids:
        other, pairs = without(experiment, id, round), Pairs()
        for number, with_it in zip(numbers, won, strict=True):
            pairs = pairs.counting(other.play(number).won, with_it)
        found.append(pairs)
    return found


def crawl(workers, pairs=5000):
    cards = starter_set("crawl")
    run = deque(impact(Experiment(cards), NO_LIMIT, workers, ["monster"], 0.025), maxlen=1)[0]
    # Chosen by their places in the set, and not by what the study found.
    ids = [card.id for card in cards.of_kind("monster")][1::4]
    packed, totals = Experiment(cards, seed=2).pack(), [Pairs()] * len(ids)
    jobs = ((packed, ids, n, numbers) for n, numbers in enumerate(batches(pairs, 20)))
    for found in workers.map(paired_round, jobs):
        totals = [total.plus(more) for total, more in zip(totals, found, strict=True)]
    for id, total in zip(ids, totals, strict=True):
        quick, long = run.found[id], total.difference
        apart = Z * abs(quick.value - long.value) / math.hypot(quick.reach, long.reach)
        print(
            f"{cards.by_id[id].name}: {100 * quick.value:+.1f} ± {100 * quick.reach:.1f}, against"
            f" {100 * long.value:+.1f} ± {100 * long.reach:.1f} in {pairs:,} pairs:"
            f" {apart:.1f} standard errors apart"
        )


def main(name=None, size=None):
    with start_workers() as workers:
        for check in (planted, crawl):
            if name in (None, check.__name__):
                check(workers, *([int(size)] if size else []))


if __name__ == "__main__":
    main(*sys.argv[1:])
