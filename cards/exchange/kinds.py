"""Which kind of card a sheet's rows are."""

import re
from functools import cache

from cards.card_set import CardSet
from cards.exchange.columns import Column
from cards.exchange.headings import ID, KIND, Vocabulary, is_usual, names_a_kind_column
from cards.exchange.optional import filled_well
from cards.exchange.sheet import Sheet, warning
from cards.messages import Listing, msg
from cards.model import Finding


def kinds_of_rows(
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


def likely_kind(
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


def other_kinds(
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
