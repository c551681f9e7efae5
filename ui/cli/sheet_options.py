"""The options that say how a spreadsheet is read, for every command that takes one."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cards.messages import InputError, msg, not_one_of, tr
from cards.model import fold
from cards.model.parts import Part
from cards.model.values import as_text

if TYPE_CHECKING:
    from cards.exchange import SheetOptions

Tab = Annotated[
    str | None, typer.Option("--tab", metavar="TAB", help="The workbook's tab, or `all`.")
]
Maps = Annotated[
    list[str] | None,
    typer.Option(
        "--map",
        metavar="COLUMN=FIELD",
        help="Fill FIELD from COLUMN, a heading or a number from 1. No FIELD skips it.",
    ),
]
Parts = Annotated[
    list[str] | None,
    typer.Option(
        "--part", metavar="COLUMN=PART", help=f"Print COLUMN as: title, {', '.join(Part)}."
    ),
]
NoHeader = Annotated[bool, typer.Option("--no-header", help="Every row is a card.")]
HeaderRow = Annotated[
    int | None, typer.Option("--header-row", min=1, metavar="N", help="The row of headings.")
]
AllRows = Annotated[
    bool, typer.Option("--all-rows", help="Take hidden rows, comments and the like as cards too.")
]

_TITLE = "title"


def sheet_options(
    tab: Tab, maps: Maps, parts: Parts, no_header: bool, header_row: HeaderRow, all_rows: bool
) -> "SheetOptions | None":
    """`None` if none is given, so that a project never waits for the importer to load."""
    if not (tab is not None or maps or parts or no_header or header_row or all_rows):
        return None
    from cards.exchange import SheetOptions

    if no_header and header_row:
        raise typer.BadParameter(tr("Give only one of --no-header and --header-row."))
    columns = _pairs(maps, tr("Write it as COLUMN=FIELD."), "--map")
    typed = _pairs(parts, tr("Write it as COLUMN=PART."), "--part")
    chosen = {column: _part(part) for column, part in typed.items()}
    return SheetOptions(
        tab=tab,
        header_row=0 if no_header else header_row,
        columns=columns | {column: "name" for column, part in chosen.items() if part == _TITLE},
        parts={column: part for column, part in chosen.items() if part != _TITLE},
        all_rows=all_rows,
    )


def refuse_for_project(file: Path, options: "SheetOptions | None") -> None:
    if options:
        raise InputError(
            msg("{file} is not a spreadsheet, so it has no tabs, rows or columns.", file=str(file))
        )


def _pairs(typed: list[str] | None, advice: str, option: str) -> dict[str, str]:
    pairs = [each.rpartition("=") for each in typed or ()]
    if not all(column for column, _, _ in pairs):
        raise typer.BadParameter(advice, param_hint=option)
    return {column: as_text(value) for column, _, value in pairs}


def _part(typed: str) -> str:
    names = (_TITLE, *(part.value for part in Part))
    part = {"flavor": "flavour", "color": "colour"}.get(fold(typed), fold(typed))
    if part not in names:
        raise typer.BadParameter(not_one_of(typed, names).text(), param_hint="--part")
    return part
