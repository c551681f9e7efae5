"""`deckdelve export`."""

from pathlib import Path
from typing import Annotated

import typer

from cards.files import refuse_overwriting
from cards.messages import nmsg
from ui.cli.common import AnyKind, ProjectFile, SetName, open_project


def run(
    file: ProjectFile,
    set_name: SetName,
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="OUT", help="A .csv or .xlsx file.")
    ],
    kind: AnyKind = None,
) -> None:
    """Write a set's cards as a spreadsheet."""
    from cards.exchange import export_spreadsheet

    refuse_overwriting(file, output)
    with open_project(file) as project:
        count = export_spreadsheet(project.sets.named(set_name), output, project, kind)
    print(nmsg("Wrote {n} card to {file}.", "Wrote {n} cards to {file}.", count, file=str(output)))
