"""`deckdelve share`."""

from pathlib import Path
from typing import Annotated

import typer

from cards.messages import msg
from ui.cli.common import ProjectFile, SetName, open_project


def run(
    file: ProjectFile,
    set_name: SetName,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT", help="A .delve file.")],
) -> None:
    """Write one set and its art for a co-designer, whose changes can be merged back."""
    from cards.merging.copies import share_set

    with open_project(file) as project:
        share_set(project, project.sets.named(set_name), output)
    print(msg("Saved {file}, without campaigns, notes or versions.", file=str(output)))
