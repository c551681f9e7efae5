"""Moving cards between hands and piles, and keeping count of what became of them."""

from collections.abc import Iterable
from typing import NamedTuple

from manager.engine import Dice, Step
from manager.games.free.events import (
    EVERY_SEAT,
    TABLE,
    Did,
    Moved,
    Place,
    in_turn,
    place_of,
    seat_at,
)
from manager.games.free.room import MIDDLE, Spot, free_spots, home
from manager.games.free.state import DECK, DISCARDS, LOOSE, Copy, Pile, Play

SHUFFLE, DEAL = "shuffle", "deal"


class Held(NamedTuple):
    """A run of cards in a pile, or else in the hand of the seat in turn."""

    pile: Pile | None
    start: int
    stop: int

    @property
    def size(self) -> int:
        return self.stop - self.start


def top(pile: Pile, count: int) -> Held:
    return Held(pile, max(0, len(pile.cards) - count), len(pile.cards))


def source_of(play: Play, held: Held) -> Place:
    return place_of(held.pile) if held.pile else in_turn(play.state)


def did(play: Play, deed: str, place: Place | None = None, n: int = 0) -> None:
    play.events.append(Did(in_turn(play.state), deed, place or Place(TABLE), n))


def _tally(counts: dict[str, int], copies: Iterable[Copy]) -> None:
    for copy in copies:
        counts[copy.card] = counts.get(copy.card, 0) + 1


def _bare(copies: Iterable[Copy]) -> list[Copy]:
    """Out of play, a card loses its counters, which would mark it in a deck."""
    return [Copy(copy.card, copy.handled) for copy in copies]


def _lift(play: Play, held: Held) -> list[Copy]:
    stack = held.pile.cards if held.pile else play.hand
    lifted = stack[held.start : held.stop]
    if held.pile:
        held.pile.seen -= max(0, held.stop - max(held.start, len(stack) - held.pile.seen))
    del stack[held.start : held.stop]
    return lifted if held.pile else [copy._replace(handled=True) for copy in lifted]


def tidy(play: Play) -> None:
    """An empty pile is gone, unless it is a deck or its discards."""
    state = play.state
    state.piles[:] = [pile for pile in state.piles if pile.cards or pile.role != LOOSE]
    for pile in state.piles:
        if not pile.cards:
            pile.up, pile.turns, pile.seen = pile.role == DISCARDS, 0, 0


def _tell(
    play: Play, source: Place, target: Place, moved: list[Copy], shown: bool, under: bool = False
) -> None:
    card = moved[0].card if shown and len(moved) == 1 else ""
    play.events.append(Moved(in_turn(play.state), source, target, len(moved), card, under))


def _shows(held: Held) -> bool:
    return held.pile is not None and held.pile.up


def _in_play(play: Play, copies: list[Copy]) -> list[Copy]:
    _tally(play.state.played, (copy for copy in copies if not copy.played))
    return [copy._replace(played=True) for copy in copies]


def _hand_over(play: Play, held: Held, seat: int) -> list[Copy]:
    """The top card first."""
    lifted = _bare(_lift(play, held))
    if held.pile:
        _tally(play.state.drawn, lifted)
    play.state.seats[seat].hand.extend(reversed(lifted) if held.pile else lifted)
    return lifted


def give(play: Play, held: Held, seat: int) -> None:
    source, shown = source_of(play, held), _shows(held)
    _tell(play, source, seat_at(play.state, seat), _hand_over(play, held, seat), shown)
    tidy(play)


def deal(play: Play, pile: Pile, count: int) -> None:
    state, source = play.state, place_of(pile)
    for dealt in range(count * len(state.seats)):
        _hand_over(play, top(pile, 1), (state.turn + dealt) % len(state.seats))
    play.events.append(Moved(in_turn(state), source, Place(EVERY_SEAT), count))
    tidy(play)


def deal_opening(play: Play, step: Step) -> None:
    _hand_over(play, top(home(play.state, step.card, DECK), step.done), step.piece)


def _put_down(play: Play, held: Held, spot: Spot, up: bool) -> Pile:
    lifted = _lift(play, held)
    pile = play.state.new_pile(spot[0], spot[1], up)
    pile.cards = _in_play(play, lifted) if not held.pile or (up and held.size == 1) else lifted
    return pile


def put(play: Play, held: Held, spot: Spot | None, up: bool) -> None:
    """As a pile of its own."""
    source, shown = source_of(play, held), up or _shows(held)
    pile = _put_down(play, held, spot or next(free_spots(play.state, MIDDLE)), up)
    _tell(play, source, Place(TABLE, pile.number), pile.cards, shown)
    tidy(play)


def lay_out(play: Play, pile: Pile, count: int) -> None:
    """Face up, side by side."""
    source, spots = (
        place_of(pile),
        free_spots(play.state, (pile.x + 4 * min(count, 9) ** 2, pile.y)),
    )
    chosen = sorted((next(spots) for _ in range(count)), key=lambda spot: spot[::-1])
    laid = [_put_down(play, top(pile, 1), spot, True) for spot in chosen]
    _tell(play, source, Place(TABLE, laid[0].number), [each.cards[0] for each in laid], True)
    tidy(play)


def cut(play: Play, pile: Pile, count: int | None) -> None:
    did(play, "cut", place_of(pile))
    x, y = next(free_spots(play.state, (pile.x, pile.y)))
    upper = play.state.new_pile(x, y, pile.up)
    upper.cards = _lift(play, top(pile, count or len(pile.cards) // 2))


def _add(play: Play, held: Held, lifted: list[Copy], pile: Pile, under: bool) -> None:
    if pile.role == DISCARDS and not (held.pile and held.pile.role == DISCARDS):
        _tally(play.state.discarded, lifted)
    if pile.role != LOOSE:
        lifted = _bare(lifted)
    elif not held.pile or (pile.up and not held.pile.up and len(lifted) == 1):
        lifted = _in_play(play, lifted)
    at = 0 if under else len(pile.cards)
    pile.cards[at:at] = lifted


def stack(play: Play, held: Held, pile: Pile, under: bool) -> None:
    """The cards turn to face as the pile does."""
    source, target, seen = source_of(play, held), place_of(pile), pile.seen
    searching = seen == len(pile.cards)
    lifted = _lift(play, held)
    _add(play, held, lifted, pile, under)
    # One who looks at the top cards may put them in another order, and go on looking.
    if held.pile is pile and (searching or not under):
        pile.seen = seen
    elif not under:
        pile.seen = 0
    _tell(play, source, target, lifted, pile.up or _shows(held), under)
    tidy(play)


def discard(play: Play, held: Held) -> None:
    """Each card goes to the discards of its own kind."""
    source, shown, lifted = source_of(play, held), _shows(held), _lift(play, held)
    for kind in dict.fromkeys(map(play.kind_of, lifted)):
        pile, alike = (
            home(play.state, kind, DISCARDS),
            [c for c in lifted if play.kind_of(c) == kind],
        )
        _add(play, held, alike, pile, False)
        pile.seen = 0
        _tell(play, source, place_of(pile), alike, shown or pile.up)
    tidy(play)


def flip(play: Play, pile: Pile) -> None:
    before = place_of(pile)
    pile.cards.reverse()
    pile.up, pile.seen = not pile.up, 0
    if pile.up and pile.role == LOOSE and len(pile.cards) == 1:
        pile.cards = _in_play(play, pile.cards)
    did(play, "face up" if pile.up else "face down", place_of(pile) if pile.up else before)


def turn(play: Play, pile: Pile, turns: int) -> None:
    pile.turns = turns % 4
    did(play, "turn" if pile.turns % 2 else "straighten", place_of(pile))


def shuffle(play: Play, pile: Pile, newcomers: int = 0) -> None:
    """With `newcomers`, only so many cards at the bottom are moved, each to anywhere."""
    pile.seen = 0
    if len(pile.cards) > 1:
        play.agenda.append(Step(SHUFFLE, pile.number, done=newcomers))


def mix(play: Play, seed: int) -> None:
    """Chance's answer to a shuffle."""
    step, dice = play.agenda.pop(), Dice(seed)
    if pile := play.state.pile(step.piece):
        loose = step.done or len(pile.cards)
        moving, pile.cards = _bare(pile.cards[:loose]), pile.cards[loose:]
        for copy in moving:
            pile.cards.insert(dice.below(len(pile.cards) + 1), copy)


def return_to_decks(play: Play, copies: Iterable[Copy]) -> None:
    """They are shuffled in, and the cards that were there keep their order."""
    by_kind: dict[str, list[Copy]] = {}
    for copy in _bare(copies):
        by_kind.setdefault(play.kind_of(copy), []).append(copy)
    for kind, alike in by_kind.items():
        deck = home(play.state, kind, DECK)
        deck.cards[:0] = alike
        shuffle(play, deck, len(alike))


def reshuffle(play: Play, pile: Pile) -> None:
    deck, discards = (home(play.state, pile.kind, role) for role in (DECK, DISCARDS))
    deck.cards, deck.up, discards.cards = deck.cards + discards.cards, False, []
    did(play, "reshuffle", place_of(deck))
    shuffle(play, deck)
    tidy(play)


def gather(play: Play) -> None:
    every = [copy for each in play.state.stacks() for copy in each]
    for each in play.state.stacks():
        each.clear()
    tidy(play)
    return_to_decks(play, every)
    did(play, "gather")


def stop_looking(play: Play) -> None:
    for pile in play.state.piles:
        pile.seen = 0


def look(play: Play, pile: Pile, count: int | None = None) -> None:
    """At its top cards, or through all of it."""
    stop_looking(play)
    pile.seen = min(count or len(pile.cards), len(pile.cards))
    did(play, "look" if count else "search", place_of(pile), pile.seen)
