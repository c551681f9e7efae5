"""Simulation beside release 0.1.0, in the same run.

    python -m tests.benchmarks.release [COMMIT]

The release, the compiled engines and the plain ones play the starter sets of one project that the
release made, on one worker, in fresh processes that take turns. The time of a run of one game is
taken off, as the cost of starting. A figure is the median of the rounds' ratios of processor time.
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

from installer.compiling import compiled_copy

ROOT = Path(__file__).parents[2]
RELEASE = "d631514"
GAMES = {"crawl": 500, "brawl": 1000}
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


def released(folder, *sources, commit=RELEASE):
    """The release's source, and a project that it made for each source to play."""
    old = folder / "old"
    packed = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    tarfile.open(fileobj=io.BytesIO(packed)).extractall(old, filter="data")  # noqa: SIM115
    # Opening a project may migrate it, so each has a copy.
    projects = {source: folder / f"{n}.delve" for n, source in enumerate((old, *sources))}
    for project in projects.values():
        command(old, "new", project)
    return old, projects


def main(commit=RELEASE):
    sources = {"compiled": compiled_copy(), "plain": ROOT}
    with tempfile.TemporaryDirectory() as folder:
        _, projects = released(Path(folder), *sources.values(), commit=commit)

        def seconds(source, game, count):
            arguments = ("--set", game, "--games", count, "--jobs", 1)
            return command(source, "simulate", projects[source], *arguments).cpu

        for game, count in GAMES.items():
            for source in projects:
                seconds(source, game, 1)  # compiles the bytecode
            rounds = [
                [seconds(source, game, count + 1) - seconds(source, game, 1) for source in projects]
                for _ in range(ROUNDS)
            ]
            print(f"{game}: the release plays {count / median(r[0] for r in rounds):.0f} a second")
            for n, name in enumerate(sources, 1):
                ratios = [r[0] / r[n] for r in rounds]
                print(
                    f"  {name}: {count / median(r[n] for r in rounds):.0f} a second,"
                    f" {median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
