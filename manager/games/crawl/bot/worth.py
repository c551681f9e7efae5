"""The bot's rules of thumb. Everything is priced in HP, from the numbers on the cards."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cards.games.crawl import MAX_POTIONS
from cards.model import DIE_FACES
from manager.abilities.worth import USUAL_ROUNDS, Appraiser, Subject
from manager.engine import Step
from manager.engine.agenda import Frame
from manager.games.crawl.abilities.piece_effects import RESOURCES
from manager.games.crawl.board.squares import Board
from manager.games.crawl.catalog import EQUIPMENT_STATS, Catalog, ItemCard, MonsterCard
from manager.games.crawl.forecast import Odds, with_item
from manager.games.crawl.rules.combat import (
    armor_against,
    damage_to_hero,
    damage_to_monster,
    hitting_faces,
    spell_needs,
)
from manager.games.crawl.rules.shop import why_not_sold
from manager.games.crawl.rules.state import HERO, Hero, Monster, State
from manager.games.crawl.rules.stats import Stats, card_stats, hero_stats, monster_stats, stats_from
from manager.games.crawl.rules.steps import FLOW

SIDES = len(DIE_FACES)
# A fight that would take longer is as good as endless.
ENDLESS = 30.0
GOLD, RED = RESOURCES["gold"], RESOURCES["red"]
# What an action in a fight is usually worth.
ACTION = 0.8
# Gold in hand saves no life, so it is worth less than gold that is still to be won.
_GOLD_KEPT = 0.5
# Each potion that is held makes the next worth less.
_RED_HELD = [0.9**held for held in range(MAX_POTIONS + 1)]
_BLUE_HELD = [0.8**held for held in range(MAX_POTIONS + 1)]
# A monster that cannot be slain may shut the hero in, long before the shop is reached.
_CORNERED = 8
_FIGHTS_A_FLOOR = 5
_FLOORS_AHEAD = 3
_USUAL = {1: Subject(1, 8, 3), -1: Subject(-1, 3, 1)}


@lru_cache(maxsize=8)
def appraiser(catalog: Catalog) -> Appraiser:
    return Appraiser(catalog.book, _USUAL, ACTION)


@lru_cache(maxsize=4096)
def _rounds(chance: float, damage: int, hp: int, heals: int) -> float:
    if not chance:
        return ENDLESS
    if not heals or damage >= hp:
        return min(math.ceil(hp / damage) / chance, ENDLESS)
    if damage <= heals:
        return ENDLESS
    # It falls to a run of hits, or to hits that outpace its healing.
    run = chance ** -min(math.ceil((hp - heals) / (damage - heals)), SIDES * 2) / (1.4 - chance / 2)
    pace = chance * damage - heals
    return min(run, hp / pace if pace > 0 else ENDLESS, ENDLESS)


def _hit_chance(stats: Stats) -> float:
    return 0 if "attack" in stats.forbidden else _chance(stats.skill, stats.dice)


@lru_cache(maxsize=256)
def _chance(skill: int, dice: int) -> float:
    return Odds(hitting_faces(skill), 0, dice).chance


def _rounds_to_kill(hero: Stats, foe: Stats, hp: int) -> float:
    damage = damage_to_monster(hero.damage, armor_against(hero, foe))
    return _rounds(_hit_chance(hero), damage, hp, foe.regeneration)


def rounds_with_spell(state: State, monster: Monster) -> float:
    """One fireball, however many tries it takes, and then the weapon."""
    magic, foe = state.hero.magic, monster_stats(state, monster)
    left = monster.hp - damage_to_monster(magic, foe.armor)
    rest = _rounds_to_kill(hero_stats(state), foe, left + foe.regeneration) if left > 0 else 0
    return SIDES / spell_needs(magic) + rest


class Menace(NamedTuple):
    """What a monster's rules cost the hero, beyond what they do to its stats."""

    a_round: float = 0
    a_fight: float = 0
    # Whether an attack's damage is all prevented, and a spell's.
    attack_proof: bool = False
    spell_proof: bool = False


@lru_cache(maxsize=1024)
def menace(catalog: Catalog, card: MonsterCard) -> Menace:
    if not catalog.has_chains:
        return Menace()
    rules = [held for held in card.rules if held.program and held.program.head != "always"]
    once, whole = (
        -appraiser(catalog).over([*rules, *card.auras], -1, n) for n in (0, USUAL_ROUNDS)
    )
    proof = (_is_proof(catalog, card, kinds) for kinds in (("attack",), ("spell", "fire")))
    return Menace((whole - once) / USUAL_ROUNDS, once, *proof)


def _is_proof(catalog: Catalog, card: MonsterCard, kinds: tuple[str, ...]) -> bool:
    """Tried on a board of its own, a few times over, to get past any limit."""
    if "before hurt" not in card.holding:
        return False
    monster = Monster(1, card, (1, 0), card.max_hp)
    state = State(catalog, hero=Hero(hp=99, max_hp=99), board=Board([".."]), monsters=[monster])
    state.agenda += [Step("harm", 1, None, "", 3, Frame(HERO, ability="?", kinds=kinds))] * 4
    FLOW.advance(state)
    return monster.hp == card.max_hp and not state.agenda


@dataclass(frozen=True, slots=True)
class Foe:
    """A monster as it stands, sized up."""

    rounds: float
    hurt: float
    cost: float
    # The HP that one of its hits takes.
    blow: int
    range: int
    flees: bool


@dataclass(slots=True, eq=False)
class _Sizing:
    catalog: Catalog
    hero: Stats
    own: Stats
    foe: Foe


def sized_up(state: State, monster: Monster, hero: Stats | None = None) -> Foe:
    """Asked about every monster for each route, and the answer is seldom a new one."""
    hero, own = hero or hero_stats(state), monster_stats(state, monster)
    catalog, card = state.catalog, monster.card
    last: _Sizing | None = card.sizings.get(monster.hp)
    if last is None or last.hero is not hero or last.own is not own or last.catalog is not catalog:
        foe = _sized_up(hero, own, monster.hp, catalog, card)
        last = card.sizings[monster.hp] = _Sizing(catalog, hero, own, foe)
    return last.foe


@lru_cache(maxsize=8192)
def _sized_up(hero: Stats, foe: Stats, hp: int, catalog: Catalog, card: MonsterCard) -> Foe:
    """Even a harmless monster costs a little, so that the bot likes to be able to kill it."""
    rules = menace(catalog, card)
    rounds = ENDLESS if rules.attack_proof else _rounds_to_kill(hero, foe, hp)
    blow = damage_to_hero(foe.damage, armor_against(foe, hero))
    hurt = max(0, _hit_chance(foe) * blow + rules.a_round)
    # Whoever reaches further strikes first, for as long as the other takes to close in.
    lead = 0.8 * max(-2, min(1, foe.range - hero.range))
    lead /= max(1, foe.steps) if lead < 0 else 1
    bother = 0.3 if rounds >= ENDLESS else 0.08
    cost = max(0.3, rounds + lead) * (hurt + bother) + max(0, rules.a_fight)
    return Foe(rounds, hurt, cost, blow, foe.range, foe.flees)


@lru_cache(maxsize=256)
def table_worth(catalog: Catalog, table: str, floor: int) -> float:
    """Of one roll on the floor's `events` or `treasure`."""
    entries = filter(None, (getattr(catalog, table).get((floor, face)) for face in DIE_FACES))
    return sum(appraiser(catalog).once(entry.rules, 1) for entry in entries) / SIDES


@lru_cache(maxsize=1024)
def _upgrades(catalog: Catalog, floor: int, stats: tuple[int, ...]) -> dict[str, float]:
    """How much trouble each item of the floor's shop would save a hero with these stats."""
    hero = Hero(**dict(zip(EQUIPMENT_STATS, stats, strict=True)))  # type: ignore[arg-type]
    now = _trouble(catalog, floor, hero)
    floors = sum(1 / n for n in range(1, min(_FLOORS_AHEAD, catalog.rules.floors - floor + 1) + 1))
    return {
        item.id: now
        - _trouble(catalog, floor, with_item(hero, item))
        + _worth_of_rules(catalog, item, floors)
        for item in catalog.shops.get(floor, ())
    }


def _worth_of_rules(catalog: Catalog, item: ItemCard, floors: float) -> float:
    """One that is used up, or has a limit for the game, does as much however long it is held."""
    total = 0.0
    for held in item.rules:
        if program := held.program:
            once = "discard" in program.words or (program.limit or ("", ""))[1] == "game"
            a_floor = appraiser(catalog).over(
                [held], 1, USUAL_ROUNDS * _FIGHTS_A_FLOOR, _FIGHTS_A_FLOOR
            )
            total += a_floor * (2 if once or program.head == "bought" else floors)
    return total


def _trouble(catalog: Catalog, floor: int, hero: Hero) -> float:
    """What the fights of the next few floors would cost."""
    total, stats = 0.0, stats_from(hero.skill, hero.damage, hero.armor, hero.range)

    def cost(card: MonsterCard, most: float) -> float:
        foe = card_stats(catalog, card, card.max_hp)
        return min(_sized_up(stats, foe, card.max_hp, catalog, card).cost, most)

    for ahead in range(floor, min(floor + _FLOORS_AHEAD, catalog.rules.floors + 1)):
        cards = filter(None, (catalog.lairs.get((ahead, face)) for face in DIE_FACES))
        costs = sum(cost(card, 12) for card in cards) / SIDES * _FIGHTS_A_FLOOR
        costs += sum(cost(boss, 30) for boss in catalog.bosses.get(ahead, ()))
        total += (costs - 1.5 * hero.max_magic) / (1 + ahead - floor)
    return total


def gift_worth(state: State, item: ItemCard) -> float:
    """What is cheap will be bought soon anyway, so a gift is worth little more than its price."""
    worth = item_worth(state, item)
    freed = _unbeatable(state, state.hero) - _unbeatable(state, with_item(state.hero, item))
    return min(worth, 2 * item.price) + 0.1 * worth + _CORNERED * freed


def _unbeatable(state: State, hero: Hero) -> int:
    """The faces of this floor's monsters that neither the weapon nor one fireball can slay."""
    catalog, count = state.catalog, 0
    stats = stats_from(hero.skill, hero.damage, hero.armor, hero.range)
    for card in filter(None, (catalog.lairs.get((state.floor, face)) for face in DIE_FACES)):
        foe = card_stats(catalog, card, card.max_hp)
        burnt = damage_to_monster(hero.max_magic, foe.armor) >= card.max_hp
        count += not burnt and _rounds_to_kill(stats, foe, card.max_hp) >= ENDLESS
    return count


def item_worth(state: State, item: ItemCard) -> float:
    return _item_worth(
        state.hero, item, _upgrades(state.catalog, state.floor, _equipment(state.hero))
    )


def _item_worth(hero: Hero, item: ItemCard, upgrades: dict[str, float]) -> float:
    if not (item.red or item.blue):
        return upgrades[item.id]
    potions = 1.2 * item.red * RED * _RED_HELD[min(hero.red, MAX_POTIONS)]
    potions += item.blue * min(hero.max_magic, 5) * _BLUE_HELD[min(hero.blue, MAX_POTIONS)]
    return potions + upgrades[item.id]


def best_buy(state: State) -> tuple[float, ItemCard | None]:
    """The item whose worth is furthest above its price, and by how much."""
    hero, most = state.hero, 0.0
    best: ItemCard | None = None
    upgrades: dict[str, float] | None = None
    # Gold that is left after the last shop is worth nothing.
    gold = _GOLD_KEPT if state.floor < state.catalog.rules.floors else 0.1
    for item in state.shop:
        if item.price <= hero.gold:
            upgrades = upgrades or _upgrades(state.catalog, state.floor, _equipment(hero))
            gain = _item_worth(hero, item, upgrades) - gold * item.price
            if gain > most and not why_not_sold(hero, item):
                most, best = gain, item
    return most, best


def _equipment(hero: Hero) -> tuple[int, ...]:
    """In the order of `EQUIPMENT_STATS`."""
    return hero.skill, hero.damage, hero.armor, hero.range, hero.max_magic
