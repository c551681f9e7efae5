"""Where errors that nothing expected are written down."""

import logging
import platform
import traceback
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from cards import VERSION
from cards.files import MEGABYTE, app_folder


def log_file() -> Path:
    return app_folder() / "deckdelve.log"


def log_fault(error: BaseException, *libraries: str) -> str:
    """Adds a report to the log, and gives it."""
    versions = (f"Deckdelve {VERSION}", f"Python {platform.python_version()}", *libraries)
    trace = "".join(traceback.format_exception(error))
    report = f"{', '.join(versions)}, {platform.platform()}\n{trace}"
    # On a full disk, logging would print a traceback of its own.
    logging.raiseExceptions = False
    with suppress(OSError):
        log_file().parent.mkdir(parents=True, exist_ok=True)
        file = RotatingFileHandler(log_file(), "a", MEGABYTE, 1, "utf-8", errors="replace")
        with closing(file):
            file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            file.handle(logging.makeLogRecord({"msg": report}))
    return report
