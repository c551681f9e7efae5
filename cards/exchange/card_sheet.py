"""A sheet understood: its header, the field of each column, and the rows that are cards."""

import math
import re
from dataclasses import dataclass, replace
from functools import cache

from cards.card_set import CardSet
from cards.exchange import columns as guess
from cards.exchange.columns import Column
from cards.exchange.contents import is_chinese, is_number
from cards.exchange.delimited import unescape_formula
from cards.exchange.encodings import ENCODINGS
from cards.exchange.header import Header, Line, find_header
from cards.exchange.headings import ID, KIND, Vocabulary, is_usual, key, names_a_kind_column
from cards.exchange.optional import evident_kinds, fill_optional, filled_well
from cards.exchange.sheet import Sheet, SheetOptions, about, row_numbers, warning
from cards.messages import InputError, Listing, Wording, msg
from cards.model import Finding
from cards.model.values import as_text

_TOTAL = re.compile("(grand)?totals?|sum|summe|gesamt|somme|suma|[合总總][计計]")
_BLANKS = " \t\n\xa0\u200b\u2060\u3000"


@dataclass(frozen=True)
class CardSheet:
    sheet: Sheet
    # From 1, or 0 if there is none.
    header_row: int
    # The columns that have a heading or a value. Each has one cell for each of `rows`.
    columns: list[Column]
    rows: list[int]
    # The kind of the rows that do not name one. `None` if nothing tells.
    kind: str | None
    # The main language: the set's, unless it is new and the cards are in Chinese.
    language: str
    warnings: tuple[Finding, ...]

    def column(self, target: str) -> Column | None:
        return next((column for column in self.columns if column.target == target), None)

    def filling(self, kind: str) -> dict[str, Column]:
        """The column of each field, in the rows of this kind."""
        return {field: column for column in self.columns if (field := column.field_of(kind))}

    @property
    def description(self) -> Wording:
        """How the sheet was read."""
        sheet = self.sheet
        return msg(
            "Read as {form}, with {header}. Columns: {columns}",
            form=sheet.tab or ENCODINGS.get(sheet.encoding or "", str(sheet.encoding)),
            header=msg("headings in row {row}", row=self.header_row)
            if self.header_row
            else msg("no header"),
            columns=Listing([f"{c.title}={c.target}" for c in self.columns]),
        )


def understand(sheet: Sheet, into: CardSet, options: SheetOptions) -> CardSheet:
    try:
        return _understand(sheet, into, options)
    except InputError as error:
        raise about(sheet.path, error) from error


def _understand(sheet: Sheet, into: CardSet, options: SheetOptions) -> CardSheet:
    lines = _lines(sheet)
    if not lines:
        raise InputError(msg("It is empty."))
    usual = Vocabulary(into, cautious=True)
    if options.header_row is None:
        header = find_header(lines, usual)
    else:
        header = Header(options.header_row, options.header_row + 1)
    headings = _headings(lines, header, usual)
    body = [line for line in lines if line[0] >= header.first and not _repeats(line, headings)]
    warnings = [*sheet.warnings, *_doubts(sheet, header, lines, body)]
    if body and headings[:1] != [ID] and _is_total(body):
        said = msg("Row {row} adds up the others, so it is not a card.", row=body.pop()[0])
        warnings.append(warning("total-row", said))
    columns = [
        Column(x + 1, heading, [cells[x] for _, cells in body])
        for x, heading in enumerate(headings)
    ]
    guess.apply_choices(columns, options.columns, into)
    columns = [column for column in columns if column.heading or any(column.cells)]
    chosen = {column.number for column in columns if column.target is not None}
    evident = evident_kinds(columns, into)
    guess.find_id_and_kind(columns, into, evident, kind_given=options.kind is not None)
    kind = (
        into.kind(options.kind).name
        if options.kind
        else _likely_kind(sheet, columns, into, evident)
    )
    kinds = _kinds(columns, kind, into, len(body), by_id=not options.kind)
    present = [each.name for each in into.spec.kinds if each.name in kinds]
    guess.by_headings(columns, Vocabulary(into, present, cautious=True), into)
    guess.by_contents(columns, into, headed=bool(header.row))
    guess.keep_the_rest(columns, Vocabulary(into, present), into)
    warnings += fill_optional(columns, kinds, chosen, into)
    if kind and not options.kind:
        warnings += _other_kinds(sheet, columns, kind, into, evident)
    rows = [number for number, _ in body]
    table = CardSheet(sheet, header.row, columns, rows, kind, into.language, tuple(warnings))
    return replace(table, language="zh") if not into.cards and _in_chinese(table) else table


def _lines(sheet: Sheet) -> list[Line]:
    lines = []
    for number, row in enumerate(sheet.rows, 1):
        cells = [cell and _tidy(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            lines.append((number, cells))
    width = max((len(cells) for _, cells in lines), default=0)
    return [(number, cells + [""] * (width - len(cells))) for number, cells in lines]


def _tidy(cell: str) -> str:
    plain = cell.isascii() and cell.isprintable()
    return unescape_formula(cell.strip() if plain else as_text(cell).strip().strip(_BLANKS))


def _headings(lines: list[Line], header: Header, vocabulary: Vocabulary) -> list[str]:
    by_number = dict(lines)
    blank = [""] * len(lines[0][1])
    if not header.row:
        return blank
    if header.row not in by_number:
        raise InputError(msg("Row {row} is empty, so it cannot be the header.", row=header.row))
    # In a header of two rows, a column that has no group is headed in the upper one.
    above = by_number.get(header.row - 1, blank)
    if sum(map(bool, above)) < 2:
        above = blank
    return [
        " ".join((cell or (upper if vocabulary.count([upper]) else "")).split("\n"))[:200]
        for cell, upper in zip(by_number[header.row], above, strict=True)
    ]


def _repeats(line: Line, headings: list[str]) -> bool:
    """Lists that were joined end to end have their header again."""
    return line[1] == headings and sum(map(bool, headings)) > 1


def _doubts(sheet: Sheet, header: Header, lines: list[Line], body: list[Line]) -> list[Finding]:
    found = []
    if not header.sure and header.row:
        said = msg(
            "Row {row} was taken for headings, though it could be a card. "
            "If it is one, import with no header.",
            row=header.row,
        )
        found.append(warning("header", said))
    elif not header.sure:
        said = msg(
            "Row {row} was taken for a card, though it could be a heading. "
            "If it is one, choose it as the header.",
            row=header.first,
        )
        found.append(warning("header", said))
    if above := [number for number, _ in lines if number < (header.row or header.first)]:
        said = msg("Titles above the table were left out (rows: {rows}).", rows=row_numbers(above))
        found.append(warning("titles", said))
    if header.row and sheet.separator:
        width = len(sheet.rows[header.row - 1])
        if long := [number for number, cells in body if any(cells[width:])]:
            said = msg(
                "Some rows have more cells than the header (rows: {rows}). "
                "If a text holds “{separator}”, put it in quotation marks.",
                rows=row_numbers(long),
                separator=sheet.separator,
            )
            found.append(warning("long-row", said))
    return found


def _is_total(body: list[Line]) -> bool:
    """Whether the last row says `Total`, and has nothing else but numbers, one of them a sum."""
    last = body[-1][1]
    words = [cell for cell in last if cell and not is_number(cell)]
    if len(body) < 2 or len(words) != 1 or not _TOTAL.fullmatch(key(words[0])):
        return False
    sums = [
        math.isclose(_amount(cell), sum(_amount(cells[x]) for _, cells in body[:-1]))
        for x, cell in enumerate(last)
        if is_number(cell)
    ]
    return any(sums)


def _amount(cell: str) -> float:
    return float(cell.replace(",", ".")) if re.fullmatch(r"-?\d+([.,]\d+)?", cell) else 0


def _kinds(
    columns: list[Column], kind: str | None, into: CardSet, count: int, *, by_id: bool
) -> list[str | None]:
    """Each row's kind: the one that it names, or that of the card with its id, or `kind`."""
    cells = {column.target: column.cells for column in columns}
    typed, ids = (cells.get(target, [""] * count) for target in (KIND, ID))
    named = cache(Vocabulary(into).kind)
    return [
        named(cell) if cell else into.by_id[id].kind if by_id and id in into.by_id else kind
        for cell, id in zip(typed, ids, strict=True)
    ]


def _named_kinds(sheet: Sheet, vocabulary: Vocabulary) -> list[str]:
    """Those that the tab and the file are named after."""
    words = (sheet.tab or "", *re.split(r"[\W_\d]+", sheet.path.stem))
    return list(filter(None, map(vocabulary.kind, words)))


def _likely_kind(
    sheet: Sheet, columns: list[Column], into: CardSet, evident: list[str]
) -> str | None:
    """The kind that the tab or the file is named after, or else the one that the headings fit."""
    vocabulary = Vocabulary(into, cautious=True)
    kinds = [kind.name for kind in vocabulary.kinds]
    if len(kinds) == 1:
        return kinds[0]
    if tab := vocabulary.kind(sheet.tab or ""):
        return tab
    fits = {k: _fit(columns, Vocabulary(into, [k], cautious=True)) for k in kinds}
    most = max(fits.values())
    best = [kind for kind in kinds if fits[kind] == most]
    named, present = _named_kinds(sheet, Vocabulary(into)), {card.kind for card in into.cards}
    lead = {kind: len(filled_well(columns, into.kind(kind), into)) - most for kind in evident}
    for narrowed in (
        [kind for kind in best if kind in named],
        [kind for kind in evident if lead[kind] + (kind in named) > 1],
        best,
        [kind for kind in best if {kind} == present],
        [kind for kind in named if kind not in kinds][:1],
        [kind for kind in evident if lead[kind] > 0],
    ):
        if len(narrowed) == 1:
            return narrowed[0]
    return None


def _other_kinds(
    sheet: Sheet, columns: list[Column], kind: str, into: CardSet, evident: list[str]
) -> list[Finding]:
    """A sheet that speaks of a rarer kind must not be read as a usual one unnoticed."""
    if any(column.target == KIND for column in columns) or not is_usual(into.kind(kind)):
        return []
    vocabulary = Vocabulary(into)
    cells = {cell for c in columns if names_a_kind_column(c.heading) for cell in c.cells}
    named = {*evident, *_named_kinds(sheet, vocabulary), *map(vocabulary.kind, cells)}
    others = [each.label for each in into.spec.kinds if each.name in named and not is_usual(each)]
    said = msg(
        "The cards were read as the kind “{kind}”, though the file also hints at: {others}. "
        "If that is wrong, choose the kind, or the column that holds it.",
        kind=into.kind(kind).label,
        others=Listing(others),
    )
    return [warning("kind", said)] if others else []


def _fit(columns: list[Column], vocabulary: Vocabulary) -> int:
    """How many of a kind's fields the columns fill."""
    claimed = {claim.field for column in columns for claim in vocabulary.claims(column.heading)}
    return len((claimed | {column.target for column in columns}) & vocabulary.fields.keys())


def _in_chinese(table: CardSheet) -> bool:
    if any((column.target or "").endswith("@zh") for column in table.columns):
        return False
    words = filter(None, map(table.column, ("name", "text")))
    return is_chinese([cell for column in words for cell in column.cells[:200]])
