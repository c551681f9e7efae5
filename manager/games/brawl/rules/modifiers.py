"""What the rules that hold come to, for one seat in this fight. Sums and bots read only these."""

from dataclasses import dataclass
from functools import lru_cache

from manager.abilities.running import Modifier, frames, hold
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import MONSTER, ROOM

# Each part of a sum, with the id of the ability behind it.
Parts = tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True, eq=False)
class Modifiers:
    """Equal ones are nearly always one object, which makes them quick to look up by."""

    conditions: tuple[str, ...]
    banned: frozenset[str]
    # Each colour that is worth double, and why.
    favoured: dict[str, str]
    void: frozenset[str]
    bonus: Parts
    toughness: Parts
    cap: Parts
    block: Parts
    # What the monster's damage gains.
    damage: int
    # What the seat's hero may not do and what the monster may not, and why.
    forbidden: dict[str, str]
    monster_may_not: dict[str, str]


@lru_cache(maxsize=1024)
def _summed(found: tuple[Modifier, ...]) -> Modifiers:
    def parts(name: str, on_monster: bool) -> Parts:
        own = (m for m in found if m.name == name and (m.piece == MONSTER) == on_monster)
        return tuple((m.ability, m.value) for m in own if m.value)

    def values(name: str, on_monster: bool = True) -> dict[str, str]:
        own = (m for m in found if m.name == name and (m.piece == MONSTER) == on_monster)
        return {m.value: m.ability for m in own}

    caps = sorted(((m.ability, m.value) for m in found if m.name == "cap"), key=lambda cap: cap[1])
    return Modifiers(
        tuple(m.value for m in found if m.name == "require"),
        frozenset(values("ban")),
        values("favour"),
        frozenset(values("void")),
        parts("bonus", False) + parts("damage", False),
        parts("toughness", True) + parts("block", True),
        tuple(caps[:1]),
        parts("block", False) + parts("toughness", False),
        sum(n for _, n in parts("damage", True) + parts("bonus", True)),
        values("forbid", False),
        values("forbid"),
    )


def _of(play: Play, seat: int, holders: list[int]) -> Modifiers:
    own = []
    for piece in holders:
        for program, frame in frames(play, piece, "always"):
            for each in hold(play, frame, program):
                if each.piece == MONSTER:
                    own.append(each)
                elif each.piece == seat + 1:
                    # The seat is left out, so that seats with the same modifiers share them.
                    own.append(Modifier(1, *each[1:]))
    return _summed(tuple(own))


def all_modifiers(play: Play, seat: int) -> Modifiers:
    return _of(play, seat, [MONSTER, ROOM, *(each + 1 for each in play.conscious())])


def modifiers(play: Play, seat: int | None = None) -> Modifiers:
    """The thrower's, unless a seat is given. Of built-in words, only a monster's bear on throws."""
    fight, catalog = play.state.fight, play.catalog
    if catalog.has_auras or fight is None:
        return all_modifiers(play, seat if seat is not None else fight.thrower if fight else 0)
    steady: Modifiers | None = catalog.steady.get(fight.monster)
    if steady is None:
        steady = catalog.steady[fight.monster] = _of(play, play.living()[0], [MONSTER])
    return steady
