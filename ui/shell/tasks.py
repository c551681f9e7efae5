"""Long work, off the window's thread, with progress and a way to stop it."""

import queue
import threading
import weakref
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from cards.messages import InputError, tr
from cards.progress import Cancelled, Progress, waiting
from ui.shell.dialogs import show_error
from ui.shell.input_priority import InputPriority
from ui.shell.timing import soon
from ui.shell.widgets import button, label, row

POLL_MS = 15

_workers: "weakref.WeakSet[_Worker]" = weakref.WeakSet()


class _Worker(threading.Thread):
    """Touches no Qt object, so the window may delete its task at any time."""

    def __init__(self, work: Callable[[Progress], object]) -> None:
        super().__init__(daemon=True)
        self._work: Callable[[Progress], object] | None = work
        self._wait = InputPriority.of_app().wait
        self.stopped = False
        self.posted: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self.reached: tuple[int, int] | None = None
        self.result: object = None
        self.error: BaseException | None = None

    def run(self) -> None:
        assert self._work
        waiting.set(self._wait)
        try:
            self.result = self._work(self._progress)
        except Cancelled:
            # Kept with its traceback, it would hold all that the work had made.
            self.stopped = True
        except BaseException as error:
            self.error = error

    def stop(self) -> None:
        # No lock: Qt may call this while Python is collecting garbage.
        self.stopped = True

    def forget_work(self) -> None:
        """Called on the window's thread, since the work may be what keeps a widget alive."""
        self._work = None

    def _progress(self, done: int, total: int) -> None:
        self._wait()
        if self.stopped:
            raise Cancelled
        self.reached = done, total


class Task(QObject):
    """Runs `work(progress)` once the event loop is back, then `done(result)` on this thread.

    An `InputError` goes to `failed`, or else to a dialog. After `cancel` neither is called.
    Deleting the parent cancels the task.
    """

    progressed = Signal(int, int)
    # However it ended.
    ended = Signal()

    def __init__(
        self,
        parent: QWidget,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object] | None = None,
        failed: Callable[[InputError], object] | None = None,
    ) -> None:
        super().__init__(parent)
        self.running = True
        self._done, self._failed = done, failed or partial(show_error, parent)
        self._worker = worker = _Worker(work)
        self._shown: tuple[int, int] | None = None
        _workers.add(worker)
        self.destroyed.connect(lambda: worker.stop())
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._look)
        self._poll.start()
        soon(self, self._look)

    def cancel(self) -> None:
        self._worker.stop()

    def post(self, call: Callable[[], object]) -> None:
        """For the work to show results so far: `call` is run on the window's thread."""
        self._worker.posted.put(call)

    def _look(self) -> None:
        worker = self._worker
        if not self.running:
            return
        if worker.ident is None and not worker.stopped:
            worker.start()
        over = not worker.is_alive()
        while not worker.posted.empty() and not worker.stopped:
            worker.posted.get()()
        if worker.reached and worker.reached != self._shown:
            self._shown = worker.reached
            self.progressed.emit(*self._shown)
        if over and self.running:
            self._end()

    def _end(self) -> None:
        worker = self._worker
        self.running = False
        self._poll.stop()
        worker.forget_work()
        self.ended.emit()
        self.deleteLater()
        error = worker.error
        if error and not isinstance(error, InputError):
            raise error
        if worker.stopped:
            return
        if isinstance(error, InputError):
            self._failed(error)
        elif self._done:
            self._done(worker.result)


def stop_tasks() -> None:
    """Cancels all work and waits for it, so that the project can be closed under it."""
    workers = list(_workers)
    for worker in workers:
        worker.stop()
    for worker in workers:
        if worker.is_alive():
            worker.join()


class TaskBar(QWidget):
    """Shows a task's progress beside a Cancel button, and hides when there is none."""

    def __init__(self) -> None:
        super().__init__()
        self._task: Task | None = None
        self._title, self._bar = label(role="muted"), QProgressBar()
        self.cancel_button = button(tr("Cancel"), self.cancel)
        self.setLayout(row(self._title, (self._bar, 1), self.cancel_button))
        self.hide()

    @property
    def doing(self) -> str | None:
        """The title of the work under way, unless the user has cancelled it."""
        wanted = self._task and self._task.running and self.cancel_button.isEnabled()
        return self._title.text() if wanted else None

    def follow(self, task: Task, title: str) -> None:
        self._task = task
        self._title.setText(title)
        self._bar.setRange(0, 0)
        self.cancel_button.setEnabled(True)
        task.progressed.connect(self._advance)
        task.ended.connect(self._ended)
        self.show()

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self.cancel_button.setEnabled(False)

    def _advance(self, done: int, total: int) -> None:
        if self.sender() is self._task:
            self._bar.setRange(0, total)
            self._bar.setValue(done)

    def _ended(self) -> None:
        if self._task and not self._task.running:
            self._task = None
            self.hide()
