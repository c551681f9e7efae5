"""`deckdelve [FILE]`: the one command that needs Qt."""

from pathlib import Path
from typing import Annotated

import typer

from ui.cli.display import require_display


def run(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A project or a spreadsheet.")
    ] = None,
) -> None:
    """Open the window."""
    require_display()
    from ui.app import open_window

    raise typer.Exit(open_window(file))
