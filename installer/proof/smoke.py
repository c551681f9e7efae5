"""What an installed program must be able to do, on any system."""

import json
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import pypdfium2

from installer.tools import VERSION

FOLDER = "我的 游戏"
PROJECT = "地牢 一.delve"
SHEET = "怪物 表.csv"
ROWS = "名称,数量,描述\r\n骷髅弓箭手,2,从阴影中放出冷箭。\r\n洞穴巨魔,1,每回合恢复一点生命。\r\n"
LICENCES = {"Python", "Qt", "LGPL-3", "GPL-3", "reportlab", "pillow", "Game-icons", "Lato"}


def passed(step: str) -> None:
    print(f"ok: {step}", flush=True)


def output(command: Sequence[str | Path], status: int = 0, cwd: Path | None = None) -> str:
    """What the command printed, on both streams if it is meant to fail."""
    ran = subprocess.run(command, input=b"", capture_output=True, timeout=600, cwd=cwd)
    out, err = ran.stdout.decode(errors="replace"), ran.stderr.decode(errors="replace")
    assert ran.returncode == status, f"{command} gave status {ran.returncode}:\n{out}{err}"
    assert "Traceback" not in err, err
    return out + err if status else out


@dataclass(frozen=True)
class Installed:
    # The whole command that runs `deckdelve` with these words, in `folder`.
    command: Callable[..., Sequence[str | Path]]
    folder: Path

    def run(self, *words: str, status: int = 0) -> str:
        return output(self.command(*words), status, self.folder)

    def imported_names(self) -> list[str]:
        listed = json.loads(self.run("cards", PROJECT, "--set", "怪物", "--json"))
        return [card["name"] for card in listed]

    def use(self) -> None:
        assert self.run("--version").split() == ["deckdelve", VERSION]
        self.run("new", PROJECT)
        assert PROJECT in self.run("new", PROJECT, status=1)
        passed("made a project, and would not overwrite it")

        (self.folder / SHEET).write_bytes(ROWS.encode("gbk"))
        self.run("import", PROJECT, SHEET, "--set", "怪物")
        assert self.imported_names() == ["骷髅弓箭手", "洞穴巨魔"]
        self.run("export", PROJECT, "--set", "怪物", "-o", "导出.xlsx")
        self.run("import", PROJECT, "导出.xlsx", "--set", "怪物")
        assert self.imported_names() == ["骷髅弓箭手", "洞穴巨魔"]
        passed("imported a GBK spreadsheet, and a workbook that it exported")

        self.run("print", PROJECT, "--set", "怪物", "--lang", "zh", "-o", "卡牌.pdf")
        assert self._text("卡牌.pdf").count("骷髅弓箭手") == 2
        self.run("print", PROJECT, "--set", "crawl", "--lang", "zh", "--kit", "-o", "套装.pdf")
        assert "怪物" in self._text("套装.pdf")
        self.run("images", PROJECT, "--set", "怪物", "-o", "图片")
        assert len(list((self.folder / "图片").glob("*.png"))) >= 2
        passed("printed cards, a kit and images in Chinese")

        for game in ("crawl", "brawl"):
            words = ("simulate", PROJECT, "--set", game, "--games", "200", "--seed", "1", "--json")
            one, two = (json.loads(self.run(*words, "--jobs", jobs)) for jobs in "12")
            assert one["games"] == two["games"] == 200
            assert 0 < one["wins"] == two["wins"] < 200
        passed("simulated with two workers, with the figures of one")

    def _text(self, name: str) -> str:
        document = pypdfium2.PdfDocument((self.folder / name).read_bytes())
        return "".join(page.get_textpage().get_text_range() for page in document)


def check_licences(program: Path) -> None:
    found = {path.stem for path in program.rglob("assets/licences/*.txt")}
    assert found >= LICENCES, LICENCES - found
    assert not list(program.rglob("*readline*")), "GNU readline is GPL"
    passed(f"carries {len(found)} licences")
