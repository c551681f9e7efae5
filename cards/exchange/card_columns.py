"""Which columns belong to the cards, and which of them a workbook's pictures go into."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from cards.exchange.card_rows import Body
from cards.exchange.cells import Cell
from cards.exchange.columns import SKIP, Column
from cards.exchange.contents import is_picture, mostly
from cards.exchange.headings import Vocabulary, key
from cards.exchange.parts import is_stat
from cards.exchange.sheet import Sheet, row_numbers, some, warning
from cards.messages import msg

# A row that was torn at the commas of its text has only a few cells too many.
_MOST_TORN = 8
_MOST_LEFT_OUT = 12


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
        # A summary has its labels first, stands at the top and soon ends.
        labelled = len(block) > 1 and not mostly(is_stat, block[0].cells)
        ends_early = labelled and max(rows) < len(rows) + 2 <= 0.75 * len(cards) + 2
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


def place_pictures(body: Body, pictures: Sequence[tuple[int, int, Cell]]) -> None:
    """Each goes into its cell. One that lies on text goes beside the others, or in a new column."""
    places = {number: y for y, number in enumerate(body.rows)}
    cells = {column.number: list(column.cells) for column in body.columns}
    worded = {number for number, column in cells.items() if any(map(_is_text, column))}
    free = Counter(x for row, x, _ in pictures if row in places and x in cells.keys() - worded)
    usual = free.most_common(1)[0][0] if free else len(cells) + 1
    lost = 0
    cells.setdefault(usual, [""] * len(places))
    for row, x, picture in pictures:
        column = cells[x if x in free else usual]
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
