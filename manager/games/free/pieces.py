"""All that is not cards: tokens, dice, counters and the seats."""

from cards.messages import Wording, msg
from manager.engine import Step
from manager.games.free import moves
from manager.games.free.events import (
    EVERY_SEAT,
    HAND,
    TABLE,
    Counted,
    Place,
    Rolled,
    in_turn,
    seat_at,
)
from manager.games.free.room import Spot, spot_for_piece
from manager.games.free.state import (
    LARGEST_COUNT,
    MOST_COUNTERS,
    Piece,
    Play,
    Seat,
    State,
)

ROLL = "roll"


def add_piece(play: Play, spot: Spot | None, colour: str, sides: int) -> None:
    pieces = play.state.pieces
    x, y = spot or spot_for_piece(play.state)
    number = 1 + max((piece.number for piece in pieces), default=0)
    pieces.append(Piece(number, x, y, colour, sides, sides))


def throw(play: Play, dice: list[Piece]) -> None:
    play.agenda.extend(Step(ROLL, die.number) for die in reversed(dice))


def die_in_the_air(play: Play) -> Piece | None:
    rolling = play.agenda and play.agenda[-1].name == ROLL
    return play.state.piece(play.agenda[-1].piece) if rolling else None


def land(play: Play, face: int) -> None:
    die = die_in_the_air(play)
    assert die
    play.agenda.pop()
    die.face = face
    play.events.append(Rolled(in_turn(play.state), die.number, die.sides, face))


def counters_of(state: State, holder: Place) -> dict[str, int]:
    """A pile's are those on its top card."""
    if holder.zone == TABLE:
        return dict(state.counters)
    if holder.zone in (HAND, EVERY_SEAT):
        return dict(state.seats[holder.number].counters)
    pile = state.pile(holder.number)
    return dict(pile.cards[-1].counters) if pile and pile.cards else {}


def _holders(state: State, holder: Place) -> list[Place]:
    every = holder.zone == EVERY_SEAT
    return [seat_at(state, seat) for seat in range(len(state.seats))] if every else [holder]


def _store(state: State, holder: Place, counters: dict[str, int]) -> None:
    if holder.zone == TABLE:
        state.counters = counters
    elif holder.zone == HAND:
        state.seats[holder.number].counters = counters
    elif pile := state.pile(holder.number):
        pile.cards[-1] = pile.cards[-1]._replace(counters=tuple(counters.items()))


def too_many(play: Play, holder: Place, value: int, name: str) -> Wording | None:
    held = (counters_of(play.state, each) for each in _holders(play.state, holder))
    if any(len({*counters, name}) > MOST_COUNTERS for counters in held):
        return msg("At most {n} counters fit in one place.", n=MOST_COUNTERS)
    return None


def lacks(play: Play, holder: Place, name: str) -> Wording | None:
    if any(name not in counters_of(play.state, each) for each in _holders(play.state, holder)):
        return msg("There is no “{value}” here.", value=name)
    return None


def count(play: Play, holder: Place, value: int | None, name: str, relative: bool = False) -> None:
    """Without a value, the counter is taken away."""
    for each in _holders(play.state, holder):
        counters = counters_of(play.state, each)
        before = counters.get(name)
        if value is None:
            del counters[name]
        else:
            total = value + (before or 0) * relative
            counters[name] = max(-LARGEST_COUNT, min(LARGEST_COUNT, total))
        _store(play.state, each, counters)
        play.events.append(Counted(each, name, before, counters.get(name)))


def pass_turn(play: Play, seat: int | None) -> None:
    state = play.state
    moves.stop_looking(play)
    coming = (state.turn + 1) % len(state.seats) if seat is None else seat
    moves.did(play, "pass", seat_at(state, coming))
    state.turn = coming


def seat_players(play: Play, wanted: int) -> None:
    """A newcomer gets the first seat's counters. A leaver's hand is shuffled into the decks."""
    state = play.state
    while len(state.seats) < wanted:
        state.seats.append(Seat(counters=dict(state.seats[0].counters)))
        moves.did(play, "join", seat_at(state, len(state.seats) - 1))
    for seat in range(wanted, len(state.seats)):
        moves.did(play, "leave", seat_at(state, seat))
    if state.turn >= wanted:
        pass_turn(play, 0)
    moves.return_to_decks(play, [copy for seat in state.seats[wanted:] for copy in seat.hand])
    del state.seats[wanted:]
