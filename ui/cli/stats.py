"""`deckdelve stats`."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from cards.figures.scale import spelled
from cards.messages import Listing, labelled, msg, nmsg, say, tr
from cards.model import Card, Json
from cards.statistics import (
    Condition,
    Facet,
    averages,
    chance_of,
    copies_of,
    counted_cards,
    crossing,
    facet_named,
    facets_of,
    groups,
    percent,
    sample_hand,
)
from cards.statistics.facets import KIND
from ui.cli.common import (
    AnyKind,
    AsJson,
    ProjectFile,
    SetName,
    open_project,
    print_json,
    print_table,
    warn,
)

LONGEST_BAR = 30
MOST_CROSSED = 20


def run(
    file: ProjectFile,
    set_name: SetName,
    kind: AnyKind = None,
    by: Annotated[str, typer.Option(metavar="FIELD", help="Count copies by this field.")] = KIND,
    against: Annotated[
        str | None, typer.Option(metavar="FIELD", help="Cross it with this field.")
    ] = None,
    odds: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELD=VALUE", help="The sort of card to draw. Also !=, <= and >=."),
    ] = None,
    draw: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="How many cards are drawn.")
    ] = None,
    at_least: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many of the sort are wanted.")
    ] = 1,
    hands: Annotated[
        int, typer.Option(metavar="N", min=0, max=1000, help="Deal so many sample hands.")
    ] = 0,
    seed: Annotated[int | None, typer.Option(metavar="S", help="For the same hands again.")] = None,
    as_json: AsJson = False,
) -> None:
    """Count a set's cards, and give the odds of drawing some."""
    if (draw is None) == bool(odds or hands):
        raise typer.BadParameter("--draw N goes with --odds or --hands, and they need it.")
    with open_project(file) as project:
        card_set = project.sets.named(set_name)
    cards = counted_cards(card_set, kind)
    facets, copies, drawn = facets_of(card_set, cards), copies_of(cards), draw or 0
    facet, other = facet_named(facets, by), facet_named(facets, against) if against else None
    wanted = _wanted(facets, cards, odds or [])
    chance = chance_of(copies, wanted, drawn, at_least) if odds else None
    first = secrets.randbits(48) if seed is None else seed
    dealt = [sample_hand(cards, drawn, first * 1000 + number) for number in range(hands)]
    if as_json:
        found: Json = {"cards": len(cards), "copies": copies, "odds": chance}
        found["by"] = {group.value: group.copies for group in groups(facet, cards)}
        if other:
            found["against"] = {
                row.value: {each.value: each.copies for each in groups(other, row.cards)}
                for row in groups(facet, cards)
            }
        if dealt:
            found["hands"] = [[card.name for card in hand] for hand in dealt]
        print_json(found)
        return
    counts = (nmsg("{n} card", "{n} cards", len(cards)), nmsg("{n} copy", "{n} copies", copies))
    print(labelled(card_set.name, Listing(counts)), end="\n\n")
    print_table(list(_crossed(facet, other, cards) if other else _bars(facet, cards)))
    if facet.is_numeric(cards) and (middle := averages(facet, cards)):
        mean, median = (spelled(each, False) for each in middle)
        print(tr("Average {mean}, median {median}", mean=mean, median=median))
    if chance is not None:
        words = msg("The chance of at least {k} of these {wanted} among {n} drawn: {chance}")
        print(f"\n{words.fill(k=at_least, wanted=wanted, n=drawn, chance=percent(chance))}")
    for hand in dealt:
        print(labelled(msg("Sample hand"), Listing([card.title for card in hand])))


def _wanted(facets: Sequence[Facet], cards: Sequence[Card], conditions: list[str]) -> int:
    """The copies that meet every condition."""
    left = {card.id for card in cards}
    for text in conditions:
        if not (found := Condition.parse(facets, text).among(cards)):
            warn(msg("No card has {condition}.", condition=text[:80]))
        left &= {card.id for card in found}
    return copies_of(card for card in cards if card.id in left)


def _bars(facet: Facet, cards: Sequence[Card]) -> Iterable[Sequence[str]]:
    found = groups(facet, cards)
    peak = max(group.copies for group in found) or 1
    yield say(facet.field.label), tr("Copies"), ""
    for group in found:
        yield say(group.label), str(group.copies), "█" * -(-LONGEST_BAR * group.copies // peak)


def _crossed(down: Facet, across: Facet, cards: Sequence[Card]) -> Iterable[Sequence[str]]:
    rows, columns, cells = crossing(down, across, cards, MOST_CROSSED)
    yield f"{say(down.field.label)} / {say(across.field.label)}", *(say(c.label) for c in columns)
    for row, line in zip(rows, cells, strict=True):
        yield say(row.label), *(str(copies_of(cell) or "·") for cell in line)
