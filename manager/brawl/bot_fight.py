"""The bot in a fight: which die and weapons, what to do with a throw, and how to get more dice."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cards.model import Ability
from manager.brawl import bot_worth as worth
from manager.brawl.catalog import Catalog, Effects, handle
from manager.brawl.effects import ON_THROW, on_throw
from manager.brawl.fight_moves import decline_xp, sacrifice_total, spell_sacrifice
from manager.brawl.play import Play
from manager.brawl.reading import conditions, fight_spells, pickable_dice, read
from manager.brawl.state import Throw
from manager.brawl.throwing import weapon_choices, weapon_words

# Against the final boss, nothing is worth saving but dice.
_BOSS_DAMAGE = 2.0
_SCAR = 7.0
_TYPICAL_THROW = 3.0

# Each zone's damage, for each sort of throw at each monster.
_Table = tuple[tuple[str, int], ...]
_Tables = dict[tuple[str, bool, int, int], _Table]
_tables: "WeakKeyDictionary[Catalog, _Tables]" = WeakKeyDictionary()


class Prospect(NamedTuple):
    damage: float
    hit: float


def _prospect(play: Play, die: str, weapons: tuple[str, ...]) -> Prospect:
    catalog, fight = play.catalog, play.fight
    bonus = sum([catalog.items[weapon].bonus for weapon in weapons])
    tables = _tables.setdefault(catalog, {})
    key = (fight.monster, die in play.monster.weak, bonus, fight.mark)
    if key not in tables:
        throws = (Throw(die, zone, weapons=weapons) for zone in catalog.target.worth)
        tables[key] = tuple((t.zone, dealt) for t in throws if (dealt := read(play, t).damage))
    difficulty = catalog.difficulty(conditions(play, weapons))
    return _expected(catalog, tables[key], play.thrower.aim, difficulty, fight.hp)


@lru_cache(maxsize=8192)
def _expected(catalog: Catalog, table: _Table, aim: float, difficulty: float, hp: int) -> Prospect:
    odds = catalog.model.odds(aim, difficulty)
    damage, hit = 0.0, 0.0
    for zone, dealt in table:
        hit += odds[zone]
        damage += odds[zone] * min(dealt, hp)
    clean = catalog.model.clean_chance(difficulty)
    return Prospect(clean * damage, clean * hit)


def _point(play: Play) -> float:
    """What a point of damage to this monster is worth."""
    return _BOSS_DAMAGE if play.fight.boss else 0.4 + 0.25 * play.fight.level


def _miss(play: Play) -> float:
    fight, hp = play.fight, play.thrower.hp
    splash = play.monster.has.get("splash", 0) * (len(play.state.heroes) - 1)
    return min(fight.damage, hp) + splash + _SCAR * (0 < hp <= fight.damage)


def _prospect_worth(play: Play, die: str, weapons: tuple[str, ...]) -> float:
    damage, hit = _prospect(play, die, weapons)
    value = damage * _point(play) - (1 - hit) * _miss(play)
    for weapon in weapons:
        value += hit * worth.usual_worth(play.catalog.items[weapon].effects)
    return value


def aim(play: Play) -> str:
    dice = pickable_dice(play)
    die = dice[0]
    if len(dice) > 1:
        hero, weak = play.thrower, play.monster.weak
        runes = worth.rune_worth(play.catalog, hero.card)
        die = max(dice, key=lambda d: (d in weak, runes[d] if d in hero.skills else 0))
    choices = weapon_choices(play)
    if len(choices) == 1:
        return f"aim {die}"
    weapons = max(choices, key=lambda chosen: _prospect_worth(play, die, chosen))
    return " ".join(["aim", die, *weapon_words(play, weapons)])


class _Moment:
    """A throw that has landed, and what each effect would add to it."""

    def __init__(self, play: Play) -> None:
        self._play, self._point = play, _point(play)
        self._dealt = read(play, play.throw).damage
        self.kills = self._dealt >= play.fight.hp
        self._as_it_is = self._outcome(play.throw, self._dealt, 0)

    def gain(self, effects: Effects, seat: int) -> float:
        play, dealt = self._play, self._dealt
        throw, struck, other = play.throw, 0, 0.0
        for effect in effects:
            if effect.word in ON_THROW:
                throw = replace(throw) if throw is play.throw else throw
                on_throw(throw, effect.word, effect.n)
            elif effect.word == "strike":
                struck += effect.n
            else:
                other += self._side_effect(effect, seat)
        if throw.reroll:
            return other + _prospect_worth(play, throw.die, throw.weapons) - self._as_it_is
        if throw is not play.throw:
            dealt = read(play, throw).damage
        return other + self._outcome(throw, dealt, struck) - self._as_it_is

    def _outcome(self, throw: Throw, dealt: int, struck: int) -> float:
        hp = self._play.fight.hp
        value = min(dealt + struck, hp) * self._point + worth.SOUL * throw.recover
        if dealt + struck >= hp:
            # The last point of damage saves a whole throw.
            return value + worth.SOUL
        return value if dealt or throw.guard else value - _miss(self._play)

    def _side_effect(self, effect: Ability, seat: int) -> float:
        play, n = self._play, effect.n
        throws = max(0, play.fight.hp - self._dealt) / _TYPICAL_THROW
        match effect.word:
            case "mark" | "poison":
                return n * throws * self._point * 0.7
            case "weaken":
                return min(n, play.fight.damage) * throws * 0.3
            case "unbind":
                return play.catalog.difficulty(conditions(play)) * throws * 0.3
            case "heal":
                hero = play.state.heroes[seat]
                return min(n, hero.max_hp - hero.hp)
            case "aid":
                return min(n, worth.missing_hp(play, n))
            case "heal_all":
                return worth.missing_hp(play, n)
            case "gold" if play.fight.boss:
                return 0
        return worth.usual_worth((effect,))


def use_magic(play: Play) -> str:
    moment, state = _Moment(play), play.state
    # What is kept for later loses its worth as the last fight comes.
    thrift = 0.1 if play.fight.boss and state.bosses == 1 else 1.0
    if skills := play.throw.skills:
        active = play.catalog.heroes[play.thrower.card].active
        gain, colour = max((moment.gain(active[c], play.fight.thrower), c) for c in skills)
        xp = decline_xp(play) * worth.XP * bool(play.catalog.spells)
        return f"skill {colour}" if gain > xp else "decline"
    best, answer = 0.0, "pass"
    if moment.kills:
        return answer
    for line, effects, seat, price in _magic(play):
        if (gain := moment.gain(effects, seat) - thrift * price) > best:
            best, answer = gain, line
    return answer


def _magic(play: Play) -> Iterator[tuple[str, Effects, int, float]]:
    """Each potion and spell that could be used now, with what it would be worth later."""
    catalog = play.catalog
    for seat, hero in enumerate(play.state.heroes):
        for item in hero.gear if hero.hp else ():
            card = catalog.items[item.card]
            if card.kind == "potion" and not card.healing:
                later = 1.5 * worth.usual_worth(card.effects)
                yield f"drink {seat + 1} {handle(item.card)}", card.effects, seat, later
    for id in fight_spells(play):
        spell = catalog.spells[id]
        yield f"cast {handle(id)}", spell.effects, play.fight.thrower, 0.9 * spell.cost


def first_aid(play: Play) -> str | None:
    """A healing potion, for a hero whom one more blow would fell."""
    danger = play.fight.damage + 1
    for seat, hero in enumerate(play.state.heroes):
        if 0 < hero.hp <= danger and hero.hp < hero.max_hp:
            for item in hero.gear:
                if play.catalog.items[item.card].healing:
                    return f"drink {seat + 1} {handle(item.card)}"
    return None


def more_dice(play: Play) -> str:
    fight, souls = play.fight, play.state.chest.souls
    if fight.boss:
        return "soul"
    hp = {seat: play.state.heroes[seat].hp for seat in play.conscious()}
    total = sacrifice_total(play)
    if total >= sum(hp.values()):
        return "soul" if souls else "sacrifice"
    shares, cost = dict.fromkeys(hp, 0), 0.0
    for _ in range(total):
        seat = max(hp, key=hp.__getitem__)
        hp[seat] -= 1
        shares[seat] += 1
        cost += 0.6 if hp[seat] > fight.damage else 1.5 if hp[seat] else _SCAR
    if souls and min(3, 0.7 + fight.hp / _TYPICAL_THROW) * worth.SOUL < cost:
        return "soul"
    return spell_sacrifice({seat: n for seat, n in shares.items() if n})
