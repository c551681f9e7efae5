"""The arguments and the output that commands share."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cards import VERSION
from cards.card_set import CardSet
from cards.messages import Wording, labelled, msg, say
from cards.model import Finding, Severity
from cards.model.values import as_text
from cards.progress import Progress, no_progress

if TYPE_CHECKING:
    from cards.store import Project

_WIDEST = 40

ProjectFile = Annotated[Path, typer.Argument(metavar="FILE", help="The project, a .delve file.")]
SetName = Annotated[str, typer.Option("--set", metavar="NAME", help="The card set.")]
AnySet = Annotated[str | None, typer.Option("--set", metavar="NAME", help="Only this card set.")]
AnyKind = Annotated[str | None, typer.Option("--kind", metavar="KIND", help="Only this kind.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"deckdelve {VERSION}")
        raise typer.Exit


def root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """A studio for dungeon card games. With no command, or only a FILE, it opens the window."""


def open_project(path: Path, *, untouched: bool = False) -> "Project":
    from cards.store import Project

    project = Project.open(path, untouched=untouched)
    project.database.on_damage = lambda damage: warn(labelled(path.name, damage))
    return project


def chosen_sets(project: "Project", name: str | None) -> list[CardSet]:
    return project.sets.all() if name is None else [project.sets.named(name)]


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Padded here, since rich's tables take minutes over a large project."""
    from rich.cells import cell_len

    widths = [min(max(map(cell_len, column)), _WIDEST) for column in zip(*rows, strict=True)]
    for row in rows:
        padded = (c + " " * (width - cell_len(c)) for c, width in zip(row, widths, strict=True))
        print(as_text("  ".join(padded)).rstrip())


def warn(words: Wording) -> None:
    print(msg("Warning: {cause}", cause=words), file=sys.stderr)


def report(findings: Iterable[Finding]) -> None:
    for finding in findings:
        if finding.severity is Severity.ERROR:
            print(msg("Error: {cause}", cause=finding.message), file=sys.stderr)
        else:
            warn(finding.message)


@contextmanager
def progress_bar(title: Wording) -> Iterator[Progress]:
    """A bar on standard error, if a person is watching it."""
    if not sys.stderr.isatty():
        yield no_progress
        return
    import rich.console
    import rich.markup
    import rich.progress

    with rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task(rich.markup.escape(say(title)), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
