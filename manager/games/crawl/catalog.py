"""A set's cards as the rules read them. A card with a quantity of 0 is out of play."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from cards.card_set import CardSet
from cards.games.crawl import terrain_by_symbol
from cards.messages import Wording, msg
from cards.model import Ability, Card, fold
from cards.progress import giving_way
from manager.engine.catalog import BaseCatalog
from manager.games.crawl.board.layouts import Dealer
from manager.games.crawl.board.squares import Terrain

T = TypeVar("T")
# A bot names the same few cards in every game.
_fold = lru_cache(maxsize=256)(fold)

MONSTER_STATS = ("max_hp", "skill", "damage", "range", "gold")
EQUIPMENT_STATS = ("skill", "damage", "armor", "range", "max_magic")
HERO_STATS = ("max_hp", *EQUIPMENT_STATS, "red", "blue", "gold")


@dataclass(frozen=True, slots=True)
class HouseRules:
    floors: int
    monster_dice: int
    turn_cards: bool
    lasting_wounds: bool
    wide_fireball: bool
    wait: bool
    ask_on_ties: bool
    spells: str


@dataclass(frozen=True, slots=True, eq=False)
class MonsterCard:
    """A kind of monster. Each is its own, which makes it quick to look up by."""

    id: str
    max_hp: int
    skill: int
    damage: int
    range: int
    gold: int
    armor: int
    flee: int
    flying: bool
    regenerate: bool
    swift: bool
    # The designer's own words, which the table resolves.
    keywords: tuple[str, ...]

    @classmethod
    def of(cls, card: Card, keywords: Container[str]) -> "MonsterCard":
        words = card.abilities("habits")
        habits = {habit.word: habit.n for habit in words if habit.word not in keywords}
        return cls(
            card.id,
            **{stat: card.number(stat) for stat in MONSTER_STATS},
            armor=habits.get("armor", 0),
            flee=habits.get("flee", 0),
            flying="flying" in habits,
            regenerate="regenerate" in habits,
            swift="swift" in habits,
            keywords=tuple(habit.word for habit in words if habit.word in keywords),
        )


@dataclass(frozen=True, slots=True)
class ItemCard:
    id: str
    price: int
    # What it raises, and to what.
    stats: Mapping[str, int]
    red: int
    blue: int

    @classmethod
    def of(cls, card: Card) -> "ItemCard":
        stats = {stat: card.number(stat) for stat in EQUIPMENT_STATS if card.number(stat)}
        return cls(card.id, card.number("price"), stats, card.number("red"), card.number("blue"))

    @property
    def equipment(self) -> bool:
        """Equipment sells once, and potions without end (C15)."""
        return bool(self.stats) or not (self.red or self.blue)


@dataclass(frozen=True, slots=True)
class EffectCard:
    """A line of an event or treasure table."""

    id: str
    effects: tuple[Ability, ...]


class Catalog(BaseCatalog):
    """The die tables are keyed by floor and face. Of two cards on one, the later is played."""

    def __init__(self, cards: CardSet) -> None:
        super().__init__(cards)
        self.rules = HouseRules(**cards.rules)  # type: ignore[arg-type]
        self.heroes = self.in_play("hero")
        self.monsters = {
            card.id: MonsterCard.of(card, self.keywords)
            for card in giving_way(cards.of_kind("monster"))
        }
        self.items = {card.id: ItemCard.of(card) for card in giving_way(cards.of_kind("item"))}
        self.entries = {
            card.id: EffectCard(card.id, card.abilities("effects"))
            for card in (*cards.of_kind("event"), *cards.of_kind("treasure"))
        }
        self.lairs = self._table("monster", self.monsters)
        self.events = self._table("event", self.entries)
        self.treasure = self._table("treasure", self.entries)
        self.shops: dict[int, list[ItemCard]] = {}
        for card in self.in_play("item"):
            self.shops.setdefault(card.number("floor"), []).append(self.items[card.id])
        self.terrain = {
            symbol: Terrain(card.id, card.text("barrier") or "none", card.number("cost"))
            for symbol, card in terrain_by_symbol(cards.cards).items()
        }
        self.dealer = Dealer(self.in_play("map"), self.rules.turn_cards, self.terrain)
        self._named: dict[tuple[str, str], list[Card]] = {}
        for card in giving_way(cards.cards):
            names = card.local("name")
            for name in {fold(name) for name in (names.main, *names.translations.values())}:
                self._named.setdefault((card.kind, name), []).append(card)
        self._spellings: dict[str, str] = {}

    def in_play(self, kind: str) -> list[Card]:
        return [card for card in giving_way(self.cards.of_kind(kind)) if card.quantity]

    def _table(self, kind: str, by_id: Mapping[str, T]) -> dict[tuple[int, int], T]:
        cards = giving_way(self.in_play(kind))
        return {(card.number("floor"), card.number("face")): by_id[card.id] for card in cards}

    def named(self, kind: str, typed: str) -> list[Card]:
        """The card with this id, or else those with this name in any language."""
        card = self.cards.by_id.get(typed)
        return [card] if card and card.kind == kind else self._named.get((kind, _fold(typed)), [])

    def spelling(self, card_id: str) -> str:
        """How an action names a card: by its name, unless that could be another's."""
        if card_id not in self._spellings:
            card = self.cards.by_id[card_id]
            name = " ".join(card.name.split())
            own = bool(name) and self.named(card.kind, name) == [card]
            self._spellings[card_id] = name if own else card_id
        return self._spellings[card_id]


def title(cards: CardSet, card_id: str | None) -> Wording:
    card = cards.by_id.get(card_id or "")
    return card.title if card else msg("A removed card")


def side_title(cards: CardSet, card_id: str, side: str) -> Wording:
    words = msg("{map}, front") if side == "front" else msg("{map}, back")
    return words.fill(map=title(cards, card_id))
