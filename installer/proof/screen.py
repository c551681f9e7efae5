"""A virtual screen, to see a program's window on."""

import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PIL import ImageGrab

from installer.tools import BUILD, debian_packages

PATIENCE = 90
_FIND = ("search", "--onlyvisible", "--name")


@contextmanager
def virtual_screen() -> Iterator[str]:
    """Yields the value of DISPLAY."""
    debian_packages("xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def window(command: Sequence[str], display: str, title: str, name: str) -> Iterator[float]:
    """Yields the seconds until a window had the title, once it is drawn and its picture saved."""
    pipe, started = subprocess.PIPE, time.monotonic()
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT) as program:
        assert program.stdout
        try:
            while not _xdotool(display, *_FIND, title):
                assert program.poll() is None, program.stdout.read().decode(errors="replace")
                assert time.monotonic() - started < PATIENCE, f"no window is titled {title}"
                time.sleep(0.02)
            seconds = time.monotonic() - started
            time.sleep(6)
            picture = ImageGrab.grab(xdisplay=display)
            picture.save(BUILD / "proof" / f"{name}.png")
            assert picture.getcolors(500) is None, "the window is blank"
            assert program.poll() is None, "the program ended by itself"
            yield seconds
        finally:
            program.kill()
        said = program.stdout.read().decode(errors="replace")
        assert "Traceback" not in said, said


def press(display: str, title: str, *runs: str) -> None:
    """Presses each run of keys in that window, and gives it time to store what they did."""
    assert _xdotool(display, *_FIND, title, "windowfocus", "--sync")
    for keys in runs:
        assert _xdotool(display, "sleep", "1", "key", "--delay", "150", *keys.split())
        time.sleep(4)


def _xdotool(display: str, *words: str) -> bool:
    seen = {**os.environ, "DISPLAY": display, "LC_ALL": "C.UTF-8"}
    return subprocess.run(["xdotool", *words], env=seen, capture_output=True).returncode == 0
