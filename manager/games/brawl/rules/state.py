"""A brawl as plain data. Cards are named by id, and seats count from 0.

Decks are not stored. A card is drawn, by a chance question, from the copies not yet seen: the
odds are those of a shuffled deck, and the state holds no secret.
"""

from dataclasses import dataclass, field
from enum import StrEnum

from manager.abilities.state import AbilityState
from manager.engine import Status, Step

BOSS = "boss"
# As a rule's holder or target, a hero goes by one more than the seat.
MONSTER, ROOM = -1, -2


class Topic(StrEnum):
    HERO = "hero"
    CAPTAIN = "captain"
    MAP = "map"
    ROUTE = "route"
    OPENER = "opener"
    DOOR = "door"
    MONSTER = "monster"
    BOSS = "boss"
    THROW = "throw"
    LANDING = "landing"
    MAGIC = "magic"
    DICE = "dice"
    SCAR = "scar"
    ITEM = "item"
    SHOP = "shop"
    SLOT = "slot"
    # What an ability asks.
    ROLL = "roll"
    CHOICE = "choice"


DRAWS = frozenset({Topic.HERO, Topic.MAP, Topic.MONSTER, Topic.BOSS, Topic.ITEM})
CHANCE = DRAWS | {Topic.LANDING, Topic.ROLL}


@dataclass(slots=True)
class Item:
    card: str
    durability: int = 0
    # Printed at price 0, or taken from a beaten merchant (B24).
    free: bool = False
    frozen: bool = False


@dataclass(slots=True)
class Hero:
    # Empty until one is dealt.
    card: str = ""
    player: str = ""
    # The player's level in the thrower model.
    aim: float = 5.0
    hp: int = 0
    max_hp: int = 0
    # The colours not yet lost.
    skills: list[str] = field(default_factory=list)
    gear: list[Item] = field(default_factory=list)
    dead: bool = False
    # The card that last made this hero faint.
    felled_by: str | None = None
    # HP spent on redraws.
    paid: int = 0
    # What a story has taught the hero, and its scars.
    abilities: tuple[str, ...] = ()


@dataclass(slots=True)
class Chest:
    gold: int = 0
    souls: int = 0
    xp: int = 0


@dataclass(slots=True)
class Throw:
    """A throw between its reading (B10) and its damage (B12)."""

    die: str
    zone: str = "off"
    rune: bool = False
    bounced: bool = True
    met: bool = True
    weapons: tuple[str, ...] = ()
    # The colours of the skills that its rune still offers.
    skills: tuple[str, ...] = ()
    boost: int = 0
    doubled: int = 0
    lucky: int = 0
    # Marks made during this throw, which help only later ones.
    own_mark: int = 0
    pierce: bool = False
    guard: bool = False
    recover: bool = False
    reroll: bool = False
    spoiled: bool = False
    times: int = 1
    # The set's own abilities that changed its damage: each effect, its ability and its number.
    causes: tuple[tuple[str, str, int], ...] = ()

    def copy(self) -> "Throw":
        """Several times as quick as `dataclasses.replace`. The bot tries many."""
        twin = Throw(self.die, self.zone, self.rune, self.bounced, self.met, self.weapons)
        twin.skills, twin.boost, twin.doubled = self.skills, self.boost, self.doubled
        twin.lucky, twin.own_mark, twin.pierce = self.lucky, self.own_mark, self.pierce
        twin.guard, twin.recover, twin.reroll = self.guard, self.recover, self.reroll
        twin.spoiled, twin.times, twin.causes = self.spoiled, self.times, self.causes
        return twin


@dataclass(slots=True)
class Lying:
    """A thrown die, where it lies."""

    die: str
    # Millimetres from the centre.
    x: int
    y: int
    rune: bool


@dataclass(slots=True)
class Fight:
    monster: str
    hp: int
    max_hp: int
    level: int
    damage: int
    gold: int
    boss: bool = False
    # What the room adds. Its special die is a card, or `SPECIAL` if the rune does nothing.
    condition: str = ""
    special: str = ""
    treasure: int = 0
    fountain: bool = False
    rally: bool = False
    dice: list[str] = field(default_factory=list)
    lying: list[Lying] = field(default_factory=list)
    # The die that a reroll took back.
    again: str = ""
    thrower: int = 0
    # Each seat that has thrown, the latest last.
    threw: list[int] = field(default_factory=list)
    round: int = 1
    sacrificed: bool = False
    mark: int = 0
    poison: int = 0
    unbound: bool = False
    throw: Throw | None = None
    deaths: int = 0


@dataclass(slots=True)
class Shop:
    stock: list[Item] = field(default_factory=list)
    # How many items he has yet to lay out.
    owed: int = 0
    swaps: int = 0
    beaten: bool = False


@dataclass(slots=True)
class State:
    heroes: list[Hero]
    chest: Chest
    difficulty: str = "standard"
    # Who says how a throw went: `any`, the `table` alone or the `model` alone.
    throws: str = "any"
    status: Status = Status.PLAYING
    # Its first step is the question that the game stands at. Work in hand lies on top of that.
    agenda: list[Step] = field(default_factory=lambda: [Step(Topic.HERO.value)])
    # A hero with more gear than slots, who is asked before anything else (B23).
    crowded: int | None = None
    captain: int | None = None
    # Who opens this fight, or the next one.
    opener: int = 0
    rally: bool = False
    # Map cards drawn and not yet laid, and the card and side of each floor.
    maps: list[str] = field(default_factory=list)
    route: list[tuple[str, str]] = field(default_factory=list)
    floor: int = 1
    # The rooms entered on this floor, and where the party may go next.
    path: list[str] = field(default_factory=list)
    exits: list[str] = field(default_factory=list)
    # The levels of the monster deck, from the top.
    deck: list[int] = field(default_factory=list)
    bosses: int = 1
    met: list[str] = field(default_factory=list)
    # Discards that have come round again.
    met_again: list[str] = field(default_factory=list)
    # Items that have left the deck since it was shuffled.
    dealt: list[str] = field(default_factory=list)
    frozen: list[str] = field(default_factory=list)
    # Spells cast since this fight opened.
    cast: list[str] = field(default_factory=list)
    # The monster just beaten, while after-fight spells may be cast (B20).
    beaten: str = ""
    fight: Fight | None = None
    shop: Shop | None = None
    score: int = 0
    killed_by: str | None = None
    abilities: AbilityState = field(default_factory=AbilityState)
    # The throw that has been settled, until its round is over. Rules can still read it.
    thrown: Throw | None = None
    # The monsters beaten on this floor, if the set has rules that could ask.
    met_here: list[str] = field(default_factory=list)

    @property
    def asked(self) -> str:
        return self.agenda[0].name

    @property
    def seat(self) -> int:
        """The one that `HERO` and `SCAR` ask about."""
        return self.agenda[0].piece
