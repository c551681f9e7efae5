"""Whatever a release stored still opens, whole."""

import json
import shutil

import pytest

from cards.store import Project
from cards.store.migrations import newest_format
from manager.campaign import open_session
from tests.printing.reading import close_pdfs, pdf_text
from tests.tools.format_sample import FOLDER, contents


@pytest.fixture(params=range(1, newest_format() + 1))
def sample(request):
    return FOLDER / f"format-{request.param}.delve"


@pytest.fixture
def copy(sample, tmp_path):
    return shutil.copy(sample, tmp_path / "old.delve")


def assert_within(stored, found, place=""):
    """A later release may add keys, and may lose none."""
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert_within(value, found[key], f"{place}.{key}")
    elif isinstance(stored, list):
        for index, pair in enumerate(zip(stored, found, strict=True)):
            assert_within(*pair, f"{place}[{index}]")
    else:
        assert found == stored, place


def test_it_holds_all_that_it_held(sample, copy):
    with Project.open(copy) as project:
        assert_within(json.loads(sample.with_suffix(".json").read_bytes()), contents(project))


def test_its_cards_print_with_their_art_and_template(deckdelve, copy, tmp_path):
    ran = deckdelve("print", copy, "--set", "我的 deck", "--lang", "zh", "-o", tmp_path / "a.pdf")
    assert (ran.status, ran.err) == (0, "")
    assert pdf_text(tmp_path / "a.pdf").count("黄昏") == 2
    assert b"/Subtype /Image" in (tmp_path / "a.pdf").read_bytes()
    close_pdfs()


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_its_half_played_session_undoes_redoes_and_plays_on(copy, game):
    with Project.open(copy) as project:
        [campaign] = (each for each in project.campaigns.all() if each.game == game)
        [record] = project.sessions.of(campaign.id)
        session = open_session(project, record.id)
        assert all(entry.sentences() for entry in session.log(1, 1))
        for _ in range(session.at):
            session.undo()
        for _ in range(session.last):
            session.redo()
        stored = session.last
        for _ in range(10):
            session.act(hint) if (hint := session.hint()) else session.leave_to_chance()
        assert session.at == stored + 10
