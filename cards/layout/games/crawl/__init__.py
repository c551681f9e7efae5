"""The crawl's cards on paper."""

from collections.abc import Iterable, Iterator
from functools import partial

from cards.layout.games.crawl.shared_cards import (
    COMPUTED,
    EVENT_TABLE,
    MONSTER_TABLE,
    SHARED,
    SHOP_TABLE,
    TRACKER,
    table_subjects,
)
from cards.layout.games.crawl.templates import FURTHER, LARGE_MAP, TEMPLATES
from cards.layout.games.interface import GameLayout, Shared, Single
from cards.layout.printed import Layout
from cards.messages import msg
from cards.model import Card

# The nine cards have no table for these, which follow them on cards of their own.
_EXTRAS = ("boss", "minion", "terrain")


def _plan(cards: Iterable[Card], layout: Layout) -> Iterator[Single | str]:
    nine = layout == Layout.NINE
    extras = []
    yield TRACKER
    for card in cards:
        if card.kind in _EXTRAS:
            extras.append(Single(card))
        elif card.kind == "map":
            yield Single(card, "" if nine else LARGE_MAP)
        elif not (nine or card.kind in ("event", "treasure")):
            yield Single(card)
    yield from (MONSTER_TABLE, SHOP_TABLE) if nine else (EVENT_TABLE,)
    yield from extras


LAYOUT = GameLayout(
    TEMPLATES,
    "crawl-{kind}",
    (Layout.NINE, Layout.CARDS),
    _plan,
    {name: Shared(partial(table_subjects, template=name), name == TRACKER) for name in SHARED},
    COMPUTED,
    {LARGE_MAP: msg("For maps, when each card is printed on its own.")},
    further=FURTHER,
)
