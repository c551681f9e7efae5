import io
import json
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cards.games import games_offering
from cards.games.spec import Offer
from cards.store import Project
from manager.campaign import Session
from tests.manager.campaign.playing import play_on

both_games = pytest.mark.parametrize("game", games_offering(Offer.REFEREE))


@pytest.fixture
def play(deckdelve, project_file, monkeypatch):
    def command(game, *lines, more=("--seed", 4, "--json"), campaign="Tuesdays"):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return deckdelve("play", project_file, "--set", game, "--campaign", campaign, *more)

    return command


def shown(ran):
    assert (ran.status, ran.err) == (0, "")
    return [json.loads(line) for line in ran.out.splitlines()]


def line_of(session):
    return {"state": session.game.position(), "legal": session.game.legal()}


def rehearsed(project_file, game, steps):
    """Random answers, and what is printed before the first and after each."""
    with Project.open(project_file) as project:
        session = Session.try_game(project.sets.named(game), {}, seed=4)
    answers, lines = play_on(session, steps, seed=4), []
    for step in range(len(answers) + 1):
        session.go_to(step)
        lines.append(json.loads(json.dumps(line_of(session))))
    return answers, lines


@both_games
def test_it_prints_a_line_at_the_start_and_after_each_and_resumes(play, project_file, game):
    answers, lines = rehearsed(project_file, game, 12)
    assert shown(play(game, *answers[:8], "undo")) == [*lines[:9], lines[7]]
    assert shown(play(game, "redo", *answers[8:], more=("--seed", 99, "--json"))) == lines[7:]


@both_games
def test_an_illegal_line_adds_an_error_and_changes_nothing(play, game):
    bad = ("dance", "", "undo", "redo", "correct", "correct dance", "x" * 5000, "\x00")
    first, *rest = shown(play(game, *bad))
    assert len(rest) == len(bad)
    for line in rest:
        assert line.pop("error")
        assert line == first


def test_a_finished_game_has_no_legal_lines_and_the_next_run_starts_another(play):
    start = ("hero hero-delver", "free item-short-sword")
    first, *_, over, refused = shown(play("crawl", *start, "correct set hero hp 0", "move n"))
    assert (over["legal"], over["state"]["status"]) == ([], "lost")
    assert "over" in refused["error"]
    assert shown(play("crawl")) == [first]


def test_a_scripted_campaign_is_played_from_its_first_chapter(play):
    [line] = shown(play("crawl", campaign="歪壶酒馆的地窖"))
    assert line["legal"] == ["hero Wren the Delver"]


def test_without_json_a_person_is_told_what_happened_and_what_can_be_typed(play):
    ran = play("crawl", "\ufeffhero Wren the Delver\r", "dance", more=())
    assert "Wren the Delver goes down" in ran.out
    assert "  free Short Sword" in ran.out
    assert "“dance”" in ran.err


@pytest.mark.parametrize(
    ("game", "campaign", "more", "cause"),
    [
        ("chess", "Tuesdays", (), "no set “chess”"),
        ("crawl", " ", (), "needs a name"),
        ("brawl", "Tuesdays", ("--players", 7), "7"),
        ("brawl", "Tuesdays", ("--difficulty", "cosy"), "cosy"),
    ],
)
def test_a_game_that_cannot_start_says_why_and_leaves_the_file(
    play, project_file, game, campaign, more, cause
):
    before = project_file.read_bytes()
    ran = play(game, campaign=campaign, more=(*more, "--json"))
    assert (ran.status, ran.out) == (1, "")
    assert cause in ran.err
    assert project_file.read_bytes() == before


@both_games
def test_a_process_killed_at_random_points_resumes_exactly(play, project_file, game):
    answers, lines = rehearsed(project_file, game, 70)
    command = [sys.executable, "-m", "ui.cli", "play", project_file, "--set", game]
    command += ["--campaign", "Tuesdays", "--seed", "4", "--json"]
    luck, reached = random.Random(game), 0
    for _ in range(3):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, cwd=Path(__file__).parents[3], **pipes) as process:
            assert json.loads(process.stdout.readline()) == lines[reached]
            process.stdin.write("".join(f"{a}\n" for a in answers[reached:][:20]).encode())
            process.stdin.flush()
            for _ in range(luck.randint(1, 8)):
                process.stdout.readline()
                reached += 1
            time.sleep(luck.uniform(0, 0.02))
            process.kill()
            reached += process.stdout.read().count(b"\n")
        with Project.open(project_file) as project:
            campaign = project.campaigns.find(f"starter-{game}", "Tuesdays")
            [record] = project.sessions.of(campaign.id)
        # All that was shown is kept. One more step may have been stored, and not yet shown.
        assert record.at in (reached, reached + 1)
        reached = record.at
    assert shown(play(game, *answers[reached:])) == lines[reached:]
