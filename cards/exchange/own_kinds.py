"""A designer's own kinds in a sheet, where they are a column like any other."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from cards.card_set import CardSet
from cards.exchange.columns import Column
from cards.exchange.headings import ID, KIND
from cards.exchange.sheet import SheetOptions
from cards.model import Card
from cards.model.own_kinds import PLAIN, kind_name
from cards.model.parts import Part


def without_kinds(into: CardSet, options: SheetOptions) -> tuple[CardSet, SheetOptions]:
    """Rows are read and matched as plain cards, so that one which changes its kind is the same."""
    return into.without_kinds, replace(options, kind=None) if into.kind_column else options


def follow_exported_kinds(columns: list[Column], into: CardSet) -> None:
    """Under `kind`, an export names the column that holds them, as `[Type]`."""
    if [column.heading for column in columns[:2]] != [ID, KIND]:
        return
    cells = set(columns[1].cells) - {"", PLAIN.name}
    if len(cells) == 1 and (cell := cells.pop())[:1] + cell[-1:] == "[]":
        columns[1].cells = [PLAIN.name] * len(columns[1].cells)
        for column in columns[2:]:
            if column.heading == cell[1:-1] and column.heading not in into.columns:
                column.part = column.part or Part.KIND


def give_kind(rows: Iterable[dict[str, str]], into: CardSet, typed: str) -> None:
    """To the rows that name none. It may be a new one."""
    known = [kind.label for kind in into.spec.kinds if kind.name == kind_name(typed)]
    if kind_name(typed) != PLAIN.name:
        for values in rows:
            if not values.get(into.kind_column):
                values[into.kind_column] = known[0].text(into.language) if known else typed


def kind_of(values: Mapping[str, str], card: Card | None, column: str) -> str:
    """That of a row, or of its card if the sheet has no such column."""
    return kind_name(str(values.get(column, card.text(column) if card else "")))
