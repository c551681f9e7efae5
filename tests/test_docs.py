"""The manual's links lead somewhere, and its commands run."""

import re
import shlex
from pathlib import Path

import pytest

from ui.app.help import GUIDE
from ui.cli.main import COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
CHINESE = [page for page in PAGES if page.parent.name == "zh"]


def read(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_and_named_source_files_exist(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
    for path in re.findall(
        r"`((?:cards|manager|printing|ui|tests|installer)/[a-z_/.]+)`", read(page)
    ):
        assert (ROOT / path).exists(), path


@pytest.mark.parametrize("page", CHINESE, ids=lambda page: page.name)
def test_a_chinese_page_has_the_headings_of_its_english_page(page):
    """Help finds an English anchor in the translation by its place."""
    english, chinese = (
        re.findall(r"^#+ ", read(p), re.M) for p in (page.parents[1] / page.name, page)
    )
    assert chinese == english


def test_every_page_for_users_is_in_chinese_too():
    assert set(GUIDE) <= {page.stem for page in CHINESE}


def test_the_readme_lists_every_page():
    assert [p.name for p in (ROOT / "docs").glob("*.md") if p.name not in read(PAGES[0])] == []


def test_every_option_that_the_manual_names_exists(deckdelve):
    offered = "".join(deckdelve(command, "--help").out for command in COMMANDS)
    named = {
        option for page in PAGES for option in re.findall(r"(?<![\w-])--[a-z][a-z-]+", read(page))
    }
    for_developers = {"--test", "--test-compiled", "--lint", "--benchmark"}
    assert named - set(re.findall(r"--[a-z-]+", offered)) == for_developers


@pytest.mark.parametrize("page", ["README.md", "docs/commands.md"])
def test_the_examples_run(deckdelve, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = re.findall(
        r"^(?:deckdelve|python3 installer/run\.py) ([a-z].*)", read(ROOT / page), re.M
    )
    assert len(lines) >= 3
    for line in lines:
        ran = deckdelve(*shlex.split(line, comments=True))
        assert ran.status == 0, (line, ran.err)
