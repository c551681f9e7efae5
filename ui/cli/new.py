"""`deckdelve new`."""

from typing import Annotated

import typer

from cards.messages import msg
from ui.cli.common import ProjectFile


def run(
    file: ProjectFile,
    empty: Annotated[bool, typer.Option("--empty", help="Leave out the starter sets.")] = False,
) -> None:
    """Make a project with the starter sets. It never overwrites a file."""
    from cards.starter.project import create_project

    create_project(file, empty=empty)
    print(msg("Made {file}.", file=str(file)))
