"""Attacks, spells and potions (C9 to C13, C26). The sums stand apart, for odds and bots to use."""

from cards.model import DIE_FACES
from manager.engine import Step
from manager.engine.agenda import piece_step
from manager.games.crawl.catalog import MonsterCard
from manager.games.crawl.rules.effects import change, check_death
from manager.games.crawl.rules.events import (
    Attacked,
    Cast,
    Drank,
    Recovered,
    Slain,
    Struck,
    Wounded,
)
from manager.games.crawl.rules.state import Hero, Monster, State

FUMBLE = 6


def damage_to_monster(power: int, card: MonsterCard) -> int:
    return max(1, power - card.armor)


def damage_to_hero(card: MonsterCard, hero: Hero) -> int:
    return max(0, card.damage - hero.armor)


def hitting_faces(skill: int) -> int:
    return min(skill, len(DIE_FACES))


def spell_needs(magic: int) -> int:
    """The highest roll on which a spell succeeds."""
    return min(magic, FUMBLE - 1)


def potion_gives(colour: str, roll: int) -> int:
    return roll if colour == "red" else (roll + 1) // 2


def targets(state: State, reach: int) -> list[Monster]:
    return [m for m in state.monsters if state.in_reach(state.hero.at, m.at, reach)]


def aim(state: State, name: str, target: Monster) -> None:
    """C10: aiming, hit or miss, restores any other wounded monster."""
    if not state.catalog.rules.lasting_wounds:
        for other in state.monsters:
            if other.hp < other.card.max_hp and other is not target:
                healed = other.card.max_hp - other.hp
                other.hp += healed
                state.events.append(Recovered(other.card.id, other.at, healed))
    state.agenda.append(piece_step(name, target.number))


def roll_attack(state: State, step: Step, roll: int) -> None:
    hero, target = state.hero, state.monster(step.piece)
    state.events.append(Attacked(target.card.id, hero.at, target.at, roll, hero.skill))
    if roll <= hero.skill:
        _wound(state, target, hero.damage)


def roll_spell(state: State, step: Step, roll: int) -> None:
    hero = state.hero
    target = state.monster(step.piece) if step.name == "fireball" else None
    power = hero.magic if roll <= spell_needs(hero.magic) else 0
    healed = 0 if target else change(hero, "hp", power)
    at = target.at if target else hero.at
    state.events.append(Cast(step.name, hero.at, at, roll, hero.magic, power, healed))
    if roll == FUMBLE:
        state.agenda.append(Step("event"))
    if power:
        hero.magic -= 1
    if power and target:
        for monster in targets(state, power) if state.catalog.rules.wide_fireball else [target]:
            _wound(state, monster, power)


def _wound(state: State, monster: Monster, power: int) -> None:
    card = monster.card
    damage = damage_to_monster(power, card)
    monster.hp = max(0, monster.hp - damage)
    number, at = monster.number, monster.at
    state.events.append(Wounded(number, card.id, at, damage, card.armor, monster.hp))
    if monster.hp == 0:  # C11
        state.monsters.remove(monster)
        state.hero.gold += card.gold
        state.killed += 1
        state.kills += 1
        state.events.append(Slain(number, card.id, at, card.gold))


def roll_potion(state: State, step: Step, roll: int) -> None:
    gained = change(
        state.hero, "hp" if step.name == "red" else "magic", potion_gives(step.name, roll)
    )
    state.events.append(Drank(step.name, roll, gained))


def roll_strike(state: State, step: Step, roll: int) -> None:
    hero, monster = state.hero, state.monster(step.piece)
    card = monster.card
    lost = -change(hero, "hp", -damage_to_hero(card, hero)) if roll <= card.skill else 0
    state.events.append(Struck(step.piece, card.id, monster.at, hero.at, roll, card.skill, lost))
    check_death(state, card.id)
