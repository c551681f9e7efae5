"""A set's own kinds of square: its cards that have a symbol for maps."""

from contextlib import suppress

from cards.card_set import CardSet
from cards.games import game_spec
from cards.messages import InputError
from cards.model import Card
from cards.model.grid import OwnSquare, Symbol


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
