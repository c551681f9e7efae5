"""Impact and Tune by their commands, beside what release 0.1.0 takes for 1,000 crawls.

    python -m tests.benchmarks.studies [WORKERS]

All play the starter crawl of one project that the release made, on two workers, and each time is
the whole command's. Impact's target is four times the release's time, and Tune's is a minute.
The engines are compiled.
"""

import json
import sys
import tempfile
from pathlib import Path
from statistics import median

from installer.compiling import compiled_copy
from tests.benchmarks.release import command, released

ROUNDS = 3
CRAWL = ("--set", "crawl", "--json")
MONSTER = "Sluice Troll"


def main(workers=2):
    new = compiled_copy()
    with tempfile.TemporaryDirectory() as folder:
        old, projects = released(Path(folder), new)

        def simulate(source, *arguments):
            return command(
                source, "simulate", projects[source], *CRAWL, "--jobs", workers, *arguments
            )

        # These compile the bytecode, and bring the project up to date.
        simulate(old, "--games", 1)
        now = json.loads(simulate(new, "--games", 1000).out)["win_rate"]
        rounds = [
            (
                simulate(old, "--games", 1000),
                simulate(new, "--impact", "monster", "--precision", 2.5, "--seed", seed),
            )
            for seed in range(1, ROUNDS + 1)
        ]
        weighed = [json.loads(impact.out) for _, impact in rounds]
        print(
            f"Impact: {len(weighed[0]['impact'])} monsters to"
            f" ±{100 * max(each['precision']['reached'] for each in weighed):.2f} points in"
            f" {median(impact.wall for _, impact in rounds):.1f} s, against"
            f" {median(crawls.wall for crawls, _ in rounds):.1f} s for the release's 1,000 crawls:"
            f" {median(impact.wall / crawls.wall for crawls, impact in rounds):.2f}x the time, and"
            f" {median(impact.cpu / crawls.cpu for crawls, impact in rounds):.2f}x the processor"
            " time; target 4x"
        )
        # Harder, as it is, and easier than one monster can make it.
        for points in (-15, 0, 20):
            target = round(100 * now) + points
            ran = simulate(new, "--tune", target, "--change", MONSTER)
            found = json.loads(ran.out)
            print(
                f"Tune, {MONSTER}, to {target}%: {ran.wall:.1f} s ({ran.cpu:.0f} s of processor);"
                f" {found['before']['win_rate']:.1%} to {found['win_rate']:.1%} by"
                f" {len(found['edit'])} numbers, {'' if found['confirmed'] else 'not '}confirmed;"
                " target 60 s"
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
