"""Losing HP, from the blow to all that it sets off (C11, A4, A5, A7, A13).

A blow's cause is a frame. An attack's has its roll, the skill as `power` and armor as `lost`.
"""

from dataclasses import replace

from manager.abilities.running import await_prevention, set_off
from manager.abilities.state import NOBODY
from manager.engine import Status, Step
from manager.engine.agenda import Frame
from manager.games.crawl.rules.ability_events import Parted
from manager.games.crawl.rules.effects import change, check_death, equip
from manager.games.crawl.rules.events import Affected, Slain, Struck, Wounded
from manager.games.crawl.rules.state import HERO, Monster, State


def _source(blow: Frame, victim: int) -> int:
    return blow.holder if blow.holder >= HERO and blow.holder != victim else NOBODY


def harm(state: State, victim: int, amount: int, blow: Frame) -> None:
    """`amount` is what is left after armor."""
    if state.is_affected(victim) and not (
        state.catalog.has_chains
        and await_prevention(state, victim, amount, blow, _source(blow, victim))
    ):
        _land(state, victim, amount, blow)


def run_harm(state: State, step: Step) -> None:
    assert step.frame
    harm(state, step.piece, step.done, step.frame)


def run_landing(state: State, step: Step) -> None:
    assert step.frame
    if state.is_affected(step.piece):
        _land(state, step.piece, step.done, step.frame, prevented=not step.done)


def _land(state: State, victim: int, amount: int, blow: Frame, prevented: bool = False) -> None:
    if victim == HERO:
        lost = _hurt_hero(state, amount, blow, prevented)
    else:
        lost = _wound(state, state.monster(victim), amount, blow)
    if not state.catalog.has_chains or state.status is not Status.PLAYING:
        return
    source = _source(blow, victim)
    if lost and state.is_affected(victim):
        set_off(state, victim, "hurt", blow, source, lost)
    elif lost:
        set_off(state, victim, "dies", blow, source, lost)
        set_off(state, source, "kills", blow, victim, lost)
    if blow.rolls:
        after_attack(state, victim, blow, "hits", lost)


def after_attack(state: State, target: int, blow: Frame, head: str, lost: int = 0) -> None:
    set_off(state, blow.holder, head, blow, target, lost)
    set_off(state, blow.holder, "attacks", blow, target, lost)
    set_off(state, target, "attacked", blow, _source(blow, target), lost)


def _hurt_hero(state: State, amount: int, blow: Frame, prevented: bool) -> int:
    hero = state.hero
    lost = -change(hero, "hp", -amount)
    if blow.ability:
        state.events += [Affected(blow.card, "hurt", -lost, blow.ability)] * (lost > 0)
    else:
        start = state.place_of(blow.holder) or hero.at
        state.events.append(
            Struck(
                blow.holder, blow.card, start, hero.at, blow.rolls[0], blow.power, lost, prevented
            )
        )
    check_death(state, blow.card)
    return lost


def _wound(state: State, monster: Monster, damage: int, blow: Frame) -> int:
    if not damage:
        return 0
    card, lost = monster.card, min(damage, monster.hp)
    monster.hp -= lost
    number, at = monster.number, monster.at
    state.events.append(Wounded(number, card.id, at, damage, blow.lost, monster.hp, blow.ability))
    if monster.hp == 0:
        change(state.hero, "gold", card.gold)
        state.killed += not card.guards
        state.kills += 1
        state.events.append(Slain(number, card.id, at, card.gold))
        if card.guards and (tale := state.abilities.tale):
            state.abilities.tale = replace(tale, slain=(*tale.slain, card.id))
        remove(state, monster)
    return lost


def remove(state: State, monster: Monster) -> None:
    """What it has taken goes back to the hero."""
    state.monsters.remove(monster)
    if state.catalog.has_chains:
        state.fallen.append(monster)
        for item in monster.loot:
            equip(state.hero, replace(state.catalog.items[item], red=0, blue=0))
            state.events.append(Parted("", item, "returned", monster.card.id))
        monster.loot = ()
