"""Turns the project into a folder that runs without Python."""

import shutil
import sys
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path

from installer.environment import PINS, ROOT, compiling, python_in
from installer.tools import HERE, call, emptied

QUIET = ("--quiet", "--disable-pip-version-check")


def wheel(work: Path, compiled: str) -> Path:
    """`compiled` is yes, no or try."""
    folder = emptied(work / "wheel")
    # Not pip's own temporary environment: this one is pinned, and its paths suit ccache.
    pip = (build_python(work / "tools"), "-m", "pip")
    tools = ("hatchling",) if compiled == "no" else ("hatchling", "mypy", "setuptools")
    call(*pip, "install", *QUIET, "-c", PINS, *tools)
    alone = ("--no-deps", "--no-build-isolation")
    call(*pip, "wheel", *QUIET, *alone, "-w", folder, ROOT, env=compiling(compiled))
    return next(folder.glob("*.whl"))


def build_python(work: Path) -> Path:
    """An environment apart from the developer's, so that no test tool is bundled."""
    python = python_in(work / "venv")
    if not python.exists():
        call(sys.executable, "-m", "venv", work / "venv")
    return python


def pyinstaller_arguments(work: Path) -> Sequence[str]:
    """Copies the recipe to `work`, away from the source tree, and names it from there."""
    shutil.copytree(HERE / "recipe", emptied(work / "recipe"), dirs_exist_ok=True)
    shutil.copytree(HERE / "notices", work / "recipe" / "notices")
    emptied(work / "frozen")
    places = ("--workpath", "scratch", "--distpath", "frozen")
    return ("-m", "PyInstaller", "-y", "--log-level=WARN", *places, "recipe/deckdelve.spec")


def freeze_here(work: Path) -> Path:
    """Freezes with this machine's own Python. Gives the folder that holds the results."""
    python, built = build_python(work), wheel(work, "yes" if sys.platform == "linux" else "try")
    install = (python, "-m", "pip", "install", *QUIET, "-c", PINS)
    call(*install, built, "pyinstaller")
    call(*install, "--force-reinstall", "--no-deps", built)
    arguments = pyinstaller_arguments(work)
    with chdir(work):
        call(python, *arguments)
    return work / "frozen"
