"""A designer's own kinds: the values of one column of a free-form set."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from cards.messages import InputError, LocalText, msg
from cards.model.card import Card
from cards.model.kinds import Kind

# The kind of a card whose cell is empty, and of every card of a set without kinds.
PLAIN = Kind("card", msg("Card"), msg("Cards"), "card-random")
MAX_KINDS = 50
_LONGEST = 60


def _tidy(cell: str) -> str:
    return " ".join(cell.split())[:_LONGEST].strip()


@lru_cache(maxsize=256)
def kind_name(cell: str) -> str:
    """`Spell` and `spell ` are one kind."""
    return _tidy(cell).casefold() or PLAIN.name


def in_kinds(cards: tuple[Card, ...], column: str) -> tuple[Card, ...]:
    """Each card in the kind that its cell names. With no column, all are plain."""
    names = [kind_name(card.text(column)) if column else PLAIN.name for card in cards]
    if (count := len(set(names))) > MAX_KINDS:
        words = msg("“{column}” would make {n} kinds of card, and the limit is {limit}.")
        raise InputError(words.fill(column=column, n=count, limit=MAX_KINDS))
    pairs = zip(cards, names, strict=True)
    return tuple(card if card.kind == name else replace(card, kind=name) for card, name in pairs)


def own_kinds(cards: Iterable[Card], column: str, icons: Mapping[str, str]) -> tuple[Kind, ...]:
    """In the order of their first cards, which also spell and translate them."""
    firsts: dict[str, Card] = {}
    for card in cards:
        firsts.setdefault(card.kind, card)
    kinds = []
    for name, card in firsts.items():
        cell, icon = card.local(column), icons.get(name) or PLAIN.icon
        label = LocalText(_tidy(cell.main), {k: _tidy(v) for k, v in cell.translations.items()})
        kinds.append(Kind(name, label, label, icon) if label.main else replace(PLAIN, icon=icon))
    return tuple(kinds) or (PLAIN,)
