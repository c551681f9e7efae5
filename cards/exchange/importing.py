"""Turns a table's rows into cards of a set. Nothing is stored here."""

import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from cards.card_set import CardSet
from cards.exchange.art_files import PictureFolder
from cards.exchange.card_sheet import CardSheet, understand
from cards.exchange.columns import COPIES, Column
from cards.exchange.contents import is_picture
from cards.exchange.headings import ID, KIND, Vocabulary, is_optional, key
from cards.exchange.matching import Row, match_cards, match_renamed
from cards.exchange.reading import read_sheet
from cards.exchange.sheet import SheetOptions, about, row_numbers, some, warning
from cards.messages import InputError, Listing, Wording, msg, nmsg
from cards.model import Art, Assets, Card, CardError, Finding, MemoryAssets, Whole, split_language
from cards.progress import Progress, no_progress
from cards.squares import square_kind, taken_symbols, with_maps_following

_MOST_FAULTS = 50
_USABLE_ID = re.compile(r"[\w.:-]{1,80}")
_ERROR_VALUE = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!)|Err:\d{3}")
_CARDMAKER_ESCAPES = {"n": "\n", "q": '"', "c": ","}


@dataclass(frozen=True)
class Import:
    """What an import comes to. `card_set` is the set afterwards."""

    card_set: CardSet
    assets: MemoryAssets
    # The sheet's cards, in its order, and the row of each.
    cards: tuple[Card, ...]
    rows: tuple[int, ...]
    added: tuple[Card, ...]
    changed: tuple[Card, ...]
    unchanged: tuple[Card, ...]
    removed: tuple[Card, ...]
    warnings: tuple[Finding, ...]
    # The cells that name a picture which was found and refused. `warnings` says why.
    refused_art: frozenset[str]

    @property
    def without_refused_art(self) -> CardSet:
        """The set to print or check at once, where a name alone would read as a lost picture."""

        def cleared(card: Card) -> Card:
            fields = self.card_set.kind(card.kind).fields
            art = (field.name for field in fields if isinstance(field.type, Art))
            gone = {name for name in art if card.text(name) in self.refused_art}
            return replace(card, fields={n: v for n, v in card.fields.items() if n not in gone})

        return self.card_set.with_cards(map(cleared, self.cards))

    @property
    def copies(self) -> int:
        return sum(card.quantity for card in self.cards)

    @property
    def summary(self) -> Wording:
        counts = [
            msg("{n} added", n=len(self.added)),
            msg("{n} changed", n=len(self.changed)),
            msg("{n} unchanged", n=len(self.unchanged)),
            *([msg("{n} removed", n=len(self.removed))] if self.removed else []),
        ]
        return nmsg(
            "{n} card ({counts}), {copies} to print.",
            "{n} cards ({counts}), {copies} to print.",
            len(self.cards),
            counts=Listing(counts),
            copies=self.copies,
        )


class RowsRefused(InputError):
    """Cells that are not valid. `cells` gives the cause for each row and column, both from 1."""

    def __init__(self, path: Path, faults: list[tuple[int, Column, Wording]]) -> None:
        self.cells = {(row, column.number): cause for row, column, cause in faults}
        lines = [
            msg("Row {row}, column {column}: {cause}", row=row, column=column.title, cause=cause)
            for row, column, cause in faults[:_MOST_FAULTS]
        ]
        if len(faults) > _MOST_FAULTS:
            lines.append(msg("And {n} more.", n=len(faults) - _MOST_FAULTS))
        super().__init__(msg("{file} was not imported. Mend these cells:", file=str(path)), *lines)


def import_spreadsheet(
    path: Path,
    into: CardSet | None = None,
    options: SheetOptions | None = None,
    assets: Assets | None = None,
    progress: Progress = no_progress,
) -> Import:
    """Reads a file into `into`, or into a new free-form set that is named after it."""
    into, options = into or CardSet(path.stem), options or SheetOptions()
    table = understand(read_sheet(path, into, options), into, options)
    pictures = PictureFolder(options.art_folder or path.parent, assets)
    return import_table(table, into, options, pictures, progress)


def import_table(
    table: CardSheet,
    into: CardSet,
    options: SheetOptions,
    pictures: PictureFolder,
    progress: Progress = no_progress,
) -> Import:
    faults: list[tuple[int, Column, Wording]] = []
    rows = _rows(table, into, options, faults)
    if not rows and not faults and not table.column(ID):
        raise about(table.sheet.path, msg("It has headings but no cards."))
    match_cards(rows, into)
    match_renamed(rows, into, options.earlier)
    warnings = [*table.warnings, *_lacking_columns(table, rows, into), *_error_values(rows)]
    warnings += _settle_quantities(table, rows)
    kinds, kept = {row.kind for row in rows}, {row.card.id for row in rows if row.card}
    expected = {c.id for c in into.cards if options.remove_missing and c.kind in kinds}
    gone = expected.union(options.earlier) - kept
    removed = tuple(card for card in into.cards if card.id in gone)
    made: dict[int, Card] = {}
    pictured: dict[str, None] = {}

    def make(chosen: list[Row], card_set: CardSet) -> None:
        for row in chosen:
            progress(len(made), len(rows))
            try:
                made[row.number] = _card(row, card_set, pictures, pictured)
            except CardError as error:
                by_field = table.filling(row.kind)
                for field, cause in error.faults:
                    # A card may already hold a value that today's rules refuse.
                    said = cause if field in by_field else error
                    faults.append((row.number, by_field.get(field, table.columns[0]), said))

    # Maps are read last, when the set's own squares are known.
    square = square_kind(into)
    make([row for row in rows if row.kind == square], into)
    leaving = gone | {
        row.card.id for row in rows if row.card and row.card.kind == square != row.kind
    }
    with_squares = into.without_cards(leaving).with_cards(made.values())
    symbols = table.column("symbol") or table.columns[0]
    taken = taken_symbols(into, with_squares)
    faults += ((number, symbols, taken[c.id]) for number, c in made.items() if c.id in taken)
    followed, notes = (with_squares, []) if taken else with_maps_following(into, with_squares)
    make([row for row in rows if row.kind != square], followed)
    if faults:
        raise RowsRefused(table.sheet.path, sorted(faults, key=lambda f: (f[0], f[1].number)))
    cards = [made[row.number] for row in rows]
    pairs = list(zip(cards, (row.card for row in rows), strict=True))
    if others := [
        c for c in followed.cards if c is not with_squares.by_id[c.id] and c.id not in kept
    ]:
        warnings += (warning("maps-changed", note) for note in notes)
    after = _with_columns(into, table).with_cards([*others, *cards])
    return Import(
        after.without_cards(card.id for card in removed),
        pictures.assets_for(pictured),
        tuple(cards),
        tuple(row.number for row in rows),
        added=tuple(card for card, old in pairs if old is None),
        changed=tuple(card for card, old in pairs if old and old != card),
        unchanged=tuple(card for card, old in pairs if old == card),
        removed=removed,
        warnings=(*warnings, *pictures.warnings(pictured)),
        refused_art=pictures.refused(pictured),
    )


def _rows(
    table: CardSheet,
    into: CardSet,
    options: SheetOptions,
    faults: list[tuple[int, Column, Wording]],
) -> list[Row]:
    ids, kinds = table.column(ID), table.column(KIND)
    # CardMaker's files start with the count, and spell line ends and quotes with a backslash.
    first = table.columns[0]
    escaped = first.target == "quantity" and key(first.heading) in ("count", "duplication")
    vocabulary = Vocabulary(into)
    filling = cache(table.filling)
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
                raise about(table.sheet.path, error) from error
            faults.append((number, kinds, error))
            continue
        values = {field: column.cells[index] for field, column in filling(kind).items()}
        if escaped:
            values = {field: _unescaped(field, cell) for field, cell in values.items()}
        rows.append(Row(number, kind, id if _USABLE_ID.fullmatch(id) else "", values))
    return rows


def _which_kind(into: CardSet) -> InputError:
    names = Listing([kind.name for kind in into.spec.kinds])
    return InputError(
        msg("Nothing says what kind of card this is. Choose the kind: {options}.", options=names)
    )


def _unescaped(field: str, cell: str) -> str:
    if field in ("art", "back_art") or is_picture(cell):
        return cell
    return re.sub(r"\\([nqc])", lambda match: _CARDMAKER_ESCAPES[match[1]], cell)


def _card(row: Row, into: CardSet, pictures: PictureFolder, pictured: dict[str, None]) -> Card:
    old = row.card and into.by_id.get(row.card.id, row.card)
    values: dict[str, object] = dict(old.fields) if old else {}
    if old and old.kind != row.kind:
        for field in into.kind(old.kind).own_fields:
            values.pop(field.name, None)
    declared = into.kind(row.kind).by_name
    for name, cell in row.values.items():
        kind = declared[name].type if name in declared else None
        if isinstance(kind, Art) and cell:
            pictured[cell] = None
            cell = str(pictures.picture(cell, old.picture(name) if old else None))
        elif isinstance(kind, Whole) and cell in ("-", "–", "—"):
            cell = "0"
        values[name] = cell
    return into.new_card(row.kind, values, old.id if old else row.id)


def _settle_quantities(table: CardSheet, rows: list[Row]) -> list[Finding]:
    """A blank quantity is 1, except in a row that has none of what makes a card."""
    column = table.column("quantity")
    if column is None:
        return []
    marks = [field for field in ("name", "text", "art") if table.column(field)]
    blank, stray = [], []
    for row in rows:
        cell = row.values["quantity"]
        if copies := COPIES.fullmatch(cell):
            row.values["quantity"] = copies[1] or copies[2]
        elif not cell and "name" in marks and not any(row.values[field] for field in marks):
            row.values["quantity"] = "0"
            stray.append(row.number)
        elif not cell:
            blank.append(row.number)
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


def _lacking_columns(table: CardSheet, rows: list[Row], into: CardSet) -> list[Finding]:
    """A heading that was not understood must not turn into a default unnoticed."""
    found = []
    for name in dict.fromkeys(row.kind for row in rows if row.card is None):
        kind, filled = into.kind(name), table.filling(name)
        fields = (field for field in kind.own_fields if not is_optional(kind, field))
        unknown = any(f and split_language(f)[0] not in kind.by_name for f in filled)
        lacking = [f for f in fields if f.name not in filled and (f.required or unknown)]
        names = some([field.name for field in lacking], most=20)
        if not table.header_row and any(field.required for field in lacking):
            said = msg("It has no header. Choose the columns that hold: {fields}.", fields=names)
            raise about(table.sheet.path, said)
        if lacking:
            said = msg(
                "No column was found for {fields}, so each new card of the kind “{kind}” "
                "has the default.",
                fields=names,
                kind=kind.label,
            )
            found.append(warning("no-column", said))
    return found


def _error_values(rows: list[Row]) -> list[Finding]:
    numbers = [row.number for row in rows if any(map(_ERROR_VALUE.fullmatch, row.values.values()))]
    said = msg("Some formulas ended in an error (rows: {rows}).", rows=row_numbers(numbers))
    return [warning("formula", said)] if numbers else []


def _with_columns(into: CardSet, table: CardSheet) -> CardSet:
    """The set with the sheet's own columns and languages, in its order, the empty ones too."""
    declared = Vocabulary(into, filter(None, [None if table.column(KIND) else table.kind])).fields
    fields = [split_language(column.field) for column in table.columns if column.field]
    own = (name for name, _ in fields if name not in declared)
    languages = (table.language, *into.languages[1:], *(code for _, code in fields if code))
    return replace(
        into,
        columns=tuple(dict.fromkeys((*into.columns, *own))),
        languages=tuple(dict.fromkeys(languages)),
    )
