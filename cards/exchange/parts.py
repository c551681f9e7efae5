"""Guesses the part that a new column of the designer's own plays on the card."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from cards.exchange.columns import SKIP, Column
from cards.exchange.contents import counts_up, is_number, is_path, is_sentence, length, mostly
from cards.exchange.headings import is_headed, is_language, key, mentions, words_of
from cards.model.parts import NOTHING, Part, yes_or_no

_SAMPLE = 200
# `+2`, `3/4`, `2d6`, `5 gp`, `1费`, `X` and `{2}{R}`.
_STAT = re.compile(
    r"[^\w\s]?[dDxXW]?\s?\d[\d\s.,/+\-−*xXdD%]{0,7}[^\d]{0,4}|[Xx?*\-–—∞]|(\{.{1,5}\})+"
)
_HEX = re.compile("#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
_PROGRESS = re.compile("done|wip|todo|draft|final|ok|ready|tested|testing|inprogress|needs.*")
_BY_HEADING = {
    "part.notes": Part.HIDDEN,
    "part.back": Part.BACK,
    "part.flavour": Part.FLAVOUR,
    "part.number": Part.NUMBER,
    "part.cost": Part.COST,
    "part.colour": Part.COLOUR,
    "part.type": Part.TYPE,
    "part.rules": Part.RULES,
    "text": Part.RULES,
    "part.detail": Part.DETAIL,
}


@lru_cache(maxsize=1024)
def headed_part(heading: str) -> Part | None:
    """`Card class` and `Type 2` are as `Class` and `Type`."""
    words = [word for word in words_of(heading) if word != "card" and not word.isdigit()]
    for way in (heading, " ".join(words)):
        for topic, part in _BY_HEADING.items():
            if is_headed(way, topic):
                return part
    return Part.NUMBER if heading in ("#", "№") or words[-1:] == ["id"] else None


def is_switch(column: Column) -> bool:
    """Whether it says which rows print."""
    cells = filter(None, column.cells)
    return is_headed(column.heading, "switch") and all(yes_or_no(c) is not None for c in cells)


def is_colour(cell: str) -> bool:
    return bool(_HEX.fullmatch(cell))


def is_stat(cell: str) -> bool:
    return is_number(cell) or bool(_STAT.fullmatch(cell))


def is_helper(column: Column, columns: Sequence[Column]) -> bool:
    """Whether it is for the designer or for another program, rather than for the players."""
    heading, cells, part = column.heading, column.cells[:_SAMPLE], headed_part(column.heading)
    # A note in music is as short as a stat.
    if part == Part.HIDDEN:
        return key(heading) != "note" or mostly(lambda cell: len(cell) > 3, cells)
    if column.is_hidden or heading.startswith("_") or is_switch(column) or mostly(is_path, cells):
        return True
    if part == Part.NUMBER and not is_headed(heading, "part.number") and key(heading):
        # `Database ID`, beside the card's own.
        return any(is_headed(other.heading, "part.number") for other in columns)
    if key(heading) == "status":
        return mostly(lambda cell: _PROGRESS.fullmatch(key(cell)), cells)
    if mostly(is_sentence, cells):
        # Words where a picture should be are a brief for the artist.
        if is_headed(heading, "art") or key(heading) == "art":
            return True
        if mentions(heading, "text") and not mentions(heading, "part.notes"):
            return _serves_another(column, columns)
    return (part is None and mentions(heading, "tool")) or _serves_another(column, columns)


def _serves_another(column: Column, columns: Sequence[Column]) -> bool:
    """Whether it repeats another column, translates it, or says how long or how bold that is."""
    own = words_of(column.heading)
    worded = any(column.cells) and not mostly(is_stat, column.cells[:_SAMPLE])
    for other in columns:
        if other is column or other.target == SKIP:
            continue
        stands_first = other.target in ("name", "text") or 0 < other.number < column.number
        if worded and stands_first and column.cells == other.cells and _varies(column):
            return True
        if (base := words_of(other.heading)) and len(own) == len(base) + 1:
            if own[:-1] == base and (is_language(own[-1]) or is_headed(own[-1], "style")):
                return own[-1] != "size" or other.target in ("name", "text")
            if own[1:] == base and is_language(own[0]):
                return True
    return False


def _varies(column: Column) -> bool:
    """Two columns of TRUE and FALSE may be equal by chance."""
    return len(set(column.cells) - {""}) > 2 or all(map(is_sentence, filter(None, column.cells)))


def guess_part(column: Column, columns: Sequence[Column], has_type: bool) -> Part:
    cells = [cell for cell in column.cells if cell][:_SAMPLE]
    headed, widest = headed_part(column.heading), max(map(length, cells))
    numeric = 3 * sum(map(is_stat, cells)) >= 2 * len(cells)
    # A playing card's rank is a number or a letter.
    numeric = numeric or (widest <= 2 and any(map(is_number, cells)))
    if is_helper(column, columns):
        return Part.HIDDEN
    if column.heading and all(yes_or_no(cell) is not None for cell in cells):
        return Part.KEYWORD
    if all(map(is_colour, cells)):
        return Part.COLOUR if column is _colour_column(columns) else Part.HIDDEN
    if headed == Part.NUMBER and widest > 12 and not any(" " in cell for cell in cells):
        return Part.HIDDEN
    if headed == Part.NUMBER and widest <= 12:
        # A `Number` that repeats is a card's value, not its place in the set.
        return Part.NUMBER if len(set(cells)) > 0.8 * len(cells) or not numeric else Part.STAT
    if headed == Part.COST and widest <= 24 and (numeric or widest <= 6):
        return Part.COST
    if numeric and column.heading and _is_mostly_nothing(column) and _are_many_stats(columns):
        return Part.KEYWORD
    if numeric and column.number:
        return Part.NUMBER if not column.heading and counts_up(cells) else Part.STAT
    return _worded_part(column, columns, cells, headed, has_type)


def _colour_column(columns: Sequence[Column]) -> Column:
    """Of those that hold colours, the one for the whole card."""
    coloured = (c for c in columns if any(c.cells) and mostly(is_colour, c.cells[:_SAMPLE]))
    return min(coloured, key=lambda column: len(words_of(column.heading)), default=columns[0])


def _is_mostly_nothing(column: Column) -> bool:
    return 3 * sum(cell in NOTHING for cell in column.cells) >= 2 * len(column.cells)


def _are_many_stats(columns: Sequence[Column]) -> bool:
    """More than have room for badges. Then a card lists only the rare ones that it has."""
    stats = (c for c in columns if c.target != "quantity" and mostly(is_stat, c.cells[:9]))
    return len(list(islice(stats, 7))) > 6


def _worded_part(
    column: Column, columns: Sequence[Column], cells: list[str], headed: Part | None, has_type: bool
) -> Part:
    widest, distinct = max(map(length, cells)), len(set(cells))
    if headed in (Part.BACK, Part.FLAVOUR, Part.DETAIL):
        return headed
    # Its word gives the card its colour, and is printed too, for paper that is black and white.
    if headed in (Part.TYPE, Part.COLOUR) and widest <= 60:
        return Part.TYPE
    if headed == Part.RULES:
        rivals = (c for c in columns if c is not column and c.target != "text")
        return Part.DETAIL if any(headed_part(c.heading) == headed for c in rivals) else headed
    # A word such as `Fire` says little without its heading, so only one column goes without.
    typed = has_type or any(
        headed_part(other.heading) == Part.TYPE for other in columns if other.number
    )
    sorts = widest <= 20 and distinct <= max(12, len(cells) / 5) and 3 * distinct <= 2 * len(cells)
    if sorts and not mostly(is_sentence, cells) and not (column.heading and typed):
        return Part.TYPE
    return Part.DETAIL
