"""What happens at the table. An event names a card only if everyone saw its face."""

from dataclasses import dataclass
from typing import NamedTuple

from cards.card_set import CardSet
from cards.messages import LocalText, Message, Wording, damaged_record, labelled, msg, pmsg
from manager.engine import Event
from manager.games.free.state import DECK, DISCARDS, LOOSE, Pile, State

HAND, TABLE, EVERY_SEAT = "hand", "table", "seats"
COLOUR_NAMES = {
    "red": msg("Red token"),
    "blue": msg("Blue token"),
    "green": msg("Green token"),
    "yellow": msg("Yellow token"),
    "white": msg("White token"),
    "black": msg("Black token"),
}


class Place(NamedTuple):
    # A pile's role, or one of the words above.
    zone: str
    # The pile's, or the seat's.
    number: int = 0
    # A seat's name, a deck's kind, or the id of a card that lies alone and face up.
    name: str = ""
    size: int = 0

    def words(self, cards: CardSet) -> Wording:
        """As a sentence has it."""
        if self.zone == HAND:
            return LocalText(self.name) if self.name else msg("Player {n}", n=self.number + 1)
        if self.zone == LOOSE:
            return _counted(cards, 1, self.name) if self.size == 1 else msg("a pile")
        if self.zone not in (DECK, DISCARDS):
            return msg("the table") if self.zone == TABLE else msg("each player")
        if kind := kind_name(cards, self.name):
            deck, discards = msg("the deck ({kind})"), msg("the discards ({kind})")
            return (deck if self.zone == DECK else discards).fill(kind=kind)
        return msg("the deck") if self.zone == DECK else msg("the discards")


def kind_name(cards: CardSet, name: str) -> Wording | None:
    """None in a set of one kind, whose deck needs no name."""
    kinds = cards.spec.kinds
    return next((kind.plural for kind in kinds if kind.name == name and len(kinds) > 1), None)


def place_of(pile: Pile) -> Place:
    alone = pile.cards[0].card if pile.up and len(pile.cards) == 1 else ""
    return Place(pile.role, pile.number, pile.kind or alone, len(pile.cards))


def seat_at(state: State, seat: int) -> Place:
    return Place(HAND, seat, state.seats[seat].name)


def in_turn(state: State) -> Place:
    return seat_at(state, state.turn)


def _counted(cards: CardSet, count: int, card: str) -> Wording:
    if card in cards.by_id:
        return pmsg("a card's name in the log", "{name}", name=cards.by_id[card].title)
    return msg("a card") if count == 1 else pmsg("after a verb", "{n} cards", n=count)


@dataclass(slots=True)
class Moved(Event):
    tag = "table.moved"
    who: Place
    source: Place
    target: Place
    count: int
    card: str = ""
    under: bool = False

    def sentence(self, cards: CardSet) -> Wording:
        return self._line().fill(
            who=self.who.words(cards),
            cards=_counted(cards, self.count, self.card),
            source=self.source.words(cards),
            target=self.target.words(cards),
        )

    def _line(self) -> Message:
        source, target = self.source, self.target
        if target == self.who:
            drawn = source.zone == DECK
            if source.zone == LOOSE and source.size == self.count:
                return msg("{who} picks up {cards}.")
            return (
                msg("{who} draws {cards}.") if drawn else msg("{who} takes {cards} from {source}.")
            )
        if target.zone == HAND:
            return msg("{who} gives {cards} to {target}.")
        if target.zone == EVERY_SEAT:
            return msg("{who} deals {cards} to each player.")
        if target.zone == DISCARDS and source.zone != DISCARDS:
            return msg("{who} discards {cards}.")
        if target.zone != TABLE:
            if self.under:
                return msg("{who} puts {cards} under {target}.")
            return msg("{who} puts {cards} on {target}.")
        if source.zone != HAND:
            return msg("{who} lays out {cards} from {source}.")
        if self.card or self.count > 1:
            return msg("{who} plays {cards}.")
        return msg("{who} plays a card face down.")


_DEEDS = {
    "face up": msg("{who} turns {place} face up."),
    "face down": msg("{who} turns {place} face down."),
    "turn": msg("{who} turns {place} sideways."),
    "straighten": msg("{who} turns {place} upright."),
    "shuffle": msg("{who} shuffles {place}."),
    "reshuffle": msg("{who} shuffles the discards back into {place}."),
    "search": msg("{who} searches {place}."),
    "look": msg("{who} looks at the top {n} of {place}."),
    "cut": msg("{who} cuts {place}."),
    "gather": msg("{who} gathers all the cards, and shuffles."),
    "pass": msg("The turn passes to {place}."),
    "join": msg("{place} sits down."),
    "leave": msg("{place} leaves the table."),
    "end": msg("{who} ends the game."),
}


@dataclass(slots=True)
class Did(Event):
    tag = "table.did"
    who: Place
    deed: str
    place: Place
    n: int = 0

    def sentence(self, cards: CardSet) -> Wording:
        if self.deed not in _DEEDS:
            return damaged_record()
        who, place = self.who.words(cards), self.place.words(cards)
        return _DEEDS[self.deed].fill(who=who, place=place, n=self.n)


@dataclass(slots=True)
class Rolled(Event):
    tag = "table.rolled"
    who: Place
    piece: int
    sides: int
    face: int

    def sentence(self, cards: CardSet) -> Wording:
        line = msg("{who} rolls {face} on a d{sides}.", face=self.face, sides=self.sides)
        return line.fill(who=self.who.words(cards))


@dataclass(slots=True)
class Counted(Event):
    tag = "table.counted"
    holder: Place
    name: str
    # None while there is no such counter.
    before: int | None
    after: int | None

    def sentence(self, cards: CardSet) -> Wording:
        counter = msg("{name} ({holder})", name=self.name, holder=self.holder.words(cards))
        if self.after is None:
            return msg("{counter} is no longer counted.", counter=counter)
        return labelled(
            counter, self.after if self.before is None else f"{self.before} → {self.after}"
        )
