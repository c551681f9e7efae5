"""Garbage is collected on the window's thread alone.

Python collects on whichever thread happens to allocate, and a Qt object that is deleted by a
worker, or in the middle of one of Qt's own calls, brings the program down.
"""

import gc
import time

from PySide6.QtCore import QObject, QTimer

LOOK_MS = 100
NEW_OBJECTS = 700
# Looking through all objects takes long enough to be felt, so it waits for a quiet moment.
FULL_EVERY, QUIET_FOR, FULL_AT_LAST = 30, 3, 600
# The window is in use if it has worked for this many seconds since the last look.
AT_WORK = 0.004


class Collector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=LOOK_MS)
        self._full = self._used = time.monotonic()
        self._worked = time.thread_time()
        gc.disable()
        self.timeout.connect(self._collect)
        self.start()

    def _collect(self) -> None:
        now = time.monotonic()
        if time.thread_time() - self._worked > AT_WORK:
            self._used = now
        new, _, aged = gc.get_count()
        wait = FULL_EVERY if now - self._used > QUIET_FOR else FULL_AT_LAST
        if aged and now - self._full > wait:
            self._full = now
            gc.collect()
        elif new > NEW_OBJECTS:
            # Both young generations, so that no object is looked at twice on its way to the old.
            gc.collect(1)
        self._worked = time.thread_time()
