"""Runs commands in a process of their own, with little memory and time, and watches what they open.

A command's first word may also be `window`, which shows a project in all four workspaces, `tiled`,
which reads a map, or `font`, which reads a font: the window alone does these.
"""

import io
import json
import os
import subprocess
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

MEMORY = 1_000_000_000
# Qt and its threads reserve far more addresses than they use.
WINDOW_MEMORY = 3_000_000_000
SECONDS_EACH = 20
# Kept to the end, which is a plain exit.
_WINDOWS = []


class Outcome(NamedTuple):
    status: int
    out: str
    err: str
    # Files whose name holds `canary`, and every use of the network or of another program.
    reached: list[str]


def run_capped(commands):
    """{name: words} as {name: Outcome}. A command that is killed is the last to have one."""
    memory = WINDOW_MEMORY if any(c[0] == "window" for c in commands.values()) else MEMORY
    done = subprocess.run(
        [sys.executable, "-m", "tests.strangers.capped", str(memory)],
        input=json.dumps(list(commands.values()), default=str),
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    outcomes = [Outcome(*json.loads(line)) for line in done.stdout.splitlines()]
    outcomes.append(Outcome(done.returncode, "", f"Killed: {done.stderr}", []))
    return dict(zip(commands, outcomes, strict=False))


def _window(path):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication, QLabel

    from ui.app.faults import catch_faults
    from ui.app.studio import WORKSPACES
    from ui.app.window import MainWindow
    from ui.shell import stop_tasks

    def read_dialog():
        if dialog := app.activeModalWidget():
            print(*(label.text() for label in dialog.findChildren(QLabel)), file=sys.stderr)
            dialog.close()

    app = QApplication.instance() or QApplication([])
    reader = QTimer(interval=10, timeout=read_dialog)
    reader.start()
    window = MainWindow()
    catch_faults(window)
    window.show()
    window.open_file(path)
    status = int(window.opened is None)
    for card_set in window.opened.sets if window.opened else ():
        window.opened.select(card_set.id)
        for name in WORKSPACES:
            try:
                window.show_workspace(name)
            except Exception:  # as Qt does with what a click raises
                sys.excepthook(*sys.exc_info())
            app.processEvents()
            window.grab()
    window.close()
    stop_tasks()
    reader.stop()
    _WINDOWS.append(window)
    return status


def _run(words):
    from cards.messages import InputError
    from ui.cli.main import run

    try:
        match words:
            case ["window", path]:
                return _window(Path(path))
            case ["tiled", path]:
                from cards.exchange.tiled import read_tiled

                print(read_tiled(Path(path)).rows("", {}))
            case ["font", path]:
                from cards.layout.fonts.files import font_names

                font_names(Path(path).read_bytes())
            case _:
                return run(words)
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def main():
    import gc
    import resource
    import signal

    def watch(event, arguments):
        if event.startswith(("socket.connect", "socket.getaddrinfo", "urllib", "subprocess")) or (
            event == "open" and "canary" in str(arguments[0])
        ):
            reached.append(f"{event} {arguments[0]}")

    reached = []
    commands = json.load(sys.stdin)
    resource.setrlimit(resource.RLIMIT_AS, (int(sys.argv[1]),) * 2)
    sys.addaudithook(watch)
    if int(sys.argv[1]) == WINDOW_MEMORY:
        gc.disable()  # as in the app, no worker thread may free a Qt object
    for words in commands:
        reached.clear()
        # The processor's time, so that a busy machine fails nothing. The signal kills.
        signal.setitimer(signal.ITIMER_PROF, SECONDS_EACH)
        with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
            try:
                status = _run(words)
            except Exception:
                status = -1
                traceback.print_exc()
        print(json.dumps([status, out.getvalue(), err.getvalue(), reached]), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main()
