"""Each row's kind and values, spelled as a card holds them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

from cards.card_set import CardSet
from cards.exchange.card_sheet import CardSheet
from cards.exchange.cells import runs_of, styled, value_of
from cards.exchange.columns import COPIES, Column
from cards.exchange.headings import ID, KIND, Vocabulary, key
from cards.exchange.marks import as_markup, as_words, in_styles
from cards.exchange.parts import guess_part, is_helper
from cards.exchange.sheet import SheetOptions, about, row_numbers, warning
from cards.messages import InputError, Listing, Wording, msg, nmsg
from cards.model import Card, Decimal, Finding, Text, Whole, split_language
from cards.model.parts import Part

_USABLE_ID = re.compile(r"[\w.:-]{1,80}")
# A badge or the footer has a style of its own.
_STYLED = (None, Part.RULES, Part.FLAVOUR, Part.BACK, Part.DETAIL)


@dataclass(eq=False)
class Row:
    table: CardSheet
    number: int
    kind: str
    id: str
    values: dict[str, str]
    # The card that the row updates.
    card: Card | None = None

    @property
    def name(self) -> str:
        return self.values.get("name", "")

    @property
    def place(self) -> tuple[str | None, int]:
        return self.table.sheet.tab, self.number


class BadCell(NamedTuple):
    table: CardSheet
    row: int
    column: Column
    cause: Wording


def column_parts(tables: Sequence[CardSheet], into: CardSet) -> dict[str, str]:
    """The set's parts, with those that the user chose and a guess for each new column."""
    parts, chosen = dict(into.column_parts), {}
    declared = Vocabulary(into).fields
    used = {split_language(name)[0] for card in into.cards for name in card.fields}
    for table in tables:
        for column in table.columns:
            name = split_language(column.field or "")[0]
            if not name or (name in declared and name not in into.columns):
                continue
            if column.part:
                chosen[name] = column.part.value
            elif name in parts or name in used or not any(column.cells):
                continue
            elif into.spec.free_form:
                has_type = not {Part.TYPE, Part.KIND}.isdisjoint(parts.values())
                parts[name] = guess_part(column, table.columns, has_type).value
            elif is_helper(column, table.columns):
                parts[name] = Part.HIDDEN.value
    if kinds := [name for name, part in chosen.items() if part == Part.KIND]:
        others = (name for name, part in (parts | chosen).items() if part == Part.KIND)
        chosen |= {name: Part.TYPE.value for name in list(others) if name != kinds[-1]}
    return parts | chosen


def read_rows(
    table: CardSheet,
    into: CardSet,
    parts: Mapping[str, str],
    options: SheetOptions,
    faults: list[BadCell],
) -> list[Row]:
    ids, kinds = table.column(ID), table.column(KIND)
    vocabulary = Vocabulary(into)

    @cache
    def readers(kind: str) -> list[tuple[str, Sequence[str], Callable[[str], str]]]:
        return [
            (field, column.cells, _reader(table, into, kind, field, parts))
            for field, column in table.filling(kind).items()
        ]

    rows = []
    for index, number in enumerate(table.rows):
        id = ids.cells[index] if ids else ""
        typed = kinds.cells[index] if kinds else ""
        known = into.by_id[id].kind if id in into.by_id and not options.kind else None
        try:
            kind = (
                (vocabulary.kind(typed) or into.kind(typed).name) if typed else known or table.kind
            )
            if kind is None:
                raise _which_kind(into)
        except InputError as error:
            if kinds is None:
                raise about(table.sheet.path, table.said(error)) from error
            faults.append(BadCell(table, number, kinds, error))
            continue
        values = {field: read(cells[index]) for field, cells, read in readers(kind)}
        rows.append(Row(table, number, kind, id if _USABLE_ID.fullmatch(id) else "", values))
    return rows


def _which_kind(into: CardSet) -> InputError:
    names = Listing([kind.name for kind in into.spec.kinds])
    return InputError(
        msg("Nothing says what kind of card this is. Choose the kind: {options}.", options=names)
    )


def _reader(
    table: CardSheet, into: CardSet, kind: str, field: str, parts: Mapping[str, str]
) -> Callable[[str], str]:
    """What makes a cell into this field's value."""
    name = split_language(field)[0]
    declared, part = into.kind(kind).by_name.get(name), parts.get(name)
    type = declared.type if declared else Text(multiline=True)
    if isinstance(type, Whole | Decimal):
        return _number
    if not declared and name in into.column_types and not into.own_fields[name].translatable:
        return lambda cell: cell
    if not isinstance(type, Text) or not type.translatable or part == Part.HIDDEN:
        return lambda cell: cell
    # CardMaker's files start with the count, and spell quotes and commas with a backslash.
    first = table.columns[0]
    cardmaker = first.target == "quantity" and key(first.heading) in ("count", "duplication")
    is_ours = table.is_ours
    if not type.multiline:
        return str if is_ours else partial(as_words, cardmaker=cardmaker)

    def marked(cell: str) -> str:
        runs = runs_of(cell)
        if is_ours:
            return in_styles(cell) if part in _STYLED else cell
        # The card slants its flavour already, and would set it upright again.
        if part == Part.FLAVOUR and runs and all(run.italic for run in runs if run.text.strip()):
            cell = styled(run._replace(italic=False) for run in runs)
        return as_markup(cell, into.icons, styles=part in _STYLED, cardmaker=cardmaker)

    return marked


def _number(cell: str) -> str:
    """An error is refused, since a blank would stand for the default."""
    value = value_of(cell)
    return "0" if value in ("-", "–", "—") else value


def settle_quantities(table: CardSheet, rows: list[Row]) -> list[Finding]:
    """A blank quantity is 1, except in a row that has none of what makes a card."""
    column = table.column("quantity")
    marks = [field for field in ("name", "text", "art") if table.column(field)]
    blank, stray = [], []
    for row in rows:
        cell = row.values.get("quantity")
        if row.number in table.hidden:
            row.values["quantity"] = "0"
        elif cell is None:
            continue
        elif copies := COPIES.fullmatch(cell):
            row.values["quantity"] = copies[1] or copies[2]
        elif not cell and "name" in marks and not any(row.values.get(field) for field in marks):
            row.values["quantity"] = "0"
            stray.append(row.number)
        elif not cell:
            blank.append(row.number)
    if column is None:
        return []
    found = []
    if blank:
        said = nmsg(
            "{n} row leaves “{column}” blank, and prints once (row {rows}).",
            "{n} rows leave “{column}” blank, and each prints once (rows {rows}).",
            len(blank),
            column=column.title,
            rows=row_numbers(blank),
        )
        found.append(warning("blank-quantity", said))
    if stray:
        said = nmsg(
            "{n} row leaves “{column}” blank and has no name, text or art (row {rows}). "
            "It is kept with quantity 0.",
            "{n} rows leave “{column}” blank and have no name, text or art (rows {rows}). "
            "They are kept with quantity 0.",
            len(stray),
            column=column.title,
            rows=row_numbers(stray),
        )
        found.append(warning("blank-quantity", said))
    return found
