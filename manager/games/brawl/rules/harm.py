"""The few ways in which HP and the chest change, each with its event."""

from manager.abilities.running import await_prevention, set_off
from manager.abilities.state import NOBODY
from manager.engine import Status, Step
from manager.engine.agenda import Frame
from manager.games.brawl.events.fight import (
    ArmorBroke,
    ChestChanged,
    Fainted,
    Healed,
    Hurt,
    MonsterChanged,
)
from manager.games.brawl.events.journey import Ended
from manager.games.brawl.events.labels import Term
from manager.games.brawl.rules.damage import relief
from manager.games.brawl.rules.modifiers import modifiers
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import MONSTER, ROOM, Item

MOST_IN_THE_CHEST = 99_999


def own_blow(holder: int, cause: str, *kinds: str) -> Frame:
    """Harm that the rules themselves do. The cause stands where an ability's slot would."""
    return Frame(holder, "", cause, "", 0, 0, 0, 0, kinds)


def _cause(blow: Frame) -> str:
    return blow.ability or blow.slot


def harm(play: Play, piece: int, amount: int, blow: Frame) -> None:
    """`blow.power` is the HP that a hero keeps. Prevention comes after the rally and armor."""
    if not play.is_affected(piece):
        return
    if play.catalog.has_chains:
        left = (
            _softened(play, piece - 1, amount)[0]
            if piece > 0 and blow.holder == MONSTER
            else amount
        )
        if await_prevention(play, piece, left, blow._replace(lost=amount), _source(blow, piece)):
            return
    _land(play, piece, amount, 0, blow)


def run_harm(play: Play, step: Step) -> None:
    assert step.frame
    harm(play, step.piece, step.done, step.frame)


def land_blow(play: Play, piece: int, left: int, blow: Frame) -> None:
    """Once its victim's rules have had their say."""
    if play.is_affected(piece):
        whole = (
            _softened(play, piece - 1, blow.lost)[0]
            if piece > 0 and blow.holder == MONSTER
            else blow.lost
        )
        _land(play, piece, blow.lost, max(0, whole - left), blow)


def _source(blow: Frame, victim: int) -> int:
    return blow.holder if blow.holder not in (ROOM, victim) else NOBODY


def _land(play: Play, piece: int, amount: int, spared: int, blow: Frame) -> None:
    if piece == MONSTER:
        after_loss(play, piece, -change_monster(play, spared - amount, _cause(blow)), blow)
    elif blow.holder != MONSTER:
        lose_hp(play, piece - 1, amount - spared, blow)
    else:
        _monster_hurts(play, piece - 1, amount, spared, blow)


def _softened(play: Play, seat: int, amount: int) -> tuple[int, list[Term], list[Item]]:
    """The rally (B18) comes off first, and then worn armor acts (B13). It changes nothing."""
    terms, used = [Term("cause", "damage", amount)], []
    if amount and (eased := relief(play)):
        terms.append(Term("cause", "rally", -eased))
        amount -= eased
    worn = play.held(play.state.heroes[seat], "armor")
    if worn and "armor" not in (mods := modifiers(play, seat)).forbidden:
        for armor in worn:
            if amount > 0:
                block = play.catalog.items[armor.card].block
                terms.append(Term("card", armor.card, -block))
                amount -= block
                used.append(armor)
        for word, block in mods.block if used else ():
            terms.append(Term("cause", word, -block))
            amount -= block
    return amount, terms, used


def _monster_hurts(play: Play, seat: int, amount: int, spared: int, blow: Frame) -> None:
    amount, terms, used = _softened(play, seat, amount)
    terms += [Term("cause", "prevented", -spared)] * bool(spared)
    lose_hp(play, seat, amount - spared, blow, tuple(terms))
    for armor in used:
        wear(play, seat, armor, 1)


def wear(play: Play, seat: int, armor: Item, by: int) -> None:
    hero = play.state.heroes[seat]
    armor.durability -= by
    if armor.durability <= 0:
        hero.gear.remove(armor)
        play.events.append(ArmorBroke(seat, hero.card, armor.card))


def lose_hp(play: Play, seat: int, amount: int, blow: Frame, terms: tuple[Term, ...] = ()) -> None:
    """A hero faints at 0 (B6), but only while a monster stands."""
    hero, fight = play.state.heroes[seat], play.state.fight
    monster = fight.monster if fight else ""
    lost = max(0, min(amount, hero.hp - (blow.power if fight and fight.hp else 1)))
    hero.hp -= lost
    if lost or len(terms) > 1:
        play.events.append(Hurt(seat, hero.card, monster, _cause(blow), terms, lost, hero.hp))
    if lost and not hero.hp:
        hero.felled_by = monster
        play.events.append(Fainted(seat, hero.card, monster))
    after_loss(play, seat + 1, lost, blow)


def after_loss(play: Play, piece: int, lost: int, blow: Frame) -> None:
    if not (lost and play.catalog.has_chains):
        return
    source = _source(blow, piece)
    if play.is_affected(piece):
        set_off(play, piece, "hurt", blow, source, lost)
    if source == MONSTER:
        set_off(play, MONSTER, "hurts", blow, piece, lost)
    if piece > 0 and not play.is_affected(piece):
        set_off_all(play, "faints", piece, blow)


def set_off_all(play: Play, head: str, other: int = NOBODY, cause: Frame | None = None) -> None:
    """The monster's rules, the room's, and then the heroes' in seat order."""
    catalog, fresh_too = play.catalog, head != "round_end"
    anyones = head in play.book.own_heads
    if anyones or head in play.monster.holding:
        set_off(play, MONSTER, head, cause, other, 0, fresh_too)
    if anyones:
        set_off(play, ROOM, head, cause, other)
    for seat, hero in enumerate(play.state.heroes, 1):
        if (anyones or head in catalog.heads_of[hero.card]) and (hero.hp > 0 or seat == other):
            set_off(play, seat, head, cause, other, 0, fresh_too)


def may_heal(play: Play, piece: int) -> bool:
    if not play.catalog.has_chains:
        return True
    mods = modifiers(play, max(piece - 1, 0))
    return "heal" not in (mods.monster_may_not if piece == MONSTER else mods.forbidden)


def heal(play: Play, seat: int, amount: int, cause: str) -> None:
    """B6: healing does not wake a fainted hero."""
    hero = play.state.heroes[seat]
    gained = min(amount, hero.max_hp - hero.hp)
    if hero.hp and gained > 0 and may_heal(play, seat + 1):
        hero.hp += gained
        play.events.append(Healed(seat, hero.card, cause, gained, hero.hp))


def heal_all(play: Play, amount: int, cause: str) -> None:
    for seat in play.conscious():
        heal(play, seat, amount, cause)


def change_monster(play: Play, change: int, cause: str) -> int:
    fight = play.fight
    change = max(-fight.hp, min(change, fight.max_hp - fight.hp))
    if not (change and fight.hp):
        return 0
    fight.hp += change
    play.events.append(MonsterChanged(fight.monster, cause, change, fight.hp))
    return change


def change_chest(play: Play, what: str, change: int, cause: str) -> None:
    total: int = getattr(play.state.chest, what)
    if change := max(min(change, MOST_IN_THE_CHEST - total), -total):
        setattr(play.state.chest, what, total + change)
        play.events.append(ChestChanged(what, cause, change, total + change))


def lose_game(play: Play, how: str) -> None:
    play.state.status = Status.LOST
    play.state.killed_by = play.fight.monster
    play.state.thrown = None
    play.events.append(Ended(how, 0))
