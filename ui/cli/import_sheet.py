"""`deckdelve import`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from cards.card_set import CardSet
from cards.games import FREE_FORM, game_spec
from cards.messages import InputError, labelled, msg, tr
from cards.model import Text
from ui.cli.common import ProjectFile, SetName, open_project, progress_bar, report
from ui.cli.sheet_options import AllRows, HeaderRow, Maps, NoHeader, Parts, Tab, sheet_options


def run(
    file: ProjectFile,
    sheet: Annotated[
        Path, typer.Argument(metavar="SHEET", help="A CSV, TSV, XLSX, ODS, JSON or YAML file.")
    ],
    set_name: SetName,
    game: Annotated[
        str | None,
        typer.Option("--game", metavar="crawl|brawl", help="A new set's game. Else free-form."),
    ] = None,
    kind: Annotated[
        str | None, typer.Option("--kind", metavar="KIND", help="The kind of the rows' cards.")
    ] = None,
    tab: Tab = None,
    maps: Maps = None,
    parts: Parts = None,
    no_header: NoHeader = False,
    header_row: HeaderRow = None,
    all_rows: AllRows = False,
    encoding: Annotated[
        str | None, typer.Option("--encoding", metavar="NAME", help="Such as utf-8 or gbk.")
    ] = None,
    separator: Annotated[
        str | None,
        typer.Option("--separator", metavar="SIGN", help="One character, `tab` or `none`."),
    ] = None,
    art_folder: Annotated[
        Path | None,
        typer.Option(
            "--art-folder", metavar="DIR", help="Where the pictures are, if not by SHEET."
        ),
    ] = None,
    remove_missing: Annotated[
        bool, typer.Option("--remove-missing", help="Remove these kinds' cards that have no row.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")
    ] = False,
) -> None:
    """Add or update cards from a spreadsheet."""
    from cards.exchange import PictureFolder, SheetOptions, import_tables, read_sheets, understand

    options = replace(
        sheet_options(tab, maps, parts, no_header, header_row, all_rows) or SheetOptions(),
        encoding=encoding,
        separator=_separator(separator),
        kind=kind,
        art_folder=art_folder,
        remove_missing=remove_missing,
    )
    _check_game(game)
    set_name = Text().clean(set_name)
    with open_project(file) as project:
        into = _target(project.sets.find(set_name), set_name, game)
        tables = understand(read_sheets(sheet, into, options), into, options)
        pictures = PictureFolder(art_folder or sheet.parent, project)
        with progress_bar(msg("Importing")) as progress:
            done = import_tables(tables, into, options, pictures, progress)
        if not dry_run:
            with project.database.writing():
                for data in done.assets.added.values():
                    project.add_asset(data)
                project.sets.save(done.card_set)
            project.tidy()
    report(done.warnings)
    print(labelled(set_name, done.summary))
    if dry_run:
        for table in tables:
            print(table.description.text())
        for change in done.changes_to(into) if done.changed or done.removed else ():
            if change.key[0] in into.by_id:
                print(change.said)
        print(msg("This was a dry run, so nothing was changed."))


def _check_game(game: str | None) -> None:
    try:
        game_spec(game or FREE_FORM)
    except InputError as error:
        raise typer.BadParameter(str(error), param_hint="--game") from error


def _target(found: CardSet | None, name: str, game: str | None) -> CardSet:
    if found and game and found.game != game:
        raise InputError(
            msg(
                "The set “{name}” is for {game}, not {other}. Import into a new set.",
                name=name,
                game=found.game,
                other=game,
            )
        )
    return found or CardSet(name, game or FREE_FORM)


def _separator(typed: str | None) -> str | None:
    sign = {"tab": "\t", "\\t": "\t", "none": ""}.get(typed or "", typed)
    if sign and (len(sign) > 1 or sign in '"\r\n'):
        raise typer.BadParameter(tr("Give one character, tab or none."), param_hint="--separator")
    return sign
