"""Simulation beside release 0.1.0, in the same run.

    python -m tests.benchmarks.release [COMMIT]

Both play the starter sets of one project that the release made, on one worker, in fresh processes
that take turns. A figure is the median of the rounds' ratios of processor time.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
RELEASE = "d631514"
GAMES = {"crawl": 400, "brawl": 800}
ROUNDS = 5


class Ran(NamedTuple):
    wall: float
    cpu: float
    out: bytes


def command(source, *arguments):
    before = os.times()
    line = [sys.executable, "-m", "ui.cli", *map(str, arguments)]
    # An installed program has its bytecode.
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    ran = subprocess.run(line, cwd=source, env=env, check=True, capture_output=True)
    after = os.times()
    return Ran(
        after.elapsed - before.elapsed, after.children_user - before.children_user, ran.stdout
    )


def released(folder, commit=RELEASE):
    """The release's source, and a project that it made for each source to play."""
    old = folder / "old"
    packed = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    tarfile.open(fileobj=io.BytesIO(packed)).extractall(old, filter="data")  # noqa: SIM115
    # Opening a project may migrate it, so each has a copy.
    projects = {old: folder / "old.delve", ROOT: folder / "new.delve"}
    for project in projects.values():
        command(old, "new", project)
    return old, projects


def main(commit=RELEASE):
    with tempfile.TemporaryDirectory() as folder:
        _, projects = released(Path(folder), commit)
        for game, count in GAMES.items():
            rounds = [
                [
                    command(
                        source, "simulate", project, "--set", game, "--games", count, "--jobs", 1
                    ).cpu
                    for source, project in projects.items()
                ]
                for _ in range(ROUNDS + 1)
            ][1:]  # the first compiles the bytecode
            before, now = (median(each) for each in zip(*rounds, strict=True))
            ratio = median(new / was for was, new in rounds)
            print(
                f"{game}: {count} games, {now:.2f} s against {before:.2f} s: {ratio:.2f}x the time"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
