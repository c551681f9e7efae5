"""A crawl's whole state."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from cards.model import Card
from manager.abilities.rulebook import Holding, Rulebook
from manager.abilities.state import AbilityState
from manager.engine import Event, Status, Step
from manager.engine.agenda import Frame
from manager.games.crawl.board.layouts import Laid
from manager.games.crawl.board.sight import is_crossed, walled_off
from manager.games.crawl.board.squares import KEY, At, Board, reading_order
from manager.games.crawl.catalog import HERO as HERO
from manager.games.crawl.catalog import HERO_STATS, Catalog, ItemCard, MonsterCard

# As a rule's holder or target, a monster goes by its number, and a square by `square_piece`.
ENTRY = -2
_FIRST_SQUARE, _ROW = -10, 256
_NO_RULES: Holding = {}


def square_piece(at: At) -> int:
    return _FIRST_SQUARE - at[1] * _ROW - at[0]


def is_square(piece: int) -> bool:
    return piece <= _FIRST_SQUARE


class Reason(StrEnum):
    """Why a monster does what it does with its go."""

    REGENERATES = "regenerates"
    WALL = "wall"
    PIECE = "piece"
    FLEES = "flees"
    CORNERED = "cornered"
    TRAPPED = "trapped"
    IN_REACH = "in-reach"
    CHASES = "chases"
    QUEUES = "queues"
    BLOCKED = "blocked"
    NO_ROUTE = "no-route"
    HELD = "held"
    KEEPS_OFF = "keeps-off"
    HUNTS = "hunts"
    BLIND = "blind"
    # Only in a forecast: it leaves the board, or the round ends, before its go.
    GONE = "gone"


@dataclass(slots=True)
class Hero:
    card: str = ""
    at: At = (0, 0)
    hp: int = 0
    max_hp: int = 0
    skill: int = 0
    damage: int = 0
    armor: int = 0
    range: int = 0
    magic: int = 0
    max_magic: int = 0
    red: int = 0
    blue: int = 0
    gold: int = 0
    key: bool = False
    # The equipment held, by id.
    items: list[str] = field(default_factory=list)
    # What abilities have changed for good. It stays on top of whatever gear gives.
    changes: dict[str, int] = field(default_factory=dict)
    # What a story has taught the hero, and its scars.
    abilities: tuple[str, ...] = ()

    @classmethod
    def of(cls, card: Card) -> "Hero":
        hero = cls(card.id)
        for stat in HERO_STATS:
            setattr(hero, stat, card.number(stat))
        hero.hp, hero.magic = hero.max_hp, hero.max_magic
        return hero


@dataclass(slots=True, eq=False)
class Monster:
    # Its own for the whole game, so that events can follow it.
    number: int
    card: MonsterCard
    at: At
    hp: int
    # What decided its last go. The log gives a reason for staying once, not every round.
    reason: Reason = Reason.WALL
    # The hero's items that it has taken.
    loot: tuple[str, ...] = ()


@dataclass(slots=True)
class Turn:
    """Where a round stands. Only a set with rules of its own keeps this up."""

    # `hero`, `monsters`, or empty between them.
    side: str = "hero"
    # The hero has acted, and may go on: with a further action, or with further steps.
    going_on: bool = False
    actions_left: int = 0
    actions_given: int = 0
    steps_left: int = 0
    fell: bool = False


@dataclass(slots=True)
class State:
    catalog: Catalog
    status: Status = Status.PLAYING
    floor: int = 1
    hero: Hero = field(default_factory=Hero)
    board: Board = field(default_factory=Board)
    # The cards that make the board, and those laid so far for the next one.
    layout: list[Laid] = field(default_factory=list)
    dealt: list[Laid] = field(default_factory=list)
    monsters: list[Monster] = field(default_factory=list)
    opened: list[At] = field(default_factory=list)
    # Monsters killed on this floor and not yet back (C18), and in the whole game.
    killed: int = 0
    kills: int = 0
    # How many monsters have been numbered.
    spawned: int = 0
    rounds: int = 0
    killed_by: str | None = None
    # A stack: its last step is next. When it is empty, the hero acts.
    agenda: list[Step] = field(default_factory=list)
    abilities: AbilityState = field(default_factory=AbilityState)
    turn: Turn = field(default_factory=Turn)
    # Monsters that have left the board in this round, which rules can still read (A3).
    fallen: list[Monster] = field(default_factory=list)
    acted: Counter[str] = field(default_factory=Counter)
    # What has happened since the last answer.
    events: list[Event] = field(default_factory=list)

    @property
    def on_floor(self) -> bool:
        """Whether the hero stands on the board, which is not so until its cards are laid."""
        return not (self.agenda and self.agenda[-1].name in ("hero", "free", "lay"))

    @property
    def shop(self) -> list[ItemCard]:
        return self.catalog.shops.get(self.floor, [])

    def monster(self, number: int) -> Monster:
        for monster in self.monsters:
            if monster.number == number:
                return monster
        raise KeyError(number)

    def standing(self, number: int) -> Monster | None:
        for monster in self.monsters:
            if monster.number == number:
                return monster
        return None

    def piece(self, piece: int) -> Hero | Monster | None:
        """Standing or fallen."""
        if piece == HERO:
            return self.hero
        return self.standing(piece) or next((m for m in self.fallen if m.number == piece), None)

    def place_of(self, piece: int) -> At | None:
        if is_square(piece):
            y, x = divmod(_FIRST_SQUARE - piece, _ROW)
            return x, y
        found = self.piece(HERO if piece == ENTRY else piece)
        return found.at if found else None

    @property
    def book(self) -> Rulebook:
        return self.catalog.book

    def holding(self, piece: int) -> Holding:
        if piece == HERO:
            return self.catalog.held_by_hero(self.hero.card, self.hero.items, self.hero.abilities)
        if piece <= _FIRST_SQUARE:
            at = self.place_of(piece)
            return self.catalog.terrain_holding.get(self.board[at] if at else "", _NO_RULES)
        found = self.standing(piece) or self.piece(piece)
        return found.card.holding if isinstance(found, Monster) else _NO_RULES

    def is_affected(self, piece: int) -> bool:
        return self.hero.hp > 0 if piece == HERO else self.standing(piece) is not None

    def is_present(self, frame: Frame, head: str) -> bool:
        return frame.holder < 0 or head == "dies" or self.standing(frame.holder) is not None

    def in_own_turn(self, piece: int) -> bool:
        return self.turn.side == ("hero" if piece == HERO else "monsters")

    def card_of(self, piece: int) -> str:
        found = self.piece(piece)
        return found.card if isinstance(found, Hero) else found.card.id if found else ""

    def holder_of(self, frame: Frame) -> str:
        named = {HERO: "hero", ENTRY: "event"}
        return named.get(frame.holder) or ("square" if is_square(frame.holder) else "monster")

    def monster_at(self, at: At | None) -> Monster | None:
        if at is not None:
            square: At = at
            for monster in self.monsters:
                if monster.at == square:
                    return monster
        return None

    def in_reading_order(self) -> list[Monster]:
        return sorted(self.monsters, key=lambda monster: reading_order(monster.at))

    def occupied(self) -> set[At]:
        """The squares that monsters stand on."""
        return {monster.at for monster in self.monsters}

    def in_reach(self, start: At, to: At, reach: int) -> bool:
        """C4. Most squares are too far away, or too near, for sight to be worth working out."""
        apart = abs(to[0] - start[0]) + abs(to[1] - start[1])
        return apart <= reach and (
            apart == 1 or not (walled_off(self.board, start, to) or self.screened(start, to))
        )

    def screened(self, start: At, to: At) -> bool:
        """Whether a monster stands in the line of sight."""
        for monster in self.monsters:  # noqa: SIM110
            if is_crossed(monster.at, start, to):
                return True
        return False

    def emptied(self) -> list[At]:
        """The chests that are open, and the key's square once it is taken."""
        return [*self.opened, *(self.board.find(KEY) if self.hero.key else ())]

    def is_free(self, at: At) -> bool:
        return at != self.hero.at and self.monster_at(at) is None
