"""Which rows below the header are cards. All that is left out is pointed out."""

import math
import re
from collections.abc import Callable, Collection, Sequence

from cards.exchange.cells import runs_of, value_of
from cards.exchange.columns import Column
from cards.exchange.contents import counts_up, is_number, is_picture, is_sentence, mostly
from cards.exchange.headings import Vocabulary, key
from cards.exchange.parts import headed_part, is_switch
from cards.exchange.sheet import row_numbers, warning
from cards.messages import Message, msg
from cards.model import Finding
from cards.model.parts import Part, yes_or_no

_TOTAL = re.compile(
    "(grand|sub|deck|card)?totals?(cards|copies|count|qty)?|sum|average|avg|totale|totaal|summe"
    "|gesamt|somme|suma|razem|итого|всего|[合总總][计計数數]|平均|합계"
)
_REMARK = re.compile(r"#+\s|#[^\W\da-fA-F]|//|[-=]{3}")
_COMMENTED_OUT = re.compile(r"#(?![0-9a-fA-F]{3}$|[0-9a-fA-F]{6}$|[0-9a-fA-F]{8}$).|//")
_UNIT = re.compile(r"[(\[（].*[)\]）]|(int|integer|float|str|string|bool|boolean)(\[\])?", re.I)


class Body:
    """The cells below the header, by column. `rows` has each row's number."""

    def __init__(self, columns: list[Column], rows: list[int]) -> None:
        self.columns, self.rows = columns, rows
        self.warnings: list[Finding] = []

    @property
    def used(self) -> list[Column]:
        return [column for column in self.columns if not column.is_aside]

    def where(self, test: Callable[[int], object]) -> list[int]:
        """The numbers of the rows whose index passes."""
        return [number for y, number in enumerate(self.rows) if test(y)]

    def drop(self, numbers: Collection[int]) -> None:
        if gone := set(numbers):
            kept = [y for y, number in enumerate(self.rows) if number not in gone]
            self.rows = [self.rows[y] for y in kept]
            for column in self.columns:
                column.cells = [column.cells[y] for y in kept]

    def leave_out(self, numbers: Collection[int], code: str, cause: Message) -> None:
        if numbers:
            said = msg(
                "{cause} If that is wrong, tick Keep every row (--all-rows).",
                cause=cause.fill(rows=row_numbers(numbers)),
            )
            self.warnings.append(warning(code, said))
            self.drop(numbers)


def drop_remarks(body: Body) -> None:
    """Comments, and a row of units under the headings."""
    first = next((column for column in body.columns if column.heading or any(column.cells)), None)
    if first is None:
        return
    plain = [cell for cell in first.cells if cell and not _COMMENTED_OUT.match(cell)]
    counted = mostly(is_number, plain)

    def is_comment(y: int) -> bool:
        cell = first.cells[y]
        if cell and cell[0] not in "#/-=":
            return False
        filled = (column.cells[y] for column in body.columns if column.cells[y])
        if _REMARK.match(next(filled, "")) and not any(filled):
            return bool(plain)
        # `#1 Fan` is a name, but `#3` among counts is a row that was switched off.
        return bool(plain and _COMMENTED_OUT.match(cell) and (counted or not cell[1].isdigit()))

    said = msg("Comments were left out (rows: {rows}).")
    body.leave_out(body.where(is_comment), "comments", said)
    if first.heading and _begins_with_units(body):
        said = msg("Row {rows} seems to give units, so it is not a card.")
        body.leave_out(body.rows[:1], "units-row", said)


def _begins_with_units(body: Body) -> bool:
    """Whether the first row has no number and no name, only short words above the numbers."""
    if len(body.rows) < 2 or not any(column.cells[0] for column in body.columns):
        return False
    worded = False
    for column in body.columns:
        cell, below = column.cells[0], column.cells[1:200]
        if is_number(cell) or len(cell) > 20:
            return False
        if not mostly(is_number, below):
            if cell and cell != "-" and not _UNIT.fullmatch(cell):
                return False
            worded = worded or any(below)
    return worded


def drop_empty(body: Body) -> None:
    rows = list(zip(*(column.cells for column in body.used), strict=True))
    body.drop(body.where(lambda y: not rows or not any(rows[y])))


def drop_tables_below(body: Body, vocabulary: Vocabulary) -> None:
    """Another header below an empty row. If it says what the first does, the cards go on."""

    def fields(heading: str) -> set[str]:
        return {claim.field for claim in vocabulary.claims(heading)} or {key(heading)}

    repeats, columns = [], body.used
    gaps = [y for y in range(1, len(body.rows)) if body.rows[y] > body.rows[y - 1] + 1]
    for gap in gaps:
        # It may have a title.
        y = gap + (sum(bool(column.cells[gap]) for column in columns) == 1)
        row = {c: c.cells[y] for c in columns if y < len(body.rows) and c.cells[y]}
        if any(is_number(cell) or is_sentence(cell) for cell in row.values()):
            continue
        if (known := vocabulary.count(list(row.values()))) < 2 or 2 * known <= len(row):
            continue
        if all(fields(cell) & fields(column.heading) for column, cell in row.items()):
            repeats += body.rows[gap : y + 1]
        elif not any(cell in column.cells[:y] for column, cell in row.items()):
            said = msg(
                "Another table was left out (rows: {rows}). If it holds cards, "
                "import it by choosing row {row} as the header (--header-row {row}).",
                rows=row_numbers(body.rows[gap:]),
                row=body.rows[y],
            )
            body.warnings.append(warning("side-table", said))
            body.drop(body.rows[gap:])
            break
    body.leave_out(repeats, "titles", msg("Further headings were left out (rows: {rows})."))


def switched_off(body: Body) -> list[int]:
    """The rows that say no in a column such as `Print`. A blank does where no row says no."""
    for column in body.used:
        if not column.is_chosen and any(column.cells) and is_switch(column):
            said = [yes_or_no(cell) for cell in column.cells]
            off = False if False in said else None
            return [number for number, each in zip(body.rows, said, strict=True) if each is off]
    return []


def drop_totals(body: Body) -> None:
    """The last rows, if each says `Total` or the like and has nothing else but numbers."""

    def sums_up(y: int) -> bool:
        words = [cell for c in body.used if (cell := c.cells[y]) and not is_number(cell)]
        return len(words) == 1 and bool(_TOTAL.fullmatch(key(words[0])))

    first = len(body.rows)
    while first > 1 and sums_up(first - 1):
        first -= 1
    if first == len(body.rows):
        return
    # A card may be called Total, so something else must show that it is none.
    is_apart = body.rows[first] > body.rows[first - 1] + 1 or first + 1 < len(body.rows)
    adds_up = any(
        math.isclose(_amount(column.cells[first]), total)
        for column in body.used
        if is_number(column.cells[first])
        for total in (first, sum(map(_amount, column.cells[:first])))
    )
    if is_apart or adds_up:
        said = msg("Totals were left out (rows: {rows}).")
        body.leave_out(body.rows[first:], "total-row", said)
    else:
        said = msg(
            "Row {row} was taken for a card, since it does not add up the others. "
            "If it is a total, begin it with # to leave it out.",
            row=body.rows[first],
        )
        body.warnings.append(warning("total-row", said))


def _amount(cell: str) -> float:
    value = value_of(cell)
    return float(value.replace(",", ".")) if re.fullmatch(r"-?\d+([.,]\d+)?", value) else 0


def drop_unwritten(body: Body, vocabulary: Vocabulary) -> None:
    """Rows that were made ready and never filled in: a running number, and what formulas give."""

    unwritten: Sequence[int] = range(len(body.rows))
    for column in body.used:
        cells, claims = column.cells, {claim.field for claim in vocabulary.claims(column.heading)}
        numbered = headed_part(column.heading) == Part.NUMBER or (
            not vocabulary.count([column.heading]) and counts_up(cells[:200])
        )
        if claims or column.target or not numbered:
            nothing = ("", "0", "1") if "quantity" in (*claims, column.target) else ("", "0")
            unwritten = [y for y in unwritten if cells[y] in nothing or _is_false(cells[y])]
    worded = any(cell and not is_number(cell) for column in body.used for cell in column.cells)
    if worded and len(unwritten) < len(body.rows):
        said = msg("Rows with nothing but a number were left out (rows: {rows}).")
        body.leave_out([body.rows[y] for y in unwritten], "blank-rows", said)


def _is_false(cell: str) -> bool:
    """As an empty tick box is saved. `No` may be a card."""
    return 3 < len(cell) < 7 and cell.isupper() and yes_or_no(cell) is False


def point_out_headings(body: Body) -> None:
    """A row with words in one cell, among full ones, may be the title of the rows below it."""
    rows = zip(*(column.cells for column in body.used), strict=True)
    filled = [list(filter(None, row)) for row in rows]
    lone = body.where(
        lambda y: len(filled[y]) == 1 and not is_picture(filled[y][0]) and y + 1 < len(filled)
    )
    if lone and sum(len(row) > 2 for row in filled) >= 0.7 * len(filled):
        said = msg(
            "Rows with one cell filled were taken for cards (rows: {rows}). "
            "If they are headings or notes, begin each with # to leave it out.",
            rows=row_numbers(lone),
        )
        body.warnings.append(warning("lone-cells", said))


def is_struck_out(cells: Sequence[str]) -> bool:
    """Whether a line runs through the row's first words, or through most of its cells."""
    typed = [cell for cell in cells if cell or runs_of(cell)]
    words = (cell for cell in typed if not is_number(cell))
    return bool(typed) and (not next(words, "-") or 2 * sum(not c for c in typed) > len(typed))


def unstruck(cell: str) -> str:
    return cell or "".join(run.text for run in runs_of(cell))
