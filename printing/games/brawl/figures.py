"""The pictures in the brawl's rulebook."""

from dataclasses import replace

from cards.games.brawl import Target
from cards.layout import Box, Drawing, Sketch
from cards.layout.drawing.colours import INK, WHITE
from cards.layout.games.brawl.target import target_drawing
from cards.messages import msg
from printing.kit.parts import Kit
from printing.kit.pieces import BLUE, GREEN, RED, sticker
from printing.look import ACCENT, ASIDE, QUIET, RULE

RUNE = "rune-stone"
SOUL = "spark-spirit"


def target(kit: Kit, size: float) -> Drawing:
    whole = target_drawing(Target.of(kit.card_set.rules), low_ink=kit.low_ink)
    sketch = Sketch(size, size)
    sketch.place(whole, 0, 0, size / whole.width)
    return sketch.drawing()


def bounce(kit: Kit) -> Drawing:
    """A throw, seen from the side."""
    sketch, table = Sketch(84, 36), 28.0
    sketch.rect(Box(0, table, 84, 1.6), fill=RULE)
    sketch.rect(Box(46, table - 1, 36, 1), fill=ACCENT)
    fall = [(12 + 20 * t / 16, 8 + (table - 8) * (t / 16) ** 2) for t in range(17)]
    hop = [(32 + 30 * t / 16, table - 15 * t * (16 - t) / 64 - 6 * t / 16) for t in range(17)]
    sketch.line([*fall, *hop[1:]], QUIET, 0.45, (1.3, 1))
    sketch.icon("open-palm", Box(0, 1, 12, 12), INK)
    sketch.icon("bright-explosion", Box(29, table - 4.5, 6, 6), ACCENT)
    sketch.rect(Box(61, table - 7, 6, 6), fill=WHITE)
    sketch.place(sticker(kit, RUNE, RED, 6), 61, table - 7)
    style = replace(ASIDE, align="centre")
    sketch.label(msg("the table first").text(kit.language), 30, table + 2.5, style)
    sketch.label(msg("then the target").text(kit.language), 64, table + 2.5, style)
    return sketch.drawing()


def dice(kit: Kit) -> Drawing:
    """Each coloured die's six faces."""
    side, gap = 8.0, 1.2
    sketch = Sketch(6 * (side + gap) - gap, 3 * (side + gap) - gap)
    for row, colour in enumerate((RED, GREEN, BLUE)):
        for face in range(6):
            box = Box(face * (side + gap), row * (side + gap), side, side)
            if face < kit.number("rune_faces"):
                sketch.place(sticker(kit, RUNE, colour, side), box.x, box.y)
            else:
                sketch.rect(box.inset(0.2), stroke=colour, width=0.3, radius=1)
    return sketch.drawing()
