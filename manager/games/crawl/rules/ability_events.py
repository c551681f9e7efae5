"""What only a set's own rules bring about in a crawl. `ability` is a definition's id."""

from dataclasses import dataclass

from cards.card_set import CardSet
from cards.games.crawl import SPEC
from cards.messages import Wording, msg
from cards.model.grid import SQUARES
from manager.abilities.events import by_ability
from manager.engine import Event
from manager.games.crawl.board.squares import At
from manager.games.crawl.catalog import title
from manager.games.crawl.rules.events import Blow


@dataclass(slots=True)
class Swung(Blow):
    """An attack that a rule makes on `card`."""

    tag = "crawl.swung"
    ability: str
    card: str
    start: At
    at: At
    roll: int
    needed: int

    def sentence(self, cards: CardSet) -> Wording:
        if self.hits:
            words = msg("{name} is hit: roll {roll}, skill {skill}.")
        else:
            words = msg("{name} is missed: roll {roll}, skill {skill}.")
        words = words.fill(name=title(cards, self.card), roll=self.roll, skill=self.needed)
        return by_ability(cards, self.ability, words)


@dataclass(slots=True)
class Moved(Event):
    """`piece` is a monster's number, or -1 for the hero."""

    tag = "crawl.moved"
    ability: str
    piece: int
    card: str
    start: At
    to: At

    def sentence(self, cards: CardSet) -> Wording:
        words = msg("{name} is moved to ({x}, {y}).", x=self.to[0], y=self.to[1])
        return by_ability(cards, self.ability, words.fill(name=title(cards, self.card)))


@dataclass(slots=True)
class Mended(Event):
    tag = "crawl.mended"
    ability: str
    monster: int
    card: str
    at: At
    healed: int

    def sentence(self, cards: CardSet) -> Wording:
        words = msg("{name} heals {n} HP.", name=title(cards, self.card), n=self.healed)
        return by_ability(cards, self.ability, words)


@dataclass(slots=True)
class StatChanged(Event):
    tag = "crawl.stat"
    ability: str
    card: str
    stat: str
    value: int

    def sentence(self, cards: CardSet) -> Wording:
        field = SPEC.kind("hero").by_name.get(self.stat)
        words = msg("{stat} of {name} is now {n}.", name=title(cards, self.card), n=self.value)
        return by_ability(cards, self.ability, words.fill(stat=field.label if field else self.stat))


@dataclass(slots=True)
class Transformed(Event):
    """With no card to turn `into`, the monster has left the board."""

    tag = "crawl.transformed"
    ability: str
    monster: int
    card: str
    at: At
    into: str = ""

    def sentence(self, cards: CardSet) -> Wording:
        words = msg("{name} turns into {other}.") if self.into else msg("{name} leaves the board.")
        words = words.fill(name=title(cards, self.card), other=title(cards, self.into))
        return by_ability(cards, self.ability, words)


@dataclass(slots=True)
class Reshaped(Event):
    """`card` is the terrain, if the square is one of the set's own now."""

    tag = "crawl.reshaped"
    ability: str
    at: At
    symbol: str
    card: str = ""

    def sentence(self, cards: CardSet) -> Wording:
        kind = SQUARES[self.symbol].label if self.symbol in SQUARES else title(cards, self.card)
        words = msg("The square ({x}, {y}) is now: {kind}.", x=self.at[0], y=self.at[1], kind=kind)
        return by_ability(cards, self.ability, words)


@dataclass(slots=True)
class Parted(Event):
    """An item is `stolen` by `monster`, `returned` by it, or `spent`."""

    tag = "crawl.parted"
    ability: str
    item: str
    how: str
    monster: str = ""

    def sentence(self, cards: CardSet) -> Wording:
        words = {
            "stolen": msg("{monster} takes {item} from the hero."),
            "returned": msg("The hero gets {item} back from {monster}."),
        }.get(self.how, msg("{item} is used up."))
        words = words.fill(item=title(cards, self.item), monster=title(cards, self.monster))
        return by_ability(cards, self.ability, words)


@dataclass(slots=True)
class Hastened(Event):
    tag = "crawl.hastened"
    ability: str

    def sentence(self, cards: CardSet) -> Wording:
        return by_ability(cards, self.ability, msg("The hero acts again."))


@dataclass(slots=True)
class Fell(Event):
    tag = "crawl.fell"
    ability: str
    floor: int

    def sentence(self, cards: CardSet) -> Wording:
        words = msg("The hero is sent to floor {floor}.", floor=self.floor)
        return by_ability(cards, self.ability, words)
