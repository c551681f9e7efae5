"""Numbered tracks, on which one marker does the work of a heap of tokens."""

import math

from cards.layout import Box, Drawing, Sketch, TextStyle
from cards.layout.drawing.colours import WHITE, mix
from cards.messages import Wording
from printing.kit.parts import Kit

SPACE = 9.0
# A marker that passes the end of a track this long starts again, with a second one on the end.
LONGEST = 79
_HEADING = 5.0


def track(kit: Kit, name: Wording, icon: str, colour: str, last: int, across: int) -> Drawing:
    """From 0 to `last`, in rows of at most `across` spaces."""
    numbers = range(min(last, LONGEST) + 1)
    across = min(across, len(numbers))
    sketch = Sketch(max(across, 3) * SPACE, _HEADING + math.ceil(len(numbers) / across) * SPACE)
    sketch.icon(icon, Box(0, 0.3, 4, 4), colour)
    heading = TextStyle(8.5, colour, bold=True, valign="middle", min_size=6)
    sketch.text(name.text(kit.language), Box(5, 0, sketch.box.width - 5, 4.6), heading)
    style = TextStyle(11, colour, bold=True, align="centre", valign="middle")
    for number in numbers:
        line, place = divmod(number, across)
        space = Box(place * SPACE, _HEADING + line * SPACE, SPACE, SPACE)
        fill = None if kit.low_ink else mix(colour, WHITE, 0.93 if number % 5 else 0.8)
        sketch.rect(space.inset(0.25), fill, colour, 0.2, radius=1.2)
        sketch.label(str(number), *space.centre, style)
    return sketch.drawing()
