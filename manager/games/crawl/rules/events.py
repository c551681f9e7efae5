"""What happens in a crawl. `monster` is a monster's number, and `card` a card's id."""

from dataclasses import dataclass

from cards.card_set import CardSet
from cards.messages import Listing, Wording, msg
from manager.abilities.events import by_ability
from manager.engine import Event
from manager.games.crawl.board.layouts import Laid
from manager.games.crawl.board.squares import At
from manager.games.crawl.catalog import title
from manager.games.crawl.rules.reasons import DOES
from manager.games.crawl.rules.state import Reason

_CHANGES = {
    "heal": (msg("Heal {n} HP."),) * 2,
    "hurt": (msg("Lose {n} HP, whatever your armor."),) * 2,
    "gold": (msg("Gain {n} gold."), msg("Lose {n} gold.")),
    "magic": (msg("Gain {n} magic."), msg("Lose {n} magic.")),
    "red": (msg("Red potions: gain {n}."), msg("Red potions: lose {n}.")),
    "blue": (msg("Blue potions: gain {n}."), msg("Blue potions: lose {n}.")),
}
_HEROS_CHANGES = {
    "heal": (msg("The hero heals {n} HP."),) * 2,
    "hurt": (msg("The hero loses {n} HP."),) * 2,
    "gold": (msg("The hero gains {n} gold."), msg("The hero loses {n} gold.")),
    "magic": (msg("The hero gains {n} magic."), msg("The hero loses {n} magic.")),
}


def _by_own_ability(cards: CardSet, ability: str, words: Wording) -> Wording:
    """A built-in word needs no naming: the line before is that of its spell or its entry."""
    return by_ability(cards, ability, words) if _is_own(cards, ability) else words


def _is_own(cards: CardSet, ability: str) -> bool:
    own = cards.lexicon.own.get(ability)
    return bool(own and own.rules)


@dataclass(slots=True)
class HeroChosen(Event):
    tag = "crawl.hero"
    card: str

    def sentence(self, cards: CardSet) -> Wording:
        return msg("{hero} goes down into the dungeon.", hero=title(cards, self.card))


@dataclass(slots=True)
class Bought(Event):
    tag = "crawl.bought"
    card: str
    price: int
    free: bool = False

    def sentence(self, cards: CardSet) -> Wording:
        item = title(cards, self.card)
        if self.free:
            return msg("The hero takes {item} for free.", item=item)
        return msg("The hero buys {item} for {price} gold.", item=item, price=self.price)


@dataclass(slots=True)
class FloorEntered(Event):
    tag = "crawl.floor"
    floor: int
    layout: tuple[Laid, ...]

    def sentence(self, cards: CardSet) -> Wording:
        maps = Listing([title(cards, laid.card) for laid in self.layout])
        return msg("Floor {floor} is laid out: {maps}.", floor=self.floor, maps=maps)


@dataclass(slots=True)
class Spawned(Event):
    tag = "crawl.spawned"
    monster: int
    card: str
    at: At
    roll: int
    returned: bool = False
    ability: str = ""

    def sentence(self, cards: CardSet) -> Wording:
        if not self.roll:
            appears = msg("{monster} appears.", monster=title(cards, self.card))
            return by_ability(cards, self.ability, appears)
        if self.returned:
            words = msg("Roll {roll}: {monster} rises from a lair.")
        else:
            words = msg("Roll {roll}: {monster} waits in a lair.")
        return words.fill(roll=self.roll, monster=title(cards, self.card))


@dataclass(slots=True)
class Walked(Event):
    tag = "crawl.walked"
    start: At
    to: At

    def sentence(self, cards: CardSet) -> None:
        return None


@dataclass(slots=True)
class Acted(Event):
    """An action that needs no roll: `take`, `shop` or `wait`."""

    tag = "crawl.acted"
    verb: str

    def sentence(self, cards: CardSet) -> Wording | None:
        return {
            "take": msg("The hero takes the key."),
            "shop": msg("The hero enters the shop."),
            "wait": msg("The hero waits."),
        }.get(self.verb)


class Blow(Event):
    """A roll to hit."""

    __slots__ = ()
    roll: int
    needed: int

    @property
    def hits(self) -> bool:
        return self.roll <= self.needed


@dataclass(slots=True)
class Attacked(Blow):
    """The hero's attack. Its damage follows as `Wounded`."""

    tag = "crawl.attacked"
    card: str
    start: At
    at: At
    roll: int
    needed: int

    def sentence(self, cards: CardSet) -> Wording:
        if self.hits:
            words = msg("The hero hits {monster}: roll {roll}, skill {skill}.")
        else:
            words = msg("The hero misses {monster}: roll {roll}, skill {skill}.")
        return words.fill(monster=title(cards, self.card), roll=self.roll, skill=self.needed)


@dataclass(slots=True)
class Cast(Event):
    """`spell` is `heal`, `fireball`, or any other's key. A failure has no power."""

    tag = "crawl.cast"
    spell: str
    start: At
    at: At
    roll: int
    magic: int
    power: int
    healed: int = 0

    def sentence(self, cards: CardSet) -> Wording:
        if self.roll == 6:
            words = msg("The spell fails on a 6, and something stirs.")
        elif not self.power:
            words = msg("The spell fails: roll {roll}, magic {magic}.")
        elif self.spell not in ("heal", "fireball"):
            words = msg(
                "{spell} is cast with power {magic}: roll {roll}.",
                spell=cards.lexicon.label(self.spell),
            )
        elif self.spell == "heal":
            words = msg("The spell heals {n} HP: roll {roll}, magic {magic}.", n=self.healed)
        else:
            words = msg("A fireball of power {magic} flies: roll {roll}.")
        return words.fill(roll=self.roll, magic=self.magic)


@dataclass(slots=True)
class Wounded(Event):
    tag = "crawl.wounded"
    monster: int
    card: str
    at: At
    damage: int
    armor: int
    hp: int
    ability: str = ""

    def sentence(self, cards: CardSet) -> Wording:
        if not self.hp:
            words = msg("{monster} takes {n} damage.")
        elif self.armor:
            words = msg("{monster} takes {n} damage through armor {armor}: {hp} HP left.")
        else:
            words = msg("{monster} takes {n} damage: {hp} HP left.")
        monster = title(cards, self.card)
        words = words.fill(monster=monster, n=self.damage, armor=self.armor, hp=self.hp)
        return _by_own_ability(cards, self.ability, words)


@dataclass(slots=True)
class Slain(Event):
    tag = "crawl.slain"
    monster: int
    card: str
    at: At
    gold: int

    def sentence(self, cards: CardSet) -> Wording:
        if self.gold:
            words = msg("{monster} is slain, and drops {gold} gold.", gold=self.gold)
        else:
            words = msg("{monster} is slain.")
        return words.fill(monster=title(cards, self.card))


@dataclass(slots=True)
class Recovered(Event):
    tag = "crawl.recovered"
    card: str
    at: At
    healed: int

    def sentence(self, cards: CardSet) -> Wording:
        monster = title(cards, self.card)
        return msg("{monster} is back at full HP: the hero aims at another.", monster=monster)


@dataclass(slots=True)
class Drank(Event):
    tag = "crawl.drank"
    colour: str
    roll: int
    gained: int

    def sentence(self, cards: CardSet) -> Wording:
        if self.colour == "red":
            return msg("A red potion heals {n} HP: roll {roll}.", n=self.gained, roll=self.roll)
        return msg("A blue potion restores {n} magic: roll {roll}.", n=self.gained, roll=self.roll)


@dataclass(slots=True)
class Drawn(Event):
    """A roll on the floor's `event` or `treasure` table. A gap in the table has no card."""

    tag = "crawl.drawn"
    table: str
    roll: int
    card: str | None

    def sentence(self, cards: CardSet) -> Wording:
        if self.table == "event":
            words = msg("Event, roll {roll}: {entry}.")
        else:
            words = msg("Treasure, roll {roll}: {entry}.")
        entry = title(cards, self.card) if self.card else msg("Nothing")
        return words.fill(roll=self.roll, entry=entry)


@dataclass(slots=True)
class Affected(Event):
    """What a rule of `card` does to the hero. `change` is what really changed, with its sign."""

    tag = "crawl.affected"
    card: str
    effect: str
    change: int = 0
    ability: str = ""

    def sentence(self, cards: CardSet) -> Wording | None:
        if self.effect == "respawn":
            return _by_own_ability(cards, self.ability, msg("No monster can return."))
        if self.effect not in _CHANGES:
            return None
        if not self.change:
            return msg(
                "{effect}: no change.", effect=cards.lexicon.label(self.ability or self.effect)
            )
        own = _HEROS_CHANGES if _is_own(cards, self.ability) else {}
        words = own.get(self.effect, _CHANGES[self.effect])[self.change < 0]
        return _by_own_ability(cards, self.ability, words.fill(n=abs(self.change)))


@dataclass(slots=True)
class Reminded(Event):
    """A designer's own keyword comes into play."""

    tag = "crawl.reminded"
    card: str
    keyword: str

    def sentence(self, cards: CardSet) -> Wording:
        known = next((k for k in cards.definitions if k.name == self.keyword), None)
        return msg(
            "For the table to resolve: {card} has {keyword}. {rule}",
            card=title(cards, self.card),
            keyword=known.label if known else self.keyword,
            rule=known.sentence if known else "",
        )


@dataclass(slots=True)
class Went(Event):
    """A monster's step, or its go spent on its own square."""

    tag = "crawl.went"
    monster: int
    card: str
    start: At
    to: At
    reason: Reason
    second: bool = False
    # If it regenerates.
    healed: int = 1

    def sentence(self, cards: CardSet) -> Wording:
        words = msg("{monster} is swift, and steps again.") if self.second else DOES[self.reason]
        return words.fill(monster=title(cards, self.card), n=self.healed)


@dataclass(slots=True)
class Struck(Blow):
    """A monster's attack. `lost` is the HP that the hero really lost."""

    tag = "crawl.struck"
    monster: int
    card: str
    start: At
    at: At
    roll: int
    needed: int
    lost: int
    # An ability took off what armor left.
    prevented: bool = False

    def sentence(self, cards: CardSet) -> Wording:
        if not self.hits:
            words = msg("{monster} misses: roll {roll}, skill {skill}.")
        elif self.lost:
            words = msg("{monster} hits for {n}: roll {roll}, skill {skill}.", n=self.lost)
        elif self.prevented:
            words = msg("{monster} hits, but does no harm: roll {roll}, skill {skill}.")
        else:
            words = msg("{monster} hits, but armor takes it all: roll {roll}, skill {skill}.")
        return words.fill(monster=title(cards, self.card), roll=self.roll, skill=self.needed)


@dataclass(slots=True)
class Left(Event):
    tag = "crawl.left"
    floor: int
    max_hp: int
    won: bool

    def sentence(self, cards: CardSet) -> Wording:
        if self.won:
            return msg("The hero leaves floor {floor}, and wins!", floor=self.floor)
        words = msg("The hero leaves floor {floor}, and rests: {hp} HP.")
        return words.fill(floor=self.floor, hp=self.max_hp)


@dataclass(slots=True)
class Died(Event):
    """`card` is the monster, event or treasure that did it."""

    tag = "crawl.died"
    at: At
    card: str | None

    def sentence(self, cards: CardSet) -> Wording:
        if self.card is None:
            return msg("The hero falls.")
        return msg("The hero falls to {cause}.", cause=title(cards, self.card))
