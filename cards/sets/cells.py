"""Changing many cells at once, and blocks of cells as spreadsheets put them on the clipboard."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cards.messages import InputError, Wording, msg, nmsg
from cards.model import CardError, CardSet, split_language

FAULTS_SHOWN = 8
MAX_CELLS = 1_000_000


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
            faults += [
                msg(
                    "{card}, {field}: {cause}",
                    card=card.title,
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


def block_to_text(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, "excel-tab", lineterminator="\n").writerows(rows)
    # The csv module quotes a row that is one empty cell, which spreadsheets paste as quotes.
    return "" if text.getvalue() == '""\n' else text.getvalue()


def text_to_block(text: str) -> list[list[str]]:
    """Rows of equal length. Quotes are a cell's own unless they wrap a tab, line end or quote."""
    if text.count("\t") + text.count("\n") > MAX_CELLS:
        raise InputError(msg("At most {limit} cells can be pasted at once.", limit=MAX_CELLS))
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), "excel-tab", strict=True))
    except csv.Error:
        rows = []
    if not any(mark in cell for row in rows for cell in row for mark in '\t\r\n"'):
        lines = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n")
        rows = [[""] if line == '""' else line.split("\t") for line in lines]
    width = max(1, *map(len, rows))
    if width * len(rows) > MAX_CELLS:
        raise InputError(msg("At most {limit} cells can be pasted at once.", limit=MAX_CELLS))
    return [row + [""] * (width - len(row)) for row in rows]
