"""What happens between fights: the set-up, the way, the merchant and the end."""

from dataclasses import dataclass

from cards.card_set import CardSet
from cards.games.brawl import Room, describe_room
from cards.messages import Wording, msg
from manager.engine import Event
from manager.games.brawl.events.fight import HeroEvent
from manager.games.brawl.events.labels import side_label, title


@dataclass(slots=True)
class Dealt(HeroEvent):
    tag = "brawl.dealt"
    # HP spent on redraws so far.
    paid: int

    def sentence(self, cards: CardSet) -> Wording:
        if self.paid:
            line = msg("Seat {seat} redraws, and plays {hero} with {n} HP less.", n=self.paid)
        else:
            line = msg("Seat {seat} plays {hero}.")
        return line.fill(seat=self.seat + 1, hero=title(cards, self.hero))


@dataclass(slots=True)
class Elected(HeroEvent):
    tag = "brawl.elected"

    def sentence(self, cards: CardSet) -> Wording:
        return msg("{hero} is the captain.", hero=title(cards, self.hero))


@dataclass(slots=True)
class Laid(Event):
    tag = "brawl.laid"
    floor: int
    map: str
    side: str

    def sentence(self, cards: CardSet) -> Wording:
        name, side = title(cards, self.map), side_label(self.side)
        return msg("Floor {floor} will be {map} ({side}).", floor=self.floor, map=name, side=side)


@dataclass(slots=True)
class Entered(Event):
    tag = "brawl.entered"
    floor: int
    map: str
    side: str
    # The room's place in the map's list.
    index: int
    room: Room

    def sentence(self, cards: CardSet) -> Wording:
        return msg(
            "Floor {floor}, room {room} ({kind}).",
            floor=self.floor,
            room=self.room.name,
            kind=describe_room(cards, self.room),
        )


@dataclass(slots=True)
class Shown(Event):
    tag = "brawl.shown"
    item: str

    def sentence(self, cards: CardSet) -> None:
        return None


@dataclass(slots=True)
class Bought(HeroEvent):
    tag = "brawl.bought"
    item: str
    price: int

    def sentence(self, cards: CardSet) -> Wording:
        if self.price:
            line = msg("{hero} buys {item} for {n} gold.", n=self.price)
        else:
            line = msg("{hero} takes {item} for free.")
        return line.fill(hero=title(cards, self.hero), item=title(cards, self.item))


@dataclass(slots=True)
class Parted(HeroEvent):
    """A hero gives a card to the hero `to`, sells it for `price`, or discards it."""

    tag = "brawl.parted"
    item: str
    to: str | None = None
    price: int | None = None

    def sentence(self, cards: CardSet) -> Wording:
        if self.to is not None:
            line = msg("{hero} gives {item} to {other}.", other=title(cards, self.to))
        elif self.price is not None:
            line = msg("{hero} sells {item} for {n} gold.", n=self.price)
        else:
            line = msg("{hero} discards {item}.")
        return line.fill(hero=title(cards, self.hero), item=title(cards, self.item))


@dataclass(slots=True)
class Served(Event):
    """The party and the merchant: `arrive`, `rest`, `soul`, `swap`, `freeze`, `thaw` or `leave`."""

    tag = "brawl.served"
    service: str
    price: int = 0
    item: str = ""

    def sentence(self, cards: CardSet) -> Wording:
        sentences = {
            "arrive": msg("The party reaches the merchant."),
            "rest": msg("The party rests, for {n} gold."),
            "soul": msg("The party buys a soul for {n} gold."),
            "swap": msg("The merchant swaps his stock, for {n} gold."),
            "freeze": msg("{item} is frozen, and stays when the stock changes."),
            "thaw": msg("{item} is no longer frozen."),
            "leave": msg("The party moves on."),
        }
        return sentences[self.service].fill(n=self.price, item=title(cards, self.item))


@dataclass(slots=True)
class Ended(Event):
    tag = "brawl.ended"
    # `won`, `fainted`, `spent` or `conceded`.
    how: str
    score: int

    def sentence(self, cards: CardSet) -> Wording:
        return {
            "won": msg("The party wins, and scores {n}!", n=self.score),
            "fainted": msg("Every hero has fainted. The party loses."),
            "spent": msg("No die and no soul is left against the boss. The party loses."),
            "conceded": msg("The captain concedes. The party loses."),
        }[self.how]
