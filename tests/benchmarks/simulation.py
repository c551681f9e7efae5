"""Whole games a second, what a second worker adds, and whether memory grows with a run.

    python -m tests.benchmarks.simulation

Each run plays a starter set with the default bot, and its time includes starting the workers. The
baseline for two workers is a loop of plain arithmetic, timed in the same way: no work can scale
better than that on this machine.
"""

import gc
import subprocess
import sys
import tempfile
import time
from collections import deque
from functools import partial
from pathlib import Path

from cards.starter import starter_set
from manager.balance import Trial, hire, simulate

GAMES = 1_000
TARGET_SECONDS = {"crawl": 10, "brawl": 5}
REPEATS = 3


def fastest(work):
    times = []
    for _ in range(REPEATS):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def play(game, games, jobs):
    with hire(jobs) as workers:
        deque(simulate(Trial(starter_set(game)), games, workers), maxlen=1)


def arithmetic(steps):
    return sum(n * n % 7 for n in range(steps))


def count(jobs):
    with hire(jobs) as workers:
        deque(workers.map(arithmetic, [2_000_000] * 50), maxlen=1)


def command(*arguments):
    line = [sys.executable, "-m", "ui.cli", *map(str, arguments)]
    subprocess.run(line, check=True, capture_output=True)


def live_objects(game):
    """Along one run. Its one worker plays in this process, and so is counted too."""
    with hire(1) as workers:
        for run in simulate(Trial(starter_set(game)), 3 * GAMES, workers):
            if run.tally.games % GAMES == 0:
                gc.collect()
                yield f"{sys.getallocatedblocks():,} after {run.tally.games} games"


def main():
    print(
        f"arithmetic: two workers are {fastest(lambda: count(1)) / fastest(lambda: count(2)):.2f}x"
    )
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder) / "starter.delve"
        command("new", project)
        for game, target in TARGET_SECONDS.items():
            one, two = (fastest(partial(play, game, GAMES, jobs)) for jobs in (1, 2))
            whole = fastest(partial(command, "simulate", project, "--set", game, "--jobs", 2))
            print(
                f"{game}: {GAMES} games take {one:.1f} s on one worker and {two:.1f} s on two"
                f" ({one / two:.2f}x; target {target} s); the whole command takes {whole:.1f} s"
            )
    for game in TARGET_SECONDS:
        print(f"{game}: live memory blocks are {', '.join(live_objects(game))}")


if __name__ == "__main__":
    main()
