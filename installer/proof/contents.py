"""What an installed program's folder must hold."""

import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

from installer.compiling import MODULES
from installer.environment import ROOT
from installer.proof.installed import Installed, passed
from installer.proof.smoke import PROJECT

LICENCES = {
    *("Python", "Qt", "LGPL-3", "GPL-3", "reportlab", "pillow", "PyYAML", "xlfmt", "uharfbuzz"),
    *("HarfBuzz", "resvg_py", "Rust-crates", "Game-icons", "Lato", "Noto-Emoji"),
}
# Each folder of the source, and where its data is in the program.
PLACES = {name: name for name in ("cards", "manager", "printing", "ui")} | {"docs": "ui/app/manual"}


def check_contents(program: Path) -> None:
    files = next(path for path in program.rglob("cards/assets/fonts")).parents[2]
    wanted = [
        Path(place) / path.relative_to(ROOT / folder)
        for folder, place in PLACES.items()
        for path in (ROOT / folder).rglob("[!.]*.*")
        if path.suffix not in (".py", ".pyc")
    ]
    assert not (missing := [path for path in wanted if not (files / path).exists()]), missing
    if list(files.glob("manager/compiled__mypyc.*")):
        assert [name for name in MODULES if not list(files.glob(f"{name[:-3]}.*"))] == []
    licences = files / "cards" / "assets" / "licences"
    found = {path.stem for path in licences.glob("*.txt")}
    assert found >= LICENCES, LICENCES - found
    assert "tiny-skia" in (licences / "resvg_py.txt").read_text(encoding="utf-8")
    assert not list(program.rglob("*readline*")), "GNU readline is GPL"
    passed(f"carries {len(wanted)} fonts, pages and other files, and {len(found)} licences")


def check_compiled(installed: Installed, program: Sequence[str | Path]) -> None:
    """On Linux, whose loader tells what it loads. `program` runs it with `LD_DEBUG=files`."""
    for game in ("crawl", "brawl"):
        words = ("simulate", PROJECT, "--set", game, "--games", "5", "--jobs", "1")
        ran = subprocess.run(
            [*program, *words], cwd=installed.folder, capture_output=True, check=True
        )
        loaded = set(re.findall(r"calling init: .*/manager/([\w/]+)\.", ran.stderr.decode()))
        # One library holds all the code. The loader sees only the modules that plain code imports.
        assert loaded >= {"compiled__mypyc", "engine/kernel", f"games/{game}/lab"}, loaded
    passed("simulated both games on the compiled engines")
