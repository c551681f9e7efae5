"""`deckdelve merge`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cards.card_set import CardSet
from cards.messages import InputError, labelled, msg, nmsg
from cards.model import Assets, Severity
from ui.cli.common import ProjectFile, SetName, open_project, warn


class Side(StrEnum):
    MINE = "mine"
    THEIRS = "theirs"


def run(
    file: ProjectFile,
    other_file: Annotated[
        Path, typer.Argument(metavar="THEIRS", help="Their copy, a .delve file.")
    ],
    set_name: SetName,
    prefer: Annotated[Side | None, typer.Option(help="Who wins every conflict.")] = None,
    their_set: Annotated[
        str | None, typer.Option(metavar="NAME", help="Their set, if it cannot be told which.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")
    ] = False,
) -> None:
    """Take a co-designer's changes into a set, and keep your own. Exits 1 on a conflict."""
    from cards.merging.copies import counterpart, incoming
    from cards.merging.trees import Who
    from cards.merging.wording import NO_BASE, describe

    with open_project(file) as project, open_project(other_file, untouched=True) as other:
        mine = project.sets.named(set_name)
        theirs = other.sets.named(their_set) if their_set else counterpart(project, mine, other)
        found = incoming(project, mine, other, theirs)
        merge = found.merge
        if merge.changes and not merge.has_base:
            warn(NO_BASE)
        unsettled = bool(merge.conflicts) and prefer is None
        for change in merge.changes:
            if change.who is Who.BOTH:
                said = labelled(msg("Conflict"), describe(merge, change))
                print(said, file=sys.stderr if unsettled else sys.stdout)
            elif dry_run or not unsettled:
                print(describe(merge, change).text())
        if unsettled:
            raise InputError(
                nmsg(
                    "Nothing was changed, because of {n} conflict. Settle it in the window, or "
                    "with --prefer mine or --prefer theirs.",
                    "Nothing was changed, because of {n} conflicts. Settle them in the window, or "
                    "with --prefer mine or --prefer theirs.",
                    len(merge.conflicts),
                )
            )
        taken = merge.preferring(Who(prefer or Side.MINE))
        merged = merge.result(taken)
        assets = found.assets_for(merged, project)
        if merged != mine:
            _warn_of_new_errors(mine, merged, assets)
        if not dry_run and (found.is_news or merged != mine or assets.added):
            with project.database.writing():
                for data in assets.added.values():
                    project.add_asset(data)
                project.sets.save(merged, lineage=found.lineage)
            project.tidy()
    count = nmsg("Took {n} change of theirs.", "Took {n} changes of theirs.", len(taken))
    print(msg("This was a dry run, so nothing was changed.") if dry_run else count)


def _warn_of_new_errors(mine: CardSet, merged: CardSet, assets: Assets) -> None:
    """Changes that are each sound may still clash, as two monsters on one die face do."""
    from manager.check import check_set

    def errors(card_set: CardSet) -> list[str]:
        findings = check_set(card_set, assets)
        return [each.message.text() for each in findings if each.severity is Severity.ERROR]

    found = errors(merged)
    known = errors(mine) if found else []
    for error in found:
        if error not in known:
            warn(labelled(msg("After the merge"), error))
