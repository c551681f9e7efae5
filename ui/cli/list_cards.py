"""`deckdelve cards`."""

import re

from cards.card_set import CardSet
from cards.messages import InputError, say, tr
from cards.model import Card, Json, Plain
from ui.cli.common import (
    AnyKind,
    AnySet,
    AsJson,
    ProjectFile,
    chosen_sets,
    open_project,
    print_json,
    print_table,
)

# Only a number that reads back as it was typed: `007` and `1.50` stay text.
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}|(?P<fraction>-?(0|[1-9][0-9]{0,8})\.[0-9]{0,3}[1-9])")


def run(
    file: ProjectFile, set_name: AnySet = None, kind: AnyKind = None, as_json: AsJson = False
) -> None:
    """List cards."""
    with open_project(file) as project:
        listed = _of_kind(chosen_sets(project, set_name), kind)
    if as_json:
        print_json([_record(card_set, card) for card_set, card in listed])
    else:
        _list(listed)


def _of_kind(sets: list[CardSet], kind: str | None) -> list[tuple[CardSet, Card]]:
    listed, refusals = [], []
    for card_set in sets:
        try:
            name = None if kind is None else card_set.spec.kind(kind).name
            cards = card_set.cards if name is None else card_set.of_kind(name)
            listed += [(card_set, card) for card in cards]
        except InputError as error:
            refusals.append(error)
    if sets and len(refusals) == len(sets):
        raise InputError(*refusals)
    return listed


def _record(card_set: CardSet, card: Card) -> Json:
    declared = card_set.kind(card.kind).by_name
    own = {n: _typed(card.text(n)) for n in card_set.columns if n not in declared}
    return {
        "id": card.id,
        "set": card_set.name,
        "kind": card.kind,
        "name": card.name,
        "quantity": card.quantity,
        "fields": {**card.fields, **own},
    }


def _typed(text: str) -> Plain:
    match = _NUMBER.fullmatch(text)
    if not match:
        return text
    return float(text) if match["fraction"] else int(text)


def _list(listed: list[tuple[CardSet, Card]]) -> None:
    rows = [(tr("Set"), tr("Kind"), tr("Name"), tr("Quantity"))]
    rows += [
        (card_set.name, card.kind, " ".join(say(card.title).split()), str(card.quantity))
        for card_set, card in listed
    ]
    print_table(rows)
