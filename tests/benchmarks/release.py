"""Simulation beside release 0.1.0, in the same run.

    python -m tests.benchmarks.release [COMMIT]

The release, the compiled engines and the plain ones play the starter sets of one project that the
release made, on one worker, each by its own command. A shared machine's speed drifts from second
to second, so the three commands take turns every few hundredths of one, and end together. The time
of a run of one game is taken off, as the cost of starting. A figure is the median of the rounds'
ratios of processor time. It needs Linux or macOS.
"""

import io
import os
import signal
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from installer.compiling import compiled_copy

ROOT = Path(__file__).parents[2]
RELEASE = "d631514"
GAMES = {"crawl": 1000, "brawl": 2000}
ROUNDS = 5
LONGEST_TURN = 0.1
# An installed program has its bytecode.
ENV = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}


class Ran(NamedTuple):
    wall: float
    cpu: float
    out: bytes


def spelled(arguments):
    return [sys.executable, "-m", "ui.cli", *map(str, arguments)]


def command(source, *arguments):
    before = os.times()
    ran = subprocess.run(spelled(arguments), cwd=source, env=ENV, check=True, capture_output=True)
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


def in_turns(projects, game, count, expected):
    """Each source's processor time. Its turns are as long as its share of the `expected` times."""
    running, used = {}, {}
    try:
        for source, project in projects.items():
            line = spelled(["simulate", project, "--set", game, "--games", count, "--jobs", 1])
            running[source] = subprocess.Popen(line, cwd=source, env=ENV, stdout=subprocess.DEVNULL)
            os.kill(running[source].pid, signal.SIGSTOP)
        while running:
            for source, process in list(running.items()):
                os.kill(process.pid, signal.SIGCONT)
                time.sleep(LONGEST_TURN * expected[source] / max(expected.values()))
                os.kill(process.pid, signal.SIGSTOP)
                before = os.times().children_user
                if process.poll() is not None:
                    assert not running.pop(source).returncode, f"{source} failed"
                    used[source] = os.times().children_user - before
    finally:
        for process in running.values():
            process.kill()
    return used


def main(commit=RELEASE):
    sources = {"compiled": compiled_copy(), "plain": ROOT}
    with tempfile.TemporaryDirectory() as folder:
        _, projects = released(Path(folder), *sources.values(), commit=commit)
        even = dict.fromkeys(projects, 1)
        for game, count in GAMES.items():
            # This also compiles the bytecode, and brings the projects up to date.
            expected, rounds = in_turns(projects, game, count + 1, even), []
            for _ in range(ROUNDS):
                whole = in_turns(projects, game, count + 1, expected)
                start = in_turns(projects, game, 1, even)
                rounds.append([whole[source] - start[source] for source in projects])
            print(f"{game}: the release plays {count / median(r[0] for r in rounds):.0f} a second")
            for n, name in enumerate(sources, 1):
                ratios = [r[0] / r[n] for r in rounds]
                print(
                    f"  {name}: {count / median(r[n] for r in rounds):.0f} a second,"
                    f" {median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
