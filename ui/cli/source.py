"""What `print` and `images` take: a set of a project, or a spreadsheet with no project at all."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cards.card_set import CardSet
from cards.layout import Ink, Layout
from cards.messages import InputError, Listing, msg
from cards.model import Assets, fold
from cards.model.values import as_text
from printing.deck import Deck
from ui.cli.common import chosen_sets, open_project, report
from ui.cli.sheet_options import refuse_for_project

if TYPE_CHECKING:
    from cards.exchange import SheetOptions
    from cards.store import Project

SourceFile = Annotated[Path, typer.Argument(metavar="FILE", help="A project or a spreadsheet.")]
Language = Annotated[
    str | None, typer.Option("--lang", metavar="CODE", help="A language of the set, such as zh.")
]
CardLayout = Annotated[
    Layout | None,
    typer.Option("--cards", help="The crawl as nine shared cards, or with cards for every entry."),
]
ChosenCards = Annotated[
    list[str] | None,
    typer.Option("--only", metavar="CARD", help="A card's name or id, or a kind. May be repeated."),
]
Bleed = Annotated[float, typer.Option(metavar="MM", help="How far the art runs past the cut.")]
InkChoice = Annotated[Ink, typer.Option(help="Low ink leaves backgrounds white.")]


@contextmanager
def open_decks(
    file: Path,
    set_name: str | None,
    language: str | None,
    layout: Layout | None,
    only: Sequence[str] | None,
    options: "SheetOptions | None" = None,
) -> Iterator[tuple[list[Deck], "Project | None"]]:
    """With no name, every set that has something to print."""
    from cards.exchange import import_spreadsheet, is_spreadsheet

    def decks(sets: Sequence[CardSet], assets: Assets) -> list[Deck]:
        found = [
            Deck(card_set, assets, language, layout, ids)
            for card_set, ids in zip(sets, _chosen(sets, only), strict=True)
        ]
        return [deck for deck in found if not deck.is_empty] or found[:1]

    if is_spreadsheet(file):
        read = import_spreadsheet(file, options=options)
        # Each card reports its own missing picture.
        report(warning for warning in read.warnings if warning.code != "missing-art")
        card_set = replace(read.without_refused_art, name=as_text(set_name or read.card_set.name))
        yield decks([card_set], read.assets), None
        return
    refuse_for_project(file, options)
    with open_project(file) as project:
        if not (sets := chosen_sets(project, set_name)):
            raise InputError(msg("{file} has no sets yet.", file=str(file)))
        yield decks(sets, project), project


def single(decks: Sequence[Deck]) -> Deck:
    if len(decks) > 1:
        names = Listing([deck.card_set.name for deck in decks])
        raise InputError(msg("Choose one set with --set: {sets}.", sets=names))
    return decks[0]


def _chosen(sets: Sequence[CardSet], only: Sequence[str] | None) -> list[set[str] | None]:
    """The ids that `only` names in each set."""
    if not only:
        return [None] * len(sets)
    wanted = {fold(typed): typed for typed in only}
    unmet, chosen = dict(wanted), list[set[str] | None]()
    for card_set in sets:
        chosen.append(ids := set[str]())
        for card in card_set.cards:
            names = (card.id, card.kind, card.name, *card.local("name").translations.values())
            names += tuple(card.local(card_set.kind_column).translations.values())
            for name in wanted.keys() & map(fold, names):
                ids.add(card.id)
                unmet.pop(name, None)
    for typed in unmet.values():
        raise InputError(msg("No card or kind is called “{name}”.", name=typed))
    return chosen
