"""A set's cards, read once into the forms that the rules use."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from cards.card_set import CardSet
from cards.games.brawl import COLOURS, GEAR, LEVELS, Room, parse_rooms
from cards.model import Ability, Card
from cards.model.names import find_named
from cards.progress import giving_way
from manager.engine.catalog import BaseCatalog
from manager.games.brawl.thrower import ThrowerModel

PASSIVE = {"surprise", "scout", "loot", "nap", "feast", "study"}
SIDES = ("front", "back")
HEALING = frozenset({"heal", "heal_all", "aid"})
# What a throw condition with no card adds to a throw in the thrower model.
UNKNOWN_DIFFICULTY = 2.0
# No deck takes more copies of one card than this, however many are printed.
MOST_COPIES = 99

Effects = tuple[Ability, ...]


def handle(name: str) -> str:
    """An id or a name as one word of an action."""
    return "_".join(name.split())


@dataclass(frozen=True, slots=True)
class HeroCard:
    max_hp: int
    # With their colours: what a rune fires, and what acts before and after each fight.
    active: Mapping[str, Effects]
    passives: tuple[tuple[str, Ability], ...]
    slots: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class MonsterCard:
    """A monster, a boss or the merchant."""

    level: int
    max_hp: int
    damage: int
    gold: int
    # Each ability's number, or 0 for one that takes none.
    has: Mapping[str, int]
    conditions: tuple[str, ...]
    banned: frozenset[str]
    weak: frozenset[str]
    void: frozenset[str]
    keywords: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ItemCard:
    kind: str
    price: int
    bonus: int
    condition: str
    block: int
    durability: int
    effects: Effects
    # A potion that only heals, and so may be drunk at any time (B6).
    healing: bool


@dataclass(frozen=True, slots=True)
class SpellCard:
    cost: int
    after_fight: bool
    effects: Effects
    copies: int


class Catalog(BaseCatalog):
    """Cards by id. A condition is its card's id, or the word itself if no card has that name."""

    def __init__(self, cards: CardSet) -> None:
        super().__init__(cards)
        # The settings that are whole numbers or switches.
        self.rules = {name: value for name, value in cards.rules.items() if isinstance(value, int)}
        self.model = ThrowerModel.of(cards.rules)
        self.target = self.model.target
        self.ids = {handle(card.id): card.id for card in cards.cards}
        self._named: dict[tuple[str, str], str] = {}
        self._rooms: dict[tuple[str, str], tuple[Room, ...]] = {}
        # The party sizes and difficulties that the set has been found to fill.
        self.playable: set[tuple[int, str]] = set()
        self.heroes = {card.id: _hero(card) for card in self._of("hero")}
        self.monsters = {c.id: self._monster(c) for c in self._of("monster", "boss", "merchant")}
        self.items = {card.id: self._item(card) for card in self._of(*GEAR)}
        self.spells = {card.id: _spell(card) for card in self._of("spell") if card.quantity}
        costs = (spell.cost for spell in self.spells.values() if not spell.after_fight)
        self.cheapest_fight_spell = min(costs, default=0)
        self.die_effects = {card.id: card.abilities("effects") for card in self._of("die")}
        self.difficulties = {card.id: _difficulty(card) for card in self._of("condition")}
        # Each pile has an id for every copy. A monster's pile is its level.
        self.piles: dict[str | int, list[str]] = {
            kind: _copies(self._of(kind)) for kind in ("hero", "boss", "merchant", "map")
        }
        self.piles["item"] = _copies(self._of(*GEAR))
        for level in LEVELS:
            self.piles[level] = _copies(
                card for card in self._of("monster") if card.number("level") == level
            )

    def named(self, kind: str, typed: str) -> str:
        if (kind, typed) not in self._named:
            card = find_named(self.cards, kind, typed)
            self._named[kind, typed] = card.id if card else typed.casefold()
        return self._named[kind, typed]

    def rooms(self, card: str, side: str) -> tuple[Room, ...]:
        if (rooms := self._rooms.get((card, side))) is None:
            rooms = self._rooms[card, side] = parse_rooms(self.cards.by_id[card].text(side))
        return rooms

    def difficulty(self, conditions: Iterable[str]) -> float:
        total = 0.0
        for condition in conditions:
            total += self.difficulties.get(condition, UNKNOWN_DIFFICULTY)
        return total

    def _of(self, *kinds: str) -> Iterator[Card]:
        return giving_way([card for card in self.cards.cards if card.kind in kinds])

    def _monster(self, card: Card) -> MonsterCard:
        words = card.abilities("abilities")
        abilities = [ability for ability in words if ability.word not in self.keywords]

        def arguments(word: str) -> list[str]:
            return [str(ability.argument) for ability in abilities if ability.word == word]

        has = {ability.word: ability.n for ability in abilities}
        return MonsterCard(
            LEVELS[-1] if card.kind == "boss" else card.number("level"),
            card.number("max_hp"),
            card.number("damage"),
            0 if card.kind == "boss" else card.number("gold"),
            has,
            tuple(self.named("condition", typed) for typed in arguments("throw") if typed),
            frozenset(arguments("ban")),
            frozenset(arguments("weak")),
            frozenset([*arguments("void"), *map(str, range(1, has.get("shrink", 0) + 1))]),
            tuple(ability.word for ability in words if ability.word in self.keywords),
        )

    def _item(self, card: Card) -> ItemCard:
        # A designer's own column may share its name with a field of another kind.
        declared = self.cards.kind(card.kind).by_name
        own = Card(card.id, card.kind, {k: v for k, v in card.fields.items() if k in declared})
        effects = own.abilities("effects")
        return ItemCard(
            own.kind,
            own.number("price"),
            own.number("bonus"),
            self.named("condition", own.text("throw")),
            own.number("block"),
            own.number("durability"),
            effects,
            own.kind == "potion" and {e.word for e in effects} <= HEALING | self.keywords,
        )


def _copies(cards: Iterable[Card]) -> list[str]:
    return [card.id for card in cards for _ in range(min(card.quantity, MOST_COPIES))]


def _hero(card: Card) -> HeroCard:
    skills = {colour: card.abilities(colour) for colour in COLOURS}
    return HeroCard(
        card.number("max_hp"),
        {c: tuple(e for e in skill if e.word not in PASSIVE) for c, skill in skills.items()},
        tuple((c, e) for c, skill in skills.items() for e in skill if e.word in PASSIVE),
        {kind: card.number(f"{kind}_slots") for kind in GEAR},
    )


def _difficulty(card: Card) -> float:
    value = card.fields.get("difficulty")
    return (
        float(value) if isinstance(value, int | float) and 0 <= value <= 10 else UNKNOWN_DIFFICULTY
    )


def _spell(card: Card) -> SpellCard:
    after = card.text("timing") == "after"
    return SpellCard(card.number("cost"), after, card.abilities("effects"), card.quantity)
