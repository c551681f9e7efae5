"""Whole games a second, what a second worker adds, and whether memory grows with a run.

    python -m tests.benchmarks.simulation

Each run plays a starter set with the default bot, in a fresh process so that nothing is cached,
and its time includes starting the workers. Runs on one worker and on two take turns, since the
speed of a shared machine drifts; the figures are medians. The baseline for two workers is a loop
of plain arithmetic, timed in the same way: no work can scale better than that on this machine.
"""

import gc
import subprocess
import sys
import tempfile
import time
from collections import deque
from pathlib import Path
from statistics import median

from cards.starter import starter_set
from manager.balance import Experiment, simulate, start_workers

GAMES = 1_000
# In a run this long, starting the workers counts for little.
MANY_GAMES = 5_000
TARGET_SECONDS = {"crawl": 10, "brawl": 5}
REPEATS = 5


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def play(experiment, jobs, games):
    with start_workers(jobs) as workers:
        deque(simulate(experiment, games, workers), maxlen=1)


def measure(name, jobs, games):
    if name == "arithmetic":
        return timed(count, jobs)
    return timed(play, Experiment(starter_set(name)), jobs, games)


def scaling(name, games=GAMES, repeats=REPEATS):
    """Seconds on one worker and on two, and the ratio."""
    line = [sys.executable, "-m", "tests.benchmarks.simulation", name, str(games)]
    pairs = [[float(subprocess.check_output([*line, j])) for j in "12"] for _ in range(repeats)]
    ones, twos = zip(*pairs, strict=True)
    return (
        f"{median(ones):.1f} s on one worker, {median(twos):.1f} s on two"
        f" ({min(twos):.1f} to {max(twos):.1f}), {median(one / two for one, two in pairs):.2f}x"
    )


def arithmetic(steps):
    return sum(n * n % 7 for n in range(steps))


def count(jobs):
    with start_workers(jobs) as workers:
        deque(workers.map(arithmetic, [2_000_000] * 50), maxlen=1)


def command(*arguments):
    line = [sys.executable, "-m", "ui.cli", *map(str, arguments)]
    subprocess.run(line, check=True, capture_output=True)


def live_objects(game):
    """Along one run. Its one worker plays in this process, and so is counted too."""
    with start_workers(1) as workers:
        for run in simulate(Experiment(starter_set(game)), 3 * GAMES, workers):
            if run.tally.games % GAMES == 0:
                gc.collect()
                yield f"{sys.getallocatedblocks():,} after {run.tally.games} games"


def main():
    print(f"arithmetic: {scaling('arithmetic')}")
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder) / "starter.delve"
        command("new", project)
        for game, target in TARGET_SECONDS.items():
            line = ("simulate", project, "--set", game, "--games", GAMES, "--jobs", 2)
            whole = median(timed(command, *line) for _ in range(REPEATS))
            print(f"{game}: {scaling(game)}; target {target} s; the whole command, {whole:.1f} s")
            print(f"  {MANY_GAMES:,} games: {scaling(game, MANY_GAMES, 3)}")
    for game in TARGET_SECONDS:
        print(f"{game}: live memory blocks are {', '.join(live_objects(game))}")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(measure(sys.argv[1], int(sys.argv[3]), int(sys.argv[2])))
    else:
        main()
