"""Which card each row of a sheet updates."""

from collections import defaultdict, deque
from dataclasses import dataclass

from cards.card_set import CardSet
from cards.model import Card


@dataclass
class Row:
    number: int
    kind: str
    id: str
    values: dict[str, str]
    # The card that the row updates.
    card: Card | None = None


def match_cards(rows: list[Row], into: CardSet) -> None:
    """Finds the card that each row updates: by its id, else by its name, in order."""
    free = dict(into.by_id)
    # A row that was copied keeps its id. The one that still has the card's name is the card.
    for row in sorted(
        rows, key=lambda r: r.id not in free or r.values.get("name") != free[r.id].name
    ):
        row.card = free.pop(row.id, None)
    namesakes: defaultdict[tuple[str, str], deque[Card]] = defaultdict(deque)
    for card in free.values():
        namesakes[card.kind, card.name].append(card)
    taken = set(into.by_id)
    for row in rows:
        waiting = namesakes[row.kind, row.values.get("name", "")]
        if row.card is None and waiting:
            row.card = waiting.popleft()
        if row.id in taken:
            row.id = ""
        taken.add(row.id)


def match_renamed(rows: list[Row], into: CardSet, earlier: tuple[str, ...]) -> None:
    """If the sheet has as many rows as last time, one with a new name is the card it was."""
    matched = {row.card.id for row in rows if row.card}
    for row, id in zip(rows, earlier if len(earlier) == len(rows) else (), strict=False):
        if row.card is None and id not in matched:
            row.card = into.by_id.get(id)
