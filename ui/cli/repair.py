"""`deckdelve repair`."""

from pathlib import Path
from typing import Annotated

import typer

from ui.cli.common import ProjectFile


def run(
    file: ProjectFile,
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="OUT", help="A new .delve file.")
    ],
) -> None:
    """Write all that can be read of a damaged project to a new file, and name the rest."""
    from cards.store.repairing import repair

    for line in repair(file, output):
        print(line.text())
