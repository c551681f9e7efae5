"""Attacks and potions (C9 to C12, C26). The sums stand apart, for odds and bots to use."""

from functools import lru_cache

from cards.model import DIE_FACES
from manager.abilities.running import set_off
from manager.engine import Step
from manager.engine.agenda import Frame
from manager.games.crawl.rules.ability_events import Swung
from manager.games.crawl.rules.effects import change, then_run_queue
from manager.games.crawl.rules.events import (
    Attacked,
    Drank,
    Recovered,
    Struck,
)
from manager.games.crawl.rules.harm import after_attack, harm
from manager.games.crawl.rules.state import HERO, Monster, State
from manager.games.crawl.rules.stats import Stats, hero_stats, monster_stats

FUMBLE = 6


def damage_to_monster(power: int, armor: int) -> int:
    return max(1, power - armor)


def damage_to_hero(power: int, armor: int) -> int:
    return max(0, power - armor)


def armor_against(attacker: Stats, target: Stats) -> int:
    return 0 if "pierce" in attacker.allowed else target.armor


def hitting_faces(skill: int) -> int:
    return min(skill, len(DIE_FACES))


def spell_needs(magic: int) -> int:
    """The highest roll on which a spell succeeds."""
    return min(magic, FUMBLE - 1)


def potion_gives(colour: str, roll: int) -> int:
    return roll if colour == "red" else (roll + 1) // 2


def targets(state: State, reach: int) -> list[Monster]:
    return [m for m in state.monsters if state.in_reach(state.hero.at, m.at, reach)]


def aim(state: State, target: Monster) -> None:
    """C10: aiming, hit or miss, restores any other wounded monster."""
    if not state.catalog.rules.lasting_wounds:
        for other in state.monsters:
            if other.hp < other.card.max_hp and other is not target:
                healed = other.card.max_hp - other.hp
                other.hp += healed
                state.events.append(Recovered(other.card.id, other.at, healed))


def _best_roll(state: State, step: Step, roll: int, dice: int) -> int | None:
    """None while there are more dice to roll, one of which is then asked for."""
    if dice == 1 and not step.frame:
        return roll
    rolls = (*step.frame.rolls, roll) if step.frame else (roll,)
    if len(rolls) < dice:
        state.agenda.append(step._replace(frame=Frame(0, rolls=rolls)))
        return None
    return min(rolls)


@lru_cache(maxsize=4096)
def attack_blow(attacker: int, card: str, roll: int, skill: int, armor: int) -> Frame:
    return Frame(attacker, card, "", "", 0, 0, 0, armor, ("attack",), (), skill, 0, (roll,))


def roll_attack(state: State, step: Step, face: int) -> None:
    hero, target, stats = state.hero, state.monster(step.piece), hero_stats(state)
    if (roll := _best_roll(state, step, face, stats.dice)) is None:
        return
    state.events.append(Attacked(target.card.id, hero.at, target.at, roll, stats.skill))
    if _may_matter(state, roll, stats.skill):
        armor = armor_against(stats, monster_stats(state, target))
        blow = attack_blow(HERO, hero.card, roll, stats.skill, armor)
        _settle_attack(state, target.number, damage_to_monster(stats.damage, armor), blow)


def _may_matter(state: State, roll: int, skill: int) -> bool:
    """No built-in word acts on a miss."""
    return roll <= skill or state.catalog.has_chains


def _settle_attack(state: State, target: int, damage: int, blow: Frame) -> None:
    then_run_queue(state)
    if blow.rolls[0] <= blow.power:
        harm(state, target, damage, blow)
    else:
        after_attack(state, target, blow, "misses")


def less_armor(state: State, target: int, power: int) -> tuple[int, int]:
    """The damage that gets through to a standing piece, and its armor."""
    if target == HERO:
        armor = hero_stats(state).armor
        return damage_to_hero(power, armor), armor
    armor = monster_stats(state, state.monster(target)).armor
    return damage_to_monster(power, armor) if power else 0, armor


def start_swing(state: State, step: Step) -> None:
    """An attack that a rule makes. `done` is its damage, and its frame's `power` the skill."""
    if state.is_affected(step.piece):
        state.agenda.append(step._replace(name="swing"))


def roll_swing(state: State, step: Step, roll: int) -> None:
    assert step.frame
    if not state.is_affected(step.piece):
        return
    damage, armor = less_armor(state, step.piece, step.done)
    blow = step.frame._replace(lost=armor, rolls=(roll,))
    at = state.place_of(step.piece) or state.hero.at
    start = state.place_of(blow.holder) or at
    state.events.append(Swung(blow.ability, state.card_of(step.piece), start, at, roll, blow.power))
    if roll <= blow.power:
        harm(state, step.piece, damage, blow)
    else:
        after_attack(state, step.piece, blow, "misses")


def heal_hero(state: State, amount: int) -> int:
    return 0 if "heal" in hero_stats(state).forbidden else change(state.hero, "hp", amount)


def roll_potion(state: State, step: Step, roll: int) -> None:
    amount = potion_gives(step.name, roll)
    gained = heal_hero(state, amount) if step.name == "red" else change(state.hero, "magic", amount)
    state.events.append(Drank(step.name, roll, gained))
    if state.catalog.has_chains:
        then_run_queue(state)
        set_off(state, HERO, "drinks")


def roll_strike(state: State, step: Step, face: int) -> None:
    monster = state.monster(step.piece)
    stats, card = monster_stats(state, monster), monster.card.id
    if (roll := _best_roll(state, step, face, stats.dice)) is None:
        return
    if roll > stats.skill:
        state.events.append(
            Struck(step.piece, card, monster.at, state.hero.at, roll, stats.skill, 0)
        )
    if _may_matter(state, roll, stats.skill):
        armor = armor_against(stats, hero_stats(state))
        blow = attack_blow(step.piece, card, roll, stats.skill, armor)
        _settle_attack(state, HERO, damage_to_hero(stats.damage, armor), blow)
