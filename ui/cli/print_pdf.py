"""`deckdelve print`."""

import gc
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cards.files import refuse_overwriting
from cards.layout import Ink
from cards.messages import InputError, msg
from cards.progress import Progress, share
from printing.deck import Deck
from printing.history import last_print, record_print
from printing.job import NothingChanged, Printout, joined, prepare
from printing.options import Flip, Marks, Offset, Orientation, PrintOptions, Sides
from printing.paper import PAPERS
from printing.printer import remember_offset
from ui.cli.common import AnySet, progress_bar, report, warn
from ui.cli.sheet_options import AllRows, HeaderRow, Maps, NoHeader, Parts, Tab, sheet_options
from ui.cli.source import (
    Bleed,
    CardLayout,
    ChosenCards,
    InkChoice,
    Language,
    SourceFile,
    open_decks,
)

if TYPE_CHECKING:
    from cards.store import Project

_USUAL = PrintOptions()


def run(
    file: SourceFile,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT.pdf", help="The PDF.")],
    set_name: AnySet = None,
    paper: Annotated[
        str, typer.Option(metavar="NAME", help=f"{', '.join(PAPERS)}, or WIDTHxHEIGHT in mm.")
    ] = _USUAL.paper,
    layout: Annotated[Sides, typer.Option(help="Where the backs go.")] = _USUAL.sides,
    flip: Annotated[Flip, typer.Option(help="The edge that duplex turns on.")] = _USUAL.flip,
    orientation: Annotated[
        Orientation, typer.Option(help="Auto fits the most cards.")
    ] = _USUAL.orientation,
    margin: Annotated[
        float, typer.Option(metavar="MM", help="The least room around the cards.")
    ] = _USUAL.margin,
    gap: Annotated[float, typer.Option(metavar="MM", help="Room between cards.")] = _USUAL.gap,
    bleed: Bleed = _USUAL.bleed,
    marks: Annotated[Marks, typer.Option(help="Crop marks, or cut lines.")] = _USUAL.marks,
    offset: Annotated[
        str | None, typer.Option(metavar="X,Y", help="Move the backs right and down, in mm.")
    ] = None,
    remember: Annotated[
        bool, typer.Option("--remember", help="Keep --offset for this computer's later prints.")
    ] = False,
    calibrate: Annotated[
        bool, typer.Option("--calibrate", help="Write the page that measures --offset instead.")
    ] = False,
    ink: InkChoice = Ink.FULL,
    language: Language = None,
    cards: CardLayout = None,
    only: ChosenCards = None,
    changed: Annotated[
        bool, typer.Option("--changed", help="Only what changed since the last print.")
    ] = False,
    kit: Annotated[
        bool, typer.Option("--kit", help="Add the rulebook and the other parts of the game.")
    ] = False,
    book: Annotated[
        bool, typer.Option("--book", help="Only the campaign book and the party sheet.")
    ] = False,
    tab: Tab = None,
    maps: Maps = None,
    parts: Parts = None,
    no_header: NoHeader = False,
    header_row: HeaderRow = None,
    all_rows: AllRows = False,
) -> None:
    """Write cards as a PDF, true to size."""
    try:
        shift = _offset(offset, needed=remember)
        options = PrintOptions(
            paper, orientation, layout, flip, margin, gap, bleed, marks, shift, ink, kit, book
        )
    except InputError as error:
        raise typer.BadParameter(error.text()) from error
    refuse_overwriting(file, output)
    # Drawings hold no cycles, and searching them for some would take a fifth of the time.
    gc.set_threshold(1_000_000)
    reading = sheet_options(tab, maps, parts, no_header, header_row, all_rows)
    with (
        open_decks(file, set_name, language, cards, only, reading) as (decks, project),
        progress_bar(msg("Printing")) as progress,
    ):
        printed = _prepare(decks, options, project, changed, share(progress, 0, 0.5))
        if not printed:
            print(NothingChanged())
            return
        whole = joined([printout for _, printout in printed])
        if calibrate:
            from printing.calibration import calibration

            calibration(whole.sheet, flip, decks[0].language).write(output)
            print(msg("Made {file}.", file=str(output)))
            return
        whole.pdf.write(output, share(progress, 0.5, 1))
        try:
            if remember and shift:
                remember_offset(whole.sheet, flip, shift)
            for deck, printout in printed:
                if project:
                    record_print(project, deck, printout.proofs())
        except InputError as error:
            warn(msg("This print is not recorded. {cause}", cause=error))
    report(whole.findings)
    print(msg("Made {file}: {summary}.", file=str(output), summary=whole.summary))


def _prepare(
    decks: Sequence[Deck],
    options: PrintOptions,
    project: "Project | None",
    changed: bool,
    progress: Progress,
) -> list[tuple[Deck, Printout]]:
    if changed and not project:
        raise InputError(
            msg("A spreadsheet keeps no record of prints. Import it, to print what changed.")
        )
    printed = []
    if options.book:
        decks = [deck for deck in decks if deck.card_set.stories] or decks
    for number, deck in enumerate(decks):
        since = last_print(project, deck) if changed and project else None
        stage = share(progress, number / len(decks), (number + 1) / len(decks))
        with suppress(NothingChanged):
            printed.append((deck, prepare(deck, options, since, stage)))
    return printed


def _offset(typed: str | None, *, needed: bool) -> Offset | None:
    if typed is None and not needed:
        return None
    try:
        x, y = map(float, (typed or "").replace("−", "-").replace("，", ",").split(","))
    except ValueError as error:
        raise InputError(msg("Give --offset as two numbers, such as 1.5,-2.")) from error
    return x, y
