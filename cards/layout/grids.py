"""Drawings of a die's face and of a crawl map."""

from collections.abc import Sequence
from itertools import pairwise

from cards.layout.drawing import outlines
from cards.layout.drawing.colours import INK, PALETTE, WHITE, mix
from cards.layout.drawing.display import POINT, Box, Colour, Drawing
from cards.layout.sketch import Sketch
from cards.layout.text.paragraphs import TextStyle
from cards.layout.text.resources import BUNDLED, Resources
from cards.messages import LocalText
from cards.model.grid import NO_SQUARES, SQUARES, OwnSquare, OwnSquares

SQUARE_COLOURS = {
    ".": "#efe4c8",
    "#": "#453e3c",
    "<": "#cfe3b4",
    ">": "#cfe3b4",
    "K": "#f6dc8c",
    "L": "#e3c4b0",
    "C": "#efe4c8",
    "S": "#dfd0ea",
    "~": "#8fc1de",
    "^": "#e2673a",
}
_MARKS = {
    "<": "#2c5f2a",
    ">": "#2c5f2a",
    "K": "#7a4f06",
    "L": "#8a2a1c",
    "C": "#7a4a1c",
    "S": "#59347a",
    "~": "#2f6f9c",
    "^": "#ffd98a",
}
# Places on a grid of three by three, in reading order.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def draw_die(
    sketch: Sketch, face: int, box: Box, fill: Colour | None = WHITE, pips: Colour = INK
) -> None:
    body = box.fitted()
    size = body.width
    sketch.rect(body, fill, pips, size * 0.05, size * 0.2)
    x, y = body.centre
    spots = (divmod(int(place), 3) for place in _PIPS.get(face, ""))
    dots = (Box(x + (c - 1) * size * 0.26, y + (r - 1) * size * 0.26, 0, 0) for r, c in spots)
    if face in _PIPS:
        sketch.shape(outlines.joined(outlines.ellipse(d.inset(-size * 0.1)) for d in dots), pips)


def grid_drawing(
    rows: Sequence[str],
    side: float = 10,
    margin: float = 0,
    own: OwnSquares = NO_SQUARES,
    resources: Resources = BUNDLED,
) -> Drawing:
    """The squares alone, each `side` wide."""
    sketch = Sketch(side * len(rows[0]) + 2 * margin, side * len(rows) + 2 * margin, resources)
    draw_grid(sketch, rows, sketch.box.inset(margin), own=own)
    return sketch.drawing()


def draw_grid(
    sketch: Sketch,
    rows: Sequence[str],
    box: Box,
    low_ink: bool = False,
    own: OwnSquares = NO_SQUARES,
) -> Box:
    """Draws the squares as large as the box allows, and returns the part that they fill.

    `own` is the set's `own_squares`.
    """
    columns = max(map(len, rows))
    area = box.fitted(columns / len(rows))
    side = area.width / columns
    sketch.rect(area, None if low_ink else SQUARE_COLOURS["."])
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            square = Box(area.x + x * side, area.y + y * side, side, side)
            if symbol == "#":
                _draw_wall(sketch, square, low_ink)
            elif symbol in _MARKS:
                _draw_square(sketch, symbol, square, low_ink)
            elif symbol != ".":
                unknown = OwnSquare(symbol, LocalText(symbol))
                _draw_own(sketch, own.get(symbol, unknown), square, low_ink)
            elif (x + y) % 2 and not low_ink:
                sketch.rect(square, mix(SQUARE_COLOURS["."], INK, 0.035))
    across = [
        ((area.x, area.y + y * side), (area.right, area.y + y * side)) for y in range(len(rows) + 1)
    ]
    down = [
        ((area.x + x * side, area.y), (area.x + x * side, area.bottom)) for x in range(columns + 1)
    ]
    rules = outlines.joined(outlines.polygon(ends, closed=False) for ends in (*across, *down))
    sketch.shape(rules, None, "#75695a", side * 0.016)
    return area


def _draw_square(sketch: Sketch, symbol: str, square: Box, low_ink: bool) -> None:
    fill, mark = SQUARE_COLOURS[symbol], _MARKS[symbol]
    if low_ink:
        mark = fill if symbol == "^" else mark
    else:
        sketch.rect(square, fill)
    sketch.icon(SQUARES[symbol].icon, square.inset(square.width * 0.16), mark)


def _draw_own(sketch: Sketch, own: OwnSquare, square: Box, low_ink: bool) -> None:
    """A barrier has a frame, whole if it is solid and broken if flyers cross it."""
    side = square.width
    mark = tint = PALETTE[ord(own.symbol) % len(PALETTE)]
    if own.barrier == "solid" and not low_ink:
        sketch.rect(square, mix(tint, INK, 0.55))
        mark = mix(tint, WHITE, 0.82)
    elif not low_ink:
        sketch.rect(square, mix(tint, WHITE, 0.62))
        mark = mix(tint, INK, 0.45)
    framed = own.barrier in ("gap", "solid")
    if framed:
        dash = (side * 0.12, side * 0.09) if own.barrier == "gap" else ()
        sketch.rect(square.inset(side * 0.08), None, mark, side * 0.05, dash=dash)
    if not (
        own.icon and sketch.icon(own.icon, square.inset(side * (0.19 if framed else 0.16)), mark)
    ):
        style = TextStyle(side * 0.56 / POINT, mark, bold=True, align="centre", valign="middle")
        sketch.label(own.symbol, *square.centre, style)


def _draw_wall(sketch: Sketch, square: Box, low_ink: bool) -> None:
    """Three courses of bricks."""
    bricks = [
        Box(left, top, right - left, 100 / 3).inset(2.5)
        for top, joints in ((0, (0, 50, 100)), (100 / 3, (0, 25, 75, 100)), (200 / 3, (0, 50, 100)))
        for left, right in pairwise(joints)
    ]
    outline = outlines.stretched(outlines.joined(map(outlines.rectangle, bricks)), square)
    if low_ink:
        sketch.shape(outline, None, INK, square.width * 0.02)
    else:
        sketch.rect(square, mix(SQUARE_COLOURS["#"], INK, 0.6))
        sketch.shape(outline, mix(SQUARE_COLOURS["#"], WHITE, 0.08))
