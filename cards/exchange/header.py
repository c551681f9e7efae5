"""Finds the row of headings, below any titles, or finds that there is none."""

from collections import Counter
from typing import NamedTuple

from cards.exchange.contents import is_number, is_picture, is_sentence, length, mostly
from cards.exchange.headings import Vocabulary

# A row of the spreadsheet, from 1, with its cells. All rows have the same number of them.
Line = tuple[int, list[str]]

_SEARCHED = 30


class Header(NamedTuple):
    # 0 if there is none.
    row: int
    # The first row that can be a card.
    first: int
    sure: bool = True


def find_header(lines: list[Line], vocabulary: Vocabulary) -> Header:
    """`lines` leaves out empty rows."""
    sample = lines[:200]
    known = [_known(sample, index, vocabulary) for index in range(min(len(sample), _SEARCHED))]
    best = max(range(len(known)), key=lambda i: (known[i], _filled(sample[i]), -i))
    start = _start_of_table(sample)
    # A later row must be plainly better, since a card's cells can be words such as `Attack`.
    if known[best] >= 2 and (
        best <= start + 1 or known[start] < 2 or known[best] > known[start] + 1
    ):
        as_good = next(i for i in range(best + 1) if known[i] == known[best] or i == best)
        best = as_good if as_good >= start else best
        return _at(sample[best][0])
    number, cells = sample[start]
    below = [line[1] for line in sample[start + 1 :]]
    if known[start] >= 2 or (
        known[start] and not _has_values(cells[:1] if _named(cells, vocabulary) else cells)
    ):
        return _at(number)
    if _has_values(cells) or not below:
        return Header(0, number)
    columns = [(cell, [row[x] for row in below]) for x, cell in enumerate(cells) if cell]
    if any(mostly(is_number, c) or mostly(is_picture, c) for _, c in columns):
        return _at(number)
    wordy = any(length(cell) > 30 or cell[-1] in ".!?。！？" for cell, _ in columns)
    if wordy or any(cell in column for cell, column in columns):
        return Header(0, number)
    if len(columns) > 1 and any(_heads_sentences(*column) for column in columns):
        return _at(number)
    # All is text, so nothing tells. A table mostly has headings, and a plain list mostly has none.
    return Header(number, number + 1, False) if len(columns) > 1 else Header(0, number, False)


def _at(number: int) -> Header:
    return Header(number, number + 1)


def _heads_sentences(cell: str, below: list[str]) -> bool:
    return length(cell) <= 16 and len(below) > 1 and all(c and is_sentence(c) for c in below)


def _filled(line: Line) -> int:
    return sum(map(bool, line[1]))


def _has_values(cells: list[str]) -> bool:
    return any(is_number(cell) or is_picture(cell) for cell in cells)


def _named(cells: list[str], vocabulary: Vocabulary) -> bool:
    return any(claim.field == "name" and claim.rank < 3 for claim in vocabulary.claims(cells[0]))


def _known(lines: list[Line], index: int, vocabulary: Vocabulary) -> int:
    """The usual headings in a row, less its numbers, and less words that its column repeats."""
    cells = lines[index][1]
    others = [row for _, row in lines if row != cells]
    fresh = [
        cell
        for x, cell in enumerate(cells)
        if cell and sum(row[x] == cell for row in others) <= len(others) // 10
    ]
    count = vocabulary.count(fresh)
    numbers = sum(map(is_number, cells))
    return max(count - numbers, min(count, 1))


def _start_of_table(lines: list[Line]) -> int:
    """Skips titles and notes, which fill fewer cells than the rows below do."""
    counts = Counter(map(_filled, lines))
    usual = max(counts, key=lambda count: (counts[count] * count, count))
    for index, line in enumerate(lines[:_SEARCHED]):
        filled = _filled(line)
        labelled = filled == 2 and usual > 2 and not _has_values(line[1][:1])
        gap_below = any(
            after[0] > before[0] + 1 and _filled(after) > filled
            for before, after in zip(lines[index : index + 6], lines[index + 1 :], strict=False)
            if _filled(before) <= 2
        )
        if not ((filled == 1 and usual > 1) or (labelled and gap_below)):
            return index
    return 0
