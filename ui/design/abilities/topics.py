"""The headings of the builder's lists. A block's heading follows from what it takes."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from cards.abilities import Block, Role, Shape, Takes
from cards.abilities.offers import Place
from cards.messages import Wording, msg

T = TypeVar("T")

FACTS, NUMBERS, SUMS = msg("Yes or no"), msg("Numbers"), msg("Sums")
OPEN = msg("Left to the card")
PIECES = {Role.ONE: msg("One"), Role.GROUP: msg("Several")}
NAMES = {
    Takes.STATUS: msg("Status"),
    Takes.ABILITY: msg("Ability"),
    Takes.TAG: msg("Tag"),
    Takes.CARD: msg("Card"),
    Takes.FLAG: msg("Flag"),
    Takes.PASSAGE: msg("Passage"),
    Takes.CHOICE: msg("Which"),
}
_NOW, _STATUSES, _GAME = msg("Just now"), msg("Statuses"), msg("The game")
_PIECE, _CARDS = msg("A piece"), msg("Other cards")
_STORY = msg("Story")
_ORDER = (NUMBERS, _NOW, _PIECE, _STATUSES, _CARDS, _GAME, _STORY, FACTS, SUMS)
_SHAPES = {
    Shape.SET_OFF: msg("When something happens"),
    Shape.HOLDING: msg("All the time"),
    Shape.PREVENTING: msg("Before harm is done"),
    Shape.CHOSEN: msg("When the player chooses"),
}


def of_head(place: Place, holder: str) -> Wording:
    if place.holder == holder:
        return _SHAPES[place.head.shapes]
    return msg("On another card: {holder}", holder=place.vocabulary.holders[place.holder].label)


def rank(place: Place, holder: str) -> tuple[int, int]:
    """The heads for this holder come first."""
    other = list(place.vocabulary.holders).index(place.holder) + 1
    return other * (place.holder != holder), list(_SHAPES).index(place.head.shapes)


def of_effect(block: Block) -> Wording:
    takes = {param.takes for param in block.params}
    names_a_piece = any(param.name == "who" for param in block.params)
    if block.context or block.shapes is Shape.PREVENTING:
        return _NOW
    if takes & {Takes.STATUS, Takes.TAG} and names_a_piece:
        return _STATUSES
    if takes & {Takes.FLAG, Takes.PASSAGE}:
        return _STORY
    if Takes.CARD in takes:
        return _CARDS
    return _PIECE if names_a_piece else _GAME


def of_amount(block: Block) -> Wording:
    if block.params and all(Role.AMOUNT in param.roles for param in block.params):
        return SUMS
    return NUMBERS if block.rolls else of_effect(block)


def in_order(entries: Iterable[T], topic: Callable[[T], Wording | None]) -> list[T]:
    return sorted(entries, key=lambda entry: _ORDER.index(topic(entry)))
