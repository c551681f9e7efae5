"""The bot's rules of thumb between throws. Everything is priced in the party's HP."""

from collections.abc import Mapping
from functools import lru_cache

from cards.games.brawl import MERCHANT
from manager.games.brawl.catalog import Catalog, Effects
from manager.games.brawl.rules.play import Play

GOLD = 1.6
SOUL = 3.4
XP = 0.3
# Of one point of damage to an ordinary monster.
DAMAGE = 1.2
_FIGHT = 6.0
_THROWS_A_FLOOR = 14
_THROWS_AT_A_BOSS = 10

# What a word is usually worth: for each point of its number, or whole if it has none.
USUAL = {
    **dict.fromkeys(("strike", "surprise"), DAMAGE),
    **dict.fromkeys(("mark", "poison"), 2 * DAMAGE),
    **dict.fromkeys(("gold", "loot"), GOLD),
    **dict.fromkeys(("xp", "study"), XP),
    **dict.fromkeys(("heal", "nap", "aid"), 0.7),
    **dict.fromkeys(("heal_all", "feast"), 2.2),
    **dict.fromkeys(("guard", "pierce", "scout", "repair", "weaken", "unbind"), 0.7),
    "boost": 0.9 * DAMAGE,
    "lucky": 0.7 * DAMAGE,
    "double": 3 * DAMAGE,
    "reroll": 3 * DAMAGE,
    "recover": SOUL,
    "soul": SOUL,
    "strain": -1.0,
}


@lru_cache(maxsize=512)
def usual_worth(effects: Effects) -> float:
    return sum(USUAL.get(effect.word, 0) * (effect.n or 1) for effect in effects)


@lru_cache(maxsize=256)
def rune_worth(catalog: Catalog, hero: str) -> Mapping[str, float]:
    return {colour: usual_worth(skill) for colour, skill in catalog.heroes[hero].active.items()}


def skill_worth(catalog: Catalog, hero: str, colour: str) -> float:
    card = catalog.heroes[hero]
    # A passive skill acts in every fight, and an active one in about one of four.
    passive = tuple(effect for own, effect in card.passives if own == colour)
    return usual_worth(card.active[colour]) + 4 * usual_worth(passive)


def missing_hp(play: Play, most: int) -> int:
    """What healing every conscious hero by `most` would give."""
    total = 0
    for hero in play.state.heroes:
        if hero.hp:
            missing = hero.max_hp - hero.hp
            total += missing if missing < most else most
    return total


def throws_left(play: Play) -> float:
    """For each hero, after this floor."""
    floors = max(0, play.rules["floors"] - play.state.floor)
    throws = floors * _THROWS_A_FLOOR + play.state.bosses * _THROWS_AT_A_BOSS
    return throws / len(play.living())


def _plain_throw(catalog: Catalog, aim: float, difficulty: float, bonus: int) -> float:
    odds, clean = catalog.model.odds(aim, difficulty), catalog.model.clean_chance(difficulty)
    scoring = catalog.target.worth
    damage = sum(odds[zone] * (value + bonus) for zone, value in scoring.items())
    return clean * (DAMAGE * damage + 2.5 * sum(odds[zone] for zone in scoring))


@lru_cache(maxsize=2048)
def item_worth(catalog: Catalog, card: str, aim: float, throws: float, durability: int) -> float:
    """To a player of this skill level, over this many throws."""
    item = catalog.items[card]
    if item.kind == "weapon":
        difficulty = catalog.difficulty(filter(None, [item.condition]))
        armed = _plain_throw(catalog, aim, difficulty, item.bonus)
        gain = armed - _plain_throw(catalog, aim, 0, 0) + 0.6 * usual_worth(item.effects)
        return max(0, gain) * throws
    if item.kind == "armor":
        return min(item.block, 3) * min(durability, 0.4 * throws)
    return usual_worth(item.effects)


def ways_worth(play: Play, card: str, side: str) -> Mapping[str, float]:
    """Of the best way to the merchant, from each room of a map."""
    return _ways_worth(play.catalog, card, side, missing_hp(play, 99))


@lru_cache(maxsize=512)
def _ways_worth(catalog: Catalog, card: str, side: str, wounds: int) -> Mapping[str, float]:
    by_name = {room.name: room for room in catalog.rooms(card, side)}
    found = {MERCHANT: 0.0}

    def onward(name: str) -> float:
        if name not in found and (room := by_name.get(name)):
            found[name] = 0  # a loop ends here
            worth = GOLD * room.gold - _FIGHT + SOUL * bool(room.die)
            if room.condition:
                worth -= catalog.difficulty([catalog.named("condition", room.condition)])
            if room.type == "fountain":
                worth += wounds + _FIGHT / 2
            found[name] = worth + max(map(onward, room.exits), default=0)
        return found.get(name, 0)

    return {name: onward(name) for name in by_name}
