"""`deckdelve [FILE]`: the one command that needs Qt."""

import os
from pathlib import Path
from typing import Annotated

import typer

from ui.cli.display import require_display
from ui.cli.input_method import fcitx_settings


def run(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A project or a spreadsheet.")
    ] = None,
) -> None:
    """Open the window."""
    require_display()
    os.environ.update(fcitx_settings(os.environ))
    from ui.app import open_window

    raise typer.Exit(open_window(file))
