"""Freezing the Windows program on Linux, with a Windows Python under Wine."""

import json
import shutil
import sys
from pathlib import Path

from installer.environment import PINS
from installer.freezing import QUIET, build_python, pyinstaller_arguments, wheel
from installer.roots import Root
from installer.tools import call, emptied

PYTHON = "3.12.9"
# pip judges a library's needs by the system that it runs on, so these are named.
WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
SETTINGS = ("WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml=")
# Wine writes its registry as its server ends.
RUN = 'wine "$@"; status=$?; wineserver --wait; exit $status'


def wine_root() -> Root:
    """Debian 13, since Debian 12's Wine can run neither pydantic nor a current Qt."""
    return Root.bootstrap("wine", "trixie", ["wine", "wine64", "fonts-dejavu-core"])


def under_wine(prefix: str | Path, *words: str | Path) -> list[str | Path]:
    return [f"WINEPREFIX={prefix}", *SETTINGS, "sh", "-c", RUN, "wine", *words]


def freeze_under_wine(work: Path) -> Path:
    root, python = wine_root(), _windows_python(work)
    target = ["--platform=win_amd64", f"--python-version={PYTHON}", "--only-binary=:all:"]
    target += ["--no-compile", "--target", str(emptied(python / "Lib" / "site-packages"))]
    # There is no compiler for Windows here.
    wanted = [str(wheel(work, compiled="no")), "pyinstaller", *WINDOWS_ONLY]
    call(build_python(work), "-m", "pip", "install", *QUIET, "-c", PINS, *target, *wanted)
    libraries = "WINEPATH=Z:" + str(python / "Library" / "bin").replace("/", "\\")
    words = under_wine(work / "prefix", python / "python.exe", *pyinstaller_arguments(work))
    # Wine's Python cannot start if its output is a file or its input is closed.
    piped = ["bash", "-o", "pipefail", "-c", 'true | "$@" 2>&1 | cat', "piped"]
    call(*piped, *root.command(libraries, *words, cwd=work))
    return work / "frozen"


def _windows_python(work: Path) -> Path:
    folder = work / f"python-{PYTHON}"
    if (folder / "licences").exists():
        return folder
    if not shutil.which("micromamba"):
        sys.exit("Building for Windows on Linux needs micromamba, to fetch a Windows Python.")
    shutil.rmtree(folder, ignore_errors=True)
    source = ("--override-channels", "-c", "conda-forge", "--platform", "win-64")
    call("micromamba", "create", "-qy", "--always-copy", *source, "-p", folder, f"python={PYTHON}")
    # Left by packages that took this for Linux. To Wine, `lib` would hide `Lib`.
    for stray in ("lib", "bin"):
        shutil.rmtree(folder / stray, ignore_errors=True)
    for record in (folder / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        licences = Path(package["extracted_package_dir"]) / "info" / "licenses"
        if licences.exists():
            shutil.copytree(licences, folder / "licences" / package["name"])
    return folder
