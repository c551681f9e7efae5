"""Tokens for a set's statuses, and for counting the uses of its limited rules."""

from collections.abc import Collection

from cards.abilities import Definition
from cards.layout import POINT, Box, Drawing, Sketch, TextStyle
from cards.layout.drawing.colours import INK, WHITE, mix
from cards.layout.status_colours import status_colour
from cards.messages import msg
from printing.kit.parts import Kit
from printing.kit.pieces import CREASE, GREY, Group, token
from printing.look import HAIRLINE, QUIET

_ONES, _THREES, _USES = 9, 3, 12


def status_groups(kit: Kit, size: float, on_squares: Collection[str] = ()) -> list[Group]:
    """Those whose keys are `on_squares` cover several at once, and so need more."""
    note = msg("Fold each in the middle, and glue it. Face down, it shows its pale side.")
    groups = []
    for status in kit.usage.statuses:
        ones = _ONES * (3 if status.name in on_squares else 1)
        pieces = [_folded(kit, status, size, 1)] * ones
        pieces += [_folded(kit, status, size, 3)] * _THREES * (status.most >= 3)
        groups.append(Group(status.label, note, pieces, gap=0))
    uses = [token(kit, "check-mark", GREY, size)] * _USES * kit.usage.has_limits
    return [*groups, Group(msg("Uses"), msg("For abilities that have a limit."), uses)]


def status_face(
    kit: Kit, status: Definition, size: float, value: int = 1, fresh: bool = False
) -> Drawing:
    sketch, box = Sketch(size, size, kit.resources), Box(0, 0, size, size)
    colour = status_colour(kit.card_set.lexicon, status)
    ink = mix(colour, WHITE, 0.4) if fresh else colour if kit.low_ink else WHITE
    if not (fresh or kit.low_ink):
        sketch.rect(box, colour)
    elif not fresh:
        sketch.rect(box.inset(size * 0.05), stroke=colour, width=size * 0.04)
    figure = box.inset(size * 0.16)
    if value > 1:
        figure = box.inset(size * 0.23).moved(-size * 0.13, -size * 0.13)
        style = TextStyle(size * 0.4 / POINT, ink, bold=True, align="centre", valign="middle")
        sketch.label(str(value), size * 0.77, size * 0.74, style)
    if not sketch.icon(status.icon, figure, ink):
        name = status.label.text(kit.language)
        points = figure.width * 0.72 / POINT
        style = TextStyle(points, ink, bold=True, align="centre", valign="middle")
        sketch.label(name[: 2 if name.isascii() else 1], *figure.centre, style)
    return sketch.drawing()


def _folded(kit: Kit, status: Definition, size: float, value: int) -> Drawing:
    """Both sides on one piece, so that any printer gets them to match."""
    sketch = Sketch(size, 2 * size)
    sketch.place(status_face(kit, status, size, value, fresh=True), 0, 0, turn=180)
    sketch.place(status_face(kit, status, size, value), 0, size)
    sketch.line([(0, size), (size, size)], QUIET, HAIRLINE, CREASE)
    sketch.rect(sketch.box.inset(0.08), stroke=INK, width=0.16)
    return sketch.drawing()
