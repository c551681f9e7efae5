"""Where builds happen, and running the programs that they need."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from installer.environment import ROOT

VERSION: str = runpy.run_path(str(ROOT / "cards" / "version.py"))["VERSION"]
BUILD = Path(os.environ.get("DECKDELVE_BUILD") or ROOT / "build").absolute()
DIST = ROOT / "dist"
HERE = ROOT / "installer"


def call(*command: str | Path, env: dict[str, str] | None = None) -> None:
    """Runs a program, and ends the build if it fails."""
    print("+", *command, flush=True)
    if status := subprocess.call(command, env=env):
        sys.exit(f"{command[0]} failed with status {status}.")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def debian_packages(*names: str) -> None:
    """Installs whichever of them this machine lacks."""
    if not shutil.which("apt-get"):
        sys.exit("This build runs on Debian or Ubuntu.")
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", *names]
    found = subprocess.run(query, capture_output=True, text=True)
    if found.returncode or set(found.stdout.split()) != {"installed"}:
        apt = [*as_root(), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        call(*apt, "update")
        call(*apt, "install", "--yes", "--no-install-recommends", *names)


def as_root() -> list[str]:
    return [] if os.geteuid() == 0 else ["sudo"]
