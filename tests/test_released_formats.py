"""Whatever a release stored still opens, whole."""

import json
import shutil

import pytest

from cards.messages import LANGUAGES
from cards.store import Project, StepKind
from cards.store.migrations import newest_format
from manager.campaign import open_session, playthrough, start_session
from tests.manager.campaign.playing import win
from tests.printing.reading import close_pdfs, pdf_text
from tests.stored import assert_within, read_packed
from tests.tools.format_sample import FOLDER, contents, in_a_chain
from tests.tools.session_sample import FIRST_QUESTIONS, questions, steps_of
from tests.tools.story_sample import told


@pytest.fixture(params=range(1, newest_format() + 1))
def format(request):
    return request.param


@pytest.fixture
def sample(format):
    return FOLDER / f"format-{format}.delve"


@pytest.fixture
def copy(sample, tmp_path):
    return shutil.copy(sample, tmp_path / "old.delve")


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
def test_its_half_played_session_undoes_redoes_and_plays_on(copy, game, format):
    with Project.open(copy) as project:
        [campaign] = (each for each in project.campaigns.all() if each.game == game)
        [record] = project.sessions.of(campaign.id)
        session = open_session(project, record.id)
        assert in_a_chain(session.game) == (format > 1)
        assert all(entry.sentences() for entry in session.log(1, 1))
        for _ in range(session.at):
            session.undo()
        for _ in range(session.last):
            session.redo()
        stored = session.last
        for _ in range(10):
            session.act(hint) if (hint := session.hint()) else session.leave_to_chance()
        assert session.at == stored + 10


@pytest.fixture
def sessions(sample, tmp_path):
    """The format's second sample, and each of its sessions' steps as they were stored."""
    path = sample.with_stem(f"{sample.stem}-sessions")
    with Project.open(shutil.copy(path, tmp_path / "sessions.delve")) as project:
        yield project, read_packed(path.with_suffix(".json.xz"))


def test_every_stored_step_reads_as_it_did(sessions):
    project, held = sessions
    for id, steps in held.items():
        assert_within(steps, list(steps_of(project, project.sessions.get(int(id)))), id)
        for entry in open_session(project, int(id)).log():
            assert all(line.text(code) for line in entry.sentences() for code in LANGUAGES)
    tags = {event["event"] for steps in held.values() for step in steps for event in step["events"]}
    assert len(tags) >= 50


def test_a_session_plays_on_from_every_kind_of_question(sessions, format):
    project, held = sessions
    places = {}
    for id, steps in held.items():
        game = open_session(project, int(id)).cards.game
        places |= {(game, step["asked"]): (id, number) for number, step in enumerate(steps[:-1])}
    assert places.keys() >= {
        (game, kind) for game in FIRST_QUESTIONS for kind in questions(game, format)
    }
    for id, number in places.values():
        timeline = open_session(project, int(id)).timeline()
        timeline.go_to(number)
        branch, steps = timeline.branch(), held[id][number + 1 : number + 9]
        for step, entry in zip(steps, timeline.log(number + 1, number + len(steps)), strict=True):
            if entry.kind is StepKind.CORRECTION:
                branch.correct(step["words"])
            else:
                branch.leave_to_chance() if branch.hint() is None else branch.act(step["words"])
            assert branch.words == step["words"]
            assert_within(step["position"], branch.game.position(), f"{id}, from {number}")


def test_a_campaign_of_format_1_goes_on_in_a_line_with_nothing_carried(tmp_path):
    with Project.open(shutil.copy(FOLDER / "format-1.delve", tmp_path / "old.delve")) as project:
        [campaign] = (each for each in project.campaigns.all() if each.game == "crawl")
        session = open_session(project, project.sessions.of(campaign.id)[0].id)
        session.use_real(dice=False, cards=False)
        session.correct("set hero gold 14")
        win(session)
        assert session.camp is None
        [chapter] = playthrough(project, campaign).course.open
        assert chapter.id == campaign.chapters[1].id
        session = start_session(project, campaign, chapter)
        session.act("hero hero-delver")
        hero, printed = session.game.position()["hero"], session.cards.by_id["hero-delver"]
        assert (hero["gold"], hero["items"]) == (printed.number("gold"), [])


@pytest.mark.parametrize("number", range(2, newest_format() + 1))
def test_its_stories_keep_their_parties_and_go_on_from_each_question(number, tmp_path):
    path = FOLDER / f"format-{number}-stories.delve"
    held = json.loads(path.with_suffix(".json").read_bytes())
    with Project.open(shutil.copy(path, tmp_path / "old.delve")) as project:
        assert_within(held, told(project))
        for campaign in project.campaigns.all():
            assert len({event["event"] for event in held[campaign.game]["events"]}) == 5
            first, _, last = (open_session(project, r.id) for r in project.sessions.of(campaign.id))
            for session, back in ((first, 6), (last, 1)):
                progress = session.camp.progress
                entries = list(session.log(session.at - back + 1))
                session.go_to(session.at - back)
                for entry in entries:
                    is_ruling = entry.kind is StepKind.CORRECTION
                    session.correct(entry.words) if is_ruling else session.act(entry.words)
                assert session.camp.progress == progress
