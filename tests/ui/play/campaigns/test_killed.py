"""The window is killed across a chapter's end. Run as a program, this file is that window."""

import subprocess
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from cards.store import Project
from manager.campaign import playthrough
from tests.manager.campaign.stories import begin, set_gold, start, to_the_brink
from tests.ui.driving import click
from ui.app.window import MainWindow


def killed_after(path, campaign, *buttons):
    command = [sys.executable, "-m", __spec__.name, path, campaign.id, *buttons]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[4], **pipes) as window:
        try:
            assert window.stdout.readline().strip() == b"clicked"
        finally:
            window.kill()
    with Project.open(path) as project:
        return playthrough(project, campaign)


def test_a_reward_is_given_once_however_the_window_is_killed(project_file):
    with Project.open(project_file) as project, project.database.writing():
        session = start(project, campaign := begin(project, "crawl"))
        to_the_brink(session)
        set_gold(session, 20)
    found = killed_after(project_file, campaign, "Leave the floor", "To the camp", "Take")
    assert (found.progress.party.gold, len(found.progress.visits)) == (27, 1)
    found = killed_after(project_file, campaign, "Learn (3 gold)", "Break camp", "Go this way")
    [hero] = found.progress.party.members
    assert (found.progress.party.gold, hero.learned) == (24, ("tough(2)",))
    assert [chapter.id for chapter in found.course.open] == ["river"]


if __name__ == "__main__":
    file, campaign_id, *captions = sys.argv[1:]
    app, window = QApplication([]), MainWindow()
    window.show()
    window.open_file(Path(file))
    play = window.show_workspace("play")
    play.lobby.refresh(campaign_id)
    for caption in ("Resume", *captions):
        app.processEvents()
        click(play, caption)
    print("clicked", flush=True)
    sys.stdin.read()
