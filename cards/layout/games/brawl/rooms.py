"""Draws a brawl map: rooms and the corridors between them, from the top down to the merchant."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from cards.card_set import CardSet
from cards.games.brawl import MERCHANT, ROOM_TYPES, Room, describe_room, parse_rooms, place_rooms
from cards.layout.drawing import outlines
from cards.layout.drawing.colours import INK, PAPER, WHITE, mix
from cards.layout.drawing.display import Box, Contour, Outline, Point, Shape
from cards.layout.drawing.patterns import chance
from cards.layout.drawing.shading import gradient_over
from cards.layout.drawing.silhouettes import silhouette
from cards.layout.problems import Problem, text_problems
from cards.layout.sketch import Sketch
from cards.layout.templates.template import SMALLEST_TEXT
from cards.layout.text.markup import Span
from cards.layout.text.paragraphs import TextStyle, set_text
from cards.messages import InputError, msg

ROOM_COLOURS = {
    "plain": "#4c5568",
    "trap": "#9c2a1f",
    "elemental": "#7a4a9e",
    "treasure": "#a3650f",
    "fountain": "#1f5f8b",
    MERCHANT: "#3f7d3a",
}
_ARROW, _MORTAR, _STONE, _PAVING = "#8a1f18", "#2b2119", "#a39580", "#fbf3dc"
_CORRIDOR = 3.0
# A room's shape tells its type too: that of its corners, and their share of its side.
_PLANS = {
    "trap": ("notched", 0.14),
    "elemental": ("bevel", 0.18),
    "treasure": ("bevel", 0.08),
    "fountain": ("rectangle", 0.4),
    MERCHANT: ("rectangle", 0.16),
}
_RUBBLE = ("stone-pile", "crossed-bones", "mushrooms", "crystal-growth", "stone-pile")


def room_tiles(rooms: Sequence[Room], box: Box) -> dict[str, Box]:
    """Where each room, and `MERCHANT`, is drawn."""
    places = place_rooms(rooms)
    abreast = Counter(along for along, _ in places.values())
    height = min(box.height / len(abreast) * 0.68, 11.5)
    tiles = {}
    for name, (along, across) in places.items():
        width = min(box.width / abreast[along] * (0.92 if abreast[along] > 2 else 0.87), 32)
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
    labels = {r.name: (r.type, ROOM_TYPES[r.type].icon, describe_room(cards, r)) for r in rooms}
    labels[MERCHANT] = MERCHANT, "shop", msg("Merchant")
    plans = {name: _plan(kind, tiles[name]) for name, (kind, _, _) in labels.items()}
    ways = list(_ways(rooms, tiles, box))
    # Crowded rooms have thinner walls and narrower corridors.
    scale = min(1, min(min(tile.height / 11, tile.width / 20) for tile in tiles.values()))
    if not low_ink:
        _draw_rubble(sketch, box, [tile.inset(-2.5) for tile in tiles.values()])
    for way in ways:
        _draw_walls(sketch, outlines.polygon(way, closed=False), _CORRIDOR * scale, scale, low_ink)
    for way in ways:
        sketch.line(way, WHITE if low_ink else _PAVING, _CORRIDOR * scale)
    for name, (kind, _, _) in labels.items():
        _draw_walls(sketch, plans[name], 0, scale, low_ink)
        _draw_floor(sketch, plans[name], tiles[name], ROOM_COLOURS[kind], low_ink)
    for way in ways:
        _draw_doors(sketch, way, scale, low_ink)
    problems: list[Problem] = []
    for name, (kind, icon, label) in labels.items():
        tile, colour, words = tiles[name], ROOM_COLOURS[kind], label.text(language)
        side = min(tile.height - 1.6, tile.width * 0.27)
        disc = Box(tile.x + 0.8, tile.centre[1] - side / 2, side, side)
        sketch.ellipse(disc, None if low_ink else colour)
        sketch.icon(icon, disc.inset(side * 0.16), colour if low_ink else PAPER)
        room_for_words = Box(
            disc.right + 0.4, tile.y + 0.3, tile.right - disc.right - 0.9, tile.height - 0.6
        )
        style = TextStyle(
            8.5, align="centre", valign="middle", leading=1.05, min_size=SMALLEST_TEXT
        )
        heading = (ROOM_TYPES[kind].label if kind in ROOM_TYPES else label).text(language)
        # Left to itself, Chinese would break within the second name.
        detail = words.removeprefix(heading).lstrip(":： ").replace(" + ", " +\n")
        spans = Span(heading, bold=True), Span("\n" + detail)
        problems += text_problems(sketch.text(spans, room_for_words, style), words, None)
        if name != MERCHANT:
            _draw_name(sketch, name, tile, low_ink)
    return problems


def _plan(kind: str, tile: Box) -> Outline:
    shape, corner = _PLANS.get(kind, ("rectangle", 0))
    return silhouette(shape, tile, min(tile[2:]) * corner)


def _draw_walls(sketch: Sketch, line: Outline, between: float, scale: float, low_ink: bool) -> None:
    """Courses of stone on both sides of a line, `between` apart. The floor is laid over them."""
    if low_ink:
        sketch.shape(line, None, _MORTAR, between + 0.7)
        return
    sketch.shape(line, None, "#3a281426", between + 4.2 * scale)
    sketch.shape(line, None, _MORTAR, between + 2.5 * scale)
    stones = tuple(length * scale for length in (2.4, 0.3, 1.6, 0.3, 3, 0.3))
    sketch.shape(line, None, _STONE, between + 1.9 * scale, stones)
    sketch.shape(line, None, _MORTAR, between + 0.5 * scale)


def _draw_floor(sketch: Sketch, plan: Outline, tile: Box, colour: str, low_ink: bool) -> None:
    if low_ink:
        sketch.shape(plan, WHITE)
        return
    lit = gradient_over(tile.inset(-2, -4), "#fffdf4", mix(colour, "#fbe9bd", 0.7), 0, True)
    sketch.items.append(Shape(plan, PAPER, gradient=lit))
    rows = max(round(tile.height / 3.6), 1)
    columns = max(round(tile.width / 3.6), 1)
    xs = (tile.x + tile.width * n / columns for n in range(1, columns))
    ys = (tile.y + tile.height * n / rows for n in range(1, rows))
    joints = [((x, tile.y), (x, tile.bottom)) for x in xs]
    joints += (((tile.x, y), (tile.right, y)) for y in ys)
    with sketch.group(clip=plan):
        sketch.shape(Outline(tuple(Contour(j, False) for j in joints)), None, colour + "24", 0.15)


def _draw_doors(sketch: Sketch, way: Sequence[Point], scale: float, low_ink: bool) -> None:
    """An opening at each end, and an arrow through the second."""
    width = _CORRIDOR * scale
    for (x, y), reach in ((way[0], 1.35 * scale), (way[-1], -1.35 * scale)):
        sketch.line([(x, y), (x, y + reach)], WHITE if low_ink else _PAVING, width)
    (x, y), half = way[-1], max(width * 0.4, 0.8)
    sketch.polygon([(x - half, y - 1.7 * half), (x + half, y - 1.7 * half), (x, y)], _ARROW)


def _draw_name(sketch: Sketch, name: str, tile: Box, low_ink: bool) -> None:
    style = TextStyle(7, INK if low_ink else WHITE, bold=True, align="centre", valign="middle")
    width = max(set_text(name, math.inf, style).width + 1.2, 3.2)
    tag = Box(tile.x - 0.6, tile.y - 2.4, width, 3.2)
    sketch.rect(tag, WHITE if low_ink else _MORTAR, _MORTAR, 0.2, 1.6)
    sketch.label(name, *tag.centre, style)


def _draw_rubble(sketch: Sketch, area: Box, rooms: Sequence[Box]) -> None:
    """In the rock between the rooms."""
    for n in range(40):
        side = 4 + 3 * chance(n, 2)
        x = area.x + (area.width - side) * (n % 4 + 0.5 * chance(n) * (n % 4 < 3)) / 3
        y = area.y + (area.height - side) * (n // 4 + chance(n, 1) * 0.5) / 9.5
        if (
            not any(r.x - side < x < r.right and r.y - side < y < r.bottom for r in rooms)
            and chance(n, 3) > 0.25
        ):
            sketch.icon(_RUBBLE[n % len(_RUBBLE)], Box(x, y, side, side), "#6b4a2f4d")


def _ways(rooms: Sequence[Room], tiles: dict[str, Box], area: Box) -> Iterator[list[Point]]:
    """Doors share a wall in the order of the rooms beyond. A door alone faces its corridor."""
    links = [(tiles[room.name], tiles[name]) for room in rooms for name in room.exits]

    def door(room: Box, beyond: Box, others: list[Box]) -> float | None:
        if len(others) == 1:
            return None
        place = sorted(others, key=lambda other: other.centre).index(beyond)
        return room.x + room.width * (0.24 + 0.52 * place / (len(others) - 1))

    def facing(room: Box, x: float) -> float:
        return min(max(x, room.x + room.width * 0.24), room.right - room.width * 0.24)

    for start, end in links:
        out = door(start, end, [b for a, b in links if a == start])
        into = door(end, start, [a for a, b in links if b == end])
        middle = (start.centre[0] + end.centre[0]) / 2
        out = out or facing(start, into or middle)
        into = into or facing(end, out)
        yield _way((out, start.bottom), (into, end.y), list(tiles.values()), area)


def _way(start: Point, end: Point, tiles: list[Box], area: Box) -> list[Point]:
    """The middle of a corridor, from one room's lower wall to the other's upper."""
    (x0, y0), (x1, y1) = start, end
    stub = min(abs(y1 - y0) * 0.28, 2)
    passed = [tile for tile in tiles if y0 < tile.y and tile.bottom < y1]
    steps = [(x0, y0), (x0, y0 + stub)]
    if passed:
        # It skips a row, so it goes through the nearest lane that no room stands in.
        lanes = [
            (x0 + x1) / 2,
            area.x,
            area.right,
            *(x for t in passed for x in (t.x - 2.6, t.right + 2.6) if area.x <= x <= area.right),
        ]
        free = [x for x in lanes if not any(t.x - 0.6 < x < t.right + 0.6 for t in passed)]
        lane = min(free or lanes, key=lambda x: abs(x - lanes[0]))
        top, bottom = min(tile.y for tile in passed), max(tile.bottom for tile in passed)
        steps += [(lane, top - stub), (lane, bottom + stub)]
    return [*steps, (x1, y1 - stub), (x1, y1)]
