"""What everyone sees, what one seat sees, and what became of each card."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from cards.messages import Listing, LocalText, Wording, labelled, msg, nmsg
from cards.model import Card, Json
from manager.games.free.events import COLOUR_NAMES, kind_name, seat_at
from manager.games.free.state import DECK, LOOSE, Copy, Pile, Play


class Use(NamedTuple):
    card: Card
    drawn: int
    played: int
    discarded: int
    # The copies that are in a hand now, and have never left one.
    held: int


def uses(play: Play) -> list[Use]:
    """It tells what is in the hands, so it is for after the game."""
    state = play.state
    held = Counter(copy.card for seat in state.seats for copy in seat.hand if not copy.handled)
    tallies = (state.drawn, state.played, state.discarded, held)
    found = (Use(card, *(each.get(card.id, 0) for each in tallies)) for card in play.cards.cards)
    return [use for use in found if use.card.quantity or any(use[1:])]


def pile_title(play: Play, pile: Pile) -> Wording:
    kind = kind_name(play.cards, pile.kind)
    if pile.role == LOOSE:
        return msg("Pile")
    if pile.role == DECK:
        return kind or msg("Deck")
    return msg("Discards")


def _card(play: Play, word: str, copy: Copy) -> Json:
    return {"word": word, "id": copy.card, "name": play.cards.by_id[copy.card].name}


def _from_top(pile: Pile, count: int) -> Iterator[tuple[str, Copy]]:
    return (
        (f"{pile.word}.{n + 1}", pile.cards[-1 - n]) for n in range(min(count, len(pile.cards)))
    )


def _pile(play: Play, pile: Pile) -> Json:
    shown = [_card(play, *each) for each in _from_top(pile, int(pile.up))]
    return {
        "word": pile.word,
        "role": pile.role,
        "kind": pile.kind or None,
        "at": [pile.x, pile.y],
        "up": pile.up,
        "turns": pile.turns,
        "count": len(pile.cards),
        "top": shown[0] if shown else None,
        "looked_at": pile.seen,
        "counters": dict(pile.cards[-1].counters) if pile.cards else {},
    }


def position(play: Play) -> Json:
    state = play.state
    return {
        "status": "ended" if state.over else "playing",
        "turn": state.turn + 1,
        "seats": [
            {
                "word": f"s{n}",
                "name": seat.name,
                "hand": len(seat.hand),
                "counters": {**seat.counters},
            }
            for n, seat in enumerate(state.seats, 1)
        ],
        "piles": [_pile(play, pile) for pile in sorted(state.piles, key=lambda pile: pile.number)],
        "pieces": [
            {"word": p.word, "at": [p.x, p.y], "colour": p.colour, "sides": p.sides, "face": p.face}
            for p in sorted(state.pieces, key=lambda piece: piece.number)
        ],
        "counters": {**state.counters},
    }


def _private(play: Play, seat: int) -> dict[str, list[tuple[str, Copy]]]:
    state = play.state
    looked = (each for pile in state.piles for each in _from_top(pile, pile.seen))
    hand = state.seats[seat].hand if 0 <= seat < len(state.seats) else []
    return {
        "hand": [(f"h{n}", copy) for n, copy in enumerate(hand, 1)],
        "looking_at": list(looked) if seat == state.turn else [],
    }


def private(play: Play, seat: int) -> Json:
    seen: Json = {
        key: [_card(play, *each) for each in cards] for key, cards in _private(play, seat).items()
    }
    if play.state.over:
        seen["review"] = [
            {**use._asdict(), "card": use.card.name, "id": use.card.id} for use in uses(play)
        ]
    return seen


def _counters(counters: Mapping[str, int] | Iterable[tuple[str, int]]) -> list[Wording]:
    return [LocalText(f"{name} {value}") for name, value in dict(counters).items()]


def _size(copies: list[Copy]) -> Wording:
    return nmsg("{n} card", "{n} cards", len(copies))


def sketch(play: Play) -> Iterator[Wording]:
    state, by_id = play.state, play.cards.by_id
    for pile in sorted(state.piles, key=lambda pile: pile.number):
        facts = [kind_name(play.cards, pile.kind) if pile.role != DECK else None, _size(pile.cards)]
        if pile.cards:
            facts.append(by_id[pile.cards[-1].card].title if pile.up else msg("face down"))
            facts += [
                msg("sideways") if pile.turns % 2 else None,
                *_counters(pile.cards[-1].counters),
            ]
        yield labelled(pile.word, Listing([pile_title(play, pile), *(f for f in facts if f)]))
    for piece in state.pieces:
        die = LocalText(f"d{piece.sides} = {piece.face}")
        yield labelled(piece.word, die if piece.sides else COLOUR_NAMES[piece.colour])
    for number, seat in enumerate(state.seats):
        name = seat_at(state, number).words(play.cards)
        yield labelled(
            f"s{number + 1}", Listing([name, _size(seat.hand), *_counters(seat.counters)])
        )
    if state.counters:
        yield labelled("table", Listing(_counters(state.counters)))


def secrets(play: Play, seat: int) -> Iterator[Wording]:
    if not play.state.over:
        for cards in _private(play, seat).values():
            yield from (labelled(word, play.cards.by_id[copy.card].title) for word, copy in cards)
        return
    found = uses(play)
    for title, counts in (
        (msg("Drawn"), [use.drawn for use in found]),
        (msg("Played"), [use.played for use in found]),
        (msg("Never left a hand"), [use.held for use in found]),
    ):
        pairs = zip(found, counts, strict=True)
        if named := [msg("{card} ×{n}", card=use.card.title, n=n) for use, n in pairs if n]:
            yield labelled(title, Listing(named))
