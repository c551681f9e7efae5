"""The few ways in which HP and the chest change, each with its event."""

from manager.engine import Status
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
from manager.games.brawl.rules.play import Play


def monster_hurts(play: Play, seat: int, amount: int, cause: str, keep: int = 0) -> None:
    """The rally (B18) comes off first, and then worn armor acts (B13)."""
    hero = play.state.heroes[seat]
    terms = [Term("cause", "damage", amount)]
    if amount and (eased := relief(play)):
        terms.append(Term("cause", "rally", -eased))
        amount -= eased
    worn = [] if "crush" in play.monster.has else play.held(hero, "armor")
    for armor in worn:
        if amount > 0:
            block = play.catalog.items[armor.card].block
            terms.append(Term("card", armor.card, -block))
            amount -= block
            armor.durability -= 1
    lose_hp(play, seat, amount, cause, keep, tuple(terms))
    for armor in worn:
        if armor.durability <= 0:
            hero.gear.remove(armor)
            play.events.append(ArmorBroke(seat, hero.card, armor.card))


def lose_hp(
    play: Play, seat: int, amount: int, cause: str, keep: int = 0, terms: tuple[Term, ...] = ()
) -> None:
    """The hero keeps at least `keep` HP, and faints at 0 (B6)."""
    hero = play.state.heroes[seat]
    monster = play.state.fight.monster if play.state.fight else ""
    lost = max(0, min(amount, hero.hp - keep))
    hero.hp -= lost
    if lost or len(terms) > 1:
        play.events.append(Hurt(seat, hero.card, monster, cause, terms, lost, hero.hp))
    if lost and not hero.hp:
        hero.felled_by = monster
        play.events.append(Fainted(seat, hero.card, monster))


def heal(play: Play, seat: int, amount: int, cause: str) -> None:
    """B6: healing does not wake a fainted hero."""
    hero = play.state.heroes[seat]
    gained = min(amount, hero.max_hp - hero.hp)
    if hero.hp and gained > 0:
        hero.hp += gained
        play.events.append(Healed(seat, hero.card, cause, gained, hero.hp))


def heal_all(play: Play, amount: int, cause: str) -> None:
    for seat in play.conscious():
        heal(play, seat, amount, cause)


def change_monster(play: Play, change: int, cause: str) -> None:
    fight = play.fight
    change = max(-fight.hp, min(change, fight.max_hp - fight.hp))
    if change and fight.hp:
        fight.hp += change
        play.events.append(MonsterChanged(fight.monster, cause, change, fight.hp))


def change_chest(play: Play, what: str, change: int, cause: str) -> None:
    total = getattr(play.state.chest, what)
    if change := max(change, -total):
        setattr(play.state.chest, what, total + change)
        play.events.append(ChestChanged(what, cause, change, total + change))


def lose_game(play: Play, how: str) -> None:
    play.state.status = Status.LOST
    play.state.killed_by = play.fight.monster
    play.events.append(Ended(how, 0))
