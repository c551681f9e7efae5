"""`deckdelve images`."""

from pathlib import Path
from typing import Annotated

import typer

from cards.layout import Ink
from cards.messages import msg
from cards.model.values import as_text
from printing.options import MAX_BLEED, MAX_DPI, MIN_DPI, Outlet
from ui.cli.common import AnySet, progress_bar, report
from ui.cli.sheet_options import AllRows, HeaderRow, Maps, NoHeader, Parts, Tab, sheet_options
from ui.cli.source import (
    CardLayout,
    ChosenCards,
    InkChoice,
    Language,
    SourceFile,
    open_decks,
    single,
)


def run(
    file: SourceFile,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="The folder.")],
    set_name: AnySet = None,
    outlet: Annotated[Outlet, typer.Option("--for", help="What they are for.")] = Outlet.PNG,
    dpi: Annotated[
        int, typer.Option(min=MIN_DPI, max=MAX_DPI, help="The resolution, for png.")
    ] = 300,
    bleed: Annotated[
        float, typer.Option(metavar="MM", min=0, max=MAX_BLEED, help="The bleed, for png.")
    ] = 0,
    url: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where you will host the sheets, for tts.")
    ] = "",
    ink: InkChoice = Ink.FULL,
    language: Language = None,
    cards: CardLayout = None,
    only: ChosenCards = None,
    tab: Tab = None,
    maps: Maps = None,
    parts: Parts = None,
    no_header: NoHeader = False,
    header_row: HeaderRow = None,
    all_rows: AllRows = False,
) -> None:
    """Write cards as images: plain, for a print service or for Tabletop Simulator."""
    from printing.outlets import export_images

    url = as_text(url)
    reading = sheet_options(tab, maps, parts, no_header, header_row, all_rows)
    with (
        open_decks(file, set_name, language, cards, only, reading) as (decks, _),
        progress_bar(msg("Making images")) as progress,
    ):
        made = export_images(
            single(decks), output, outlet, dpi=dpi, bleed=bleed, ink=ink, url=url, progress=progress
        )
    report(made.findings)
    print(made.summary(output))
