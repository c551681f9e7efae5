"""What a sheet says in its margin: a ruler to prove the scale, its name, and the credit."""

import math
from collections.abc import Sequence
from functools import lru_cache

from cards.layout import Box, Drawing, Sketch, set_text
from cards.layout.drawing.colours import INK
from cards.messages import msg
from printing.look import HAIRLINE, SMALL_PRINT
from printing.sheets.marks import NOTE_HEIGHT, Strip

_RULERS = (50, 40, 30, 20, 10)
_SPACE = 3.0
_LEAST_NOTE = 12.0


def annotate(sketch: Sketch, strips: Sequence[Strip], notes: Sequence[str], language: str) -> None:
    """Puts the ruler and each note into the longest stretch that is left."""
    free = list(strips)
    for note in (notes[0], None, *notes[1:]):
        if not free:
            return
        strip = max(free, key=lambda strip: round(strip.length))
        free.remove(strip)
        if strip.length < _LEAST_NOTE:
            return
        drawing = _ruler(strip.length, language) if note is None else _note(note, strip.length)
        free.append(_put(sketch, drawing, strip))


def _put(sketch: Sketch, drawing: Drawing, strip: Strip) -> Strip:
    """Draws at the start of the strip, and gives the rest of it."""
    box, used = strip.box, drawing.width + _SPACE
    if not strip.upright:
        sketch.place(drawing, box.x, box.y)
        return Strip(Box(box.x + used, box.y, box.width - used, box.height), False)
    x, y = box.centre[0], box.bottom - drawing.width / 2
    sketch.place(drawing, x - drawing.width / 2, y - drawing.height / 2, turn=270)
    return Strip(box._replace(height=box.height - used), True)


def text_width(text: str) -> float:
    return set_text(text, math.inf, SMALL_PRINT).width


def shortened(text: str, width: float) -> str:
    """One line of small print. Its middle gives way, since versions and numbers stand last."""
    text = " ".join(text.split())
    keep, shown = min(len(text) // 2, 150), text
    while keep and text_width(shown) > width:
        keep = keep * 9 // 10
        shown = f"{text[:keep]}…{text[len(text) - keep :]}"
    return shown


def _note(text: str, room: float) -> Drawing:
    shown = shortened(text, room)
    sketch = Sketch(text_width(shown), NOTE_HEIGHT)
    sketch.label(shown, 0, NOTE_HEIGHT / 2, SMALL_PRINT)
    return sketch.drawing(bleed=1)


@lru_cache(maxsize=16)
def _ruler(room: float, language: str) -> Drawing:
    """The longest that fits, with advice if there is room for that too."""
    choices = [
        (length, caption.fill(n=length).text(language))
        for length in _RULERS
        for caption in (msg("{n} mm when printed at 100%"), msg("{n} mm"))
    ]
    length, caption = next(
        (choice for choice in choices if choice[0] + 1.5 + text_width(choice[1]) <= room),
        (_RULERS[-1], ""),
    )
    sketch = Sketch(length + 1.5 + text_width(caption), NOTE_HEIGHT)
    base = NOTE_HEIGHT - 0.4
    sketch.line([(0, base), (length, base)], INK, HAIRLINE)
    for at in range(length + 1):
        tick = 2.4 if at % 10 == 0 else 1.5 if at % 5 == 0 else 0.8
        sketch.line([(at, base), (at, base - tick)], INK, HAIRLINE)
    sketch.label(caption, length + 1.5, NOTE_HEIGHT / 2, SMALL_PRINT)
    return sketch.drawing(bleed=1)
