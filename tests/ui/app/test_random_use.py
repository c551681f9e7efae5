"""Hundreds of ordinary things, done at random in the whole window.

`DECKDELVE_WANDER="SEED STEPS [SECONDS]"` chooses another walk. Work in the background and the
games' own dice make two walks of one seed drift apart, so a fault comes with its last steps.
"""

import math
import os
import shutil
import sys
import time

from PySide6.QtGui import QDesktopServices

from cards.starter.project import create_project
from cards.store import Project
from manager.balance import workers
from tests.decks import duel
from tests.ui.app.wandering import PLACES, STAY, Wanderer
from ui.app.collector import Collector
from ui.app.window import MainWindow

SEED, STEPS, *LIMIT = map(int, os.environ.get("DECKDELVE_WANDER", "1 200").split())
SHEETS = ("back-text.csv", "no-header.csv", "rich-text.xlsx", "tab-per-class.xlsx", "cards.json")


def test_random_use_meets_no_internal_error_and_loses_nothing(qtbot, tmp_path, data, monkeypatch):
    files = shutil.copytree(data / "inputs", tmp_path / "files")
    shutil.copytree(data / "field/art", files / "art")
    for name in SHEETS:
        shutil.copy(data / "field" / name, files)
    create_project(files / "start.delve")
    with Project.open(files / "start.delve") as project:
        project.sets.save(duel())
    qtbot.addWidget(window := MainWindow())
    window.resize(1280, 720)
    window.show()
    Collector(window)
    # Even a short walk goes everywhere.
    user = Wanderer(window, SEED, files, stay=min(STAY, STEPS // len(PLACES) // 2))
    monkeypatch.setattr(sys, "excepthook", user.caught)
    # Whatever it clicks or types, it opens no link, calls no cluster and starts no process.
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)
    monkeypatch.setattr(workers, "_cluster", lambda address: workers.start_workers(1))
    monkeypatch.setattr(workers, "MAX_JOBS", 1)
    end = time.monotonic() + (LIMIT[0] if LIMIT else math.inf)

    user.wander(lambda steps: steps < STEPS and time.monotonic() < end)

    print(f"Seed {SEED}: {len(user.done)} steps")
    opened = window.opened
    window.close()
    assert not user.faults, "\n\n".join(user.faults.values())
    if opened:
        with Project.open(opened.project.path) as project:
            assert tuple(project.sets.all()) == opened.sets
