"""The proofs' command line, which `installer/prove.py` starts."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from installer.proof.contents import check_compiled, check_contents
from installer.proof.installed import Installed, passed
from installer.proof.smoke import FOLDER, PROJECT, use
from installer.tools import BUILD

WINDOW_SECONDS = 15


def prove_here(program: Path, folder: Path) -> None:
    os.environ["DECKDELVE_HOME"] = str(folder)
    (folder / FOLDER).mkdir()
    check_contents(program.parents[1] if program.parent.name == "MacOS" else program.parent)
    installed = Installed(lambda *words: [program, *words], folder / FOLDER)
    use(installed)
    if sys.platform == "linux":
        check_compiled(installed, ["env", "LD_DEBUG=files", program])
    with subprocess.Popen([program, folder / FOLDER / PROJECT]) as window:
        try:
            status = window.wait(WINDOW_SECONDS)
        except subprocess.TimeoutExpired:
            window.kill()
        else:
            raise AssertionError(f"the window closed by itself, with status {status}")
    assert PROJECT[-6:] in (folder / "settings.ini").read_text(encoding="utf-8")
    assert not (folder / "deckdelve.log").exists(), "the window logged a fault"
    passed("opened the project in the window")


def main() -> None:
    parser = argparse.ArgumentParser(prog="installer/prove.py")
    parser.add_argument("what", help="linux, windows, or the path of an installed deckdelve")
    what = parser.parse_args().what
    if what in ("linux", "windows"):
        (BUILD / "proof").mkdir(parents=True, exist_ok=True)
        from installer.proof import linux, windows

        linux.prove() if what == "linux" else windows.prove()
        print(f"The screenshots are in {BUILD / 'proof'}.")
    else:
        with tempfile.TemporaryDirectory() as folder:
            prove_here(Path(what).resolve(), Path(folder))


if __name__ == "__main__":
    main()
