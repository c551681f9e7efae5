"""The per-user setup.exe."""

import os
import shutil
import sys
from pathlib import Path

from installer.freezing import freeze_here
from installer.tools import BUILD, DIST, HERE, VERSION, call, debian_packages

WORK = BUILD / "windows"


def build() -> list[Path]:
    _makensis()
    if os.name == "nt":
        frozen = freeze_here(WORK)
    else:
        from installer.wine import freeze_under_wine

        frozen = freeze_under_wine(WORK)
    return [pack_setup(frozen)]


def pack_setup(frozen: Path) -> Path:
    setup = DIST / f"deckdelve-{VERSION}-setup.exe"
    values = {"VERSION": VERSION, "FROZEN": frozen, "OUT": setup}
    defines = (f"-D{name}={value}" for name, value in values.items())
    call(_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "setup.nsi")
    return setup


def _makensis() -> str:
    if os.name != "nt":
        debian_packages("nsis")
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "")) / "NSIS"
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    return found or sys.exit("NSIS is missing. Install it with: winget install NSIS.NSIS")
