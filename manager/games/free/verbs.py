"""All that can be done at the table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cards.messages import Listing, LocalText, Wording, labelled, msg, not_one_of, pmsg
from manager.engine import Question
from manager.engine.agenda import Flow
from manager.engine.verbs import Complaints, Grammar, Slot, Verb, choice_slot
from manager.games.free import groups, moves, pieces
from manager.games.free import slots as s
from manager.games.free.events import COLOUR_NAMES, TABLE, Place, place_of
from manager.games.free.moves import DEAL, SHUFFLE, Held
from manager.games.free.pieces import ROLL
from manager.games.free.room import home
from manager.games.free.state import (
    COLOURS,
    DISCARDS,
    LOOSE,
    MOST_COPIES,
    MOST_PIECES,
    MOST_PILES,
    MOST_SEATS,
    MOST_SIDES,
    Piece,
    Pile,
    Play,
)

MOST_SEEDS = 10**17
FLOW: Flow[Play] = Flow(
    {DEAL: moves.deal_opening},
    {SHUFFLE: Question(SHUFFLE, chance=True), ROLL: Question(ROLL, chance=True)},
)
# What each verb is called, in a terminal's list and in the table's menus.
TITLES = {
    "draw": pmsg("at the table", "Draw"),
    "deal": pmsg("at the table", "Deal"),
    "play": pmsg("at the table", "Play"),
    "lay": msg("Lay out face up"),
    "give": pmsg("at the table", "Give"),
    "stack": pmsg("at the table", "Stack"),
    "discard": pmsg("at the table", "Discard"),
    "move": pmsg("at the table", "Move"),
    "each": msg("Do the same to several"),
    "shift": msg("Move within the hand"),
    "flip": pmsg("at the table", "Flip"),
    "turn": pmsg("at the table", "Turn"),
    "cut": pmsg("at the table", "Cut"),
    "shuffle": pmsg("at the table", "Shuffle"),
    "reshuffle": msg("Shuffle the discards back"),
    "search": pmsg("at the table", "Search"),
    "look": msg("Look at the top"),
    "close": msg("Stop looking"),
    "gather": msg("Gather all the cards"),
    "token": msg("Add a token"),
    "die": msg("Add a die"),
    "roll": pmsg("at the table", "Roll"),
    "remove": msg("Remove"),
    "count": msg("Set a counter"),
    "add": msg("Add to a counter"),
    "uncount": msg("Remove the counter"),
    "pass": msg("End turn"),
    "seats": msg("Seats"),
    "name": msg("Name the seat"),
    "end": msg("End the game"),
}


def _described(play: Play, value: object) -> Wording | None:
    """Only what everyone can see."""
    if isinstance(value, list) and len(value) == 1:
        return _described(play, value[0])
    if isinstance(value, Held):
        if value.pile:
            return place_of(value.pile).words(play.cards)
        return msg("card {n} of the hand", n=value.stop) if value.size == 1 else msg("the hand")
    if isinstance(value, Pile | Place):
        return (value if isinstance(value, Place) else place_of(value)).words(play.cards)
    if isinstance(value, Piece):
        return LocalText(f"d{value.sides}") if value.sides else COLOUR_NAMES[value.colour]
    return None


def _label(word: str, play: Play, *values: object) -> Wording:
    named = [words for value in values if (words := _described(play, value))]
    return labelled(TITLES[word], Listing(named)) if named else TITLES[word]


def _verb(
    word: str,
    slots: Sequence[Slot[Any]],
    do: Callable[..., None],
    refusal: Callable[..., Wording | None] | None = None,
) -> Verb[Play]:
    return Verb(word, (TABLE,), slots, do, partial(_label, word), refusal)


def _crowded(play: Play, more: int) -> Wording | None:
    if len(play.state.piles) + more > MOST_PILES:
        return msg("The table holds at most {n} piles. Stack some.", n=MOST_PILES)
    return None


def _no_room(play: Play, *values: object) -> Wording | None:
    if len(play.state.pieces) >= MOST_PIECES:
        return msg("The table holds at most {n} tokens and dice.", n=MOST_PIECES)
    return None


def _short(pile: Pile, needed: int) -> Wording | None:
    if len(pile.cards) >= needed:
        return None
    words = msg("That takes {needed} cards, and the pile has only {n}.")
    return words.fill(needed=needed, n=len(pile.cards))


def _own_hand(play: Play, held: Held, seat: int) -> Wording | None:
    return None if held.pile or seat != play.state.turn else msg("It is there already.")


def _onto_itself(play: Play, held: Held, pile: Pile, under: bool) -> Wording | None:
    whole = held.pile is pile and held.size == len(pile.cards)
    return msg("It is there already.") if whole else None


def _discarded(play: Play, held: Held) -> Wording | None:
    return msg("It is there already.") if held.pile and held.pile.role == DISCARDS else None


def _no_discards(play: Play, pile: Pile) -> Wording | None:
    if pile.role == LOOSE:
        return msg("Only a deck has discards.")
    if not (discards := home(play.state, pile.kind, DISCARDS)).cards:
        return msg("There are no cards in {pile}.", pile=place_of(discards).words(play.cards))
    return None


def _not_looking(play: Play) -> Wording | None:
    return None if any(p.seen for p in play.state.piles) else msg("You are looking at no pile.")


def _shift(play: Play, held: Held, place: int) -> None:
    play.hand.insert(place - 1, play.hand.pop(held.start))


def _turn(play: Play, pile: Pile, back: bool) -> None:
    moves.turn(play, pile, pile.turns + (-1 if back else 1))


def _shuffle(play: Play, pile: Pile) -> None:
    moves.did(play, "shuffle", place_of(pile))
    moves.shuffle(play, pile)


def _rename(play: Play, seat: int, name: str) -> None:
    play.state.seats[seat].name = name


def _end(play: Play) -> None:
    moves.stop_looking(play)
    moves.did(play, "end")
    play.state.over = True


_COUNT, _ANY_COUNT = s.number("N", 1, MOST_COPIES, 1, 3), s.number("N", 1, MOST_COPIES)
VERBS = (
    _verb(
        "draw",
        (s.PILE, _ANY_COUNT),
        lambda play, pile, n: moves.give(play, moves.top(pile, n or 1), play.state.turn),
        lambda play, pile, n: _short(pile, n or 1),
    ),
    _verb(
        "deal",
        (s.PILE, _COUNT),
        moves.deal,
        lambda play, pile, n: _short(pile, n * len(play.state.seats)),
    ),
    _verb(
        "play",
        (s.CARDS, s.ANY_SPOT, s.switch("down")),
        lambda play, held, spot, down: moves.put(play, held, spot, not down),
        lambda play, held, spot, down: _crowded(play, 1),
    ),
    _verb(
        "lay",
        (s.PILE, _COUNT),
        moves.lay_out,
        lambda play, pile, n: _short(pile, n) or _crowded(play, n),
    ),
    _verb("give", (s.CARDS, s.SEAT), moves.give, _own_hand),
    _verb("stack", (s.CARDS, s.TARGET, s.switch("under")), moves.stack, _onto_itself),
    _verb("discard", (s.CARDS,), moves.discard, _discarded),
    _verb("move", (s.THINGS, s.SPOT), groups.move),
    _verb("each", (s.LOOSE_THINGS, choice_slot(*groups.DEEDS)), groups.each, groups.pointless),
    _verb("shift", (s.IN_HAND, s.number("PLACE", 1, MOST_COPIES, 1)), _shift),
    _verb("flip", (s.PILE,), moves.flip),
    _verb("turn", (s.PILE, s.switch("back")), _turn),
    _verb(
        "cut",
        (s.PILE, _ANY_COUNT),
        moves.cut,
        lambda play, pile, n: _short(pile, (n or 1) + 1) or _crowded(play, 1),
    ),
    _verb("shuffle", (s.PILE,), _shuffle, lambda play, pile: _short(pile, 2)),
    _verb("reshuffle", (s.HOME,), moves.reshuffle, _no_discards),
    _verb("search", (s.PILE,), moves.look),
    _verb("look", (s.PILE, _COUNT), moves.look),
    _verb("close", (), moves.stop_looking, _not_looking),
    _verb("gather", (), moves.gather),
    _verb(
        "token",
        (choice_slot(*COLOURS), s.ANY_SPOT),
        lambda play, colour, spot: pieces.add_piece(play, spot, colour, 0),
        _no_room,
    ),
    _verb(
        "die",
        (s.number("SIDES", 2, MOST_SIDES, 6, 20), s.ANY_SPOT),
        lambda play, sides, spot: pieces.add_piece(play, spot, "white", sides),
        _no_room,
    ),
    _verb(
        "roll",
        (s.DICE,),
        pieces.throw,
        lambda play, dice: None if dice else msg("There is no die on the table."),
    ),
    _verb("remove", (s.PIECE,), lambda play, piece: play.state.pieces.remove(piece)),
    _verb("count", (s.HOLDER, s.AMOUNT, s.NAME), pieces.count, pieces.too_many),
    _verb(
        "add", (s.HOLDER, s.AMOUNT, s.NAME), partial(pieces.count, relative=True), pieces.too_many
    ),
    _verb(
        "uncount",
        (s.HOLDER, s.NAME),
        lambda play, holder, name: pieces.count(play, holder, None, name),
        pieces.lacks,
    ),
    _verb("pass", (s.ANY_SEAT,), pieces.pass_turn),
    _verb("seats", (s.number("N", 1, MOST_SEATS, *range(1, MOST_SEATS + 1)),), pieces.seat_players),
    _verb("name", (s.SEAT, s.SEAT_NAME), _rename),
    _verb("end", (), _end),
)
_CHANCES: tuple[Verb[Play], ...] = (
    Verb(ROLL, (ROLL,), (s.FACE,), pieces.land, lambda play, face: LocalText(str(face))),
    Verb(
        "mix",
        (SHUFFLE,),
        (s.number("SEED", 0, MOST_SEEDS, 0),),
        moves.mix,
        lambda play, seed: TITLES["shuffle"],
    ),
)


def _usage(alike: Sequence[Verb[Any]], every: Sequence[Verb[Any]]) -> Wording:
    return msg("Write it like this: {form}", form=Listing([verb.form for verb in alike]))


ACTIONS = Grammar((*VERBS, *_CHANCES), Complaints(lambda word, _: not_one_of(word, TITLES), _usage))
CORRECTIONS: Grammar[Play] = Grammar(
    (), Complaints(lambda word, _: msg("The table has no rules to overrule."), _usage)
)
