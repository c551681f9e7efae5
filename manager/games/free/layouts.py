"""A position as plain tables, for scenarios and for a set's opening position."""

from collections.abc import Callable, Iterable

from cards.messages import InputError, msg, not_one_of, within
from cards.model import Flag, Json, Text, Whole
from cards.toml_table import TomlTable
from manager.games.free.state import (
    COLOURS,
    DECK,
    DISCARDS,
    FURTHEST,
    LARGEST_COUNT,
    LOOSE,
    MOST_SEATS,
    MOST_SIDES,
    NEAREST,
    Copy,
    Piece,
    Seat,
    State,
)

KEYS = ("seats", "piles", "pieces", "counters", "turn")
_PILE_KEYS = (DECK, DISCARDS, "at", "up", "turns", "cards", "counters")
Namer = Callable[[str], str]


def _given(table: Json) -> Json:
    return {key: value for key, value in table.items() if value}


def write_layout(state: State, name: Namer) -> Json:
    """`name` spells a card's id. A pile is listed from the top."""

    def names(copies: Iterable[Copy]) -> list[str]:
        return [name(copy.card) for copy in copies]

    piles = [
        {
            pile.role: pile.kind,
            "at": [pile.x, pile.y],
            "up": pile.up,
            "turns": pile.turns,
            "cards": names(reversed(pile.cards)),
            "counters": dict(pile.cards[-1].counters) if pile.cards else {},
        }
        for pile in state.piles
    ]
    seats = [{"name": s.name, "hand": names(s.hand), "counters": s.counters} for s in state.seats]
    pieces = [
        {"at": [p.x, p.y], "colour": p.colour, "sides": p.sides, "face": p.face}
        for p in state.pieces
    ]
    lists: Json = {"seats": seats, "piles": piles, "pieces": pieces}
    tidied = {key: [_given(each) for each in tables] for key, tables in lists.items()}
    return _given({**tidied, "counters": state.counters, "turn": state.turn + 1})


def read_layout(table: TomlTable) -> State:
    """Cards keep the spelling that they have there, in the place of an id."""
    with within("seats"):
        seats = [
            _seat(TomlTable(each, ("name", "hand", "counters"))) for each in table.items("seats")
        ]
        Whole(0, MOST_SEATS).clean(len(seats))
    state = State(seats or [Seat()], counters=_counters(table))
    state.turn = table.whole("turn", 1, 1, len(state.seats)) - 1
    with within("piles"):
        for each in table.items("piles"):
            _add_pile(state, TomlTable(each, _PILE_KEYS))
    with within("pieces"):
        for number, each in enumerate(table.items("pieces"), 1):
            state.pieces.append(_piece(number, TomlTable(each, ("at", "colour", "sides", "face"))))
    return state


def _copies(table: TomlTable, key: str) -> list[Copy]:
    return [Copy(name) for name in table.values(key, Text())]


def _counters(table: TomlTable) -> dict[str, int]:
    with within("counters"):
        counters = TomlTable(table.data.get("counters", {}))
        return {
            name: counters.whole(name, None, -LARGEST_COUNT, LARGEST_COUNT)
            for name in counters.data
        }


def _spot(table: TomlTable) -> list[int]:
    return table.values("at", Whole(NEAREST, FURTHEST), 2) or [0, 0]


def _seat(table: TomlTable) -> Seat:
    return Seat(table.value("name", Text(), ""), _copies(table, "hand"), _counters(table))


def _add_pile(state: State, table: TomlTable) -> None:
    role = next((role for role in (DECK, DISCARDS) if role in table), LOOSE)
    x, y = _spot(table)
    pile = state.new_pile(
        x, y, table.value("up", Flag(), False), role, table.value(role, Text(), "")
    )
    pile.cards, pile.turns = _copies(table, "cards")[::-1], table.whole("turns", 0, 0, 3)
    if pile.cards:
        pile.cards[-1] = pile.cards[-1]._replace(counters=tuple(_counters(table).items()))
    elif role == LOOSE:
        raise InputError(msg("A pile needs at least one card."))


def _piece(number: int, table: TomlTable) -> Piece:
    x, y = _spot(table)
    colour, sides = table.value("colour", Text(), "white"), table.whole("sides", 0, 0, MOST_SIDES)
    if colour not in COLOURS:
        raise InputError(not_one_of(colour, COLOURS))
    return Piece(number, x, y, colour, sides, table.whole("face", sides, 0, sides))
