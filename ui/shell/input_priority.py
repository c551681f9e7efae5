"""A keystroke goes before background work.

Python runs one thread at a time, and each call from Qt into Python waits for its turn. A
keystroke makes a hundred such calls, so other work stands still until it has been painted.
"""

import threading
import time

import shiboken6
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QGuiApplication

# A window that takes longer over a key is waiting for something, perhaps for the work itself.
PATIENCE_SECONDS = 0.1
_TYPING = (QEvent.Type.KeyPress, QEvent.Type.InputMethod)


class InputPriority(QObject):
    """Watches whatever has the keyboard. A filter on the whole application would slow it."""

    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app)
        self._watched: QObject | None = None
        self._clear, self._until = threading.Event(), 0.0
        # Timers fire only once the painting that the key asked for is done.
        self._painted = QTimer(self, singleShot=True, interval=2)
        self._painted.timeout.connect(self._clear.set)
        self._clear.set()
        app.focusObjectChanged.connect(self._watch)
        self._watch(app.focusObject())

    @classmethod
    def of_app(cls) -> "InputPriority":
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        return app.findChild(cls) or cls(app)

    def wait(self) -> None:
        """Called on another thread. It touches nothing of Qt's."""
        if not self._clear.is_set():
            self._clear.wait(self._until - time.monotonic())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _TYPING:
            self._until = time.monotonic() + PATIENCE_SECONDS
            self._clear.clear()
            self._painted.start()
        return False

    def _watch(self, focused: QObject | None) -> None:
        if self._watched is not None and shiboken6.isValid(self._watched):
            self._watched.removeEventFilter(self)
        self._watched = focused
        if focused is not None:
            focused.installEventFilter(self)
