"""`deckdelve check`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cards.card_set import CardSet
from cards.messages import msg, say
from cards.model import Assets, Finding, Json, Severity
from ui.cli.common import (
    AnySet,
    AsJson,
    chosen_sets,
    open_project,
    print_json,
    progress_bar,
    report,
)
from ui.cli.sheet_options import (
    AllRows,
    HeaderRow,
    Maps,
    NoHeader,
    Parts,
    Tab,
    refuse_for_project,
    sheet_options,
)

if TYPE_CHECKING:
    from cards.store import Project

Found = list[tuple[CardSet, Finding]]


def run(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A project or a spreadsheet.")],
    set_name: AnySet = None,
    as_json: AsJson = False,
    tab: Tab = None,
    maps: Maps = None,
    parts: Parts = None,
    no_header: NoHeader = False,
    header_row: HeaderRow = None,
    all_rows: AllRows = False,
) -> None:
    """Find what would spoil a game or a print. Exits 1 on an error, 0 on warnings alone."""
    from cards.exchange import import_spreadsheet, is_spreadsheet

    options = sheet_options(tab, maps, parts, no_header, header_row, all_rows)
    if is_spreadsheet(file):
        read = import_spreadsheet(file, options=options)
        # The check names each card whose picture is missing.
        found = [(read.card_set, each) for each in read.warnings if each.code != "missing-art"]
        found += _check(read.without_refused_art, read.assets)
    else:
        refuse_for_project(file, options)
        with open_project(file) as project:
            project.database.on_damage = lambda damage: None
            sets = chosen_sets(project, set_name)
            found = [f for each in sets for f in _check(each, project)]
            found[:0] = _damage(project, sets)
    if as_json:
        print_json([_record(*each) for each in found])
    else:
        _tell(found)
    raise typer.Exit(int(any(finding.severity is Severity.ERROR for _, finding in found)))


def _check(card_set: CardSet, assets: Assets) -> Found:
    from manager.check import check_set

    with progress_bar(msg("Checking {name}", name=card_set.name)) as progress:
        return [(card_set, finding) for finding in check_set(card_set, assets, progress)]


def _damage(project: "Project", sets: list[CardSet]) -> Found:
    """A set that is damaged as a whole is listed under the project's name."""
    by_id, whole = {each.id: each for each in sets}, CardSet(project.path.name)
    return [
        (by_id.get(each.set_id or "", whole), Finding(Severity.ERROR, "damaged", each))
        for each in (*project.sets.damage, *project.damaged_assets.values())
    ]


def _record(card_set: CardSet, finding: Finding) -> Json:
    card = card_set.by_id.get(finding.card_id or "")
    return {
        "severity": finding.severity.value,
        "code": finding.code,
        "set": card_set.name,
        "card_id": finding.card_id,
        "card": card.name if card else None,
        "kind": card.kind if card else finding.kind,
        "field": finding.field,
        "message": say(finding.message),
        "board": list(finding.board),
    }


def _tell(found: Found) -> None:
    from manager.check import tally

    for card_set, finding in found:
        board = "".join(f"\n    {row}" for row in finding.board)
        words = msg(
            "{name}: {cause}{board}", name=card_set.name, cause=finding.message, board=board
        )
        report([replace(finding, message=words)])
    print(tally([finding for _, finding in found]))
