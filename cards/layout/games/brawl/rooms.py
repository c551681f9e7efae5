"""Draws a brawl map: rooms and the arrows between them, from the top down to the merchant."""

import math
from collections import Counter
from collections.abc import Sequence

from cards.card_set import CardSet
from cards.games.brawl import MERCHANT, ROOM_TYPES, Room, describe_room, parse_rooms, place_rooms
from cards.layout.drawing.colours import INK, PAPER, WHITE, mix
from cards.layout.drawing.display import Box, Contour, Outline
from cards.layout.problems import Problem, text_problems
from cards.layout.sketch import Sketch
from cards.layout.templates.template import SMALLEST_TEXT
from cards.layout.text.markup import Span
from cards.layout.text.paragraphs import TextStyle
from cards.messages import InputError, msg

ROOM_COLOURS = {
    "plain": "#4c5568",
    "trap": "#9c2a1f",
    "elemental": "#7a4a9e",
    "treasure": "#a3650f",
    "fountain": "#1f5f8b",
    MERCHANT: "#3f7d3a",
}
_ARROW = "#5a4a3a"


def room_tiles(rooms: Sequence[Room], box: Box) -> dict[str, Box]:
    """Where each room, and `MERCHANT`, is drawn."""
    places = place_rooms(rooms)
    abreast = Counter(along for along, _ in places.values())
    height = min(box.height / len(abreast) * 0.68, 13)
    tiles = {}
    for name, (along, across) in places.items():
        width = min(box.width / abreast[along] * 0.92, 32)
        centre = Box(box.x + across * box.width, box.y + along * box.height, 0, 0)
        tiles[name] = centre.inset(-width / 2, -height / 2)
    return tiles


def room_words(cards: CardSet, text: str, language: str) -> str:
    try:
        return "\n".join(describe_room(cards, room).text(language) for room in parse_rooms(text))
    except InputError:
        return ""


def draw_rooms(
    sketch: Sketch, cards: CardSet, text: str, box: Box, language: str, low_ink: bool = False
) -> list[Problem]:
    """Raises `InputError` if the text is not a map."""
    rooms = parse_rooms(text)
    tiles = room_tiles(rooms, box)
    for room in rooms:
        for name in room.exits:
            _draw_arrow(sketch, tiles[room.name], tiles[name], list(tiles.values()), box)
    labels = {r.name: (r.type, ROOM_TYPES[r.type].icon, describe_room(cards, r)) for r in rooms}
    labels[MERCHANT] = MERCHANT, "shop", msg("Merchant")
    problems: list[Problem] = []
    for name, (kind, icon, label) in labels.items():
        tile, colour, words = tiles[name], ROOM_COLOURS[kind], label.text(language)
        sketch.rect(tile, WHITE if low_ink else mix(colour, WHITE, 0.9), colour, 0.35, 1.5)
        side = min(tile.height - 1.6, tile.width * 0.27)
        disc = Box(tile.x + 0.8, tile.centre[1] - side / 2, side, side)
        sketch.ellipse(disc, None if low_ink else colour)
        sketch.icon(icon, disc.inset(side * 0.16), colour if low_ink else PAPER)
        room_for_words = Box(
            disc.right + 0.4, tile.y + 0.3, tile.right - disc.right - 0.9, tile.height - 0.6
        )
        style = TextStyle(8, align="centre", valign="middle", leading=1.1, min_size=SMALLEST_TEXT)
        heading = (ROOM_TYPES[kind].label if kind in ROOM_TYPES else label).text(language)
        spans = Span(heading, bold=True), Span("\n" + words.removeprefix(heading).lstrip(":： "))
        problems += text_problems(sketch.text(spans, room_for_words, style), words, None)
        if name != MERCHANT:
            tag = TextStyle(SMALLEST_TEXT, INK, bold=True, valign="bottom")
            sketch.label(name, tile.x + 0.6, tile.y - 0.1, tag)
    return problems


def _draw_arrow(sketch: Sketch, start: Box, end: Box, tiles: list[Box], area: Box) -> None:
    lean = max(-1, min(1, (end.centre[0] - start.centre[0]) / 20))
    x0, y0 = start.centre[0] + lean * start.width * 0.15, start.bottom
    x1, y1 = end.centre[0] - lean * end.width * 0.15, end.y - 0.2
    passed = [tile for tile in tiles if start.bottom < tile.y and tile.bottom < end.y]
    steps: list[tuple[float, ...]] = [(x0, y0)]
    if passed:
        # It skips a row, so it goes through the nearest lane that no room stands in.
        lanes = [
            (x0 + x1) / 2,
            area.x,
            area.right,
            *(x for t in passed for x in (t.x - 1, t.right + 1)),
        ]
        free = [x for x in lanes if not any(t.x - 0.6 < x < t.right + 0.6 for t in passed)]
        lane = min(free or lanes, key=lambda x: abs(x - lanes[0]))
        x0, y0 = lane, max(tile.bottom for tile in passed)
        steps += [(lane, min(tile.y for tile in passed)), (x0, y0)]
    length = math.hypot(x1 - x0, y1 - y0) or 1
    dx, dy = (x1 - x0) / length, (y1 - y0) / length
    x, y = x1 - 1.8 * dx, y1 - 1.8 * dy
    sketch.shape(Outline((Contour((*steps, (x, y)), closed=False),)), None, _ARROW, 0.45)
    sketch.polygon([(x1, y1), (x - 0.9 * dy, y + 0.9 * dx), (x + 0.9 * dy, y - 0.9 * dx)], _ARROW)
