"""A set's cards, read once into the forms that the rules use."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cards.abilities import Role
from cards.card_set import CardSet
from cards.chapters import in_play, script_abilities
from cards.games.brawl import COLOURS, GEAR, LEVELS, Room, parse_rooms
from cards.model import Card, plain_abilities
from cards.model.names import find_named
from cards.progress import giving_way
from cards.story import Chapter, Story
from manager.abilities.behaviours import Behaviours
from manager.abilities.common import COMMON
from manager.abilities.rulebook import Held, Holding, Program, Rulebook, by_head, reminders_in
from manager.engine.catalog import BaseCatalog
from manager.games.brawl.thrower import ThrowerModel, Zones

SIDES = ("front", "back")
# What a throw condition with no card adds to a throw in the thrower model.
UNKNOWN_DIFFICULTY = 2.0
# No deck takes more copies of one card than this, however many are printed.
MOST_COPIES = 99

# `abilities/` fills this in, as the package is imported.
BEHAVIOURS = Behaviours(COMMON)
_MOST_KEPT = 2_000

# The rules that act when a card or a skill is used, with its reminders among them.
Effects = tuple[Held, ...]


def handle(name: str) -> str:
    """An id or a name as one word of an action."""
    return "_".join(name.split())


@dataclass(frozen=True, slots=True)
class HeroCard:
    max_hp: int
    # By colour: what a rune fires, and the rules that need no rune.
    active: Mapping[str, Effects]
    passive: Mapping[str, tuple[Held, ...]]
    slots: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class MonsterCard:
    """A monster, a boss or the merchant."""

    level: int
    max_hp: int
    damage: int
    gold: int
    rules: tuple[Held, ...]
    holding: Holding
    reminders: tuple[str, ...]


@dataclass(frozen=True, slots=True, eq=False)
class ItemCard:
    kind: str
    price: int
    bonus: int
    condition: str
    block: int
    durability: int
    effects: Effects
    passive: tuple[Held, ...]
    # A potion that only heals, and so may be drunk at any time (B6).
    healing: bool
    # What the bot has found it worth, after a skill level, the throws left and its durability.
    worths: list[tuple[float, float, int, float]]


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
        found = in_play(cards)
        story: Story | None = found[0] if found else None
        self.chapter: Chapter | None = found[1] if found else None
        self.book = Rulebook(cards.lexicon, BEHAVIOURS, story)
        self.has_chains = self.book.has_chains
        self.has_auras = "always" in self.book.own_heads
        self._held_by_room: dict[tuple[str, str], Holding] = {}
        self._held_by_hero: dict[tuple[object, ...], Holding] = {}
        # What each monster's rules that hold come to, in a set where nothing can change that.
        self.steady: dict[str, Any] = {}
        # The settings that are whole numbers or switches.
        self.rules = {name: value for name, value in cards.rules.items() if isinstance(value, int)}
        self.model = ThrowerModel.of(cards.rules)
        self.target = self.model.target
        self.zones = Zones(self.target)
        self.ids = {handle(card.id): card.id for card in cards.cards}
        self._named: dict[tuple[str, str], str] = {}
        self._rooms: dict[tuple[str, str], tuple[Room, ...]] = {}
        # The party sizes and difficulties that the set has been found to fill.
        self.playable: set[tuple[int, str]] = set()
        self.last_options: tuple[str, Any] | None = None
        self.heroes = {card.id: self._hero(card) for card in self._of("hero")}
        self.heads_of = {
            id: frozenset(by_head(held for rules in card.passive.values() for held in rules))
            for id, card in self.heroes.items()
        }
        self.monsters = {c.id: self._monster(c) for c in self._of("monster", "boss", "merchant")}
        self.items = {card.id: self._item(card) for card in self._of(*GEAR)}
        self.gear_has_rules = any(item.passive for item in self.items.values())
        self.spells = {card.id: self._spell(card) for card in self._of("spell") if card.quantity}
        costs = (spell.cost for spell in self.spells.values() if not spell.after_fight)
        self.cheapest_fight_spell = min(costs, default=0)
        self.die_effects = {card.id: self._rules(card, "effects")[0] for card in self._of("die")}
        # What a room holds through the condition and the die that it names.
        self.room_rules = {card.id: self._rules(card, "effects")[1] for card in self._of("die")}
        self.room_rules |= {
            c.id: self.book.held(c.id, c.abilities("abilities"), c.id)
            for c in self._of("condition")
        }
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
        # A chapter's own rules, and the card and side of each floor that it fixes.
        self.script: tuple[Held, ...] = ()
        self.plans: dict[int, tuple[str, str]] = {}
        if self.chapter:
            self._follow(self.chapter)

    def _follow(self, chapter: Chapter) -> None:
        self.script = self.book.held("", script_abilities(chapter), "script")
        for each in chapter.maps:
            card, floor = self.cards.by_id.get(each.card), each.floor - chapter.first_floor + 1
            if card and card.kind == "map" and 1 <= floor <= self.rules["floors"]:
                self.plans[floor] = card.id, each.side
        for planned, _ in self.plans.values():
            if planned in self.piles["map"]:
                self.piles["map"].remove(planned)
        if chapter.boss in self.monsters:
            self.piles["boss"] = [chapter.boss]
        # A hero may have learned anything.
        heads = frozenset(block.name for block in self.book.lexicon.vocabulary.of(Role.HEAD))
        self.heads_of = dict.fromkeys(self.heroes, heads)

    @property
    def maps_to_draw(self) -> int:
        return self.rules["floors"] - len(self.plans)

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

    def held_by_room(self, condition: str, die: str) -> Holding:
        if (found := self._held_by_room.get((condition, die))) is None:
            rules = (*self.room_rules.get(condition, ()), *self.room_rules.get(die, ()))
            found = self._held_by_room[condition, die] = by_head((*rules, *self.script))
        return found

    def held_by_hero(
        self,
        piece: int,
        card: str,
        skills: list[str],
        gear: Sequence[str],
        own: tuple[str, ...] = (),
    ) -> Holding:
        """The skills that are left, the hero's own rules, and then the gear in the order got."""
        key = (card, own, *skills, piece, *gear)
        if (found := self._held_by_hero.get(key)) is None:
            if len(self._held_by_hero) > _MOST_KEPT:
                self._held_by_hero.clear()
            rules = [held for colour in skills for held in self.heroes[card].passive[colour]]
            rules += self.book.held(card, plain_abilities(", ".join(own)), "own")
            for place, item in enumerate(gear):
                copy = gear[:place].count(item)
                rules += (
                    h._replace(frame=h.frame._replace(slot=f"{h.frame.slot}/{copy}"))
                    for h in self.items[item].passive
                )
            found = self._held_by_hero[key] = by_head(rules, piece)
        return found

    def _rules(self, card: Card, field: str) -> tuple[Effects, tuple[Held, ...]]:
        """Those that act when it is used, and the others."""
        rules = self.book.held(
            card.id, card.abilities(field), f"{card.id}.{field}" if card.kind != "hero" else field
        )
        used = tuple(held for held in rules if not held.program or held.program.head == "used")
        return used, tuple(held for held in rules if held not in used)

    def _hero(self, card: Card) -> HeroCard:
        skills = {colour: self._rules(card, colour) for colour in COLOURS}
        return HeroCard(
            card.number("max_hp"),
            {colour: used for colour, (used, _) in skills.items()},
            {colour: others for colour, (_, others) in skills.items()},
            {kind: card.number(f"{kind}_slots") for kind in GEAR},
        )

    def _spell(self, card: Card) -> SpellCard:
        after = card.text("timing") == "after"
        return SpellCard(card.number("cost"), after, self._rules(card, "effects")[0], card.quantity)

    def _monster(self, card: Card) -> MonsterCard:
        """Built-in words act in an order of their own, and the set's after them, as listed."""
        order = {key: place for place, key in enumerate(self.book.lexicon.built_in)}
        listed = card.abilities("abilities")
        rules = self.book.held(card.id, sorted(listed, key=lambda a: order.get(a.word, len(order))))
        return MonsterCard(
            LEVELS[-1] if card.kind == "boss" else card.number("level"),
            card.number("max_hp"),
            card.number("damage"),
            0 if card.kind == "boss" else card.number("gold"),
            rules,
            by_head(rules),
            reminders_in(rules),
        )

    def _item(self, card: Card) -> ItemCard:
        # A designer's own column may share its name with a field of another kind.
        declared = self.cards.kind(card.kind).by_name
        own = Card(card.id, card.kind, {k: v for k, v in card.fields.items() if k in declared})
        effects, passive = self._rules(own, "abilities" if own.kind == "armor" else "effects")
        heals = all(not held.program or _only_heals(held.program) for held in effects)
        return ItemCard(
            own.kind,
            own.number("price"),
            own.number("bonus"),
            self.named("condition", own.text("throw")),
            own.number("block"),
            own.number("durability"),
            effects,
            () if own.kind == "potion" else passive,
            own.kind == "potion" and heals,
            [],
        )


def _copies(cards: Iterable[Card]) -> list[str]:
    return [card.id for card in cards for _ in range(min(card.quantity, MOST_COPIES))]


def _only_heals(program: Program) -> bool:
    heals = all(effect.word == "heal" for effect in program.rule.effects)
    return heals and "monster" not in program.words


def _difficulty(card: Card) -> float:
    value = card.fields.get("difficulty")
    return (
        float(value) if isinstance(value, int | float) and 0 <= value <= 10 else UNKNOWN_DIFFICULTY
    )
