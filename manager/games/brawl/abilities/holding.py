"""The effects that hold. `modifiers.py` adds them up. Each worth is for one round."""

from collections.abc import Callable, Sequence

from cards.abilities import Role
from manager.abilities.running import Modifier
from manager.abilities.worth import Case, Subject
from manager.engine.agenda import Frame
from manager.games.brawl.catalog import BEHAVIOURS
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import MONSTER

# To the monster, and to one hero.
_POINTS = {
    "damage": (0.35, 0.25),
    "bonus": (0.35, 0.25),
    "toughness": (0.9, 0.07),
    "block": (0.9, 0.07),
}
_DEEDS = {
    "attack": (0.7, 0),
    "ambush": (0.175, 0),
    "skills": (0, 0.2),
    "weapons": (0, 0.2),
    "armor": (0, 0.06),
    "potions": (0, 0.05),
    "heal": (0.1, 0.1),
    "soul_kill": (0, 0.01),
}


def _worth_of_points(case: Case, who: Subject, stat: str, n: float) -> float:
    return who.side * _POINTS[stat][who.side > 0] * max(-5, min(n, 5))


@BEHAVIOURS.effect("add", _worth_of_points)
def _add(play: Play, frame: Frame, who: Sequence[int], stat: str, n: int | str) -> list[Modifier]:
    return [Modifier(piece, stat, n, frame.ability) for piece in who]


@BEHAVIOURS.effect("forbid", lambda case, who, deed: -who.side * _DEEDS[deed][who.side > 0])
def _forbid(play: Play, frame: Frame, who: Sequence[int], deed: str) -> list[Modifier]:
    return _add(play, frame, who, "forbid", deed)


def _on_the_fight(
    name: str, values: Callable[..., Sequence[object]]
) -> Callable[..., list[Modifier]]:
    return lambda play, frame, n: [
        Modifier(MONSTER, name, v, frame.ability) for v in values(play, n)
    ]


def _condition(play: Play, typed: str) -> list[str]:
    known = typed in play.catalog.difficulties
    return [typed if known else play.catalog.named("condition", typed)] if typed else []


for _block, _name, _worth, _values in (
    ("require", "require", -0.6, _condition),
    ("ban", "ban", -0.8, lambda play, colour: [colour]),
    ("favour", "favour", 0.7, lambda play, colour: [colour]),
    ("void", "void", -0.7, lambda play, n: [str(n)]),
    ("shrink", "void", lambda case, n: -0.7 * min(n, 5), lambda play, n: [*"123456789"[:n]]),
    ("cap", "cap", lambda case, n: -0.5 * max(0, 5 - n), lambda play, n: [n]),
):
    BEHAVIOURS.add(Role.EFFECT, _block, _worth, _on_the_fight(_name, _values))
