"""Finds the command, runs it, and turns what goes wrong into a sentence and an exit status."""

import io
import multiprocessing
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from cards import VERSION
from cards.messages import InputError, set_language, system_language

# Each command is the function `run` of a module here, which is imported only if it is needed.
COMMANDS = {
    "open": "ui.cli.window",
    "new": "ui.cli.new",
    "import": "ui.cli.import_sheet",
    "export": "ui.cli.export",
    "cards": "ui.cli.list_cards",
    "check": "ui.cli.check",
    "print": "ui.cli.print_pdf",
    "images": "ui.cli.images",
    "play": "ui.cli.play",
    "scenario": "ui.cli.scenario",
    "simulate": "ui.cli.simulate",
}


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"deckdelve {VERSION}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """A studio for dungeon card games. With no command, or only a FILE, it opens the window."""


def _names_a_file(word: str) -> bool:
    """A mistyped command is wrong usage, not a project that does not exist."""
    path = Path(word)
    return not word.startswith("-") and (bool(path.suffix) or path.name != word or path.exists())


def run(arguments: Sequence[str]) -> int:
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
    app.callback()(_root)
    for name in [words[0]] if words[0] in COMMANDS else COMMANDS:
        app.command(name)(import_module(COMMANDS[name]).run)
    try:
        app(words, prog_name="deckdelve")
    except SystemExit as stop:
        return int(stop.code or 0)
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def main() -> NoReturn:
    multiprocessing.freeze_support()
    # Scripts get UTF-8 whatever the system's code page is.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    sys.exit(run(sys.argv[1:]))
