"""Counts over a map. Each square shows its number, so colour is never the only sign."""

import math
from dataclasses import replace

from cards.document import HeatMap
from cards.figures.sheet import DARK, LIGHT, Figure, Sheet, shortened
from cards.layout import POINT, Box
from cards.layout.drawing.colours import mix
from cards.messages import LocalText, labelled, say
from cards.model.grid import SQUARES, OwnSquare

# A square that stands for a room is wider, to hold its name.
_ROOM_ASPECT = 2.0


def aspect(heat_map: HeatMap) -> float:
    columns = max(map(len, heat_map.squares), default=1) or 1
    return columns * (_ROOM_ASPECT if heat_map.names else 1) / (len(heat_map.squares) or 1)


def heat_figure(heat_map: HeatMap, width: float, height: float, dark: bool) -> Figure:
    sheet = Sheet(heat_map.title, width, height, dark)
    area = sheet.body.fitted(aspect(heat_map))
    across = area.width / (max(map(len, heat_map.squares), default=1) or 1)
    down = area.height / (len(heat_map.squares) or 1)
    most = max([heat_map.peak, *(count for row in heat_map.counts for count in row)])
    known = {s.symbol: OwnSquare(s.symbol, s.label, s.icon) for s in SQUARES.values()}
    known |= {square.symbol: square for square in heat_map.own}
    for y, row in enumerate(heat_map.squares):
        for x, symbol in enumerate(row):
            if symbol != " ":
                cell = Box(area.x + x * across, area.y + y * down, across, down)
                name = heat_map.names[y][x] if heat_map.names else ""
                square = known.get(symbol) or OwnSquare(symbol, LocalText(symbol))
                _square(sheet, cell, square, name, heat_map.counts[y][x], most)
    return sheet.finish()


def _square(sheet: Sheet, cell: Box, square: OwnSquare, name: str, count: int, most: int) -> None:
    palette, symbol = sheet.palette, square.symbol
    # The root keeps rare squares visible beside one that has most of the count.
    warmth = math.sqrt(count / most) if count else 0.0
    solid = symbol == "#" or square.barrier == "solid"
    fill = palette.wall if solid else palette.ground
    if count:
        fill = mix(*palette.heat, warmth)
    face = cell.inset(cell.height * (0.06 if name else 0.03))
    sheet.sketch.rect(face, fill, radius=cell.height * 0.1)
    on_light = (palette is LIGHT) == (warmth < 0.6)
    ink = (LIGHT if on_light else DARK).ink
    style = replace(sheet.small, size=min(9, cell.height * 1.15), align="centre", colour=ink)
    x, y = cell.centre
    if name:
        small = replace(style, size=min(7.5, cell.height * 0.7))
        sheet.sketch.label(shortened(name, face.width - 1, small), x, y - face.height / 4.5, small)
        sheet.sketch.label(str(count), x, y + face.height / 5, replace(style, bold=True))
    else:
        if symbol not in ".#":
            corner = Box(face.x, face.y, face.width / 2.6, face.height / 2.6).inset(face.width / 30)
            spot = corner if count else face.inset(face.width / 5)
            mark = ink if count else palette.ink if solid else palette.faint
            if not (square.icon and sheet.sketch.icon(square.icon, spot, mark)):
                letter = replace(style, size=spot.height / POINT, bold=True, colour=mark)
                sheet.sketch.label(symbol, *spot.centre, letter)
        if count:
            size = style.size * min(1, 3 / len(str(count)))
            sheet.sketch.label(str(count), x, y + 0.2, replace(style, bold=True, size=size))
    label = name or say(square.label)
    sheet.tips.append((cell, labelled(label, count).text()))
