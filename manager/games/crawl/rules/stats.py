"""A piece's stats as the rules that hold leave them (A12). Routes and sums read only these."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from manager.abilities.rulebook import Held
from manager.abilities.running import Modifier, hold, status_frames
from manager.games.crawl.board.squares import At, distance
from manager.games.crawl.catalog import Catalog, MonsterCard
from manager.games.crawl.rules.state import HERO, Hero, Monster, State, square_piece

MOST_STEPS = 9
MOST_DICE = 6
Changes = tuple[tuple[str, int | str], ...]


@dataclass(frozen=True, slots=True, eq=False)
class Stats:
    """Equal stats are nearly always one object, which makes them quick to look up by."""

    changes: Changes
    skill: int
    damage: int
    armor: int
    range: int
    steps: int
    dice: int
    regeneration: int
    resistance: int
    allowed: frozenset[object]
    forbidden: frozenset[object]
    flying: bool
    flees: bool


@lru_cache(maxsize=4096)
def stats_from(skill: int, damage: int, armor: int, reach: int, changes: Changes = ()) -> Stats:
    def total(stat: str, plain: int = 0, least: int = 0) -> int:
        return max(
            least, plain + sum(n for name, n in changes if name == stat and isinstance(n, int))
        )

    allowed, forbidden = (
        frozenset(v for name, v in changes if name == way) for way in ("allow", "forbid")
    )
    return Stats(
        changes,
        total("skill", skill),
        total("damage", damage),
        total("armor", armor),
        1 if "see" in forbidden else total("range", reach, 1),
        0 if "move" in forbidden else min(total("steps", 1), MOST_STEPS),
        min(total("dice", 1, 1), MOST_DICE),
        0 if "heal" in forbidden else total("regeneration"),
        total("resistance"),
        allowed,
        forbidden,
        "fly" in allowed,
        "flee" in allowed,
    )


def card_stats(catalog: Catalog, card: MonsterCard, hp: int) -> Stats:
    """Of a monster that nothing else acts on."""
    found: Stats | None = card.stats.get(hp)
    if found is None:
        alone = State(catalog, monsters=[Monster(1, card, (0, 0), hp)])
        changes = tuple((each.name, each.value) for each in _held(alone, 1, card.steady))
        found = card.stats[hp] = stats_from(
            card.skill, card.damage, card.armor, card.range, changes
        )
    return found


def monster_stats(state: State, monster: Monster) -> Stats:
    card = monster.card
    own: Stats = card.stats.get(monster.hp) or card_stats(state.catalog, card, monster.hp)
    if state.catalog.has_auras and (changes := _changes(state, monster.number)):
        return stats_from(card.skill, card.damage, card.armor, card.range, own.changes + changes)
    return own


def hero_stats(state: State) -> Stats:
    hero, catalog = state.hero, state.catalog
    if catalog.has_auras:
        return stats_from(hero.skill, hero.damage, hero.armor, hero.range, _changes(state, HERO))
    last: Stats | None = catalog.last_stats
    if (
        last is None
        or last.skill != hero.skill
        or last.damage != hero.damage
        or last.armor != hero.armor
        or last.range != hero.range
    ):
        last = catalog.last_stats = stats_from(hero.skill, hero.damage, hero.armor, hero.range, ())
    return last


def stats_of(state: State, piece: Hero | Monster) -> Stats:
    return hero_stats(state) if isinstance(piece, Hero) else monster_stats(state, piece)


def _held(state: State, piece: int, rules: Iterable[Held]) -> list[Modifier]:
    return [m for held in rules if held.program for m in hold(state, held.by(piece), held.program)]


def modifiers(state: State) -> list[Modifier]:
    """Of every rule that holds, but for the monsters' steady ones."""
    catalog, hero, found = state.catalog, state.hero, []
    if rules := catalog.held_by_hero(hero.card, hero.items, hero.abilities).get("always"):
        found += _held(state, HERO, rules)
    for monster in state.monsters:
        if monster.card.auras:
            found += _held(state, monster.number, monster.card.auras)
    for symbol, holding in catalog.terrain_holding.items():
        for at in state.board.find(symbol) if "always" in holding else ():
            found += _held(state, square_piece(at), holding["always"])
    for piece in state.abilities.tokens:
        if piece < 0 or state.standing(piece):
            for program, frame in status_frames(state, piece, "always"):
                found += hold(state, frame, program)
    return found


def _changes(state: State, piece: int) -> Changes:
    return tuple([(each.name, each.value) for each in modifiers(state) if each.piece == piece])


def in_line(stats: Stats, start: At, to: At) -> bool:
    return "diagonal" not in stats.forbidden or start[0] == to[0] or start[1] == to[1]


def in_position(state: State, stats: Stats, start: At, to: At) -> bool:
    """Whether it is placed to attack that square."""
    return in_line(stats, start, to) and state.in_reach(start, to, stats.range)


def can_attack(state: State, stats: Stats, start: At, to: At) -> bool:
    if not stats.forbidden:
        return state.in_reach(start, to, stats.range)
    return "attack" not in stats.forbidden and in_position(state, stats, start, to)


def can_see(state: State, stats: Stats, start: At, to: At) -> bool:
    return state.in_reach(start, to, 1 if "see" in stats.forbidden else distance(start, to))
