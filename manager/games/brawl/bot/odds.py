"""What the bot expects of a throw before it is made."""

from functools import lru_cache

from manager.games.brawl.abilities.prices import SCAR
from manager.games.brawl.bot import worth
from manager.games.brawl.catalog import Catalog
from manager.games.brawl.rules.damage import conditions, miss_damage, read
from manager.games.brawl.rules.modifiers import Modifiers, modifiers
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import Fight, Throw

# Against the final boss, nothing is worth saving but dice.
_BOSS_DAMAGE = 2.0
_MOST_KEPT = 5_000


def point_worth(fight: Fight) -> float:
    """What a point of damage to this monster is worth."""
    return _BOSS_DAMAGE if fight.boss else 0.4 + 0.25 * fight.level


def miss_cost(play: Play) -> float:
    fight, heroes = play.fight, play.state.heroes
    hp = heroes[fight.thrower].hp
    damage, rules = miss_damage(play), -worth.reaction(play.catalog, fight.monster, "missed")
    return damage + rules if hp > damage else hp + rules + SCAR * (hp > 0)


def throw_worth(play: Play, die: str, weapons: tuple[str, ...]) -> float:
    catalog, fight = play.catalog, play.fight
    table, items = _damage_table(play, die, weapons), catalog.items
    aim = play.state.heroes[fight.thrower].aim
    difficulty = catalog.difficulty(conditions(play, weapons))
    damage, hit = _expected(table, aim, difficulty, min(fight.hp, table.most))
    value = damage * point_worth(fight) - (1 - hit) * miss_cost(play)
    for weapon in weapons:
        if effects := items[weapon].effects:
            value += hit * worth.usual_worth(catalog, effects)
    return value + hit * worth.reaction(catalog, fight.monster, "hit")


class _DamageTable:
    """The damage of each zone that does any."""

    def __init__(self, catalog: Catalog, rows: tuple[tuple[str, int], ...]) -> None:
        self.model, self.rows = catalog.model, rows
        self.most = max((dealt for _, dealt in rows), default=0)


# Most monsters take the same damage from a throw, and so share what is expected of it.
_shared_table = lru_cache(maxsize=256)(_DamageTable)


@lru_cache(maxsize=8)
def _tables(catalog: Catalog) -> dict[tuple[Modifiers, bool, int, int], _DamageTable]:
    return {}


def _damage_table(play: Play, die: str, weapons: tuple[str, ...]) -> _DamageTable:
    catalog, fight = play.catalog, play.fight
    bonus = 0
    for weapon in weapons:
        bonus += catalog.items[weapon].bonus
    tables = _tables(catalog)
    mods = modifiers(play)
    key = (mods, die in mods.favoured, bonus, fight.mark)
    table = tables.get(key)
    if table is None:
        if len(tables) > _MOST_KEPT:
            tables.clear()
        throws = (Throw(die, zone, weapons=weapons) for zone in catalog.target.worth)
        rows = tuple((t.zone, dealt) for t in throws if (dealt := read(play, t).damage))
        table = tables[key] = _shared_table(catalog, rows)
    return table


@lru_cache(maxsize=4096)
def _expected(table: _DamageTable, aim: float, difficulty: float, hp: int) -> tuple[float, float]:
    """The damage to a monster with this much HP, and the chance of a hit."""
    odds = table.model.odds(aim, difficulty)
    damage, hit = 0.0, 0.0
    for zone, dealt in table.rows:
        hit += odds[zone]
        damage += odds[zone] * min(dealt, hp)
    clean = table.model.clean_chance(difficulty)
    return clean * damage, clean * hit
