"""Finds the command, runs it, and turns what goes wrong into a sentence and an exit status.

Its imports are inside its functions, so that Ctrl+C is handled from the first moment.
"""

import errno
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

INTERRUPTED = 130

COMMANDS = (
    *("open", "new", "import", "export", "cards", "abilities", "check"),
    *("print", "images", "play", "campaigns", "scenario", "simulate", "stats"),
    *("share", "merge", "compact", "repair"),
)


def _command(name: str) -> Callable[..., None]:  # noqa: C901
    """Only the command that is needed is imported."""
    match name:
        case "open":
            from ui.cli import window

            return window.run
        case "new":
            from ui.cli import new

            return new.run
        case "import":
            from ui.cli import import_sheet

            return import_sheet.run
        case "export":
            from ui.cli import export

            return export.run
        case "cards":
            from ui.cli import list_cards

            return list_cards.run
        case "abilities":
            from ui.cli import abilities

            return abilities.run
        case "check":
            from ui.cli import check

            return check.run
        case "print":
            from ui.cli import print_pdf

            return print_pdf.run
        case "images":
            from ui.cli import images

            return images.run
        case "play":
            from ui.cli import play

            return play.run
        case "campaigns":
            from ui.cli import campaigns

            return campaigns.run
        case "scenario":
            from ui.cli import scenario

            return scenario.run
        case "simulate":
            from ui.cli import simulate

            return simulate.run
        case "stats":
            from ui.cli import stats

            return stats.run
        case "share":
            from ui.cli import share

            return share.run
        case "merge":
            from ui.cli import merge

            return merge.run
        case "compact":
            from ui.cli import compact

            return compact.run
        case "repair":
            from ui.cli import repair

            return repair.run
    raise KeyError(name)


def _names_a_file(word: str) -> bool:
    """A mistyped command is wrong usage, not a project that does not exist."""
    path = Path(word)
    return not word.startswith("-") and (bool(path.suffix) or path.name != word or path.exists())


def run(arguments: Sequence[str]) -> int:
    import typer

    from cards.messages import InputError, set_language, system_language
    from ui.cli.common import root

    set_language(system_language())
    words = list(arguments)
    if not words or (words[0] not in COMMANDS and _names_a_file(words[0])):
        words.insert(0, "open")
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(root)
    for name in [words[0]] if words[0] in COMMANDS else COMMANDS:
        app.command(name)(_command(name))
    try:
        app(words, prog_name="deckdelve")
    except SystemExit as stop:
        return int(stop.code or 0)
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _explain(error: Exception) -> str:
    """For what no command foresaw."""
    from cards.fault_log import log_fault, log_file
    from cards.files import write_error
    from cards.messages import tr

    if isinstance(error, MemoryError):
        return tr("There is not enough memory for this.")
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return str(write_error(Path(error.filename or sys.stdout.name), error))
    log_fault(error)
    cause = f"{type(error).__name__}: {error}"[:200]
    return tr(
        "Something went wrong inside Deckdelve ({cause}). A report is in {file}.",
        cause=cause,
        file=str(log_file()),
    )


def _prepare_streams() -> None:
    """Scripts get UTF-8 whatever the system's code page is. A closed stream is an empty one."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("r+", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def main() -> NoReturn:
    try:
        # First, since the workers of a windowed program on Windows have no streams either.
        _prepare_streams()
        # Loading libraries and playing games both make many objects, and next to no cycles.
        gc.set_threshold(200_000)
        # Pydantic would search every installed library for plugins, and we use none.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
        if getattr(sys, "frozen", False):
            import multiprocessing

            multiprocessing.freeze_support()
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except Exception as error:
        status = 1
        if not isinstance(error, BrokenPipeError):
            print(_explain(error), file=sys.stderr)
        # Python would try again, as it exits, to write what could not be written.
        sys.stdout = io.StringIO()
    if "PySide6" not in sys.modules:
        # Searching every object for cycles, only to exit, would slow a short command.
        gc.freeze()
    sys.exit(status)
