"""Which card each row of a sheet updates. A row that may be another card is a new one."""

from bisect import bisect
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from cards.card_set import CardSet
from cards.exchange.card_sheet import TAB
from cards.exchange.rows import Row
from cards.exchange.sheet import SheetOptions, row_numbers, some, warning
from cards.messages import InputError, msg
from cards.model import Art, Card, Finding, Picture

# The cards that no row has taken yet, by id.
Free = dict[str, Card]


def match_cards(rows: list[Row], into: CardSet, options: SheetOptions) -> list[Finding]:
    """By id, then by name, and then by what a row holds and where it stands."""
    free = dict(into.by_id)
    # A row that was copied keeps its id. The one that still has the card's name is the card.
    for row in sorted(rows, key=lambda r: r.id not in free or r.name != free[r.id].name):
        row.card = free.pop(row.id, None)
    taken = set(into.by_id)
    for row in rows:
        row.id = "" if row.id in taken else row.id
        taken.add(row.id)
    if not free:
        return []
    tables = [list(group) for _, group in groupby(rows, lambda row: id(row.table))]
    named = [row for row in rows if row.name and not row.card]
    for table in tables:
        _pair_equal([row for row in table if row.name], free, _compared(table, into), into)
    _pair(named, free, lambda row: (row.name, row.values.get(TAB, "")), _name_and_tab)
    _pair(named, free, lambda row: row.name, lambda card: card.name)
    for table in tables:
        _match_nameless(table, free, into, options)
    # If the sheet has as many rows as last time, one with a new name is the card it was.
    for row, earlier in zip(
        rows, options.earlier * (len(options.earlier) == len(rows)), strict=False
    ):
        row.card = row.card or free.pop(earlier, None)
    if options.earlier or options.remove_missing:
        return []
    return [found for table in tables for found in _doubts(table, named, free, into)]


def _name_and_tab(card: Card) -> Hashable:
    return card.name, card.text(TAB)


def _pair(
    rows: Iterable[Row],
    free: Free,
    of_row: Callable[[Row], Hashable],
    of_card: Callable[[Card], Hashable],
) -> None:
    """Gives each open row the first free card of its kind with the same key."""
    waiting = [row for row in rows if not row.card]
    alike: defaultdict[Hashable, deque[Card]] = defaultdict(deque)
    for card in free.values() if waiting else ():
        alike[card.kind, of_card(card)].append(card)
    for row in waiting:
        if cards := alike[row.kind, of_row(row)]:
            row.card = free.pop(cards.popleft().id)


def _compared(rows: Sequence[Row], into: CardSet) -> list[str]:
    """The fields that tell one card from another. A column that is new tells nothing."""
    known = {field.name for kind in {row.kind for row in rows} for field in into.fields(kind)}
    filled = dict.fromkeys(name for row in rows for name in row.values)
    return [name for name in filled if name in known and name not in ("quantity", "template")]


def _of_row(row: Row, fields: Sequence[str], into: CardSet) -> tuple[str, ...]:
    """As the card would hold them."""
    declared = into.kind(row.kind).by_name

    def stored(name: str) -> str:
        cell = row.values.get(name, "")
        if name not in declared:
            return str(cell)
        if isinstance(declared[name].type, Art):
            return Picture.parse(cell).name
        try:
            return str(declared[name].clean(cell))
        except InputError:
            return cell

    return tuple(map(stored, fields))


def _of_card(card: Card, fields: Sequence[str]) -> tuple[str, ...]:
    return tuple(Picture.parse(card.text(name)).name for name in fields)


def _has_more(row: Row, fields: Sequence[str]) -> bool:
    return any(cell for name, cell in row.values.items() if name not in (*fields, "quantity"))


def _pair_equal(rows: Sequence[Row], free: Free, fields: Sequence[str], into: CardSet) -> None:
    _pair(rows, free, lambda row: _of_row(row, fields, into), lambda card: _of_card(card, fields))


def _match_nameless(table: list[Row], free: Free, into: CardSet, options: SheetOptions) -> None:
    """Only if the sheet is plainly one that the set has had before."""
    rows = [row for row in table if not row.name and not row.card]
    kinds, fields = {row.kind for row in rows}, _compared(rows, into)
    ids = options.earlier or tuple(free)
    cards = {i: c for i in ids if (c := free.get(i)) and not c.name and c.kind in kinds}
    offered, is_whole = len(cards), bool(options.earlier or options.remove_missing)
    if not cards:
        return
    if not options.earlier:
        # A card that has more to it than the row is another sheet's.
        fields = [*dict.fromkeys((*fields, "text", *into.columns))]
    told = [r for r in rows if any(_of_row(r, fields, into)) or not _has_more(r, fields)]
    _pair_equal(told, cards, fields, into)
    equal, known = offered - len(cards), sum(bool(row.card) for row in table)
    if not is_whole and 2 * known < min(len(table), offered + known - equal):
        # Two decks may well share a card or two.
        for row in rows:
            row.card = None
        return
    if is_whole or 2 * known >= len(table):
        for gap, between, at_end in _gaps(table, cards, into):
            pairs = list(zip(gap, between, strict=True))
            # Past the last known row, as many cards may be another sheet's by chance.
            plain = 2 * known > len(table) and (not at_end or len(gap) == 1)
            alike = (_is_like(_of_row(r, fields, into), _of_card(c, fields)) for r, c in pairs)
            if is_whole or plain or all(alike):
                for row, card in pairs:
                    row.card = cards.pop(card.id) if card.id in cards else None
    for row in rows:
        if row.card:
            del free[row.card.id]


def _gaps(table: list[Row], cards: Free, into: CardSet) -> list[tuple[list[Row], list[Card], bool]]:
    """Each run of open rows that has as many free cards between the same two neighbours.

    With it, whether it lacks one of those neighbours.
    """
    places = {card.id: place for place, card in enumerate(into.cards)}
    ordered = sorted(cards.values(), key=lambda card: places[card.id])
    found, gap, before = [], list[Row](), -1
    for row in (*table, None):
        if row and not row.card:
            gap += [row] * (not row.name)
            continue
        after = places[row.card.id] if row and row.card else len(places)
        if gap:
            first, last = (bisect(ordered, p, key=lambda c: places[c.id]) for p in (before, after))
            between = ordered[first:last] if last - first == len(gap) else []
            if [card.kind for card in between] == [each.kind for each in gap]:
                found.append((gap, between, before < 0 or row is None))
        gap, before = [], after
    return found


def _is_like(row: Sequence[str], card: Sequence[str]) -> bool:
    one, other = ("\n".join(cells).casefold()[:300] for cells in (row, card))
    return bool(one.strip()) and SequenceMatcher(None, one, other, False).ratio() >= 0.7


def _doubts(table: list[Row], named: list[Row], free: Free, into: CardSet) -> list[Finding]:
    found, sheet = [], table[0].table
    added = [row for row in table if not row.card and not row.name]
    kinds = {row.kind for row in added}
    if any(not card.name and card.kind in kinds for card in free.values()):
        said = msg(
            "Rows with no name or id were added as new cards, beside the set's own (rows: {rows}). "
            "If the sheet replaces those, tick Remove cards that have no row (--remove-missing).",
            rows=row_numbers([row.number for row in added]),
        )
        found.append(warning("nameless-rows", sheet.said(said)))
    matched, fields = [row for row in table if row.card], _compared(table, into)
    if free and 2 * len(matched) <= len(table):
        by_name = set(named)
        replaced = [
            row.name
            for row in matched
            if row in by_name
            and row.card
            and _of_row(row, fields, into) != _of_card(row.card, fields)
        ]
        said = msg(
            "The sheet has many new cards, yet changes these by their names: {names}. "
            "If they are other cards, rename them or import into a new set.",
            names=some(replaced),
        )
        found += [warning("namesakes", sheet.said(said))] * bool(replaced)
    return found
