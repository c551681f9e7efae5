"""The brawl's target at its true size, for the screen and for printing."""

import math
from functools import lru_cache

from cards.games.brawl import Hazard, Target
from cards.layout import POINT, Box, Drawing, Sketch, TextStyle
from cards.layout.drawing.colours import INK, PAPER, WHITE, legible_on, mix

# Light and dark rings take turns, so that they can be told apart in grey.
_LIGHT, _WARM = "#f6ead0", "#f0b95c"
_DARK, _HOT = "#35586b", "#b5481f"
_BULLSEYE = "#8e1420"


@lru_cache(maxsize=8)
def target_drawing(target: Target, low_ink: bool = False) -> Drawing:
    """A square as wide as the target, with the bullseye at its centre."""
    side, rings = 2 * target.radius, len(target.values)
    sketch, line = Sketch(side, side), target.radius / 170
    centre = Box(target.radius, target.radius, 0, 0)
    for ring, value in enumerate(target.values, 1):
        inward = (ring - 1) / max(1, rings - 1)
        dark = (rings - ring) % 2
        colour = mix(_DARK, _HOT, round(inward)) if dark else mix(_LIGHT, _WARM, inward**2)
        fill = WHITE if low_ink else colour
        # The rim's line lies inside the drawing.
        outer = target.outer_radius(ring) - (line / 2 if ring == 1 else 0)
        sketch.ellipse(centre.inset(-outer), fill, INK, line)
        middle = target.outer_radius(ring) - target.ring_width / 2
        size = min(target.ring_width * 0.72, target.radius / 6)
        _number(sketch, value, target.radius - middle, size, fill)
    fill = WHITE if low_ink else _BULLSEYE
    sketch.ellipse(centre.inset(-target.bullseye_radius), fill, INK, line * 2)
    _number(sketch, target.bullseye_value, target.radius, target.bullseye_radius * 1.05, fill)
    for hazard in target.hazards:
        _hazard(sketch, hazard, centre, line, low_ink)
    return sketch.drawing()


def _number(sketch: Sketch, value: int, y: float, size: float, behind: str) -> None:
    style = TextStyle(size / POINT, legible_on(behind), bold=True, align="centre", valign="middle")
    sketch.label(str(value), sketch.box.width / 2, y, style)


def _hazard(sketch: Sketch, hazard: Hazard, centre: Box, line: float, low_ink: bool) -> None:
    patch = centre.moved(hazard.x, hazard.y).inset(-hazard.radius)
    if hazard.zone == "hole":
        sketch.ellipse(patch, WHITE if low_ink else "#5b5048", INK, line)
        sketch.ellipse(patch.inset(hazard.radius * 0.22), None if low_ink else "#120f0d", INK, line)
        return
    sketch.ellipse(patch, WHITE if low_ink else "#3a322d", INK, line)
    with sketch.group(math.degrees(math.atan2(hazard.y, hazard.x)) + 45, patch.centre):
        sketch.icon("crossed-bones", patch.inset(hazard.radius * 0.32), INK if low_ink else PAPER)
