"""A set's own kinds of square: its cards that have a symbol for maps."""

import string
from collections.abc import Container
from contextlib import suppress

from cards.card_set import CardSet
from cards.games import game_spec
from cards.messages import InputError, Wording, msg, nmsg
from cards.model import Card
from cards.model.grid import SQUARES, Grid, OwnSquare, Symbol

_SYMBOLS = [
    s
    for s in string.ascii_uppercase + string.digits + string.punctuation
    if s not in (*SQUARES, "/")
]


def square_kind(card_set: CardSet) -> str | None:
    """The kind of card that is a square, if the set's game has one."""
    kinds = game_spec(card_set.game).kinds
    return next((k.name for k in kinds for f in k.own_fields if isinstance(f.type, Symbol)), None)


def square_cards(card_set: CardSet) -> dict[str, Card]:
    """By symbol. Of two with one symbol, the later counts."""
    found = {}
    kind = square_kind(card_set)
    for card in card_set.of_kind(kind) if kind else ():
        with suppress(InputError):  # `check` reports it
            found[Symbol().clean(card.text("symbol"))] = card
    return found


def own_squares(card_set: CardSet) -> dict[str, OwnSquare]:
    """What drawing a map needs to know of the set."""
    return {
        symbol: OwnSquare(symbol, card.title, card.text("icon"), card.text("barrier"))
        for symbol, card in square_cards(card_set).items()
    }


def free_symbol(taken: Container[str], name: str = "") -> str:
    """A letter of the name if one is free."""
    for symbol in (*name.upper(), *_SYMBOLS):
        if symbol in _SYMBOLS and symbol not in taken:
            return symbol
    raise InputError(
        msg("A set has at most {limit} kinds of square of its own.", limit=len(_SYMBOLS))
    )


def taken_symbols(before: CardSet, after: CardSet) -> dict[str, Wording]:
    """The cards that an edit gave another card's symbol, by id, each with the refusal."""
    kind = square_kind(after)
    old = {card.id: card.text("symbol") for card in before.of_kind(kind or "")}
    holders: dict[str, Card] = {}
    found: dict[str, Wording] = {}
    for card in sorted(after.of_kind(kind or ""), key=lambda c: old.get(c.id) != c.text("symbol")):
        symbol = card.text("symbol")
        holder = holders.setdefault(symbol, card)
        if holder is not card and old.get(card.id) != symbol:
            words = msg("“{symbol}” already stands for {card}. Choose another symbol.")
            found[card.id] = words.fill(symbol=symbol, card=holder.title)
    return found


def with_maps_following(before: CardSet, after: CardSet) -> tuple[CardSet, list[Wording]]:
    """An edit, completed so that no map breaks or changes its meaning, and what to tell of that.

    Maps follow a square to its new symbol, and get floor for one that is gone. A new square whose
    symbol is taken gets a free one. Giving a taken symbol to an old square raises `InputError`.
    """
    kind = square_kind(after)
    if kind is None or before.of_kind(kind) == after.of_kind(kind):
        return after, []
    for id, refusal in taken_symbols(before, after).items():
        if id in before.by_id:
            raise InputError(refusal)
        symbol = free_symbol(square_cards(after), after.by_id[id].name)
        after = after.with_cards([_with(after.by_id[id], {"symbol": symbol})])
    old, new = square_cards(before), square_cards(after)
    lost = old.keys() - new.keys()
    now = {card.id: symbol for symbol, card in new.items()}
    moves = {s: now.get(card.id, s if s in new else ".") for s, card in old.items()}
    notes: list[Wording] = []
    changed: dict[str, Card] = {}
    counts = dict.fromkeys(moves, 0)
    for card in after.cards if lost else ():
        earlier = before.by_id.get(card.id)
        for field in game_spec(after.game).kind(card.kind).own_fields:
            if not isinstance(field.type, Grid):
                continue
            text = card.text(field.name)
            # A side that the same edit painted is already in the new symbols, unless it shows not.
            stale = lost & {*text} or (earlier and earlier.text(field.name) == text)
            if stale and (moved := text.translate(str.maketrans(moves))) != text:
                changed[card.id] = _with(changed.get(card.id, card), {field.name: moved})
                counts = {symbol: n + text.count(symbol) for symbol, n in counts.items()}
    for symbol, count in counts.items():
        if count and moves[symbol] != symbol:
            notes.append(_note(old[symbol], count, moves[symbol]))
    return after.with_cards(changed.values()) if changed else after, notes


def _with(card: Card, changes: dict[str, str]) -> Card:
    return Card(card.id, card.kind, {**card.fields, **changes})


def _note(card: Card, count: int, symbol: str) -> Wording:
    if symbol == ".":
        return nmsg(
            "{n} square of {card} on the maps is now floor.",
            "{n} squares of {card} on the maps are now floor.",
            count,
            card=card.title,
        )
    return msg("The maps now spell {card} as “{symbol}”.", card=card.title, symbol=symbol)
