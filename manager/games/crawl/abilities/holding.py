"""The effects that hold (A12). `stats.py` adds them up."""

from collections.abc import Sequence

from manager.abilities.running import Modifier
from manager.abilities.worth import Case, Subject
from manager.engine.agenda import Frame
from manager.games.crawl.catalog import BEHAVIOURS
from manager.games.crawl.rules.state import State

# In HP for each round of a fight: of a point to a monster, and to the hero.
POINTS = {
    "skill": (0.3, 0.25),
    "damage": (0.45, 0.4),
    "armor": (0.35, 0.45),
    "range": (0.1, 0.15),
    "steps": (0.05, 0.05),
    "dice": (0.3, 0.4),
    "regeneration": (0.3, 0),
    "resistance": (0.02, 0.05),
}
_DEEDS = {
    "move": (0.1, 0.1),
    "attack": (0.8, 0.9),
    "cast": (0, 0.1),
    "heal": (0.05, 0.2),
    "see": (0.2, 0.1),
    "diagonal": (0.05, 0.03),
    "push": (-0.02, -0.02),
}
_WAYS = {"fly": 0.03, "flee": -0.05, "keep_distance": 0.2, "hunt": 0.05, "pierce": 0.3}


def worth_of_points(case: Case, who: Subject, stat: str, n: float) -> float:
    return who.side * POINTS[stat][who.side > 0] * max(-4, min(n, 4))


@BEHAVIOURS.effect("add", worth_of_points)
def _add(state: State, frame: Frame, who: Sequence[int], stat: str, n: int | str) -> list[Modifier]:
    return [Modifier(piece, stat, n, frame.ability) for piece in who]


@BEHAVIOURS.effect("base", lambda case, stat, n: worth_of_points(case, case.holder, stat, n))
def _base(state: State, frame: Frame, stat: str, n: int) -> list[Modifier]:
    return _add(state, frame, [frame.holder], stat, n)


@BEHAVIOURS.effect("forbid", lambda case, who, deed: -who.side * _DEEDS[deed][who.side > 0])
def _forbid(state: State, frame: Frame, who: Sequence[int], deed: str) -> list[Modifier]:
    return _add(state, frame, who, "forbid", deed)


@BEHAVIOURS.effect("allow", lambda case, who, way: who.side * _WAYS[way])
def _allow(state: State, frame: Frame, who: Sequence[int], way: str) -> list[Modifier]:
    return _add(state, frame, who, "allow", way)
