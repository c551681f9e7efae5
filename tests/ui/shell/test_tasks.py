import threading
import time
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLineEdit

from cards.messages import InputError, msg
from cards.progress import give_way
from tests.ui.driving import click
from ui.shell import Task, TaskBar, input_priority, soon, tasks


@pytest.fixture
def bar(qtbot):
    qtbot.addWidget(made := TaskBar())
    return made


def endless(stopped):
    def work(progress):
        try:
            while True:
                progress(1, 2)
                time.sleep(0.002)
        finally:
            stopped.set()

    return work


def test_work_runs_off_the_windows_thread_and_its_results_come_back_on_it(qtbot, bar):
    got, main = [], threading.current_thread()

    def work(progress):
        task.post(lambda: got.append(("so far", threading.current_thread() is main)))
        return threading.current_thread() is main

    task = Task(bar, work, lambda result: got.append((result, threading.current_thread() is main)))
    qtbot.waitUntil(lambda: not task.running)
    assert got == [("so far", True), (False, True)]


def test_cancel_stops_the_work_and_hides_the_bar(qtbot, bar):
    stopped, got = threading.Event(), []
    task = Task(bar, endless(stopped), got.append)
    bar.follow(task, "Working")
    qtbot.waitSignal(task.progressed).wait()
    click(bar, "Cancel")
    qtbot.waitUntil(bar.isHidden)
    assert stopped.is_set()
    assert got == []


def test_deleting_the_owner_stops_the_work(qtbot):
    stopped, owner = threading.Event(), TaskBar()
    qtbot.waitSignal(Task(owner, endless(stopped)).progressed).wait()
    owner.deleteLater()
    qtbot.waitUntil(stopped.is_set)
    assert stopped.is_set()


def test_a_users_error_is_shown_as_plain_words(qtbot, bar, dialogs):
    def work(progress):
        raise InputError(msg("{file} does not exist.", file="<b>deck</b>"))

    dialogs.press("Close")
    Task(bar, work)
    qtbot.waitUntil(lambda: bool(dialogs.said))
    assert "<b>deck</b> does not exist." in dialogs.said[0]


def test_a_fault_is_not_swallowed(qtbot, bar):
    task = Task(bar, lambda progress: 1 / 0)
    with qtbot.captureExceptions() as caught:
        qtbot.waitUntil(lambda: not task.running)
    assert [kind for kind, *_ in caught] == [ZeroDivisionError]


def test_a_call_that_waits_for_the_event_loop_loses_no_error(qtbot, bar):
    with qtbot.captureExceptions() as caught:
        soon(bar, lambda: 1 / 0)
        qtbot.waitUntil(lambda: bool(caught))
    assert [kind for kind, *_ in caught] == [ZeroDivisionError]


def test_the_error_of_work_that_ends_at_once_is_not_lost(qtbot, bar, monkeypatch):
    def nothing_found(result):
        raise InputError(msg("{file} does not exist.", file="art"))

    monkeypatch.setattr(tasks._Worker, "is_alive", lambda worker: worker.join())
    with qtbot.captureExceptions() as caught:
        task = Task(bar, lambda progress: None, nothing_found)
        qtbot.waitUntil(lambda: not task.running)
    monkeypatch.undo()
    assert [kind for kind, *_ in caught] == [InputError]


def test_no_source_uses_the_timer_that_drops_errors():
    sources = Path(tasks.__file__).parents[1].rglob("*.py")
    assert [p.name for p in sources if "singleShot(" in p.read_text(encoding="utf-8")] == []


def test_work_stands_still_while_a_key_is_handled_but_not_for_ever(qtbot, monkeypatch):
    monkeypatch.setattr(input_priority, "PATIENCE_SECONDS", 1)
    steps, counts, over = [], [], threading.Event()

    def work(progress):
        while not over.wait(0.001):
            give_way()
            steps.append(None)

    def handle_slowly():
        before = len(steps)
        time.sleep(0.05)
        counts.append(len(steps) - before)
        while len(steps) < before + 5:
            time.sleep(0.01)

    qtbot.addWidget(line := QLineEdit())
    line.textEdited.connect(handle_slowly)
    Task(line, work)
    line.show()
    line.activateWindow()
    qtbot.waitUntil(lambda: bool(steps) and line.hasFocus())
    qtbot.keyClicks(line, "a")
    over.set()
    # One step may have been under way.
    assert counts in ([0], [1])
