"""The words of an answer. Cards go by where they lie, so that no answer gives one away."""

from collections.abc import Iterator
from typing import Any

from cards.messages import msg
from cards.model import Text
from manager.engine import IllegalAction
from manager.engine.verbs import Slot, not_on_offer
from manager.games.free.events import EVERY_SEAT, TABLE, Place, place_of, seat_at
from manager.games.free.moves import Held, top
from manager.games.free.pieces import die_in_the_air
from manager.games.free.room import MIDDLE, Spot
from manager.games.free.state import (
    FURTHEST,
    LARGEST_COUNT,
    LONGEST_NAME,
    LOOSE,
    NEAREST,
    Piece,
    Pile,
    Play,
)

_PILE, _SEAT, _PIECE = r"p\d{1,6}", r"s\d", r"[td]\d{1,6}"
_CARDS = rf"hand|h\d{{1,5}}|{_PILE}(?:\.\d{{1,5}})?"
_THINGS = r"[ptd]\d{1,6}(?:,[ptd]\d{1,6})*"
_SPOT = r"-?\d{1,6} -?\d{1,6}"
# Listing every pair of piles would take minutes on a full table. The others are accepted too.
_TARGETS_LISTED = 4


def _absent(word: str) -> IllegalAction:
    return not_on_offer(word, ())


def _within(number: int, low: int, high: int) -> int:
    if not low <= number <= high:
        words = msg("{value} is not between {low} and {high}.", value=number, low=low, high=high)
        raise IllegalAction(words)
    return number


def _pile(play: Play, word: str) -> Pile:
    if pile := play.state.pile(int(word[1:])):
        return pile
    raise _absent(word)


def _filled(play: Play, word: str) -> Pile:
    if not (pile := _pile(play, word)).cards:
        raise IllegalAction(
            msg("There are no cards in {pile}.", pile=place_of(pile).words(play.cards))
        )
    return pile


def _held(play: Play, typed: str) -> Held:
    word = typed.lower()
    if word.startswith("h"):
        if not play.hand:
            raise IllegalAction(msg("Your hand is empty."))
        if word == "hand":
            return Held(None, 0, len(play.hand))
        place = _within(int(word[1:]), 1, len(play.hand))
        return Held(None, place - 1, place)
    name, _, depth = word.partition(".")
    pile = _filled(play, name)
    if not depth:
        return top(pile, len(pile.cards))
    below = len(pile.cards) - _within(int(depth), 1, len(pile.cards))
    if int(depth) > max(1, pile.seen):
        raise IllegalAction(msg("Search the pile first, to take a card from inside it."))
    return Held(pile, below, below + 1)


def _in_hand(play: Play) -> list[str]:
    return [f"h{place + 1}" for place in range(len(play.hand))]


def _cards(play: Play) -> Iterator[str]:
    yield from _in_hand(play)
    for pile in play.state.piles:
        reach = min(max(1, pile.seen), len(pile.cards))
        yield from (f"{pile.word}.{depth + 1}" for depth in range(reach))


def _piles(play: Play) -> list[str]:
    return [pile.word for pile in play.state.piles if pile.cards]


def _homes(play: Play) -> list[str]:
    return [pile.word for pile in play.state.piles if pile.role != LOOSE]


def _seat(play: Play, word: str) -> int | None:
    return _within(int(word[1:]), 1, len(play.state.seats)) - 1 if word else None


def _seats(play: Play) -> list[str]:
    return [f"s{seat + 1}" for seat in range(len(play.state.seats))]


def _piece(play: Play, word: str) -> Piece:
    piece = play.state.piece(int(word[1:]))
    if piece and piece.word == word.lower():
        return piece
    raise _absent(word)


def _pieces(play: Play) -> list[str]:
    return [piece.word for piece in play.state.pieces]


def _dice(play: Play, word: str) -> list[Piece]:
    if word:
        return [_piece(play, word)]
    return [piece for piece in play.state.pieces if piece.sides]


def _things(play: Play, words: str) -> list[Pile | Piece]:
    found = (_pile(play, w) if w[0] in "pP" else _piece(play, w) for w in words.split(","))
    return list({thing.word: thing for thing in found}.values())


def _loose_things(play: Play, words: str) -> list[Pile | Piece]:
    things = _things(play, words)
    if any(isinstance(thing, Pile) and thing.role != LOOSE for thing in things):
        raise IllegalAction(msg("A deck and its discards cannot be among them."))
    return things


def _last_two(play: Play) -> list[str]:
    loose = [pile.word for pile in play.state.piles if pile.role == LOOSE]
    return [",".join(loose[-2:])] if len(loose) > 1 else []


def _holder(play: Play, typed: str) -> Place:
    word = typed.lower()
    if word in (TABLE, EVERY_SEAT):
        return Place(word)
    if word.startswith("p"):
        return place_of(_filled(play, word))
    return seat_at(play.state, _seat(play, word) or 0)


def _spot(words: str) -> Spot | None:
    if not words:
        return None
    x, y = (_within(int(word), NEAREST, FURTHEST) for word in words.split())
    return x, y


def _name(typed: str) -> str:
    name = Text().clean(typed)
    if not 0 < len(name) <= LONGEST_NAME:
        raise IllegalAction(msg("A name takes 1 to {n} characters.", n=LONGEST_NAME))
    return name


def _faces(play: Play) -> list[str]:
    die = die_in_the_air(play)
    return [str(face + 1) for face in range(die.sides if die else 0)]


def number(name: str, low: int, high: int, *listed: int) -> Slot[Any]:
    """With none `listed`, it may be left out."""
    words = [str(each) for each in listed] or [""]
    return Slot(
        name if listed else f"[{name}]",
        lambda play: words,
        pattern=r"[-+]?\d{1,18}" if listed else r"(?:[-+]?\d{1,18})?",
        parse=lambda word: _within(int(word), low, high) if word else None,
    )


def switch(word: str) -> Slot[Any]:
    return Slot(f"[{word}]", lambda play: ("", word), pattern=f"(?:{word})?", parse=bool)


PILE: Slot[Play] = Slot("PILE", _piles, _filled, _PILE)
HOME: Slot[Play] = Slot("PILE", _homes, _pile, _PILE)
TARGET: Slot[Play] = Slot(
    "PILE", lambda play: [*_homes(play), *_piles(play)[-_TARGETS_LISTED:]], _pile, _PILE
)
CARDS: Slot[Play] = Slot("CARDS", _cards, _held, _CARDS)
IN_HAND: Slot[Play] = Slot("CARD", lambda play: _in_hand(play)[1:], _held, r"h\d{1,5}")
SEAT: Slot[Play] = Slot("SEAT", _seats, _seat, _SEAT)
ANY_SEAT: Slot[Play] = Slot("[SEAT]", lambda play: ("",), _seat, f"(?:{_SEAT})?")
PIECE: Slot[Play] = Slot("PIECE", _pieces, _piece, _PIECE)
DICE: Slot[Play] = Slot("[DIE]", lambda play: ("",), _dice, r"(?:d\d{1,6})?")
FACE: Slot[Play] = Slot(
    "FACE", _faces, lambda play, word: _within(int(word), 1, len(_faces(play))), r"\d{1,6}"
)
THINGS: Slot[Play] = Slot("THINGS", lambda play: [*_piles(play), *_pieces(play)], _things, _THINGS)
LOOSE_THINGS: Slot[Play] = Slot("THINGS", _last_two, _loose_things, _THINGS)
HOLDER: Slot[Play] = Slot(
    "table|seats|SEAT|PILE",
    lambda play: [TABLE, EVERY_SEAT, *_seats(play), *_piles(play)[-1:]],
    _holder,
    f"{TABLE}|{EVERY_SEAT}|{_SEAT}|{_PILE}",
)
SPOT: Slot[Play] = Slot("X Y", lambda play: (f"{MIDDLE[0]} {MIDDLE[1]}",), None, _SPOT, _spot)
ANY_SPOT: Slot[Play] = Slot("[X Y]", lambda play: ("",), None, f"(?:{_SPOT})?", _spot)
NAME: Slot[Play] = Slot("NAME", lambda play: ("score",), None, ".+", _name)
AMOUNT = number("N", -LARGEST_COUNT, LARGEST_COUNT, 1)
SEAT_NAME: Slot[Play] = Slot("NAME", lambda play: (), None, ".+", _name)
