"""A set's cards as the rules read them. A card with a quantity of 0 is out of play."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, TypeVar

from cards.abilities import Amount
from cards.card_set import CardSet
from cards.chapters import in_play, script_abilities
from cards.games.crawl import MONSTER_KINDS, terrain_by_symbol
from cards.messages import Wording, msg
from cards.model import Card, fold, plain_abilities
from cards.progress import giving_way
from cards.story import Chapter, Story
from manager.abilities.behaviours import Behaviours
from manager.abilities.common import COMMON
from manager.abilities.rulebook import Held, Holding, Rulebook, by_head, reminders_in
from manager.engine.catalog import BaseCatalog
from manager.games.crawl.board.layouts import Dealer, Laid, terrain_of

T = TypeVar("T")
# A bot names the same few cards in every game.
_fold = lru_cache(maxsize=256)(fold)

# `abilities/` fills this in, as the package is imported.
BEHAVIOURS = Behaviours(COMMON)
_MOST_KEPT = 2_000

MONSTER_STATS = ("max_hp", "skill", "damage", "range", "gold")
EQUIPMENT_STATS = ("skill", "damage", "armor", "range", "max_magic")
# As a rule's holder or target.
HERO = -1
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
    # What a boss guards. Empty for any other monster.
    guards: str
    rules: tuple[Held, ...]
    holding: Holding
    # Its rules that hold: those that depend on its HP alone, and the others.
    steady: tuple[Held, ...]
    auras: tuple[Held, ...]
    reminders: tuple[str, ...]
    # What the steady rules make of it, by its HP. See `stats.py`.
    stats: dict[int, Any] = field(default_factory=dict, init=False)
    # How the bot last sized it up, by its HP. See `bot/worth.py`.
    sizings: dict[int, Any] = field(default_factory=dict, init=False)

    @classmethod
    def of(cls, card: Card, book: Rulebook) -> "MonsterCard":
        rules = book.held(card.id, card.abilities("habits"))
        holding = by_head(rules)
        armor, steady, auras = 0, [], []
        for held in holding.get("always", ()):
            assert held.program
            if (printed := _printed_armor(held)) is not None:
                armor += printed
            elif held.program.words <= _STEADY:
                steady.append(held)
            else:
                auras.append(held)
        return cls(
            card.id,
            **{stat: card.number(stat) for stat in MONSTER_STATS},
            armor=armor,
            guards=(card.text("guards") or "nothing") if card.kind == "boss" else "",
            rules=rules,
            holding=holding,
            steady=tuple(steady),
            auras=tuple(auras),
            reminders=reminders_in(rules),
        )


_STEADY = frozenset({"self", "n", "hp", "max_hp", "wounds", "add", "allow", "forbid"})


def _printed_armor(held: Held) -> int | None:
    """A12: a rule that only gives armor as if printed is part of the plain value."""
    if not held.program or held.program.tested or not held.program.words <= {"base", "n"}:
        return None
    amounts = (effect.args[1] for effect in held.program.rule.effects)
    return sum(max(0, a.fixed(held.frame.n) or 0) for a in amounts if isinstance(a, Amount))


@dataclass(frozen=True, slots=True)
class ItemCard:
    id: str
    price: int
    # What it raises, and to what.
    stats: Mapping[str, int]
    red: int
    blue: int
    rules: tuple[Held, ...]

    @classmethod
    def of(cls, card: Card, book: Rulebook) -> "ItemCard":
        stats = {stat: card.number(stat) for stat in EQUIPMENT_STATS if card.number(stat)}
        rules = book.held(card.id, card.abilities("abilities"), card.id)
        return cls(
            card.id, card.number("price"), stats, card.number("red"), card.number("blue"), rules
        )

    @property
    def equipment(self) -> bool:
        """Equipment sells once, and potions without end (C15)."""
        return bool(self.stats or self.rules) or not (self.red or self.blue)


@dataclass(frozen=True, slots=True)
class EffectCard:
    """A line of an event or treasure table."""

    id: str
    # The rules of each of its abilities.
    effects: tuple[tuple[Held, ...], ...]

    @classmethod
    def of(cls, card: Card, book: Rulebook) -> "EffectCard":
        each = (
            book.held(card.id, [a], f"{card.kind}{card.number('face')}.{n}")
            for n, a in enumerate(card.abilities("effects"))
        )
        used = (
            tuple(h for h in rules if not h.program or h.program.head == "used") for rules in each
        )
        return cls(card.id, tuple(used))

    @property
    def rules(self) -> list[Held]:
        return [held for rules in self.effects for held in rules]


class Catalog(BaseCatalog):
    """The die tables are keyed by floor and face. Of two cards on one, the later is played."""

    def __init__(self, cards: CardSet) -> None:
        super().__init__(cards)
        found = in_play(cards)
        story: Story | None = found[0] if found else None
        self.chapter: Chapter | None = found[1] if found else None
        self.first_floor = self.chapter.first_floor if self.chapter else 1
        self.book = book = Rulebook(cards.lexicon, BEHAVIOURS, story)
        self.has_chains = book.has_chains
        self.rules = HouseRules(**cards.rules)  # type: ignore[arg-type]
        self.heroes = self.in_play("hero")
        self.monsters = {c.id: MonsterCard.of(c, book) for c in self._of(*MONSTER_KINDS)}
        self.items = {card.id: ItemCard.of(card, book) for card in self._of("item")}
        self._items_act = any(item.rules for item in self.items.values())
        # The stats that a hero last had, with no rule on them. See `stats.py`.
        self.last_stats: Any = None
        self.entries = {c.id: EffectCard.of(c, book) for c in self._of("event", "treasure")}
        self.lairs = self._table("monster", self.monsters)
        self.events = self._table("event", self.entries)
        self.treasure = self._table("treasure", self.entries)
        self.shops: dict[int, list[ItemCard]] = {}
        for card in self.in_play("item"):
            self.shops.setdefault(card.number("floor"), []).append(self.items[card.id])
        self.bosses: dict[int, list[MonsterCard]] = {}
        for card in self.in_play("boss"):
            self.bosses.setdefault(card.number("floor"), []).append(self.monsters[card.id])
        self.hero_rules = {
            c.id: book.held(c.id, c.abilities("abilities")) for c in self._of("hero")
        }
        self.spells = book.held("", plain_abilities(self.rules.spells), "spells", reminders=False)
        self.spell_keys = frozenset(held.frame.ability for held in self.spells)
        # The built-in words that hold are all steady.
        self.has_auras = "always" in book.own_heads
        self._held_by_hero: dict[tuple[object, ...], Holding] = {}
        squares = terrain_by_symbol(cards.cards)
        self.terrain = terrain_of(cards.cards)
        self.terrain_rules = {
            s: book.held(c.id, c.abilities("abilities"), s) for s, c in squares.items()
        }
        self.terrain_holding = {s: by_head(rules) for s, rules in self.terrain_rules.items()}
        # A chapter's own rules, and the floors that it lays out.
        self.script: tuple[Held, ...] = ()
        self.plans: dict[int, list[Laid]] = {}
        if self.chapter:
            self._follow(self.chapter)
        planned = {laid.card for plan in self.plans.values() for laid in plan}
        maps = [card for card in self._of("map") if card.quantity or card.id in planned]
        self.dealer = Dealer(maps, self.rules.turn_cards, self.terrain)
        self._named: dict[tuple[str, str], list[Card]] = {}
        for card in giving_way(cards.cards):
            names = card.local("name")
            kind = "monster" if card.kind in MONSTER_KINDS else card.kind
            for name in {fold(name) for name in (names.main, *names.translations.values())}:
                self._named.setdefault((kind, name), []).append(card)
        self._spellings: dict[str, str] = {}

    def _follow(self, chapter: Chapter) -> None:
        self.script = self.book.held("", script_abilities(chapter), "script")
        for each in chapter.maps:
            card = self.cards.by_id.get(each.card)
            if card and card.kind == "map" and self.first_floor <= each.floor <= self.rules.floors:
                self.plans.setdefault(each.floor, []).append(Laid(card.id, each.side, each.turned))
        last = self.rules.floors
        if chapter.boss in self.monsters:
            self.bosses[last] = [self.monsters[chapter.boss]]
        # A boss stands between the hero and what the chapter asks for.
        post = {"fetch": "key", "slay": "exit"}.get(chapter.goal)
        self.bosses[last] = [
            replace(boss, guards=post or boss.guards or "exit")
            for boss in self.bosses.get(last, ())
        ]

    def _of(self, *kinds: str) -> Iterable[Card]:
        return giving_way([card for card in self.cards.cards if card.kind in kinds])

    def held_by_hero(self, card: str, items: list[str], own: tuple[str, ...] = ()) -> Holding:
        """A1: the card's rules, the hero's own, the items' as got, the spells and the chapter's."""
        items = [item for item in items if self.items[item].rules] if self._items_act else []
        key = (card, own, *items)
        if (found := self._held_by_hero.get(key)) is None:
            if len(self._held_by_hero) > _MOST_KEPT:
                self._held_by_hero.clear()
            carried = (held for item in items for held in self.items[item].rules)
            lent = (
                h._replace(frame=h.frame._replace(card=card)) for h in self.spells + self.script
            )
            learned = self.book.held(card, plain_abilities(", ".join(own)), "own")
            found = by_head([*self.hero_rules.get(card, ()), *learned, *carried, *lent], HERO)
            self._held_by_hero[key] = found
        return found

    def in_play(self, kind: str) -> list[Card]:
        return [card for card in giving_way(self.cards.of_kind(kind)) if card.quantity]

    def _table(self, kind: str, by_id: Mapping[str, T]) -> dict[tuple[int, int], T]:
        cards = giving_way(self.in_play(kind))
        return {(card.number("floor"), card.number("face")): by_id[card.id] for card in cards}

    def named(self, kind: str, typed: str) -> list[Card]:
        """The card with this id, or else those with this name in any language."""
        card = self.cards.by_id.get(typed)
        kinds = MONSTER_KINDS if kind in MONSTER_KINDS else (kind,)
        found = self._named.get((kinds[0], _fold(typed)), [])
        return [card] if card and card.kind in kinds else found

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
