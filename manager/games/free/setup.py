"""Laying the table: from a set's decks or its opening position, and again when cards change."""

import json
from collections import Counter

from cards.card_set import CardSet
from cards.games.free import OPENING
from cards.messages import InputError, msg, within
from cards.model import Finding, Json, Severity, Text, Whole
from cards.model.values import MAX_TEXT
from cards.toml_table import TomlTable
from manager.engine import Step
from manager.engine.cloning import cloned
from manager.games.free import moves
from manager.games.free.layouts import KEYS, read_layout, write_layout
from manager.games.free.room import home
from manager.games.free.saving import require_sound
from manager.games.free.state import (
    DECK,
    DISCARDS,
    LOOSE,
    MOST_COPIES,
    MOST_SEATS,
    Copy,
    Play,
    Seat,
    State,
)

USUAL_SEATS = 2


def opening_of(play: Play) -> str:
    """The table, as the setting keeps it. A deck is all the other cards, so new ones join it."""
    state = cloned(play.state)
    for pile in state.piles:
        if pile.role == DECK:
            pile.cards = []
    for seat in state.seats:
        # A hand is dealt afresh, so only the kinds of its cards are kept.
        seat.name, seat.hand = "", [Copy(play.kind_of(copy)) for copy in seat.hand]
    state.turn = 0
    text = json.dumps(write_layout(state, str), ensure_ascii=False, separators=(",", ":"))
    if len(text) > MAX_TEXT:
        raise InputError(
            msg("There is too much on the table to keep. Put some cards back in the deck.")
        )
    return text


def _opening(cards: CardSet) -> State:
    if not (text := str(cards.settings.get(OPENING.name, ""))):
        return State([Seat() for _ in range(USUAL_SEATS)])
    with within(OPENING.label):
        try:
            data = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(msg("This cannot be read")) from error
        state = read_layout(TomlTable(data, KEYS))
        require_sound(state)
    return state


def new_state(cards: CardSet, options: Json) -> State:
    """With its shuffles and its deal still on the agenda."""
    if not any(card.quantity for card in cards.cards):
        words = msg("“{name}” has no cards to play with. Add some in Design.", name=cards.name)
        raise InputError(words)
    state, chosen = _opening(cards), TomlTable(options)
    players = chosen.value("players", Whole(1, MOST_SEATS), len(state.seats))
    state.seats = [cloned(state.seats[n if n < len(state.seats) else 0]) for n in range(players)]
    state.turn = min(state.turn, players - 1)
    for seat, name in zip(state.seats, chosen.values("names", Text()), strict=False):
        seat.name = name
    kinds = {card.kind for card in cards.cards if card.quantity}
    for number, seat in reversed(list(enumerate(state.seats))):
        wanted, seat.hand = Counter(copy.card for copy in seat.hand), []
        state.agenda += [
            Step(moves.DEAL, number, None, k, n) for k, n in wanted.items() if k in kinds
        ]
    play = Play(cards, state)
    match_set(play, anywhere=True)
    for pile in state.piles:
        if not pile.up and pile.role != DECK:
            moves.shuffle(play, pile)
    return state


def match_set(play: Play, *, anywhere: bool = False) -> None:
    """New copies are shuffled into their decks. Those that the set has lost leave the decks and
    the discards, and other places only if `anywhere`."""
    cards, state = play.cards, play.state
    if (total := sum(card.quantity for card in cards.cards)) > MOST_COPIES:
        words = msg("The table holds at most {limit} cards, and this set has {n} copies.")
        raise InputError(words.fill(limit=MOST_COPIES, n=total))
    surplus = Counter(copy.card for stack in state.stacks() for copy in stack)
    surplus.subtract({card.id: card.quantity for card in cards.cards})
    for role in (DECK, DISCARDS, LOOSE) if anywhere else (DECK, DISCARDS):
        for pile in (pile for pile in state.piles if pile.role == role):
            kept = []
            for copy in pile.cards:
                if surplus[copy.card] > 0:
                    surplus[copy.card] -= 1
                else:
                    kept.append(copy)
            if len(kept) < len(pile.cards):
                pile.cards, pile.seen = kept, 0
    moves.tidy(play)
    kinds = {card.kind for card in cards.cards if card.quantity}
    state.piles[:] = [p for p in state.piles if p.cards or p.kind in kinds or _used(state, p.kind)]
    for kind in (kind.name for kind in cards.spec.kinds if kind.name in kinds):
        home(state, kind, DECK)
    moves.return_to_decks(play, map(Copy, (-surplus).elements()))


def _used(state: State, kind: str) -> bool:
    return any(pile.cards for pile in state.piles if pile.kind == kind)


def check(cards: CardSet) -> list[Finding]:
    """A free-form set is never in error for the table's sake: many are only printed."""
    try:
        _opening(cards)
    except InputError as error:
        return [Finding(Severity.WARNING, "bad-opening", error)]
    return []
