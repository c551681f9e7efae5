"""The last release, built from its own commit by its own scripts, and work that is done with it."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from installer.environment import ROOT
from installer.proof.installed import Installed, passed
from installer.tools import BUILD, call, emptied

COMMIT, VERSION = "d631514", "0.1.0"
PROJECT = "earlier.delve"
ROWS = "名称,数量,描述\r\n旧日的守卫,3,它还记得上一个版本。\r\n"
GAMES = ("crawl", "brawl")
STEPS = 30


def released(system: str, pattern: str) -> Path:
    """Built once, and kept in the build folder."""
    folder = BUILD / f"release-{VERSION}"
    source, built = folder / "source", folder / f"{system}-is-built"
    if not (source / "installer").exists():
        call("git", "-C", ROOT, "archive", "-o", emptied(folder) / "source.tar", COMMIT)
        call("tar", "-xf", folder / "source.tar", "-C", emptied(source))
        (folder / "roots").symlink_to(BUILD / "roots")
    if not built.exists():
        (BUILD / "roots").mkdir(exist_ok=True)
        scratch = {**os.environ, "DECKDELVE_BUILD": str(folder)}
        call(sys.executable, source / "installer" / "build.py", system, env=scratch)
        built.touch()
    return next((source / "dist").glob(pattern))


class EarlierWork:
    """A project that the release makes, with a set of one's own and two half-played games."""

    def __init__(self, installed: Installed) -> None:
        self._installed = installed
        assert installed.run("--version").split() == ["deckdelve", VERSION]
        installed.run("new", PROJECT)
        (installed.folder / "earlier.csv").write_bytes(ROWS.encode("gbk"))
        installed.run("import", PROJECT, "earlier.csv", "--set", "旧牌")
        self._cards = installed.json("cards", PROJECT)
        self._games = {game: self._play_ahead(game) for game in GAMES}
        for game, (answers, _) in self._games.items():
            self._play(game, answers[: STEPS // 2], "--seed", "1")

    def check(self) -> None:
        """After the upgrade: all is there, and the games go on as the release played them."""
        installed = self._installed
        assert _within(self._cards, installed.json("cards", PROJECT))
        for game, (answers, positions) in self._games.items():
            now = self._play(game, ["undo", "redo", *answers[STEPS // 2 :]])
            before, halfway, *rest = positions[STEPS // 2 - 1 :]
            assert _within([halfway, before, halfway, *rest], now), game
        installed.run("print", PROJECT, "--set", "旧牌", "-o", "earlier.pdf")
        assert installed.text("earlier.pdf").count("旧日的守卫") == 3
        passed(f"opened a project of {VERSION} whole, and played its games on as {VERSION} did")

    def _play(self, game: str, answers: list[str], *options: str) -> list[Any]:
        words = ("play", PROJECT, "--set", game, "--campaign", f"half {game}", "--json", *options)
        said = self._installed.run(*words, typed="".join(f"{each}\n" for each in answers))
        return [json.loads(line) for line in said.splitlines()]

    def _play_ahead(self, game: str) -> tuple[list[str], list[Any]]:
        """The answers of a longer game with the same dice, and the positions around them."""
        words = ("play", PROJECT, "--set", game, "--campaign", f"ahead {game}", "--seed", "1")
        command, pipe = self._installed.command(*words, "--json"), subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as program:
            assert program.stdin
            assert program.stdout
            answers, positions = [], [json.loads(program.stdout.readline())]
            for step in range(STEPS):
                legal = positions[-1]["legal"]
                answers.append(legal[step % len(legal)])
                program.stdin.write(f"{answers[-1]}\n".encode())
                program.stdin.flush()
                positions.append(json.loads(program.stdout.readline()))
                assert "error" not in positions[-1], positions[-1]
            program.communicate()
        return answers, positions


def _within(old: Any, new: Any) -> bool:
    """JSON may gain keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and _within(old[key], new[key]) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_within, old, new))
    return bool(old == new)
