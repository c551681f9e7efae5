"""How well the two bots play the starter sets of a project that release 0.1.0 made.

    python -m tests.benchmarks.bots

A strong game's processor time includes that of the default bot's five games beside it.
"""

import json
import tempfile
from pathlib import Path

from installer.compiling import compiled_copy
from tests.benchmarks.release import ROOT, command, released

RUNS = {"crawl": (800, ()), "brawl": (200, ("--difficulty", "insane"))}
PLAIN_GAMES = 30


def spelled(found):
    low, high = found["interval"]
    return f"{found['win_rate']:.1%} ({low:.1%} to {high:.1%}) of {found['games']}"


def main():
    compiled = compiled_copy()
    with tempfile.TemporaryDirectory() as folder:
        _, projects = released(Path(folder), compiled, ROOT)
        for game, (games, options) in RUNS.items():
            strong = ("--set", game, "--bot", "strong", "--json", *options, "--games")
            ran = command(compiled, "simulate", projects[compiled], *strong, games)
            plain = command(ROOT, "simulate", projects[ROOT], *strong, PLAIN_GAMES)
            found = json.loads(ran.out)
            print(
                f"{game}: default {spelled(found['default_bot'])}, strong {spelled(found)};"
                f" {ran.cpu / games:.2f} s a game compiled, {plain.cpu / PLAIN_GAMES:.2f} s plain",
                flush=True,
            )


if __name__ == "__main__":
    main()
