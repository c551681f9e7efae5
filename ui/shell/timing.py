"""Calls that wait: for the event loop, or for a pause in typing."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

PAUSE_MS = 600
LONGEST_MS = 2000


def soon(owner: QObject, call: Callable[[], object]) -> None:
    """Once the event loop is back, unless `owner` has gone.

    `QTimer.singleShot` can do that too, but PySide then drops whatever `call` raises.
    """
    timer = QTimer(owner, singleShot=True, interval=0)
    timer.timeout.connect(timer.deleteLater)
    timer.timeout.connect(call)
    timer.start()


class TypingPause(QObject):
    """Calls `store` when typing pauses, and every two seconds while it does not."""

    def __init__(self, owner: QObject, store: Callable[[], object]) -> None:
        super().__init__(owner)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._longest = QTimer(self, singleShot=True, interval=LONGEST_MS)
        for timer in (self._pause, self._longest):
            timer.timeout.connect(self.stop)
            timer.timeout.connect(store)

    @property
    def waiting(self) -> bool:
        return self._pause.isActive()

    def typed(self) -> None:
        self._pause.start()
        if not self._longest.isActive():
            self._longest.start()

    def stop(self) -> None:
        self._pause.stop()
        self._longest.stop()
