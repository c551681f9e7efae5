"""Runs Deckdelve from its source, in an environment that this sets up.

python3 installer/run.py [ARGUMENT...]          the window, or any `deckdelve` command
python3 installer/run.py --test [ARGUMENT...]   the tests; further arguments go to pytest
python3 installer/run.py --test-compiled        the engines' tests again, compiled; needs gcc
python3 installer/run.py --lint                 ruff, mypy and import-linter
python3 installer/run.py --benchmark [NAME...]  the figures in docs/performance.md
"""

import os
import subprocess
import sys
from pathlib import Path

OLDEST = (3, 11)
LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))
# The first fails unless the engines really are compiled.
COMPILED_TESTS = (
    "tests/compiled.py",
    "tests/test_released_games.py",
    "tests/test_released_formats.py",
    "tests/manager/abilities/test_composed.py",
    "tests/manager/abilities/test_library_scenarios.py",
    "tests/manager/campaign",
    "tests/manager/engine",
    "tests/manager/games/free",
    "tests/manager/test_strong_bot.py",
)
CHECK_QT = """
import sys
from cards.messages import InputError
from ui.cli.display import require_libraries
try:
    require_libraries()
except InputError as error:
    sys.exit(str(error))
"""


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST:
        sys.exit("Deckdelve needs Python 3.11 or later. Get it from https://www.python.org/.")
    sys.path[0] = str(Path(__file__).resolve().parents[1])
    from installer.environment import ROOT, prepare

    if arguments[:1] == ["--test"]:
        python = prepare("test")
        tests = [str(python), "-m", "pytest", *(arguments[1:] or ["-q", "-n", "auto"])]
        return subprocess.call([python, "-c", CHECK_QT]) or subprocess.call(tests, cwd=ROOT)
    if arguments == ["--test-compiled"]:
        from installer.tools import BUILD

        python = prepare("test", "compile")
        tests = [str(python), "-m", "pytest", "-q", "-n", "auto", *COMPILED_TESTS]
        failed = subprocess.call([python, "-m", "installer.compiling"], cwd=ROOT)
        return failed or subprocess.call(tests, cwd=BUILD / "compiled")
    if arguments[:1] == ["--benchmark"]:
        benchmarks = [str(prepare("benchmark")), "-m", "tests.benchmarks", *arguments[1:]]
        return subprocess.call(benchmarks, cwd=ROOT)
    if arguments == ["--lint"]:
        tools = prepare("test", "lint").parent
        return max(subprocess.call([tools / name, *rest], cwd=ROOT) for name, *rest in LINTERS)
    # -P keeps a user's own folder named `cards` or `ui` from standing in for ours.
    command = [str(prepare()), "-P", "-m", "ui.cli", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
