"""Which rows and columns below the header are cards. All that is left out is pointed out."""

import math
import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import groupby

from cards.exchange.cells import Cell, runs_of, value_of
from cards.exchange.columns import SKIP, Column
from cards.exchange.contents import counts_up, is_number, is_picture, mostly
from cards.exchange.headings import Vocabulary, is_headed, key
from cards.exchange.sheet import Sheet, row_numbers, some, warning
from cards.messages import Message, msg
from cards.model import Finding
from cards.model.parts import yes_or_no

_TOTAL = re.compile(
    "(grand|sub|deck|card)?totals?(cards|copies|count|qty)?|sum|average|avg|totale|totaal|summe"
    "|gesamt|somme|suma|razem|итого|всего|[合总總][计計数數]|平均|합계"
)
_REMARK = re.compile(r"#+\s|#[^\W\da-fA-F]|//|[-=]{3}")
_COMMENTED_OUT = re.compile(r"#(?![0-9a-fA-F]{3}$|[0-9a-fA-F]{6}$|[0-9a-fA-F]{8}$).|//")
_UNIT = re.compile(r"[(\[（].*[)\]）]|(int|integer|float|str|string|bool|boolean)(\[\])?", re.I)
# A row that was torn at the commas of its text has only a few cells too many.
_MOST_TORN = 8
_MOST_LEFT_OUT = 12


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


def set_aside(body: Body, sheet: Sheet, header_row: int, vocabulary: Vocabulary) -> None:
    """Side tables and stray cells. A column that the user chose stays."""
    side, stray = _side_tables(body, vocabulary), _strays(body, sheet, header_row)
    alone = len(side) == 1 and side[0] in stray
    side = [column for column in side if not column.is_chosen and not alone]
    stray = [c for c in stray if not c.is_chosen and c not in side and any(c.cells)]
    if side:
        said = msg(
            "The table beyond the empty column was left out (columns: {columns}). "
            "If it belongs to the cards, choose a field for each column (--map {number}=FIELD).",
            columns=some([column.title for column in side]),
            number=side[0].number,
        )
        body.warnings.append(warning("side-table", said))
    if numbers := {*body.where(lambda y: any(c.cells[y] for c in stray)), *sheet.overlong}:
        said = msg(
            "Stray cells that have no heading were left out (rows: {rows}). "
            "To keep them, give their column a heading.",
            rows=row_numbers(numbers),
        )
        body.warnings.append(warning("stray-cells", said))
    for column in (*side, *stray):
        column.target, column.is_aside = SKIP, True
    surplus = {column.number for column in (stray if len(stray) > _MOST_LEFT_OUT else ())}
    body.columns[:] = [column for column in body.columns if column.number not in surplus]


def _side_tables(body: Body, vocabulary: Vocabulary) -> list[Column]:
    """The columns that an empty one parts from the cards, unless they run row by row with them."""
    groups = groupby(body.columns, lambda column: bool(column.heading or any(column.cells)))
    blocks = [list(block) for is_filled, block in groups if is_filled]
    if len(blocks) < 2:
        return []

    def filled(block: list[Column]) -> set[int]:
        return {y for column in block for y, cell in enumerate(column.cells) if cell}

    def weight(block: list[Column]) -> tuple[bool, int]:
        claims = (claim for column in block for claim in vocabulary.claims(column.heading))
        named = any(claim.field in ("name", "text") for claim in claims)
        return named, len(filled(block)) if any(column.heading for column in block) else 0

    main = max(blocks, key=weight)
    cards, headings = filled(main), {key(column.heading) for column in main} - {""}

    def is_side(block: list[Column]) -> bool:
        rows, own = filled(block), {key(column.heading) for column in block} - {""}
        if block is main or not rows:
            return False
        if not own:
            pictured = any(mostly(is_picture, column.cells) for column in block)
            return not (rows <= cards and (rows == cards or pictured) and len(block) == 1)
        # A summary stands at the top and soon ends, where the cards' own cells are spread out.
        ends_early = len(block) > 1 and max(rows) < len(rows) + 2 <= 0.75 * len(cards) + 2
        return bool(own & headings) or ends_early or len(rows - cards) > len(rows) / 4

    return [column for block in blocks if is_side(block) for column in block]


def _strays(body: Body, sheet: Sheet, header_row: int) -> list[Column]:
    """The columns past the last heading that are mostly empty."""
    last = max((column.number for column in body.columns if column.heading), default=0)
    past = [column for column in body.columns if column.number > last]
    typed = len(sheet.rows[header_row - 1]) if sheet.separator else math.inf
    torn = len(past) <= _MOST_TORN
    return [
        column
        for column in past
        if 2 * sum(map(bool, column.cells)) <= len(body.rows)
        and not (torn and column.number > typed)
        and not (column.number == last + 1 and mostly(is_picture, column.cells))
    ]


def drop_empty(body: Body) -> None:
    cells = [column.cells for column in body.used]
    body.drop(body.where(lambda y: not any(each[y] for each in cells)))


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

    def blanks(column: Column) -> Sequence[bool]:
        claims = {column.target, *(claim.field for claim in vocabulary.claims(column.heading))}
        numbered = is_headed(column.heading, "part.number") or (
            not vocabulary.count([column.heading]) and counts_up(column.cells)
        )
        if (numbered and not claims - {None}) or column.heading in ("#", "№"):
            return [True] * len(column.cells)
        nothing = ("", "0", "1") if "quantity" in claims else ("", "0")
        return [
            cell in nothing or (len(cell) > 3 and yes_or_no(cell) is False) for cell in column.cells
        ]

    columns = [blanks(column) for column in body.used]
    unwritten = body.where(lambda y: all(column[y] for column in columns))
    worded = any(cell and not is_number(cell) for column in body.used for cell in column.cells)
    if worded and len(unwritten) < len(body.rows):
        said = msg("Rows with nothing but a number were left out (rows: {rows}).")
        body.leave_out(unwritten, "blank-rows", said)


def point_out_headings(body: Body) -> None:
    """A row with words in one cell, among full ones, may be the title of the rows below it."""
    cells = [column.cells for column in body.used]
    filled = [[each[y] for each in cells if each[y]] for y in range(len(body.rows))]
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


def place_pictures(body: Body, pictures: Sequence[tuple[int, int, Cell]]) -> None:
    """Each goes into its cell. One that lies on text goes beside the others, or in a new column."""
    places = {number: y for y, number in enumerate(body.rows)}
    cells = {column.number: list(column.cells) for column in body.columns}
    worded = {number for number, column in cells.items() if any(map(_is_text, column))}
    free = Counter(x for row, x, _ in pictures if row in places and x in cells.keys() - worded)
    usual = free.most_common(1)[0][0] if free else len(cells) + 1
    lost = 0
    for row, x, picture in pictures:
        x = x if x in free else usual
        column = cells.setdefault(x, [""] * len(places))
        if row in places and not isinstance(column[places[row]], Cell):
            column[places[row]] = picture
        else:
            lost += 1
    if len(cells) > len(body.columns):
        body.columns.append(Column(usual, "", ()))
    for each in body.columns:
        each.cells = cells[each.number]
    if lost:
        said = msg(
            "Pictures that have no card's cell to themselves were left out ({n}). "
            "Anchor each to a cell in its card's row.",
            n=lost,
        )
        body.warnings.append(warning("loose-art", said))


def _is_text(cell: str) -> bool:
    return bool(cell) and not is_picture(cell)
