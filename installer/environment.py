"""A private Python environment, set up on demand. This needs only the standard library."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PINS = ROOT / "installer" / "constraints.txt"


def python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def compiling(wanted: str) -> dict[str, str]:
    """The environment that tells pip whether to compile the engines. See `wheel_hook.py`."""
    return {**os.environ, "DECKDELVE_COMPILE": wanted}


def prepare(*extras: str) -> Path:
    """Installs the project with these extras, unless that is done already. Gives its Python."""
    folder = Path(os.environ.get("DECKDELVE_VENV") or ROOT / ".venv").absolute()
    python, stamp = python_in(folder), folder / "deckdelve-stamp.txt"
    recipe = (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes() + bytes(ROOT)
    digest = hashlib.sha256(recipe).hexdigest()
    wanted = {digest, *extras}
    installed = set(stamp.read_text().split()) if stamp.exists() else set()
    if python.exists() and wanted <= installed:
        return python
    print(f"Setting up in {folder}. This is done once, and takes a minute.", file=sys.stderr)
    if not python.exists() or _fails([python, "-m", "pip", "--version"]):
        _create(folder)
        installed = set()
    project = f".[{','.join(extras)}]" if extras else "."
    install = ["install", "--quiet", "--disable-pip-version-check", "-c", str(PINS), "-e", project]
    # Standard output belongs to the command that follows, which may print JSON.
    pip = subprocess.run(
        [python, "-m", "pip", *install], cwd=ROOT, env=compiling("no"), stdout=sys.stderr
    )
    if pip.returncode:
        sys.exit("The libraries could not be installed. Check the network, and run this again.")
    # Extras that were installed under other pins no longer count.
    stamp.write_text(" ".join(wanted | installed if digest in installed else wanted))
    return python


def _create(folder: Path) -> None:
    if _fails([sys.executable, "-c", "import ensurepip, venv"]):
        sys.exit("Python's venv module is missing. Install it: sudo apt-get install python3-venv")
    if subprocess.run([sys.executable, "-m", "venv", folder]).returncode:
        sys.exit(f"{folder} cannot be made. Name another place for it in DECKDELVE_VENV.")


def _fails(command: Sequence[str | Path]) -> bool:
    return subprocess.run(command, capture_output=True).returncode != 0
