"""The bot's rules of thumb. Everything is priced in HP, from the numbers on the cards."""

import math
from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from cards.model import DIE_FACES
from manager.games.crawl.catalog import EQUIPMENT_STATS, Catalog, EffectCard, ItemCard, MonsterCard
from manager.games.crawl.forecast import with_item
from manager.games.crawl.rules.combat import (
    damage_to_hero,
    damage_to_monster,
    hitting_faces,
    potion_gives,
    spell_needs,
)
from manager.games.crawl.rules.shop import why_not_sold
from manager.games.crawl.rules.state import Hero, Monster, State

SIDES = len(DIE_FACES)
# A fight that would take longer is as good as endless.
ENDLESS = 30.0
GOLD = 0.7
RED = sum(potion_gives("red", roll) for roll in DIE_FACES) / SIDES
_FIGHTS_A_FLOOR = 5
_FLOORS_AHEAD = 3
_EQUIPMENT = attrgetter(*EQUIPMENT_STATS)
_EFFECTS = {"heal": 0.6, "hurt": -1.0, "gold": GOLD, "magic": 1.0, "red": RED, "blue": 2.0}


@lru_cache(maxsize=4096)
def _rounds(faces: int, damage: int, hp: int, regenerates: bool) -> float:
    chance = hitting_faces(faces) / SIDES
    if not chance:
        return ENDLESS
    if not regenerates or damage >= hp:
        return min(math.ceil(hp / damage) / chance, ENDLESS)
    if damage == 1:
        return ENDLESS
    # It falls to a run of hits, or to hits that outpace its healing.
    run = chance ** -min(math.ceil((hp - 1) / (damage - 1)), SIDES * 2) / (1.4 - chance / 2)
    pace = chance * damage - 1
    return min(run, hp / pace if pace > 0 else ENDLESS, ENDLESS)


def rounds_to_kill(hero: Hero, card: MonsterCard, hp: int) -> float:
    return _rounds(hero.skill, damage_to_monster(hero.damage, card), hp, card.regenerate)


def rounds_with_fireball(hero: Hero, card: MonsterCard, hp: int) -> float:
    """One fireball, however many tries it takes, and then the weapon."""
    left = hp - damage_to_monster(hero.magic, card)
    rest = rounds_to_kill(hero, card, left + card.regenerate) if left > 0 else 0
    return SIDES / spell_needs(hero.magic) + rest


def hurt_a_round(hero: Hero, card: MonsterCard) -> float:
    return hitting_faces(card.skill) / SIDES * damage_to_hero(card, hero)


def fight_cost(hero: Hero, card: MonsterCard, hp: int) -> float:
    """Even a harmless monster costs a little, so that the bot likes to be able to kill it."""
    # Whoever reaches further strikes first.
    lead = 0.8 * max(-2, min(1, card.range - hero.range))
    rounds = rounds_to_kill(hero, card, hp)
    bother = 0.3 if rounds >= ENDLESS else 0.08
    return max(0.3, rounds + lead) * (hurt_a_round(hero, card) + bother)


class Foe(NamedTuple):
    """A monster as it stands, sized up."""

    rounds: float
    hurt: float
    cost: float


def sized_up(state: State, monster: Monster) -> Foe:
    return _sized_up(_EQUIPMENT(state.hero), monster.card, monster.hp)


@lru_cache(maxsize=8192)
def _sized_up(stats: tuple[int, ...], card: MonsterCard, hp: int) -> Foe:
    hero = _equipped(stats)
    rounds, hurt = rounds_to_kill(hero, card, hp), hurt_a_round(hero, card)
    return Foe(rounds, hurt, fight_cost(hero, card, hp))


@lru_cache(maxsize=256)
def _equipped(stats: tuple[int, ...]) -> Hero:
    """Shared, so it must not be changed."""
    hero = Hero()
    for stat, value in zip(EQUIPMENT_STATS, stats, strict=True):
        setattr(hero, stat, value)
    return hero


def table_worth(table: Mapping[tuple[int, int], EffectCard], floor: int) -> float:
    """Of one roll on an event or treasure table."""
    entries = filter(None, (table.get((floor, face)) for face in DIE_FACES))
    effects = (effect for entry in entries for effect in entry.effects)
    return sum(_EFFECTS.get(effect.word, 0) * effect.n for effect in effects) / SIDES


@lru_cache(maxsize=1024)
def _upgrades(catalog: Catalog, floor: int, stats: tuple[int, ...]) -> Mapping[str, float]:
    """How much trouble each item of the floor's shop would save a hero with these stats."""
    hero = _equipped(stats)
    now = _trouble(catalog, floor, hero)
    shop = catalog.shops.get(floor, ())
    return {item.id: now - _trouble(catalog, floor, with_item(hero, item)) for item in shop}


def _trouble(catalog: Catalog, floor: int, hero: Hero) -> float:
    """What the fights of the next few floors would cost."""
    total = 0.0
    for ahead in range(floor, min(floor + _FLOORS_AHEAD, catalog.rules.floors + 1)):
        cards = filter(None, (catalog.lairs.get((ahead, face)) for face in DIE_FACES))
        costs = sum(min(fight_cost(hero, card, card.max_hp), 12) for card in cards)
        total += (costs / SIDES * _FIGHTS_A_FLOOR - 1.5 * hero.max_magic) / (1 + ahead - floor)
    return total


def item_worth(state: State, item: ItemCard) -> float:
    return _item_worth(
        state.hero, item, _upgrades(state.catalog, state.floor, _EQUIPMENT(state.hero))
    )


def _item_worth(hero: Hero, item: ItemCard, upgrades: Mapping[str, float]) -> float:
    if not (item.red or item.blue):
        return upgrades[item.id]
    potions = item.red * RED * 0.9**hero.red + item.blue * min(hero.max_magic, 5) * 0.8**hero.blue
    return potions + upgrades[item.id]


def best_buy(state: State) -> tuple[float, ItemCard | None]:
    """The item whose worth is furthest above its price, and by how much."""
    hero = state.hero
    upgrades = _upgrades(state.catalog, state.floor, _EQUIPMENT(hero))
    found: tuple[float, ItemCard | None] = (0.0, None)
    # Gold that is left after the last shop is worth nothing.
    gold = GOLD if state.floor < state.catalog.rules.floors else 0.1
    for item in state.shop:
        if item.price <= hero.gold:
            gain = _item_worth(hero, item, upgrades) - gold * item.price
            if gain > found[0] and not why_not_sold(hero, item):
                found = gain, item
    return found
