"""How the table is stored, and what a stored one must be like."""

from collections.abc import Iterable

from cards.messages import InputError, msg
from manager.engine import Step
from manager.engine.saving import StateFormat
from manager.games.free import state as limits
from manager.games.free.moves import DEAL, SHUFFLE
from manager.games.free.pieces import ROLL
from manager.games.free.state import COLOURS, DECK, DISCARDS, LOOSE, Piece, Pile, State
from manager.games.free.verbs import FLOW


def _on_the_table(thing: Pile | Piece) -> bool:
    placed = all(limits.NEAREST <= each <= limits.FURTHEST for each in (thing.x, thing.y))
    return placed and 0 < thing.number < 900_000


def _sound_pile(pile: Pile) -> bool:
    role = bool(pile.cards and not pile.kind) if pile.role == LOOSE else bool(pile.kind)
    known = pile.role in (DECK, DISCARDS, LOOSE) and 0 <= pile.turns < 4
    return role and known and 0 <= pile.seen <= len(pile.cards) and _on_the_table(pile)


def _sound_piece(piece: Piece) -> bool:
    faced = 0 <= piece.face <= piece.sides <= limits.MOST_SIDES
    return faced and piece.colour in COLOURS and _on_the_table(piece)


def _sound_counters(counters: Iterable[tuple[str, int]]) -> bool:
    fits = [
        len(name) <= limits.LONGEST_NAME and abs(n) <= limits.LARGEST_COUNT for name, n in counters
    ]
    return all(fits) and len(fits) <= limits.MOST_COUNTERS


def _sound_step(state: State, step: Step) -> bool:
    if step.name == ROLL:
        die = state.piece(step.piece)
        return die is not None and die.sides > 0
    return step.done >= 0 and (
        step.name == SHUFFLE or (step.name == DEAL and 0 <= step.piece < len(state.seats))
    )


def _distinct(things: list[object]) -> bool:
    return len(set(things)) == len(things)


def is_sound(state: State) -> bool:
    copies = [copy for stack in state.stacks() for copy in stack]
    return (
        0 <= state.turn < len(state.seats) <= limits.MOST_SEATS
        # A deck and its discards are laid out even on a full table, and held cards are kept.
        and len(state.piles) <= 4 * limits.MOST_PILES
        and len(copies) <= 2 * limits.MOST_COPIES
        and len(state.pieces) <= limits.MOST_PIECES
        and all(map(_sound_pile, state.piles))
        and all(map(_sound_piece, state.pieces))
        and _distinct([pile.number for pile in state.piles])
        and _distinct([piece.number for piece in state.pieces])
        and _distinct([(pile.role, pile.kind) for pile in state.piles if pile.kind])
        and all(_sound_counters(copy.counters) for copy in copies if copy.counters)
        and all(_sound_counters(seat.counters.items()) for seat in state.seats)
        and _sound_counters(state.counters.items())
        and FLOW.can_wait_at(state.agenda)
        and all(_sound_step(state, step) for step in state.agenda)
    )


def require_sound(state: State) -> None:
    """For a position that a person wrote."""
    if not is_sound(state):
        raise InputError(msg("It has two decks of one kind, or more than a table can hold."))


FORMAT = StateFormat(State, is_sound)
