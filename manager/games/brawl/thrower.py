"""The thrower model: where an aimed die lands. On-screen throws and the simulator share it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from cards.games.brawl import BULLSEYE, Target
from cards.model import Plain
from manager.engine import Dice

AVERAGE_SKILL = 5
_LEVELS_TO_HALVE = 4
_HAZARD_SAMPLES = 40

# Where a die stops, whether it bounced, and whether its conditions were met.
Landing = tuple[float, float, bool, bool]


@dataclass(frozen=True)
class ThrowerModel:
    """A round normal scatter about the aim. `difficulty` is the sum over a throw's conditions.

    The numbers are the set's settings of the same names, as fractions.
    """

    target: Target
    scatter: float
    condition_scatter: float
    condition_fumbles: float
    no_bounce: float

    @classmethod
    def of(cls, rules: Mapping[str, Plain]) -> "ThrowerModel":
        names = ("scatter", "condition_scatter", "condition_fumbles", "no_bounce")
        return cls(Target.of(rules), *(float(rules[name]) / 100 for name in names))

    def spread(self, skill: float, difficulty: float) -> float:
        """The standard deviation along each axis, in millimetres."""
        clumsiness = math.pow(2.0, (AVERAGE_SKILL - skill) / _LEVELS_TO_HALVE)
        hindrance = 1 + self.condition_scatter * difficulty
        return self.target.radius * self.scatter * clumsiness * hindrance

    def fumble_chance(self, difficulty: float) -> float:
        return 1 - math.pow(1 - self.condition_fumbles, difficulty)

    def clean_chance(self, difficulty: float) -> float:
        """The chance of a bounce with every condition met."""
        return (1 - self.no_bounce) * (1 - self.fumble_chance(difficulty))

    def odds(self, skill: float, difficulty: float) -> Mapping[str, float]:
        """Each zone's chance, for a throw aimed at the centre."""
        return _odds(self.target, self.spread(skill, difficulty))

    def land(
        self, dice: Dice, skill: float, difficulty: float, aim: tuple[float, float] = (0, 0)
    ) -> Landing:
        distance = self.spread(skill, difficulty) * math.sqrt(-2 * math.log(1 - dice.fraction()))
        angle = math.tau * dice.fraction()
        x, y = aim[0] + distance * math.cos(angle), aim[1] + distance * math.sin(angle)
        bounced = dice.fraction() >= self.no_bounce
        return x, y, bounced, dice.fraction() >= self.fumble_chance(difficulty)


class Zones:
    """`Target.zone_at`, quickly: away from the hazards and the lines, only distance counts."""

    def __init__(self, target: Target) -> None:
        self._target, bare = target, replace(target, bones=0, holes=0)
        self._boxes = [(x, y, radius) for _, x, y, radius in target.hazards]
        zones = [bare.zone_at(distance, 0) for distance in range(math.ceil(target.radius) + 3)]
        # For each millimetre outwards. Empty where a line runs through it.
        self._bands = [inner if inner == outer else "" for inner, outer in pairwise(zones)]

    def at(self, x: float, y: float) -> str:
        for across, down, radius in self._boxes:
            if abs(x - across) <= radius and abs(y - down) <= radius:
                return self._target.zone_at(x, y)
        band = min(int(math.sqrt(x * x + y * y)), len(self._bands) - 1)
        return self._bands[band] or self._target.zone_at(x, y)


@lru_cache(maxsize=512)
def _odds(target: Target, spread: float) -> Mapping[str, float]:
    def beyond(distance: float) -> float:
        return math.exp(-((distance / spread) ** 2) / 2)

    odds = dict.fromkeys(target.zones, 0.0)
    odds[BULLSEYE], odds["off"] = 1 - beyond(target.bullseye_radius), beyond(target.radius)
    for ring in range(1, len(target.values) + 1):
        odds[str(ring)] = beyond(target.outer_radius(ring + 1)) - beyond(target.outer_radius(ring))
    for zone, ring_zone, distance, area in _hazard_samples(target):
        share = min(odds[ring_zone], area * beyond(distance) / (math.tau * spread**2))
        odds[ring_zone] -= share
        odds[zone] += share
    return odds


@lru_cache(maxsize=16)
def _hazard_samples(target: Target) -> list[tuple[str, str, float, float]]:
    """Equal patches of each hazard, in a sunflower's spiral, with the ring that each covers."""
    samples = []
    for zone, x, y, radius in target.hazards:
        for index in range(_HAZARD_SAMPLES):
            out, angle = radius * math.sqrt((index + 0.5) / _HAZARD_SAMPLES), index * 2.39996
            distance = math.hypot(x + out * math.cos(angle), y + out * math.sin(angle))
            area = math.pi * radius**2 / _HAZARD_SAMPLES
            samples.append((zone, target.ring_at(distance), distance, area))
    return samples
