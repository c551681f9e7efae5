"""The target's geometry (B10). Points are millimetres from its centre, with y downwards."""

import math
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cards.messages import InputError, Message, msg
from cards.model import Plain, Text, Whole

BULLSEYE = "bullseye"
MAX_RINGS = 9


def zone_label(zone: str) -> Message:
    named = {
        BULLSEYE: msg("bullseye"),
        "off": msg("off the target"),
        "bone": msg("a bone"),
        "hole": msg("a hole"),
    }
    return named.get(zone) or msg("ring {n}", n=zone)


@dataclass(frozen=True)
class RingValues(Text):
    """What each ring is worth, from the outermost in."""

    translatable: bool = False

    def clean(self, raw: object) -> str:
        typed = re.findall(r"[^\s,;、]+", unicodedata.normalize("NFKC", super().clean(raw)))
        if not 1 <= len(typed) <= MAX_RINGS:
            raise InputError(msg("Give a value for each of 1 to {limit} rings.", limit=MAX_RINGS))
        return ", ".join(str(Whole().clean(value)) for value in typed)

    @property
    def blank(self) -> str:
        return "1, 2, 3, 4, 5"


class Hazard(NamedTuple):
    """A round patch on which a die misses."""

    zone: str
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class Target:
    """Rings are equally wide, and numbered from 1 at the rim. A zone is named as in a throw."""

    radius: float
    bullseye_radius: float
    values: tuple[int, ...]
    bullseye_value: int
    bones: int
    holes: int
    die_size: float

    @classmethod
    def of(cls, rules: Mapping[str, Plain]) -> "Target":
        radius = float(rules["target_diameter"]) / 2
        return cls(
            radius,
            radius * float(rules["bullseye_size"]) / 100,
            tuple(map(int, str(rules["rings"] or RingValues().blank).split(","))),
            int(rules["bullseye_value"]),
            int(rules["bones"]),
            int(rules["holes"]),
            float(rules["die_size"]),
        )

    @cached_property
    def ring_width(self) -> float:
        return (self.radius - self.bullseye_radius) / len(self.values)

    def outer_radius(self, ring: int) -> float:
        return self.radius - (ring - 1) * self.ring_width

    @cached_property
    def worth(self) -> Mapping[str, int]:
        """Each scoring zone's value."""
        rings = {str(ring): value for ring, value in enumerate(self.values, 1)}
        return {**rings, BULLSEYE: self.bullseye_value}

    @cached_property
    def zones(self) -> tuple[str, ...]:
        return (*self.worth, "off", *dict.fromkeys(hazard.zone for hazard in self.hazards))

    @cached_property
    def hazards(self) -> tuple[Hazard, ...]:
        """Bones lie near the rim and holes halfway in, clear of the numbers above the centre."""
        band = self.radius - self.bullseye_radius
        found = []
        for zone, count, inset in (("bone", self.bones, 0.2), ("hole", self.holes, 0.6)):
            distance = self.radius - band * inset
            for index in range(count):
                angle = math.tau * (index + 0.5) / count
                x, y = distance * math.sin(angle), -distance * math.cos(angle)
                found.append(Hazard(zone, x, y, band * (0.11 if zone == "bone" else 0.08)))
        return tuple(found)

    def zone_at(self, x: float, y: float) -> str:
        """The zone under a die's centre, which is the one that most of it covers."""
        distance = math.hypot(x, y)
        if distance > self.radius:
            return "off"
        if distance <= self.bullseye_radius:
            return BULLSEYE
        for zone, hx, hy, radius in self.hazards:
            if -radius <= x - hx <= radius and math.hypot(x - hx, y - hy) <= radius:
                return zone
        return self.ring_at(distance)

    def ring_at(self, distance: float) -> str:
        return str(min(len(self.values), int((self.radius - distance) / self.ring_width) + 1))

    def spot_in(self, zone: str, index: int = 0) -> tuple[float, float]:
        """Where to picture the `index`-th die of a fight, when only its zone is known."""
        if patches := [hazard for hazard in self.hazards if hazard.zone == zone]:
            return patches[index % len(patches)][1:3]
        if zone.isdecimal():
            distance = self.outer_radius(int(zone)) - self.ring_width / 2
        else:
            distance = self.bullseye_radius / 2 if zone == BULLSEYE else self.radius * 1.08
        # Steps of the golden angle keep dice apart, and find a way round the hazards.
        angles = (1.4 + 2.4 * (index + turn) for turn in range(12))
        spots = [(distance * math.sin(a), -distance * math.cos(a)) for a in angles]
        return next((spot for spot in spots if self.zone_at(*spot) == zone), spots[0])
