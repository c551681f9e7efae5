"""Turns a table's rows into cards of a set. Nothing is stored here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cards.card_set import CardSet
from cards.exchange import lacking
from cards.exchange.art_files import PictureFolder
from cards.exchange.card_sheet import CardSheet, understand
from cards.exchange.changes import WHOLE, Change, addition_key, changes_of
from cards.exchange.headings import ID, KIND, Vocabulary
from cards.exchange.matching import match_cards
from cards.exchange.own_kinds import give_kind, kind_of, without_kinds
from cards.exchange.reading import read_sheets
from cards.exchange.row_art import RowArt, with_faces
from cards.exchange.rows import BadCell, Row, column_parts, read_rows, settle_quantities
from cards.exchange.sheet import SheetOptions, about, warning
from cards.messages import InputError, Listing, Wording, msg, nmsg
from cards.model import Art, Assets, Card, CardError, Finding, MemoryAssets, split_language
from cards.progress import Progress, no_progress
from cards.squares import square_kind, taken_symbols, with_maps_following

_MOST_FAULTS = 50


@dataclass(frozen=True)
class Import:
    """What an import comes to. `card_set` is the set afterwards."""

    card_set: CardSet
    assets: MemoryAssets
    # The sheet's cards, in its order, and the tab and the row of each.
    cards: tuple[Card, ...]
    places: tuple[tuple[str | None, int], ...]
    added: tuple[Card, ...]
    changed: tuple[Card, ...]
    unchanged: tuple[Card, ...]
    removed: tuple[Card, ...]
    warnings: tuple[Finding, ...]
    # The cells that name a picture which was found and refused. `warnings` says why.
    refused_art: frozenset[str]
    # The fields that the sheet answers for, and the ids of the cards whose rows it hides.
    fields: tuple[str, ...]
    hidden: tuple[str, ...]

    def changes_to(self, before: CardSet) -> list[Change]:
        return changes_of(before, zip(self.places, self.cards, strict=True), self.removed)

    def following(self, options: SheetOptions) -> SheetOptions:
        """The options for reading the same sheet when it is next saved."""
        # Cards made in the app later on are not the sheet's to remove.
        return replace(
            options,
            earlier=tuple(card.id for card in self.cards),
            earlier_fields=self.fields,
            earlier_hidden=self.hidden,
            remove_missing=False,
            declined=frozenset(),
        )

    @property
    def without_refused_art(self) -> CardSet:
        """The set to print or check at once, where a name alone would read as a lost picture."""

        def cleared(card: Card) -> Card:
            fields = self.card_set.fields(card.kind)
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
    """Cells that are not valid. `cells` gives the cause for each tab, row and column."""

    def __init__(self, path: Path, faults: list[BadCell]) -> None:
        self.cells = {(f.table.sheet.tab, f.row, f.column.number): f.cause for f in faults}
        lines = [
            table.said(
                msg(
                    "Row {row}, column {column}: {cause}", row=row, column=column.title, cause=cause
                )
            )
            for table, row, column, cause in faults[:_MOST_FAULTS]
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
    tables = understand(read_sheets(path, into, options), into, options)
    pictures = PictureFolder(options.art_folder or path.parent, assets)
    return import_tables(tables, into, options, pictures, progress)


def import_tables(
    tables: Sequence[CardSheet],
    into: CardSet,
    options: SheetOptions,
    pictures: PictureFolder,
    progress: Progress = no_progress,
) -> Import:
    faults: list[BadCell] = []
    path, parts = tables[0].sheet.path, column_parts(tables, into)
    whole, given = into, options.kind
    into, options = without_kinds(into, options)
    by_table = [read_rows(table, into, parts, options, faults) for table in tables]
    rows = [row for each in by_table for row in each]
    if whole.kind_column and given:
        give_kind((row.values for row in rows), whole, given)
    if not rows and not faults and not tables[0].column(ID):
        raise about(path, msg("It has headings but no cards."))
    warnings = [*tables[0].sheet.file_warnings]
    doubts = match_cards(rows, into, options)
    for table, own in zip(tables, by_table, strict=True):
        found = (*table.sheet.warnings, *table.warnings, *lacking.lacking_columns(table, own, into))
        found += tuple(settle_quantities(table, own))
        warnings += (replace(each, message=table.said(each.message)) for each in found)
    warnings += doubts + lacking.settle_gone_columns(rows, into, options)
    warnings += lacking.settle_unprinted(rows, options) + lacking.hidden_columns(
        tables, parts, into
    )
    kinds, kept = {row.kind for row in rows}, {row.card.id for row in rows if row.card}
    if column := whole.kind_column:
        kinds = {kind_of(row.values, row.card, column) for row in rows}
    expected = {c.id for c in whole.cards if options.remove_missing and c.kind in kinds}
    gone = {
        id for id in expected.union(options.earlier) - kept if (id, WHOLE) not in options.declined
    }
    rows = list(_accepted(rows, options))
    art = RowArt(pictures)
    cards, others, notes = _cards(rows, into, gone, art, faults, progress)
    if faults:
        order = {id(table): place for place, table in enumerate(tables)}
        faults.sort(key=lambda fault: (order[id(fault.table)], fault.row, fault.column.number))
        raise RowsRefused(path, faults)
    assets = art.assets()
    cards, faces = with_faces(rows, cards, into, parts, assets)
    warnings += lacking.covered_backs(cards, parts)
    after = _with_columns(into, tables, parts).with_cards(others)
    after = _in_order(after, cards) if options.earlier else after.with_cards(cards)
    cards = [after.by_id[card.id] for card in cards]
    olds = (row.card and whole.by_id.get(row.card.id, row.card) for row in rows)
    pairs = list(zip(cards, olds, strict=True))
    return Import(
        after.without_cards(gone),
        assets,
        tuple(cards),
        tuple(row.place for row in rows),
        added=tuple(card for card, old in pairs if old is None),
        changed=tuple(card for card, old in pairs if old and old != card),
        unchanged=tuple(card for card, old in pairs if old == card),
        removed=tuple(card for card in whole.cards if card.id in gone),
        warnings=(*warnings, *notes, *faces, *art.warnings()),
        refused_art=art.refused(),
        fields=lacking.followed_fields(tables, into, options),
        hidden=tuple(c.id for c, r in zip(cards, rows, strict=True) if r.number in r.table.hidden),
    )


def _accepted(rows: list[Row], options: SheetOptions) -> Iterator[Row]:
    """The rows without the changes that the user declined."""
    declined = options.declined
    for row in rows:
        if card := declined and row.card:
            if (card.id, KIND) in declined:
                row.kind, row.values = card.kind, {}
            row.values = {f: v for f, v in row.values.items() if (card.id, f) not in declined}
        if row.card or addition_key(row.place) not in declined:
            yield row


def _cards(
    rows: list[Row],
    into: CardSet,
    gone: set[str],
    art: RowArt,
    faults: list[BadCell],
    progress: Progress,
) -> tuple[list[Card], list[Card], list[Finding]]:
    """Each row's card, the maps that changed with their squares, and what to say of those."""
    made: dict[Row, Card] = {}

    def make(chosen: list[Row], card_set: CardSet) -> None:
        for row in chosen:
            progress(len(made), len(rows))
            try:
                made[row] = _card(row, card_set, art)
            except CardError as error:
                by_field = row.table.filling(row.kind)
                for field, cause in error.faults:
                    # A card may already hold a value that today's rules refuse.
                    said = cause if field in by_field else error
                    column = by_field.get(field, row.table.columns[0])
                    faults.append(BadCell(row.table, row.number, column, said))

    # Maps are read last, when the set's own squares are known.
    square = square_kind(into)
    make([row for row in rows if row.kind == square], into)
    leaving = gone | {
        row.card.id for row in rows if row.card and row.card.kind == square != row.kind
    }
    with_squares = into.without_cards(leaving).with_cards(made.values())
    taken = taken_symbols(into, with_squares)
    for row, card in made.items():
        if card.id in taken:
            symbols = row.table.column("symbol") or row.table.columns[0]
            faults.append(BadCell(row.table, row.number, symbols, taken[card.id]))
    followed, notes = (with_squares, []) if taken else with_maps_following(into, with_squares)
    make([row for row in rows if row.kind != square], followed)
    kept = {row.card.id for row in rows if row.card}
    others = [c for c in followed.cards if c is not with_squares.by_id[c.id] and c.id not in kept]
    warnings = [warning("maps-changed", note) for note in notes if others]
    return [made[row] for row in rows if row in made], others, warnings


def _card(row: Row, into: CardSet, art: RowArt) -> Card:
    old = row.card and into.by_id.get(row.card.id, row.card)
    values: dict[str, object] = dict(old.fields) if old else {}
    if old and old.kind != row.kind:
        for field in into.kind(old.kind).own_fields:
            values.pop(field.name, None)
    declared = {**into.own_fields, **into.kind(row.kind).by_name}
    for name, cell in row.values.items():
        if cell and name in declared and isinstance(declared[name].type, Art):
            cell = str(art.picture(cell, old.picture(name) if old else None))
        values[name] = cell
    return into.new_card(row.kind, values, old.id if old else row.id)


def _in_order(card_set: CardSet, cards: list[Card]) -> CardSet:
    """With the sheet's cards in its order. Those made in the app keep their places."""
    ids = {card.id for card in cards}
    last = next((card.id for card in reversed(card_set.cards) if card.id in ids), None)
    whole, ordered = card_set.with_cards(cards, after=last), iter(cards)
    return replace(whole, cards=tuple(next(ordered) if c.id in ids else c for c in whole.cards))


def _with_columns(into: CardSet, tables: Sequence[CardSheet], parts: Mapping[str, str]) -> CardSet:
    """The set with the sheet's own columns and languages, in its order, the empty ones too."""
    own, languages = list(into.columns), [tables[0].language, *into.languages[1:]]
    for table in tables:
        kinds = filter(None, [None if table.column(KIND) else table.kind])
        declared = Vocabulary(into, kinds).fields
        fields = [split_language(column.field) for column in table.columns if column.field]
        own += (name for name, _ in fields if name not in declared)
        languages += (code for _, code in fields if code)
    return replace(
        into,
        columns=tuple(dict.fromkeys(own)),
        column_parts={name: part for name, part in parts.items() if name in own},
        languages=tuple(dict.fromkeys(languages)),
    )
