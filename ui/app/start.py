"""Starts the application."""

import gc
import math
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from cards import VERSION
from ui.app.about import app_icon
from ui.app.collector import Collector
from ui.app.faults import catch_faults
from ui.app.window import MainWindow
from ui.shell import soon


class _Application(QApplication):
    # macOS hands over a double-clicked file as an event, not as an argument.
    file_opened = Signal(Path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


def warm_up() -> None:
    """Loads what every project needs, and keeps the interpreter from stalling the window."""
    import ui.design  # noqa: F401

    # The Chinese font takes a tenth of a second to read, which a keystroke should not wait for.
    from cards.layout import TextStyle, set_text

    set_text("A鼠", math.inf, TextStyle())
    # A full collection takes 100 ms when it has to look through every module.
    gc.freeze()
    # Each call from Qt into Python waits this long for a background thread to make way.
    sys.setswitchinterval(0.0005)


def open_window(file: Path | None) -> int:
    """Runs until the window is closed, and gives the exit status."""
    app = _Application(sys.argv[:1])
    app.setApplicationName("Deckdelve")
    app.setApplicationVersion(VERSION)
    app.setDesktopFileName("deckdelve")
    app.setWindowIcon(app_icon())
    # Every edit is stored already, so Ctrl+C may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Collector(app)
    window = MainWindow()
    catch_faults(window)
    app.file_opened.connect(window.open_file)
    window.show_fitted()
    # The window is up before the database and the workspaces are loaded.
    soon(window, warm_up)
    soon(window, lambda: window.begin_with(file))
    return app.exec()
