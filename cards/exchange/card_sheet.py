"""A sheet understood: its header, the field of each column, and the rows that are cards."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cards.card_set import CardSet
from cards.exchange import card_rows
from cards.exchange import columns as guess
from cards.exchange.card_columns import place_pictures, set_aside
from cards.exchange.card_rows import Body, is_struck_out, unstruck
from cards.exchange.cells import Cell, runs_of, value_of, with_value
from cards.exchange.columns import Column
from cards.exchange.contents import is_chinese
from cards.exchange.delimited import unescape_formula
from cards.exchange.encodings import ENCODINGS
from cards.exchange.header import Header, Line, find_header
from cards.exchange.headings import ID, KIND, Vocabulary
from cards.exchange.kinds import kinds_of_rows, likely_kind, other_kinds
from cards.exchange.optional import evident_kinds, fill_optional
from cards.exchange.own_kinds import follow_exported_kinds, without_kinds
from cards.exchange.sheet import Sheet, SheetOptions, about, row_numbers, warning
from cards.exchange.unheaded import by_contents, likely_quantity, release_misheaded
from cards.messages import InputError, Listing, Wording, labelled, msg
from cards.model import Finding
from cards.model.values import as_text

_BLANKS = " \t\n\xa0\u200b\u2060\u3000"
# As Excel, LibreOffice and Google Sheets spell them, in the languages that differ most.
_ERROR = re.compile(
    r"#(N/A|N/D|NV|Н/Д|[¡¿]?(DIV/0|NAME|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR|WERT|BEZUG|ZAHL"
    r"|VALEUR|NOM|NOMBRE|VALOR|ЗНАЧ|ССЫЛКА|ДЕЛ/0|ИМЯ)[!?])|Err:\d{3}"
)
# The column that says which tab each card came from.
TAB = "Tab"


@dataclass(frozen=True)
class CardSheet:
    sheet: Sheet
    # From 1, or 0 if there is none.
    header_row: int
    # The columns that have a heading or a value. Each has one cell for each of `rows`.
    columns: list[Column]
    rows: list[int]
    # Those that are hidden, struck out or switched off, and so are kept with quantity 0.
    hidden: frozenset[int]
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
    def is_ours(self) -> bool:
        """Whether `export` wrote it, so that its texts are in our markup already."""
        return bool(self.column(ID))

    def said(self, words: Wording) -> Wording:
        """With the tab's name, where several are read."""
        return _of_tab(self.sheet, words)

    @property
    def description(self) -> Wording:
        """How the sheet was read."""
        sheet = self.sheet
        form = sheet.tab or ENCODINGS.get(sheet.encoding or "", str(sheet.encoding))
        columns = Listing([f"{c.title}={c.target}" for c in self.columns])
        if sheet.keys is not None:
            return msg("Read as {form}. Columns: {columns}", form=form, columns=columns)
        return msg(
            "Read as {form}, with {header}. Columns: {columns}",
            form=form,
            header=msg("headings in row {row}", row=self.header_row)
            if self.header_row
            else msg("no header"),
            columns=columns,
        )


def _of_tab(sheet: Sheet, words: Wording) -> Wording:
    return labelled(sheet.tab or "", words) if sheet.is_one_of_all else words


def understand(sheets: Sequence[Sheet], into: CardSet, options: SheetOptions) -> list[CardSheet]:
    tables, (into, options) = [], without_kinds(into, options)
    for sheet in sheets:
        try:
            tables.append(_understand(sheet, into, options))
        except InputError as error:
            raise about(sheet.path, _of_tab(sheet, error)) from error
    # A choice need not fit every tab, and a linked sheet may have lost the column.
    columns = [column for table in tables for column in table.columns]
    for typed in (*options.columns, *options.parts) if tables[1:] and not options.earlier else ():
        if not guess.find_column(columns, typed):
            raise about(sheets[0].path, guess.no_such_column(columns, typed))
    return tables


def _understand(sheet: Sheet, into: CardSet, options: SheetOptions) -> CardSheet:
    header, body, hidden = _cards(sheet, into, options)
    columns = [column for column in body.columns if column.heading or any(column.cells)]
    if sheet.is_one_of_all and (into.spec.free_form or not Vocabulary(into).kind(sheet.tab or "")):
        columns.append(_tab_column(sheet, columns, len(body.rows), into, options))
    chosen = {column.number for column in columns if column.target is not None}
    if into.spec.free_form:
        follow_exported_kinds(columns, into)
    guess.keep_parted(columns, into)
    evident = evident_kinds(body.used, into)
    guess.find_id_and_kind(columns, into, evident, kind_given=options.kind is not None)
    kind = (
        into.kind(options.kind).name
        if options.kind
        else likely_kind(sheet, body.used, into, evident)
    )
    kinds = kinds_of_rows(columns, kind, into, len(body.rows), by_id=not options.kind)
    present = [each.name for each in into.spec.kinds if each.name in kinds]
    release_misheaded(columns, into, options.art_folder or sheet.path.parent)
    guess.by_headings(columns, Vocabulary(into, present, cautious=True), into)
    by_contents(columns, into)
    warnings = [*body.warnings, *likely_quantity(columns, into)]
    guess.keep_the_rest(columns, Vocabulary(into, present), into)
    warnings += fill_optional(columns, kinds, chosen, into)
    if kind and not options.kind:
        warnings += other_kinds(sheet, columns, kind, into, evident)
    found = tuple(warnings)
    table = CardSheet(sheet, header.row, columns, body.rows, hidden, kind, into.language, found)
    return replace(table, language="zh") if not into.cards and _in_chinese(table) else table


def _tab_column(
    sheet: Sheet, others: list[Column], height: int, into: CardSet, options: SheetOptions
) -> Column:
    taken = any(column.heading == TAB for column in others)
    column = Column(0, f"{TAB} 2" if taken else TAB, [sheet.tab or ""] * height)
    guess.apply_choices([column], options, into, strict=False)
    if column.target is None:
        column.target = column.heading
    return column


def _cards(
    sheet: Sheet, into: CardSet, options: SheetOptions
) -> tuple[Header, Body, frozenset[int]]:
    """The header, the cells of the cards, and the rows among them that are not to print."""
    lines, struck = _lines(sheet)
    if not lines:
        raise InputError(msg("It is empty."))
    usual, is_grid = Vocabulary(into, cautious=True), sheet.keys is None
    if not is_grid:
        header = Header(0, 1)
    elif options.header_row is None:
        header = find_header(lines, usual)
    else:
        header = Header(options.header_row, options.header_row + 1)
    body = _body(sheet, lines, header, usual)
    strict = not (sheet.is_one_of_all or options.earlier)
    guess.apply_choices(body.columns, options, into, strict=strict)
    if is_grid and not options.all_rows:
        card_rows.drop_remarks(body)
    if header.row:
        set_aside(body, sheet, header.row, usual)
    body.warnings += _doubts(sheet, header, lines, body) + _left_blank(body)
    card_rows.drop_empty(body)
    if options.all_rows:
        return header, body, frozenset()
    if header.row:
        card_rows.drop_tables_below(body, usual)
    if is_grid and body.columns[0].heading != ID:
        card_rows.drop_totals(body)
    if header.row:
        card_rows.drop_unwritten(body, usual)
    if is_grid:
        card_rows.point_out_headings(body)
    if hidden := frozenset(body.rows) & {
        *sheet.hidden_rows,
        *struck,
        *card_rows.switched_off(body),
    }:
        said = msg(
            "Rows that are hidden, struck out or switched off have quantity 0 (rows: {rows}). "
            "To print them, tick Keep every row (--all-rows).",
            rows=row_numbers(hidden),
        )
        body.warnings.append(warning("hidden-rows", said))
    return header, body, hidden


def _lines(sheet: Sheet) -> tuple[list[Line], set[int]]:
    """The rows that hold anything, and the numbers of those that are struck out."""
    lines, struck = [], set()
    is_ours = next(filter(any, sheet.rows), [])[:2] == [ID, KIND]
    for number, row in enumerate(sheet.rows, 1):
        if Cell in map(type, row) and any(map(runs_of, row)) and is_struck_out(row):
            row = list(map(unstruck, row))
            struck.add(number)
        cells = [cell and _tidy(cell, is_ours) for cell in row]
        while cells and not (cells[-1] or isinstance(cells[-1], Cell)):
            cells.pop()
        if any(cells):
            lines.append((number, cells))
    width = max([len(sheet.keys or ()), *(len(cells) for _, cells in lines)])
    return [(number, cells + [""] * (width - len(cells))) for number, cells in lines], struck


def _tidy(cell: str, is_ours: bool) -> str:
    plain = cell.isascii() and cell.isprintable()
    text = unescape_formula(cell.strip() if plain else as_text(cell).strip().strip(_BLANKS))
    if text[:1] in "#E" and not is_ours and _ERROR.fullmatch(text):
        return with_value("", text)
    return cell.showing(text) if isinstance(cell, Cell) else text


def _body(sheet: Sheet, lines: list[Line], header: Header, vocabulary: Vocabulary) -> Body:
    headings = _headings(lines, header, vocabulary) if sheet.keys is None else list(sheet.keys)
    rows = {n: cells for n, cells in lines if n >= header.first and not _repeats(cells, headings)}
    for number, _, _ in sheet.pictures:
        if header.first <= number <= len(sheet.rows) + len(sheet.pictures):
            rows.setdefault(number, [""] * len(headings))
    numbers = sorted(rows)
    columns = [
        Column(x, _tidy(heading, True), [rows[number][x - 1] for number in numbers])
        for x, heading in enumerate(headings, 1)
    ]
    for column in columns:
        column.is_hidden = column.number in sheet.hidden_columns
    body = Body(columns, numbers)
    # A picture above the table is a logo.
    if pictures := [each for each in sheet.pictures if not 0 < each[0] < header.first]:
        place_pictures(body, pictures)
    return body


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
        " ".join((unstruck(cell) or (upper if vocabulary.count([upper]) else "")).split("\n"))[:200]
        for cell, upper in zip(by_number[header.row], above, strict=True)
    ]


def _repeats(cells: list[str], headings: list[str]) -> bool:
    """Lists that were joined end to end have their header again."""
    return cells == headings and sum(map(bool, headings)) > 1


def _doubts(sheet: Sheet, header: Header, lines: list[Line], body: Body) -> list[Finding]:
    found = []
    if not header.sure and header.row:
        said = msg(
            "Row {row} was taken for headings, though it could be a card. "
            "If it is one, choose No header (--no-header).",
            row=header.row,
        )
        found.append(warning("header", said))
    elif not header.sure:
        said = msg(
            "Row {row} was taken for a card, though it could be a heading. "
            "If it is one, choose it as the header (--header-row {row}).",
            row=header.first,
        )
        found.append(warning("header", said))
    if above := [number for number, _ in lines if number < (header.row or header.first)]:
        said = msg("Titles above the table were left out (rows: {rows}).", rows=row_numbers(above))
        found.append(warning("titles", said))
    if header.row and sheet.separator:
        past = [c for c in body.used if c.number > len(sheet.rows[header.row - 1])]
        if long := body.where(lambda y: any(column.cells[y] for column in past)):
            said = msg(
                "Some rows have more cells than the header (rows: {rows}). "
                "If a text holds “{separator}”, put it in quotation marks.",
                rows=row_numbers(long),
                separator=sheet.separator,
            )
            found.append(warning("long-row", said))
    return found


def _left_blank(body: Body) -> list[Finding]:
    errors, struck = [], []
    for column in body.used:
        for number, cell in zip(body.rows, column.cells, strict=True):
            if isinstance(cell, Cell) and column.target != guess.SKIP:
                errors += [number] * (not cell and value_of(cell).startswith(("#", "Err")))
                struck += [number] * any(run.struck for run in cell.runs)
    failed = msg(
        "Some formulas ended in an error, and their cells are blank (rows: {rows}).",
        rows=row_numbers(errors),
    )
    cut = msg("Struck-out text was left out (rows: {rows}).", rows=row_numbers(struck))
    return [warning("formula", failed)] * bool(errors) + [warning("struck-out", cut)] * bool(struck)


def _in_chinese(table: CardSheet) -> bool:
    if any((column.target or "").endswith("@zh") for column in table.columns):
        return False
    words = filter(None, map(table.column, ("name", "text")))
    return is_chinese([cell for column in words for cell in column.cells[:200]])
