"""Compiles the engines' inner loops with mypyc. Where that fails, they run as plain Python.

python -m installer.compiling    makes build/compiled, a compiled copy for the tests
"""

import ast
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

from installer.environment import ROOT
from installer.records import Fields, fields_by_class, spelled_out
from installer.tools import BUILD, emptied

# What a simulated game runs at every step, by folder. More costs minutes, and gains nothing.
_COMPILED = {
    "engine": "agenda catalog dice events game kernel lab lookahead verbs",
    "abilities": "common compiling rulebook running state statuses worth",
    "games/crawl": "catalog game lab",
    "games/crawl/abilities": "piece_effects readings",
    "games/crawl/board": "layouts routes sight squares",
    "games/crawl/bot": "errands ground judge paths player powers worth",
    "games/crawl/rules": "ability_events chapter chosen combat effects events floors harm hero"
    " monsters rounds shop slots state stats steps",
    "games/brawl": "catalog game lab thrower",
    "games/brawl/abilities": "effects holding prices readings throw_effects",
    "games/brawl/bot": "fight judge magic odds player shop worth",
    "games/brawl/events": "fight journey",
    "games/brawl/rules": "chapter damage effects fight fight_actions gear harm journey merchant"
    " modifiers piles play slots state steps throwing victory",
}
MODULES = tuple(
    f"manager/{folder}/{name}.py" for folder, names in _COMPILED.items() for name in names.split()
)
# The C compiler's levels of optimisation.
_QUICKEST_CODE, _QUICKEST_BUILD = 3, 0
_READ = ("cards", "manager", "installer")


def build(work: Path, level: int = _QUICKEST_CODE) -> list[Path]:
    """Gives the extension modules, as paths within `work`. Raises `CalledProcessError`."""
    for package in ("cards", "manager"):
        for path in (ROOT / package).rglob("*.py"):
            name, source = path.relative_to(ROOT).as_posix(), path.read_text(encoding="utf-8")
            (work / name).parent.mkdir(parents=True, exist_ok=True)
            staged = spelled_out(source, _records_known_to(source)) if name in MODULES else source
            (work / name).write_text(staged, encoding="utf-8")
    setup = ROOT / "installer" / "mypyc_setup.py"
    subprocess.run([sys.executable, "-P", setup, str(level), *MODULES], cwd=work, check=True)
    built = (path for path in (work / "manager").rglob("*") if path.suffix in (".so", ".pyd"))
    return sorted(path.relative_to(work) for path in built)


def _records_known_to(source: str) -> dict[str, Fields]:
    """The module's own dataclasses, and those that it takes from a compiled module."""
    known = fields_by_class(source)
    for node in ast.parse(source).body:
        if isinstance(node, ast.ImportFrom):
            name = f"{(node.module or '').replace('.', '/')}.py"
            if name in MODULES:
                theirs = fields_by_class((ROOT / name).read_text(encoding="utf-8"))
                known |= {
                    each.name: theirs[each.name] for each in node.names if each.name in theirs
                }
    return known


def compiled_copy(level: int = _QUICKEST_CODE) -> Path:
    """The project as it is now, compiled, to test or to time. Compiles only after a change."""
    sources = sorted(path for name in _READ for path in (ROOT / name).rglob("*.py"))
    digest = hashlib.sha256(b"".join([sys.version.encode(), *map(Path.read_bytes, sources)]))
    work, copy = BUILD / "compiling", emptied(BUILD / "compiled")
    done = work / f"{level}-{digest.hexdigest()}"
    if not done.exists():
        done.write_text("\n".join(map(str, build(emptied(work), level))))
    for name in (*_READ, "printing", "ui", "tests", "docs"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", copy)
    for name in done.read_text().splitlines():
        shutil.copy(work / name, copy / name)
    return copy


if __name__ == "__main__":
    compiled_copy(_QUICKEST_BUILD)
