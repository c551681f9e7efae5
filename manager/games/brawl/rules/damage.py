"""What a throw must meet and what it is worth (B8 to B12). Nothing here changes the game."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from cards.games.brawl import BULLSEYE, COLOURS, SOUL, SPECIAL
from manager.abilities.running import frames, passes
from manager.games.brawl.catalog import Effects
from manager.games.brawl.events.labels import Term
from manager.games.brawl.rules.modifiers import Modifiers, modifiers
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import MONSTER, Throw


@dataclass(slots=True)
class Reading:
    terms: tuple[Term, ...]
    # 0 on a miss.
    damage: int
    # Why it misses, as `Missed` says it, or empty.
    miss: str


def coloured_dice(play: Play) -> list[str]:
    banned = modifiers(play).banned
    return [colour for colour in COLOURS if colour not in banned]


def pickable_dice(play: Play) -> list[str]:
    """B8: a special die must be picked. So must one that a reroll took back."""
    fight = play.fight
    if fight.again:
        return [fight.again]
    kinds: list[str] = []
    for die in fight.dice:
        if die == SPECIAL:
            return [SPECIAL]
        if die not in kinds:
            kinds.append(die)
    return kinds


def usable_weapons(play: Play) -> list[str]:
    items, held = play.catalog.items, []
    for item in play.state.heroes[play.fight.thrower].gear:
        if items[item.card].kind == "weapon":
            held.append(item.card)
    return [] if held and "weapons" in modifiers(play).forbidden else held


def conditions(play: Play, weapons: Iterable[str] = ()) -> tuple[str, ...]:
    """B9: the room's, the monster's and each used weapon's, each counted once."""
    fight, catalog = play.fight, play.catalog
    stacked: tuple[str, ...] = ()
    if not fight.unbound:
        stacked = modifiers(play).conditions
        if fight.condition:
            stacked = (fight.condition, *stacked)
    for weapon in weapons:
        if condition := catalog.items[weapon].condition:
            stacked += (condition,)
    if len(stacked) < 2 or (len(stacked) == 2 and stacked[0] != stacked[1]):
        return stacked
    return tuple(dict.fromkeys(stacked))


def rune_faces(play: Play, die: str) -> int:
    if die == SPECIAL and play.fight.special in play.catalog.die_effects:
        return play.cards.by_id[play.fight.special].number("rune_faces")
    return play.rules["soul_rune_faces" if die == SOUL else "rune_faces"]


def kills_at_once(play: Play, throw: Throw) -> bool:
    perfect = throw.zone == BULLSEYE and throw.rune and throw.bounced and throw.met
    if not perfect or throw.spoiled:
        return False
    return not (throw.die == SOUL and "soul_kill" in modifiers(play).forbidden)


def offered_skills(play: Play, die: str) -> tuple[str, ...]:
    """B11: the skills that this die's rune lets the thrower use."""
    if "skills" in modifiers(play).forbidden:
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
    mods, worth = modifiers(play), catalog.target.worth.get(throw.zone)
    miss = _fault(throw, worth is not None, mods)
    if miss and not throw.lucky:
        return Reading((), 0, miss)
    if miss or worth is None or worth < throw.lucky:
        luck = [ability for ability, n in _causes(throw, "lucky") if n == throw.lucky]
        total, terms = throw.lucky, [_term("cause", luck[0] if luck else "lucky", throw.lucky)]
    else:
        total, terms = worth, [_term("zone", throw.zone, worth)]
    if throw.doubled or throw.die in mods.favoured:
        doubles = [ability for ability, _ in _causes(throw, "double")] + ["double"] * throw.doubled
        for word in (*filter(None, [mods.favoured.get(throw.die)]), *doubles[: throw.doubled]):
            terms.append(_term("cause", word, total))
            total *= 2
    for weapon in throw.weapons:
        bonus = catalog.items[weapon].bonus
        terms.append(_term("card", weapon, bonus))
        total += bonus
    if throw.boost or throw.causes:
        boosts = _causes(throw, "boost")
        boosts.append(("boost", throw.boost - sum(n for _, n in boosts)))
        terms += [_term("cause", ability, n) for ability, n in boosts if n]
        total += throw.boost
    if (mark := fight.mark - throw.own_mark) > 0:
        terms.append(_term("cause", "mark", mark))
        total += mark
    if mods.bonus or mods.toughness or mods.cap or throw.times != 1:
        total = _modified(throw, mods, terms, total)
    return Reading(tuple(terms), total, "") if total > 0 else Reading(tuple(terms), 0, "feeble")


def _causes(throw: Throw, effect: str) -> list[tuple[str, int]]:
    return [(ability, n) for name, ability, n in throw.causes if name == effect]


def _modified(throw: Throw, mods: Modifiers, terms: list[Term], total: int) -> int:
    """Piercing ignores only what takes damage away."""
    added = [*mods.bonus]
    if throw.times != 1:
        behind = {ability for ability, _ in _causes(throw, "multiply")}
        cause = behind.pop() if len(behind) == 1 else "multiplied"
        added.append((cause, (total + sum(n for _, n in added)) * (throw.times - 1)))
    added += ((word, -n) for word, n in mods.toughness if n < 0 or not throw.pierce)
    total += sum(n for _, n in added)
    for word, cap in mods.cap if not throw.pierce else ():
        if total > cap:
            added.append((word, cap - total))
            total = cap
    terms += (_term("cause", word, n) for word, n in added)
    return total


def miss_damage(play: Play) -> int:
    """What a miss costs the thrower, before the rally and armor."""
    mods = modifiers(play)
    return 0 if "attack" in mods.monster_may_not else max(0, play.fight.damage + mods.damage)


# A game needs the same few again and again, and finding one is quicker than making it.
_term = lru_cache(maxsize=1024)(Term)


def _fault(throw: Throw, scores: bool, mods: Modifiers) -> str:
    if throw.spoiled:
        return "spoiled"
    if not throw.bounced:
        return "nobounce"
    if not throw.met:
        return "fumble"
    if not scores:
        return "zone"
    return "void" if throw.zone in mods.void else ""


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


def may_drink(play: Play, seat: int) -> bool:
    return not play.catalog.has_chains or "potions" not in modifiers(play, seat).forbidden


def has_magic(play: Play) -> bool:
    """Whether a potion or a spell could be used on the throw."""
    items = play.catalog.items
    for seat, hero in enumerate(play.state.heroes):
        for item in hero.gear if hero.hp else ():
            card = items[item.card]
            if (
                card.kind == "potion"
                and (not card.healing or _rescues(play, seat, card.effects))
                and may_drink(play, seat)
            ):
                return True
    return bool(fight_spells(play))


def _rescues(play: Play, holder: int, effects: Effects) -> bool:
    """B6. Healing does as much good after the throw as before it, unless its hero may faint."""
    own = all(held.program and held.program.words <= {"heal", "self", "n"} for held in effects)
    for seat in (holder,) if own else play.conscious():
        hero = play.state.heroes[seat]
        if hero.hp < hero.max_hp and hero.hp <= _threat(play, seat):
            return True
    return False


def _threat(play: Play, seat: int) -> int:
    """The most that the throw, as it stands, would cost this hero."""
    if not read(play, play.throw).miss:
        return backlash(play, "hit", seat)
    blow = miss_damage(play) if seat == play.fight.thrower and not play.throw.guard else 0
    return blow + backlash(play, "missed", seat)


def backlash(play: Play, head: str, seat: int) -> int:
    """What the monster's rules with this head would take from the seat. A roll counts as a 6."""
    total = 0
    for program, frame in frames(play, MONSTER, head):
        frame = frame._replace(other=play.fight.thrower + 1, rolls=_SIXES)
        if passes(play, frame, program):
            for call, unit in zip(
                program.rule.effects, program.units[program.tested :], strict=True
            ):
                if call.word == "hurt" and seat + 1 in unit.args[0](play, frame):
                    total += unit.args[1](play, frame)
    return total


_SIXES = tuple([6] * 600)
