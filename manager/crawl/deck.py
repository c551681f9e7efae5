"""A set's cards as the rules read them. A card with a quantity of 0 is out of play."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from cards.games.crawl import HABITS
from cards.messages import InputError, Wording, msg
from cards.model import Ability, Card, CardSet, fold
from cards.progress import giving_way
from manager.crawl.layouts import Dealer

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


@dataclass(frozen=True, slots=True, eq=False)
class Breed:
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
    def of(cls, card: Card) -> "Breed":
        habits = {habit.word: habit.n for habit in card.abilities("habits")}
        return cls(
            card.id,
            **{stat: card.number(stat) for stat in MONSTER_STATS},
            armor=habits.get("armor", 0),
            flee=habits.get("flee", 0),
            flying="flying" in habits,
            regenerate="regenerate" in habits,
            swift="swift" in habits,
            keywords=tuple(word for word in habits if word not in _BUILT_IN),
        )


_BUILT_IN = {word.name for word in HABITS.words}


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    price: int
    # What it raises, and to what.
    stats: Mapping[str, int]
    red: int
    blue: int

    @classmethod
    def of(cls, card: Card) -> "Item":
        stats = {stat: card.number(stat) for stat in EQUIPMENT_STATS if card.number(stat)}
        return cls(card.id, card.number("price"), stats, card.number("red"), card.number("blue"))

    @property
    def equipment(self) -> bool:
        """Equipment sells once, and potions without end (C15)."""
        return bool(self.stats) or not (self.red or self.blue)


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of an event or treasure table."""

    id: str
    effects: tuple[Ability, ...]


class Deck:
    """The die tables are keyed by floor and face. Of two cards on one, the later is played."""

    def __init__(self, cards: CardSet) -> None:
        self.cards = cards
        self.rules = HouseRules(**cards.rules)  # type: ignore[arg-type]
        self.heroes = self.in_play("hero")
        self.breeds = {card.id: Breed.of(card) for card in giving_way(cards.of_kind("monster"))}
        self.items = {card.id: Item.of(card) for card in giving_way(cards.of_kind("item"))}
        self.entries = {
            card.id: Entry(card.id, card.abilities("effects"))
            for card in (*cards.of_kind("event"), *cards.of_kind("treasure"))
        }
        self.monsters = self._table("monster", self.breeds)
        self.events = self._table("event", self.entries)
        self.treasure = self._table("treasure", self.entries)
        self.shops: dict[int, list[Item]] = {}
        for card in self.in_play("item"):
            self.shops.setdefault(card.number("floor"), []).append(self.items[card.id])
        self.dealer = Dealer(self.in_play("map"), self.rules.turn_cards)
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


_recent: deque[Deck] = deque(maxlen=8)


def deck_of(cards: CardSet) -> Deck:
    """A simulation starts thousands of games from one set, and reads it once."""
    for deck in tuple(_recent):
        if deck.cards is cards:
            return deck
    deck = Deck(cards)
    _recent.appendleft(deck)
    return deck


def title(cards: CardSet, card_id: str | None) -> Wording:
    card = cards.by_id.get(card_id or "")
    return card.title if card else msg("A removed card")


def side_title(cards: CardSet, card_id: str, side: str) -> Wording:
    words = msg("{map}, front") if side == "front" else msg("{map}, back")
    return words.fill(map=title(cards, card_id))


def require_cards(cards: CardSet, kind: str, ids: Iterable[str]) -> None:
    for card_id in ids:
        card = cards.by_id.get(card_id)
        if card is None or card.kind != kind:
            raise InputError(
                msg("The card “{card}” is in play, but the set no longer has it.", card=card_id)
            )
