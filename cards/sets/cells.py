"""Changing many cells at once, and blocks of cells as spreadsheets put them on the clipboard."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cards.card_set import CardSet
from cards.exchange import KIND, escape_formula, field_for_heading, split_cells, unescape_formula
from cards.messages import InputError, Wording, msg, nmsg
from cards.model import Abilities, Card, CardError, Plain, plain_abilities, spell, split_language
from cards.model.own_kinds import PLAIN
from cards.model.values import as_text

FAULTS_SHOWN = 8


class Cell(NamedTuple):
    card_id: str
    field: str


def with_cells(card_set: CardSet, values: Mapping[Cell, object]) -> CardSet:
    """All of the changes or, if one is refused, none: the error names each card and field."""
    changes: dict[str, dict[str, object]] = defaultdict(dict)
    for cell, value in values.items():
        changes[cell.card_id][cell.field] = value
    edited, faults = [], list[Wording]()
    for card_id, change in changes.items():
        card = card_set.by_id[card_id]
        try:
            edited.append(card_set.edited(card, change))
        except CardError as error:
            labels = {field.name: field.label for field in card_set.fields(card.kind)}
            # A card that is being pasted has only the name that it is about to get.
            title = card.title if card.name else str(change.get("name", ""))[:40] or card.title
            faults += [
                msg(
                    "{card}, {field}: {cause}",
                    card=title,
                    field=labels.get(split_language(fault.field)[0], fault.field),
                    cause=fault.cause,
                )
                for fault in error.faults
            ]
    if (more := len(faults) - FAULTS_SHOWN) > 0:
        rest = nmsg("{n} more value is refused.", "{n} more values are refused.", more)
        faults[FAULTS_SHOWN:] = [rest]
    if faults:
        raise InputError(*faults)
    return card_set.with_cards(edited)


def edited_alike(
    card_set: CardSet, cards: Sequence[Card], changes: Mapping[str, Plain]
) -> dict[Cell, Plain]:
    """The cells that give every card the changes made to the first.

    An ability is added or taken off, and each card keeps its others.
    """
    values = {}
    for card in cards:
        declared = card_set.kind(card.kind).by_name
        for key, value in changes.items():
            listed = key in declared and isinstance(declared[key].type, Abilities)
            if listed and card is not cards[0]:
                old, new = cards[0].abilities(key), plain_abilities(str(value))
                touched = {ability.word for ability in set(old) ^ set(new)}
                kept = [each for each in card.abilities(key) if each.word not in touched]
                value = spell(kept + [each for each in new if each.word in touched])
            values[Cell(card.id, key)] = value
    return values


def block_to_text(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    safe = (map(escape_formula, row) for row in rows)
    csv.writer(text, "excel-tab", lineterminator="\n").writerows(safe)
    # The csv module quotes a row that is one empty cell, which spreadsheets paste as quotes.
    return "" if text.getvalue() == '""\n' else text.getvalue()


def text_to_block(text: str) -> list[list[str]]:
    """Rows of equal length."""
    rows = split_cells(text, "\t") or [[""]]
    width = max(map(len, rows))
    return [[*map(unescape_formula, row), *[""] * (width - len(row))] for row in rows]


def with_block(
    card_set: CardSet,
    block: Sequence[Sequence[str]],
    card_ids: Sequence[str],
    fields: Sequence[str | None],
    kind: str | None,
) -> tuple[CardSet, list[str]]:
    """Lays a block over these cards and fields, and gives the ids of the cards that it reached.

    Rows past the last card become new cards of `kind`. A first row of headings names the fields
    instead. A field that is None is skipped.
    """
    if kind and len(block) > 1 and len(block[0]) > 1:
        named = [field_for_heading(heading, card_set, kind) for heading in block[0]]
        if all(named):
            fields, block = named, block[1:]
    if any(any(row[len(fields) :]) for row in block):
        raise InputError(msg("The pasted cells reach past the last column."))
    rows = [{f: cell for f, cell in zip(fields, row, strict=False) if f} for row in block]
    extra = [row for row in rows[len(card_ids) :] if any(row.values())]
    if extra and kind is None:
        raise InputError(msg("To add cards by pasting, first choose their kind."))
    added = [card_set.new_card(kind or "", {}) for _ in extra]
    ids = [*card_ids[: len(rows)], *(card.id for card in added)]
    values = {
        Cell(id, field): value
        for id, row in zip(ids, [*rows[: len(card_ids)], *extra], strict=True)
        for field, value in row.items()
    }
    return with_cells(card_set.with_cards(added), values), ids


def cards_to_block(cards: Sequence[Card]) -> list[list[str]]:
    """Whole cards, under a row of headings that begins with `kind`."""
    keys = dict.fromkeys(key for card in cards for key in card.fields)
    rows = ([card.kind, *(as_text(card.fields.get(key)) for key in keys)] for card in cards)
    return [[KIND, *keys], *rows]


def cards_from_block(card_set: CardSet, block: Sequence[Sequence[str]]) -> list[Card]:
    """New cards, if `cards_to_block` made the block. A free-form set takes those of any game."""
    if list(block[0][:2]) != [KIND, "name"]:
        return []
    is_free = card_set.spec.free_form
    blanks = [card_set.new_card(PLAIN.name if is_free else row[0], {}) for row in block[1:]]
    values = {
        Cell(card.id, key): cell
        for card, row in zip(blanks, block[1:], strict=True)
        for key, cell in zip(block[0][1:], row[1:], strict=True)
        if key
    }
    filled = with_cells(card_set.with_cards(blanks), values)
    return [filled.by_id[card.id] for card in blanks]
