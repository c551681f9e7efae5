"""A floor's map, from the entrance on the left to the merchant on the right."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent

from cards.card_set import CardSet
from cards.games.brawl import MERCHANT, ROOM_TYPES, Room, place_rooms, room_detail
from cards.layout import Box
from cards.layout.drawing.colours import PAPER, mix
from cards.layout.drawing.display import Point
from cards.layout.games.brawl.rooms import ROOM_COLOURS
from cards.messages import msg, tr
from manager.games.brawl import BOSS, Topic, title
from ui.games.brawl.play.pad import Pad, about, cut_top
from ui.games.brawl.play.plates import Plate
from ui.games.brawl.play.scene import Scene
from ui.shell import colours

BOSS_COLOUR = "#47284f"
_CAPTION = 30


def draw_map(
    pad: Pad,
    box: Box,
    cards: CardSet,
    rooms: Sequence[Room],
    path: Sequence[str] = (),
    open_to: Collection[str] = (),
    *,
    captions: bool = True,
) -> dict[str, Box]:
    """`path` is the way walked, and `open_to` the rooms to choose from. Gives each room's disc."""
    look, places = colours(), place_rooms(rooms)
    abreast = Counter(along for along, _ in places.values())
    pitch, lane = box.width / len(abreast), box.height / max(abreast.values())
    captions = captions and lane > 44
    below = min(_CAPTION, lane * 0.42) if captions else 0
    radius = max(3, min(pitch * 0.3, (lane - below) * 0.44, 27))
    centres = {
        name: (box.x + along * box.width, box.y + across * box.height - below / 2)
        for name, (along, across) in places.items()
    }
    marks = {
        r.name: (r.type, ROOM_TYPES[r.type].icon, room_detail(cards, r) or ROOM_TYPES[r.type].label)
        for r in rooms
    }
    marks[MERCHANT] = MERCHANT, "shop", msg("Merchant")
    discs = {name: about(*centre, radius) for name, centre in centres.items()}
    # The room that each caption takes, by its disc's centre.
    written = {centre: Box(*centre, 0, 0) for centre in centres.values()}
    for name, (kind, icon, caption) in marks.items():
        disc, left_behind = discs[name], name in path[:-1]
        if name in open_to or (name in path[-1:] and not open_to):
            pad.ellipse(disc.inset(-radius / 5), look.panel, look.accent, max(2, radius / 7))
        pad.ellipse(disc, mix(ROOM_COLOURS[kind], look.panel, 0.55 if left_behind else 0))
        pad.icon(icon, disc.inset(radius * 0.36), PAPER)
        if captions:
            words = (
                f"{name} · {caption.text()}" if name in open_to and name != MERCHANT else caption
            )
            place = Box(disc.centre[0], disc.bottom + radius / 5, 0, below).inset(2 - pitch / 2, 0)
            colour = look.muted if left_behind else look.text
            block = pad.words(
                words, place, 13, colour, bold=name in open_to, align="centre", valign="top"
            )
            left = disc.centre[0] - block.width / 2
            written[centres[name]] = Box(left, place.y, block.width, block.height)
    walked = set(pairwise(path)) | {(here, name) for here in path[-1:] for name in open_to}
    for room in rooms:
        for name in room.exits:
            colour = (
                look.accent if (room.name, name) in walked else mix(look.muted, look.panel, 0.4)
            )
            _arrow(pad, centres[room.name], centres[name], radius, written, colour)
    return discs


def _arrow(
    pad: Pad, start: Point, end: Point, radius: float, rooms: Mapping[Point, Box], colour: str
) -> None:
    """It bends round a room that stands in its way, and round that room's caption."""
    between = [room for room in rooms if start[0] < room[0] < end[0]]
    bends = []
    for x, y in sorted(between):
        passing = start[1] + (end[1] - start[1]) * (x - start[0]) / (end[0] - start[0])
        caption = rooms[x, y].inset(-1, -3)
        if not y - radius * 1.5 < passing < max(y + radius * 1.5, caption.bottom):
            continue
        if max(start[1], passing) - y > radius * 1.5:
            under = max(start[1], y + radius * 1.6, caption.bottom)
            bends += [(caption.x, under), (caption.right, under)]
        else:
            bends.append((x, min(start[1], y - radius * 1.6)))
    points = [start, *bends, end]
    tail, tip = _towards(start, points[1], radius * 1.2), _towards(end, points[-2], radius * 1.3)
    head = max(4, radius / 2.8)
    neck = _towards(tip, points[-2], head)
    dx, dy = (tip[0] - neck[0]) / 2, (tip[1] - neck[1]) / 2
    pad.line([tail, *bends, neck], colour, max(1.2, radius / 10))
    pad.polygon([tip, (neck[0] - dy, neck[1] + dx), (neck[0] + dy, neck[1] - dx)], colour)


def _towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def floor_title(scene: Scene) -> str:
    state = scene.game.state
    if state.floor > len(state.route):
        return tr("The final boss")
    name = title(scene.cards, state.route[state.floor - 1][0])
    return tr("Floor {n} of {floors}: {map}", n=state.floor, floors=len(state.route), map=name)


class WayPlate(Plate):
    """The large map between fights. A click on an open room goes there."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.doors: dict[str, Box] = {}
        self.setMouseTracking(True)

    def compose(self, pad: Pad) -> None:
        game = self.scene.game
        pad.panel(pad.box)
        heading, body = cut_top(pad.box.inset(12, 8), 26)
        pad.words(floor_title(self.scene), heading, 19, serif=True)
        exits = game.state.exits if self.scene.asks(Topic.DOOR) else []
        if game.rooms:
            discs = draw_map(pad, body, game.cards, game.rooms, game.state.path, exits)
        else:
            discs = {BOSS: _hidden_boss(pad, body, game.state.bosses)}
        self.doors = {name: discs[name] for name in exits if name in discs}

    def _door_at(self, point: QPointF) -> str | None:
        self.drawing()
        spot = point.x() / self.scene.zoom, point.y() / self.scene.zoom
        near = (
            n for n, disc in self.doors.items() if math.dist(spot, disc.centre) < disc.width * 0.7
        )
        return next(near, None) if self.scene.playing else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        self.setCursor(
            shapes.PointingHandCursor if self._door_at(event.position()) else shapes.ArrowCursor
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (
            door := self._door_at(event.position())
        ):
            self.scene.table.act(f"go {door}")


def _hidden_boss(pad: Pad, box: Box, left: int) -> Box:
    picture, caption = cut_top(box, box.height - 34)
    disc = picture.inset(6).fitted()
    pad.ellipse(disc, BOSS_COLOUR)
    pad.icon("dungeon-gate", disc.inset(disc.width * 0.2), PAPER)
    words = tr("Bosses still hidden: {n}. They allow no sacrifice.", n=left)
    pad.words(words, caption, 17, align="centre")
    return disc
