"""Garbage is collected on the window's thread alone.

Python collects on whichever thread happens to allocate, and a Qt object that is deleted by a
worker, or in the middle of one of Qt's own calls, brings the program down.
"""

import gc

from PySide6.QtCore import QObject, QTimer

LOOK_MS = 100
NEW_OBJECTS = 700
# Every so many collections also look through the older generations.
OLDER_EVERY, OLDEST_EVERY = 10, 300


class Collector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=LOOK_MS)
        self._collections = 0
        gc.disable()
        self.timeout.connect(self._collect)
        self.start()

    def _collect(self) -> None:
        if gc.get_count()[0] > NEW_OBJECTS:
            self._collections += 1
            gc.collect(sum(self._collections % n == 0 for n in (OLDER_EVERY, OLDEST_EVERY)))
