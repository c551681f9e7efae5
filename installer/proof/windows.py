"""setup.exe, in a fresh Wine prefix, as a plain user with no network."""

import re
import shutil
import struct
from pathlib import Path, PureWindowsPath

from installer.proof.common import USER, download
from installer.proof.contents import check_contents
from installer.proof.earlier import EarlierWork, released
from installer.proof.installed import Installed, output, passed
from installer.proof.screen import virtual_screen, window
from installer.proof.smoke import FOLDER, PROJECT, use
from installer.tools import VERSION, call
from installer.wine import under_wine, wine_root

# The whole Windows drive lies in a folder with a Chinese name, and so does the user's work.
PREFIX = f"/home/{USER}/{FOLDER}/prefix"
HERE = f"{PREFIX}/drive_c/{FOLDER}"
PROGRAM = f"users/{USER}/AppData/Local/Programs/Deckdelve"
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Deckdelve"
WINDOWED, CONSOLE = 2, 3
# Once a game has printed its first position and waits for an action, setup.exe is run.
WHILE_RUNNING = """
sleep 300 | wine "$1" play earlier.delve --set crawl --campaign c --json | cat > said.json &
for second in $(seq 90); do [ -s said.json ] && break; sleep 1; done
wine "$2" /S
"""


class Prefix:
    def __init__(self, display: str) -> None:
        self._root, self._display = wine_root(), display
        home = self._root.folder / "home" / USER
        if USER not in (self._root.folder / "etc" / "passwd").read_text():
            call(*self._root.command("useradd", "--create-home", USER))
        shutil.rmtree(home / FOLDER, ignore_errors=True)
        call(*self._root.command("mkdir", "-p", HERE, user=USER))
        self.drive = self._root.folder / PREFIX[1:] / "drive_c"
        output(self.command("wineboot", "--init"))

    def command(self, *words: str | Path) -> list[str]:
        return self.inside(*under_wine(PREFIX, *words))

    def inside(self, *words: str | Path) -> list[str]:
        settings = (f"DISPLAY={self._display}", f"WINEPREFIX={PREFIX}")
        return self._root.command(*settings, *words, user=USER, cwd=HERE)

    def registry(self, key: str, status: int = 0) -> str:
        return output(self.command("reg", "query", key), status)

    def opener(self, suffix: str, file: str) -> list[str]:
        """The command for a double click. Wine's shell ignores one user's file types."""
        classes = r"HKCU\Software\Classes"
        kind = self.registry(rf"{classes}\{suffix}").split()[-1]
        command = self.registry(rf"{classes}\{kind}\shell\open\command")
        return [word.replace("%1", file) for word in re.findall(r'"(.*?)"', command)]


def prove() -> None:
    with virtual_screen() as display:
        _prove(Prefix(display), display)


def _prove(wine: Prefix, display: str) -> None:
    program, exe = wine.drive / PROGRAM, f"C:/{PROGRAM}/deckdelve.exe"
    installed = Installed(lambda *words: wine.command(exe, *words), wine.drive / FOLDER)
    setup = download("deckdelve-{version}-setup.exe")
    assert b'level="asInvoker"' in setup.read_bytes()

    output(wine.command(released("windows", "*-setup.exe"), "/S"))
    earlier = EarlierWork(installed)
    (left_over := program / "deckdelve-files" / "only-in-the-older-version.txt").touch()
    output(wine.command(setup, "/S"))
    assert VERSION in wine.registry(LISTING)
    assert not left_over.exists()
    passed("installed silently for one user, and upgraded")
    earlier.check()

    assert list(wine.drive.glob(f"users/{USER}/**/Start Menu/Programs/Deckdelve.lnk"))
    assert _subsystem(program / "deckdelve-window.exe") == WINDOWED
    assert _subsystem(program / "deckdelve.exe") == CONSOLE
    passed("has a Start-menu entry, a window without a console and a command line with one")
    check_contents(program)
    use(installed)

    # The shell holds the PDF open, as a viewer would.
    printing = f"{PureWindowsPath(exe)} print earlier.delve --set crawl -o held.pdf >> held.pdf"
    output(wine.inside("sh", "-c", "printf earlier > held.pdf"))
    said = output(wine.command("cmd", "/c", printing), status=1)
    assert "another program has it open" in said, said
    assert (installed.folder / "held.pdf").read_text() == "earlier"
    output(wine.inside("sh", "-c", WHILE_RUNNING, "both", exe, setup), status=2)
    passed("left a locked PDF whole, and would not upgrade a running program")

    double_click = wine.command(*wine.opener(".delve", f"C:/{FOLDER}/{PROJECT}"))
    with window(double_click, display, Path(PROJECT).stem, "windows-project") as seconds:
        passed(f"the command registered for .delve had the window up after {seconds:.2f} s")
    assert not list(wine.drive.rglob("deckdelve.log")), "the window logged a fault"

    shutil.copy(installed.folder / PROJECT, program / "kept here.delve")
    output(wine.command(f"C:/{PROGRAM}/uninstall.exe", "/S"))
    assert [path.name for path in program.iterdir()] == ["kept here.delve"]
    assert not list(wine.drive.rglob("Deckdelve*.lnk"))
    for key in (LISTING, r"HKCU\Software\Classes\.delve"):
        wine.registry(key, status=1)
    assert (installed.folder / PROJECT).exists()
    assert list(wine.drive.glob(f"users/{USER}/AppData/Local/Deckdelve/backups/*/*.delve"))
    passed("uninstalled, and left the projects and backups")


def _subsystem(program: Path) -> int:
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    return int(struct.unpack_from("<H", data, header + 92)[0])
