"""Attacks, spells and potions (C9 to C13, C26). The sums stand apart, for odds and bots to use."""

from cards.games.crawl import FACES
from manager.crawl.deck import Breed
from manager.crawl.effects import change, check_death
from manager.crawl.events import Attacked, Cast, Drank, Recovered, Slain, Struck, Wounded
from manager.crawl.state import Hero, Monster, State, Step, monster_step

FUMBLE = 6


def damage_to_monster(power: int, breed: Breed) -> int:
    return max(1, power - breed.armor)


def damage_to_hero(breed: Breed, hero: Hero) -> int:
    return max(0, breed.damage - hero.armor)


def hitting_faces(skill: int) -> int:
    return min(skill, len(FACES))


def spell_needs(magic: int) -> int:
    """The highest roll on which a spell succeeds."""
    return min(magic, FUMBLE - 1)


def potion_gives(colour: str, roll: int) -> int:
    return roll if colour == "red" else (roll + 1) // 2


def targets(state: State, reach: int) -> list[Monster]:
    return [m for m in state.monsters if state.in_reach(state.hero.at, m.at, reach)]


def aim(state: State, name: str, target: Monster) -> None:
    """C10: aiming, hit or miss, restores any other wounded monster."""
    if not state.deck.rules.lasting_wounds:
        for other in state.monsters:
            if other.hp < other.breed.max_hp and other is not target:
                healed = other.breed.max_hp - other.hp
                other.hp += healed
                state.events.append(Recovered(other.breed.id, other.at, healed))
    state.agenda.append(monster_step(name, target.number))


def roll_attack(state: State, step: Step, roll: int) -> None:
    hero, target = state.hero, state.monster(step.monster)
    state.events.append(Attacked(target.breed.id, hero.at, target.at, roll, hero.skill))
    if roll <= hero.skill:
        _wound(state, target, hero.damage)


def roll_spell(state: State, step: Step, roll: int) -> None:
    hero = state.hero
    target = state.monster(step.monster) if step.name == "fireball" else None
    power = hero.magic if roll <= spell_needs(hero.magic) else 0
    healed = 0 if target else change(hero, "hp", power)
    at = target.at if target else hero.at
    state.events.append(Cast(step.name, hero.at, at, roll, hero.magic, power, healed))
    if roll == FUMBLE:
        state.agenda.append(Step("event"))
    if power:
        hero.magic -= 1
    if power and target:
        for monster in targets(state, power) if state.deck.rules.wide_fireball else [target]:
            _wound(state, monster, power)


def _wound(state: State, monster: Monster, power: int) -> None:
    breed = monster.breed
    damage = damage_to_monster(power, breed)
    monster.hp = max(0, monster.hp - damage)
    number, at = monster.number, monster.at
    state.events.append(Wounded(number, breed.id, at, damage, breed.armor, monster.hp))
    if monster.hp == 0:  # C11
        state.monsters.remove(monster)
        state.hero.gold += breed.gold
        state.killed += 1
        state.kills += 1
        state.events.append(Slain(number, breed.id, at, breed.gold))


def roll_potion(state: State, step: Step, roll: int) -> None:
    gained = change(
        state.hero, "hp" if step.name == "red" else "magic", potion_gives(step.name, roll)
    )
    state.events.append(Drank(step.name, roll, gained))


def roll_strike(state: State, step: Step, roll: int) -> None:
    hero, monster = state.hero, state.monster(step.monster)
    breed = monster.breed
    lost = -change(hero, "hp", -damage_to_hero(breed, hero)) if roll <= breed.skill else 0
    state.events.append(
        Struck(step.monster, breed.id, monster.at, hero.at, roll, breed.skill, lost)
    )
    check_death(state, breed.id)
