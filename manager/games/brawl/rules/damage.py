"""What a throw must meet and what it is worth (B8 to B12). Nothing here changes the game."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from cards.games.brawl import BULLSEYE, COLOURS, SOUL, SPECIAL
from manager.games.brawl.catalog import Effects, MonsterCard
from manager.games.brawl.events.labels import Term
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import Throw


@dataclass(slots=True)
class Reading:
    terms: tuple[Term, ...]
    # 0 on a miss.
    damage: int
    # Why it misses, as `Missed` says it, or empty.
    miss: str


def coloured_dice(play: Play) -> list[str]:
    banned = play.monster.banned
    return [colour for colour in COLOURS if colour not in banned]


def pickable_dice(play: Play) -> list[str]:
    """B8: a special die must be picked. So must one that a reroll took back."""
    fight = play.fight
    if fight.again:
        return [fight.again]
    return [SPECIAL] if SPECIAL in fight.dice else [*dict.fromkeys(fight.dice)]


def usable_weapons(play: Play) -> list[str]:
    gear, items = play.thrower.gear, play.catalog.items
    if not gear or "disarm" in play.monster.has:
        return []
    return [item.card for item in gear if items[item.card].kind == "weapon"]


def conditions(play: Play, weapons: Iterable[str] = ()) -> tuple[str, ...]:
    """B9: the room's, the monster's and each used weapon's, each counted once."""
    fight, catalog = play.fight, play.catalog
    stacked: tuple[str, ...] = ()
    if not fight.unbound:
        stacked = catalog.monsters[fight.monster].conditions
        if fight.condition:
            stacked = (fight.condition, *stacked)
    for weapon in weapons:
        if condition := catalog.items[weapon].condition:
            stacked += (condition,)
    return stacked if len(stacked) < 2 else tuple(dict.fromkeys(stacked))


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
    if die == SOUL:
        return tuple(filter(active.__getitem__, hero.skills))
    return (die,) if die in hero.skills and active[die] else ()


def relief(play: Play) -> int:
    """B18: what the rally takes off each hurt just now."""
    fight = play.fight
    lasts = not fight.boss or fight.round <= play.rules["rally_rounds"]
    return play.rules["rally_relief"] if fight.rally and lasts else 0


def read(play: Play, throw: Throw) -> Reading:
    """B12: the throw's damage as it stands, with its sum."""
    fight, catalog = play.fight, play.catalog
    monster, worth = catalog.monsters[fight.monster], catalog.target.worth.get(throw.zone)
    miss = _fault(throw, worth is not None, monster)
    if miss and not throw.lucky:
        return Reading((), 0, miss)
    if miss or worth is None or worth < throw.lucky:
        total, terms = throw.lucky, [_term("cause", "lucky", throw.lucky)]
    else:
        total, terms = worth, [_term("zone", throw.zone, worth)]
    for word in ("weak",) * (throw.die in monster.weak) + ("double",) * throw.doubled:
        terms.append(_term("cause", word, total))
        total *= 2
    for weapon in throw.weapons:
        bonus = catalog.items[weapon].bonus
        terms.append(_term("card", weapon, bonus))
        total += bonus
    if throw.boost:
        terms.append(_term("cause", "boost", throw.boost))
        total += throw.boost
    if (mark := fight.mark - throw.own_mark) > 0:
        terms.append(_term("cause", "mark", mark))
        total += mark
    if not throw.pierce:
        if tough := monster.has.get("tough"):
            terms.append(_term("cause", "tough", -tough))
            total -= tough
        if total > (cap := monster.has.get("cap", total)):
            terms.append(_term("cause", "cap", cap - total))
            total = cap
    return Reading(tuple(terms), total, "") if total > 0 else Reading(tuple(terms), 0, "feeble")


# A game needs the same few again and again, and finding one is quicker than making it.
_term = lru_cache(maxsize=1024)(Term)


def _fault(throw: Throw, scores: bool, monster: MonsterCard) -> str:
    if not throw.bounced:
        return "nobounce"
    if not throw.met:
        return "fumble"
    if not scores:
        return "zone"
    return "void" if throw.zone in monster.void else ""


def castable(play: Play, spell: str) -> bool:
    """Each copy of a spell can be cast once a fight, if the chest has the XP."""
    card = play.catalog.spells[spell]
    return card.cost <= play.state.chest.xp and play.state.cast.count(spell) < card.copies


def fight_spells(play: Play) -> list[str]:
    """Those that could be cast on a throw now."""
    xp = play.state.chest.xp
    if xp < play.catalog.cheapest_fight_spell:
        return []
    return [
        spell
        for spell, card in play.catalog.spells.items()
        if card.cost <= xp and not card.after_fight and castable(play, spell)
    ]


def has_magic(play: Play) -> bool:
    """Whether a potion or a spell could be used on the throw."""
    items = play.catalog.items
    for seat, hero in enumerate(play.state.heroes):
        for item in hero.gear if hero.hp else ():
            card = items[item.card]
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
