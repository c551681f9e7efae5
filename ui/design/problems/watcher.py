"""Keeps a set's problems up to date, in the pauses between edits."""

import threading
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from cards.card_set import CardSet
from cards.messages import InputError
from cards.model import Assets, Finding, Severity
from cards.progress import Progress
from manager.check import Checker, Problem
from ui.shell import Task

PAUSE_MS = 300


class Watcher(QObject):
    changed = Signal()

    def __init__(self, parent: QWidget, assets: Assets) -> None:
        super().__init__(parent)
        self._parent = parent
        self._checker = Checker(assets)
        # A cancelled check may still be on its last card when the next one starts.
        self._turn = threading.Lock()
        self._task: Task | None = None
        self.card_set = CardSet("")
        self.problems: list[Problem] = []
        # The problems are those of `card_set`, and all of them.
        self.finished = True
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._start)

    def show_set(self, card_set: CardSet) -> None:
        if card_set is not self.card_set:
            if card_set.id != self.card_set.id:
                self.problems = []
            self.card_set, self.finished = card_set, False
            self.changed.emit()
        self.stand_aside()

    def stand_aside(self) -> None:
        """Stops for a moment. What has been checked so far is kept."""
        self.stop()
        if not self.finished:
            self._pause.start()

    def stop(self) -> None:
        self._pause.stop()
        if self._task is not None:
            self._task.cancel()
            self._task = None

    def _start(self) -> None:
        work = partial(self._check, self.card_set, not self.problems)
        self._task = Task(self._parent, work, self._found, self._failed)

    def _check(self, card_set: CardSet, first: bool, progress: Progress) -> list[Problem]:
        task = self._task
        with self._turn:
            if first and task is not None:
                # The rules answer at once, but laying out a large set takes a while.
                task.post(partial(self._show, self._checker.playability(card_set, progress)))
            return self._checker.problems(card_set, progress)

    def _show(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.changed.emit()

    def _found(self, problems: list[Problem]) -> None:
        self._task, self.finished = None, True
        self._show(problems)

    def _failed(self, error: InputError) -> None:
        self._found([Problem(Finding(Severity.ERROR, "unchecked", error))])
