"""`deckdelve campaigns`, and `deckdelve play` through a story."""

import io
import json
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cards.store import Project
from manager.campaign import open_session, playthrough
from tests.manager.campaign.stories import begin, say, set_gold, start, to_the_brink

CAMP = ("reward 1", "learn 1 1", "buy 1 1", "done", "choose 2")


@pytest.fixture
def play(deckdelve, project_file, monkeypatch):
    def command(game, *lines, more=("--json",), campaign="Ours"):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return deckdelve("play", project_file, "--set", game, "--campaign", campaign, *more)

    return command


def at_the_brink(path, game):
    """Gives the line that wins the first chapter."""
    with Project.open(path) as project, project.database.writing():
        session = start(project, begin(project, game))
        line = to_the_brink(session)
        set_gold(session, 20)
    return line


def ours(deckdelve, path, game):
    [found] = (
        c for c in deckdelve("campaigns", path, "--set", game, "--json").json if c["name"] == "Ours"
    )
    return found


def test_play_goes_through_the_camp_and_the_next_run_starts_with_that_party(
    play, deckdelve, project_file
):
    line = at_the_brink(project_file, "crawl")
    before = ours(deckdelve, project_file, "crawl")
    assert (before["set"], before["party"]) == ("crawl", [])
    assert [(c["title"], c["status"], c["next"]) for c in before["chapters"]][:2] == [
        ("Gate", "open", ["River", "Hill"]),
        ("River", "locked", ["Cell"]),
    ]
    shown = [json.loads(each) for each in play("crawl", line, "choose 1", *CAMP).out.splitlines()]
    assert [(each["state"]["status"], each["state"]["asking"]) for each in shown[1:]] == [
        *[("playing", "reward")] * 2,
        *[("playing", "camp")] * 3,
        ("playing", "path"),
        ("won", None),
    ]
    assert ["error" in each for each in shown] == [False, False, True, *[False] * 5]
    assert (shown[-2]["legal"], shown[-1]["legal"]) == (["choose 1", "choose 2"], [])
    after = ours(deckdelve, project_file, "crawl")
    assert [c["status"] for c in after["chapters"]] == ["won", "missed", "open", "missed"]
    assert after["achievements"] == ["Through the gate"]
    [member] = after["party"]
    assert "not open" in play("crawl", more=("--chapter", "river")).err
    hero = json.loads(play("crawl").out)["state"]["hero"]
    same = ("card", "gold", "max_hp", "skill", "damage", "armor", "red", "blue")
    assert [hero[key] for key in same] == [member[key] for key in same]
    assert (len(hero["items"]), hero["abilities"]) == (len(member["gear"]), ["tough(2)"])


def test_a_person_reads_the_story_the_objective_and_the_camp(play, deckdelve, project_file):
    out = play("brawl", at_the_brink(project_file, "brawl"), "reward 1", more=()).out
    for words in ("Beat the boss.", "It opens.", "Choose one reward.", "Learn Tough (2) (3 gold)"):
        assert words in out
    poor = play("brawl", "correct set gold 0", more=()).out
    assert "Learn Tough (2) (3 gold): That costs 3 gold, and the party has 0." in poor
    listed = deckdelve("campaigns", project_file).out
    assert "Ours (brawl)\n  Gate: won\n  River: locked" in listed


def test_a_new_campaign_plays_the_story_that_is_named(play, deckdelve, project_file):
    at_the_brink(project_file, "crawl")
    assert "A gate." in play("crawl", campaign="Fork", more=()).out
    assert "A gate." in play("crawl", campaign="B", more=("--story", "Fork")).out
    assert "A gate." not in play("crawl", campaign="C", more=()).out
    for campaign, story, cause in (("D", "Spoon", "not one of"), ("C", "Fork", "does not play")):
        ran = play("crawl", campaign=campaign, more=("--story", story))
        assert (ran.status, cause in ran.err) == (1, True)


def test_a_released_campaign_is_listed_as_a_line_that_carries_nothing(deckdelve, data, tmp_path):
    path = shutil.copy(data / "formats" / "format-1.delve", tmp_path / "old.delve")
    for found in deckdelve("campaigns", path, "--json").json:
        titles = [chapter["title"] for chapter in found["chapters"]]
        assert [c["status"] for c in found["chapters"]] == ["open", "locked", "locked"]
        assert [c["next"] for c in found["chapters"]] == [titles[1:2], titles[2:], []]
        assert (found["party"], found["story"]) == ([], None)


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_a_process_killed_across_a_chapters_end_gives_each_reward_once(
    project_file, tmp_path, game
):
    lines = [at_the_brink(project_file, game), *CAMP]

    def where(project):
        campaign = project.campaigns.find(f"starter-{game}", "Ours")
        [record] = project.sessions.of(campaign.id)
        return record, playthrough(project, campaign).progress

    with Project.open(shutil.copy(project_file, tmp_path / "calm.delve")) as project:
        record, progress = where(project)
        first, session, wanted = record.at, open_session(project, record.id), [progress]
        for line in lines:
            say(session, line)
            wanted.append(where(project)[1])
    assert len({repr(each) for each in wanted}) >= 6

    command = [sys.executable, "-m", "ui.cli", "play", project_file, "--set", game, "--json"]
    luck, reached = random.Random(game), 0
    # The kills come as the winning step is stored, in the middle of the camp, and at its end.
    for awaited in (0, 3, len(lines)):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        root = Path(__file__).parents[3]
        with subprocess.Popen([*command, "--campaign", "Ours"], cwd=root, **pipes) as process:
            process.stdout.readline()
            process.stdin.write(
                "".join(f"{line}\n" for line in lines[reached:][: awaited + 1]).encode()
            )
            process.stdin.flush()
            told = len([process.stdout.readline() for _ in lines[reached:][:awaited]])
            time.sleep(luck.uniform(0, 0.03))
            process.kill()
            told += process.stdout.read().count(b"\n")
        with Project.open(project_file) as project:
            record, progress = where(project)
        assert record.at - first in (reached + told, reached + told + 1)
        reached = record.at - first
        assert progress == wanted[reached]
    assert not record.under_way


def test_play_starts_a_released_campaigns_next_chapter(play, project_file):
    with Project.open(project_file) as project:
        [campaign] = (each for each in project.campaigns.all() if each.game == "crawl")
    ran = play("crawl", campaign=campaign.name.main)
    assert (ran.status, json.loads(ran.out)["legal"]) == (0, ["hero Wren the Delver"])
    with Project.open(project_file) as project:
        assert project.sessions.of(campaign.id)[0].chapter_id == campaign.chapters[0].id
