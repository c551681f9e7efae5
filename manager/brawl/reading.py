"""What a throw must meet and what it is worth (B8 to B12). Nothing here changes the game."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cards.games.brawl import BULLSEYE, COLOURS
from manager.brawl.catalog import Effects
from manager.brawl.play import Play
from manager.brawl.state import SOUL, SPECIAL, Throw
from manager.brawl.words import Term


class Reading(NamedTuple):
    terms: tuple[Term, ...]
    # 0 on a miss.
    damage: int
    # Why it misses, as `Missed` says it, or empty.
    miss: str


def coloured_dice(play: Play) -> list[str]:
    return [colour for colour in COLOURS if colour not in play.monster.banned]


def pickable_dice(play: Play) -> list[str]:
    """B8: a special die must be picked. So must one that a reroll took back."""
    fight = play.fight
    if fight.again:
        return [fight.again]
    return [SPECIAL] if SPECIAL in fight.dice else list(dict.fromkeys(fight.dice))


def usable_weapons(play: Play) -> list[str]:
    if "disarm" in play.monster.has:
        return []
    items = play.catalog.items
    return [item.card for item in play.thrower.gear if items[item.card].kind == "weapon"]


def conditions(play: Play, weapons: Iterable[str] = ()) -> tuple[str, ...]:
    """B9: the room's, the monster's and each used weapon's, each counted once."""
    fight = play.fight
    stacked: tuple[str, ...] = () if fight.unbound else (fight.condition, *play.monster.conditions)
    for weapon in weapons:
        stacked += (play.catalog.items[weapon].condition,)
    return _each_once(stacked)


@lru_cache(maxsize=1024)
def _each_once(stacked: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, stacked)))


def rune_faces(play: Play, die: str) -> int:
    if die == SPECIAL and play.fight.special in play.catalog.die_effects:
        return play.cards.by_id[play.fight.special].number("rune_faces")
    return play.rules["soul_rune_faces" if die == SOUL else "rune_faces"]


def kills_at_once(play: Play, throw: Throw) -> bool:
    perfect = throw.zone == BULLSEYE and throw.rune and throw.bounced and throw.met
    return perfect and not (throw.die == SOUL and "soulproof" in play.monster.has)


def offered_skills(play: Play, die: str) -> tuple[str, ...]:
    """B11: the skills that this die's rune lets the thrower use."""
    if "silence" in play.monster.has:
        return ()
    hero = play.thrower
    active = play.catalog.heroes[hero.card].active
    return tuple(colour for colour in hero.skills if die in (colour, SOUL) and active[colour])


def relief(play: Play) -> int:
    """B18: what the rally takes off each hurt just now."""
    fight = play.fight
    lasts = not fight.boss or fight.round <= play.rules["rally_rounds"]
    return play.rules["rally_relief"] if fight.rally and lasts else 0


def read(play: Play, throw: Throw) -> Reading:
    """B12: the throw's damage as it stands, with its sum."""
    monster, worth = play.monster, play.catalog.target.worth.get(throw.zone, 0)
    miss = _fault(play, throw)
    if miss and not throw.lucky:
        return Reading((), 0, miss)
    if miss or worth < throw.lucky:
        worth = throw.lucky
        terms = [Term("cause", "lucky", worth)]
    else:
        terms = [Term("zone", throw.zone, worth)]
    if throw.die in monster.weak:
        terms.append(Term("cause", "weak", worth))
        worth *= 2
    for _ in range(throw.doubled):
        terms.append(Term("cause", "double", worth))
        worth *= 2
    total = worth
    for weapon in throw.weapons:
        bonus = play.catalog.items[weapon].bonus
        terms.append(Term("card", weapon, bonus))
        total += bonus
    tough = 0 if throw.pierce else monster.has.get("tough", 0)
    mark = max(0, play.fight.mark - throw.own_mark)
    for word, n in (("boost", throw.boost), ("mark", mark), ("tough", -tough)):
        if n:
            terms.append(Term("cause", word, n))
            total += n
    if not throw.pierce and total > (cap := monster.has.get("cap", total)):
        terms.append(Term("cause", "cap", cap - total))
        total = cap
    return Reading(tuple(terms), max(0, total), "" if total > 0 else "feeble")


def _fault(play: Play, throw: Throw) -> str:
    if not throw.bounced:
        return "nobounce"
    if not throw.met:
        return "fumble"
    if throw.zone not in play.catalog.target.worth:
        return "zone"
    return "void" if throw.zone in play.monster.void else ""


def castable(play: Play, spell: str) -> bool:
    """Each copy of a spell can be cast once a fight, if the chest has the XP."""
    card = play.catalog.spells[spell]
    return card.cost <= play.state.chest.xp and play.state.cast.count(spell) < card.copies


def fight_spells(play: Play) -> list[str]:
    """Those that could be cast on a throw now."""
    xp = play.state.chest.xp
    return [
        spell
        for spell, card in play.catalog.spells.items()
        if card.cost <= xp and not card.after_fight and castable(play, spell)
    ]


def has_magic(play: Play) -> bool:
    """Whether a potion or a spell could be used on the throw."""
    for seat, hero in enumerate(play.state.heroes):
        for item in hero.gear if hero.hp else ():
            card = play.catalog.items[item.card]
            if card.kind == "potion" and (not card.healing or _rescues(play, seat, card.effects)):
                return True
    return bool(fight_spells(play))


def _rescues(play: Play, holder: int, effects: Effects) -> bool:
    """B6. Healing does as much good after the throw as before it, unless its hero may faint."""
    shared = any(effect.word != "heal" for effect in effects)
    for seat in play.conscious() if shared else (holder,):
        hero = play.state.heroes[seat]
        if hero.hp < hero.max_hp and hero.hp <= _threat(play, seat):
            return True
    return False


def _threat(play: Play, seat: int) -> int:
    """The most that the throw, as it stands, would cost this hero."""
    has, throws = play.monster.has, seat == play.fight.thrower
    if not read(play, play.throw).miss:
        return has.get("thorns", 0) * throws
    if play.throw.guard:
        return 0
    return play.fight.damage if throws else has.get("splash", 0)
