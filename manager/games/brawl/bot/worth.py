"""The bot's rules of thumb between throws. Everything is priced in the party's HP."""

from collections.abc import Mapping
from functools import lru_cache

from cards.games.brawl import COLOURS, MERCHANT
from manager.abilities.rulebook import Held
from manager.abilities.worth import USUAL_ROUNDS, Appraiser, Subject, real_tokens
from manager.games.brawl.abilities.prices import DAMAGE, GOLD, SOUL, TYPICAL_THROW
from manager.games.brawl.abilities.readings import piece_of
from manager.games.brawl.catalog import Catalog, Effects, ItemCard
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import MONSTER

_FIGHT = 6.0
# The usual share of throws.
_MISSES = 0.35
_THROWS_A_FLOOR = 14
_THROWS_AT_A_BOSS = 10

_FIGHTS_A_FLOOR = 4
_WORTHS_KEPT = 40


@lru_cache(maxsize=8)
def appraiser(catalog: Catalog) -> Appraiser:
    return Appraiser(catalog.book, {1: Subject(1, 7, 6), -1: Subject(-1, 9, 3, DAMAGE)})


@lru_cache(maxsize=1024)
def usual_worth(catalog: Catalog, effects: Effects) -> float:
    """Of using a card or a skill once."""
    return appraiser(catalog).once(effects, 1)


def _worth_a_fight(catalog: Catalog, rules: tuple[Held, ...]) -> float:
    """Of rules that need no rune."""
    rounds = USUAL_ROUNDS * _FIGHTS_A_FLOOR
    return appraiser(catalog).over(rules, 1, rounds, _FIGHTS_A_FLOOR) / _FIGHTS_A_FLOOR


@lru_cache(maxsize=256)
def rune_worth(catalog: Catalog, hero: str) -> Mapping[str, float]:
    return {c: usual_worth(catalog, skill) for c, skill in catalog.heroes[hero].active.items()}


def skill_worth(catalog: Catalog, hero: str, colour: str) -> float:
    card = catalog.heroes[hero]
    # A passive skill acts in every fight, and an active one in about one of four.
    return usual_worth(catalog, card.active[colour]) + 4 * _worth_a_fight(
        catalog, card.passive[colour]
    )


@lru_cache(maxsize=256)
def hero_worth(catalog: Catalog, hero: str) -> float:
    card = catalog.heroes[hero]
    skills = sum([skill_worth(catalog, hero, colour) for colour in card.active])
    return card.max_hp + skills + sum([min(slots, 2) for slots in card.slots.values()])


@lru_cache(maxsize=256)
def fight_cost(catalog: Catalog, monster: str, heroes: int) -> float:
    """The HP that a party may expect to lose to misses, to sacrifices and to its rules."""
    card = catalog.monsters[monster]
    throws = card.max_hp / TYPICAL_THROW
    sacrifices = int(throws / len(COLOURS)) * card.level * heroes
    return (
        throws * _MISSES * card.damage
        + sacrifices
        - appraiser(catalog).over(card.rules, -1, throws)
    )


def reaction(catalog: Catalog, monster: str, head: str) -> float:
    """What the monster's rules make of a `hit`, or of a throw `missed`. Below 0 it is a cost."""
    return _reaction(catalog, monster, head) if head in catalog.monsters[monster].holding else 0.0


@lru_cache(maxsize=1024)
def _reaction(catalog: Catalog, monster: str, head: str) -> float:
    return appraiser(catalog).once(catalog.monsters[monster].holding.get(head, ()), -1)


def subject(play: Play, piece: int, weight: float) -> Subject:
    """`weight` is what a point of damage to the monster is worth."""
    found = piece_of(play, piece)
    if found is None or found.hp <= 0:
        return Subject(0)
    tokens = real_tokens(play, piece) if play.catalog.has_chains else _NO_STATUSES
    side = -1 if piece == MONSTER else 1
    return Subject(side, found.hp, found.max_hp - found.hp, weight if side < 0 else 1, 1, tokens)


_NO_STATUSES = {"": 0}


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


def item_worth(catalog: Catalog, card: str, aim: float, throws: float, durability: int) -> float:
    """To a player of this skill level, over this many throws."""
    item = catalog.items[card]
    for at_aim, over_throws, at_durability, known in item.worths:
        if at_aim == aim and over_throws == throws and at_durability == durability:
            return known
    found = _item_worth(catalog, item, aim, throws, durability)
    item.worths[:] = [(aim, throws, durability, found), *item.worths[:_WORTHS_KEPT]]
    return found


def _item_worth(
    catalog: Catalog, item: ItemCard, aim: float, throws: float, durability: int
) -> float:
    # A hero throws about once in each fight.
    held = _worth_a_fight(catalog, item.passive) * throws if item.passive else 0
    if item.kind == "weapon":
        difficulty = catalog.difficulty(filter(None, [item.condition]))
        armed = _plain_throw(catalog, aim, difficulty, item.bonus)
        gain = armed - _plain_throw(catalog, aim, 0, 0) + 0.6 * usual_worth(catalog, item.effects)
        return max(0, max(0, gain) * throws + held)
    if item.kind == "armor":
        return min(item.block, 3) * min(durability, 0.4 * throws) + held
    return usual_worth(catalog, item.effects)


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
                condition = catalog.named("condition", room.condition)
                worth -= catalog.difficulty([condition])
                worth += appraiser(catalog).over(
                    catalog.room_rules.get(condition, ()), -1, USUAL_ROUNDS
                )
            if room.type == "fountain":
                worth += wounds + _FIGHT / 2
            found[name] = worth + max(map(onward, room.exits), default=0)
        return found.get(name, 0)

    return {name: onward(name) for name in by_name}
