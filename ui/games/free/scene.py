"""Where each thing stands on the screen. Painting, pointing and the keyboard all go by this."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QFont, QFontMetricsF

from cards.messages import say, tr
from manager.games.free.events import TABLE, seat_at
from manager.games.free.room import Spot
from manager.games.free.state import FURTHEST, LOOSE, NEAREST, Piece, Pile, Play
from manager.games.free.views import pile_title
from ui.games.free.faces import LONG, WIDE, Faces

# The part of the table that is always in view, until someone zooms in.
HOME = QRectF(0, 0, 800, 250)
# Beyond it, a larger window gives a larger table.
LARGEST_SCALE = 1.5
TOKEN, DIE = 25, 31
GAP, PLATE, CHIP, STEPPER = 8, 32, 20, 17


class Role(Enum):
    PILE = auto()
    # The count on a pile, by which all of it is dragged.
    GRIP = auto()
    PIECE = auto()
    HAND = auto()
    CURTAIN = auto()
    SEAT = auto()
    COUNTER = auto()


@dataclass(frozen=True, slots=True)
class Item:
    role: Role
    # What an answer calls it, or for a counter its holder.
    word: str
    rect: QRectF
    text: str = ""
    # The cards in a pile or a hand, or a counter's value.
    number: int = 0
    # The card whose front or back shows.
    card: str = ""
    up: bool = False
    pile: Pile | None = None
    piece: Piece | None = None
    # Whether it lies on the felt, and so moves with the camera.
    on_felt: bool = True

    @property
    def key(self) -> tuple[Role, str, str]:
        """The same from one position to the next."""
        return self.role, self.word, self.text if self.role is Role.COUNTER else ""

    @property
    def face(self) -> str:
        """The card's id, if it may be seen."""
        return self.card if self.up else ""


class Camera(NamedTuple):
    scale: float
    # Where on the screen the table's corner is.
    origin: QPointF

    def box(self, x: float, y: float, size: QSizeF) -> QRectF:
        """In whole pixels, so that a card's pixmap is copied and never resampled."""
        width, height = round(size.width() * self.scale), round(size.height() * self.scale)
        centre = self.origin + QPointF(x, y) * self.scale
        return QRectF(round(centre.x() - width / 2), round(centre.y() - height / 2), width, height)

    def spot(self, point: QPointF) -> Spot:
        place = (point - self.origin) * (1 / self.scale)
        x, y = (max(NEAREST, min(FURTHEST, round(each))) for each in (place.x(), place.y()))
        return x, y

    def zoomed(self, factor: float, about: QPointF) -> "Camera":
        scale = max(0.12, min(5.0, self.scale * factor))
        return Camera(scale, about - (about - self.origin) * (scale / self.scale))


class Sight(NamedTuple):
    """What a screen shows beside the things that everyone sees."""

    # Whether it is played on: then it has a shelf for the hand, and counters have steppers.
    playing: bool
    covered: bool = True
    # The size of plates and lettering.
    unit: float = 1.0


def lettering(base: QFont, pixels: float, *, bold: bool = False) -> QFont:
    font = QFont(base)
    font.setPixelSize(max(6, round(pixels)))
    font.setBold(bold)
    return font


class Scene:
    """With no camera, it takes one that shows the whole table."""

    def __init__(
        self,
        play: Play,
        faces: Faces,
        area: QRectF,
        font: QFont,
        sight: Sight,
        camera: Camera | None,
    ) -> None:
        self.play, self.area, self.font, self.sight = play, area, font, sight
        self._faces = faces
        self._metrics = QFontMetricsF(lettering(font, 12 * sight.unit, bold=True))
        plates = list(self._plates())
        top = max(item.rect.bottom() for item in plates) + GAP / 2
        shelf = max(104.0, min(250.0, round(area.height() * 0.25))) * sight.playing
        self.shelf = QRectF(0, area.bottom() - shelf, area.width(), shelf)
        self.felt = QRectF(0, top, area.width(), max(40.0, self.shelf.top() - top))
        self.camera = camera or self._whole()
        state = play.state
        # Later ones lie over earlier ones.
        self.items = [
            *(item for pile in state.piles for item in self._pile(pile)),
            *map(self._piece, state.pieces),
            *plates,
            *(self._hand() if sight.playing else ()),
        ]

    def at(self, point: QPointF) -> Item | None:
        reachable = self.felt.contains(point)
        under = (item for item in reversed(self.items) if item.rect.contains(point))
        return next((item for item in under if reachable or not item.on_felt), None)

    def loose(self, box: QRectF | None = None) -> list[Item]:
        """What can be selected: all on the felt but the decks and their discards."""
        things = (i for i in self.items if i.role in (Role.PILE, Role.PIECE) and not i.text)
        return [item for item in things if box is None or box.intersects(item.rect)]

    def find(self, role: Role, word: str, name: str = "") -> Item | None:
        return next((item for item in self.items if item.key == (role, word, name)), None)

    def beside(self, point: QPointF, way: QPointF, but: Item | None) -> Item | None:
        """The nearest item in a direction, for the arrow keys."""
        found = []
        for item in self.items:
            offset = item.rect.center() - point
            ahead = QPointF.dotProduct(offset, way)
            if ahead > 1 and item.role is not Role.GRIP and item is not but:
                found.append((ahead + 2.5 * (offset - way * ahead).manhattanLength(), item))
        return min(found, key=lambda each: each[0])[1] if found else None

    def _whole(self) -> Camera:
        bounds, state = QRectF(HOME), self.play.state
        for x, y in [*((p.x, p.y) for p in state.piles), *((p.x, p.y) for p in state.pieces)]:
            bounds |= QRectF(x - 52, y - 56, 104, 122)
        scale = min(self.felt.width() / bounds.width(), self.felt.height() / bounds.height())
        scale = min(scale, LARGEST_SCALE * self.sight.unit)
        return Camera(scale, self.felt.topLeft() - bounds.topLeft() * scale)

    def _pile(self, pile: Pile) -> Iterator[Item]:
        size, unit = len(pile.cards), self.sight.unit
        card = pile.cards[-1].card if size else ""
        kin = card or next((c.id for c in self.play.cards.cards if c.kind == pile.kind), "")
        shape = self._faces.shape(kin) if kin else QSizeF(WIDE, LONG)
        rect = self.camera.box(pile.x, pile.y, shape.transposed() if pile.turns % 2 else shape)
        title = "" if pile.role == LOOSE else say(pile_title(self.play, pile))
        yield Item(Role.PILE, pile.word, rect, title, size, card, pile.up and size > 0, pile)
        if size > (pile.role == LOOSE):
            width = max(CHIP * unit, self._metrics.horizontalAdvance(str(size)) + 12 * unit)
            grip = QRectF(rect.right() - width + 6, rect.top() - 7, width, CHIP * unit)
            yield Item(Role.GRIP, pile.word, grip, number=size, pile=pile)
        for row, (name, value) in enumerate(pile.cards[-1].counters if size else ()):
            chip = QRectF(0, 0, self._chip_width(name, value, 2), CHIP * unit)
            chip.moveCenter(QPointF(rect.center().x(), rect.bottom() - row * (chip.height() + 1)))
            yield Item(Role.COUNTER, pile.word, chip, name, value)

    def _piece(self, piece: Piece) -> Item:
        side = DIE if piece.sides else TOKEN
        rect = self.camera.box(piece.x, piece.y, QSizeF(side, side))
        return Item(Role.PIECE, piece.word, rect, piece=piece)

    def _chip_width(self, name: str, value: int, digits: int) -> float:
        """It has room for more digits, so that its steppers stay under the pointer."""
        measure, unit = self._metrics.horizontalAdvance, self.sight.unit
        words = min(measure(name), 84 * unit) + measure(" " + "0" * max(digits, len(str(value))))
        return words + (2 * STEPPER if self.sight.playing else 16) * unit

    def _plates(self) -> Iterator[Item]:
        state, unit = self.play.state, self.sight.unit
        holders: list[tuple[str, str, int, Mapping[str, int]]] = [
            (f"s{n + 1}", say(seat_at(state, n).words(self.play.cards)), len(s.hand), s.counters)
            for n, s in enumerate(state.seats)
        ]
        if state.counters:
            holders.append((TABLE, tr("On the table"), 0, state.counters))
        width = min(280 * unit, (self.area.width() - GAP) / len(holders) - GAP)
        left = (self.area.width() - len(holders) * (width + GAP) + GAP) / 2
        for place, (word, name, cards, counters) in enumerate(holders):
            plate = QRectF(round(left + place * (width + GAP)), GAP, round(width), PLATE * unit)
            chips = list(self._chips(word, counters, plate))
            if chips:
                plate.setBottom(chips[-1].rect.bottom() + 6)
            yield Item(Role.SEAT, word, plate, name, cards, on_felt=False)
            yield from chips

    def _chips(self, word: str, counters: Mapping[str, int], plate: QRectF) -> Iterator[Item]:
        x, y, height = plate.left() + 6, plate.bottom() - 2, CHIP * self.sight.unit
        for name, value in counters.items():
            width = min(self._chip_width(name, value, 3), plate.width() - 12)
            if x + width > plate.right() - 5:
                x, y = plate.left() + 6, y + height + 3
            yield Item(Role.COUNTER, word, QRectF(x, y, width, height), name, value, on_felt=False)
            x += width + 4

    def _hand(self) -> Iterator[Item]:
        hand, state = self.play.hand, self.play.state
        room = self.shelf.adjusted(14, 11, -14, -9)
        if self.sight.covered:
            name = say(seat_at(state, state.turn).words(self.play.cards))
            yield Item(Role.CURTAIN, "", room, name, len(hand), on_felt=False)
            return
        lens = Camera(room.height() / LONG, QPointF(0, room.center().y()))
        shapes = [self._faces.shape(copy.card) for copy in hand]
        width = max((shape.width() for shape in shapes), default=0) * lens.scale
        step = min(width + 6, (room.width() - width) / max(1, len(hand) - 1))
        for place, (copy, shape) in enumerate(zip(hand, shapes, strict=True)):
            x = room.center().x() + (place - (len(hand) - 1) / 2) * step
            rect = lens.box(x / lens.scale, 0, shape)
            yield Item(Role.HAND, f"h{place + 1}", rect, "", 1, copy.card, True, on_felt=False)
