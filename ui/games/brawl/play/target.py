"""The pictured target, with the dice that lie on it."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPointF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QMouseEvent

from cards.games.brawl import BULLSEYE, Target, zone_label
from cards.layout import Box
from cards.layout.drawing.colours import INK, WHITE
from cards.layout.drawing.display import Point
from cards.layout.games.brawl.target import target_drawing
from cards.messages import Wording, msg
from manager.games.brawl import Hit, Lying, Missed, Smitten, Sum, Topic, read
from manager.games.brawl.rules.modifiers import modifiers
from ui.games.brawl.play.pad import Pad, about, cut_top
from ui.games.brawl.play.plates import Plate
from ui.games.brawl.play.scene import Scene
from ui.shell import colours

# The pictured table reaches this many radii from the centre.
_TABLE = 1.07
_CAPTION = 40
_FLIGHT_MS = 420
# Shades a ring that the monster makes a miss.
_VOID = "#1f1b18c8"


def draw_target(
    pad: Pad,
    box: Box,
    target: Target,
    dice: Iterable[Lying],
    lift: float = 0,
    void: Iterable[str] = (),
) -> float:
    """Gives the units to a millimetre. The last die is `lift` of its flight from landing."""
    square, (cx, cy) = box.fitted(), box.centre
    scale = square.width / (2 * target.radius * _TABLE)
    radius = target.radius * scale
    pad.ellipse(about(cx, cy + 2, radius + 2), "#00000030")
    pad.place(target_drawing(target), cx - radius, cy - radius, scale)
    for ring in sorted(set(void) & target.worth.keys() - {BULLSEYE}):
        middle, width = target.outer_radius(int(ring)) - target.ring_width / 2, target.ring_width
        pad.ellipse(about(cx, cy, middle * scale), None, _VOID, width * scale)
        pad.icon("cancel", about(cx, cy - middle * scale, width * scale / 2.2), WHITE)
    lying, half = list(dice), max(target.die_size * scale / 2, min(13, square.width / 14))
    for die in lying:
        # One that flew far is shown at the table's edge.
        x = max(box.x + half, min(box.right - half, cx + die.x * scale))
        y = max(box.y + half, min(box.bottom - half, cy + die.y * scale))
        away = lift if die is lying[-1] else 0
        hop = abs(math.sin(away * math.tau)) * away
        x, y = x + (cx - x) * away, y + (box.bottom - y) * away - hop * radius / 3
        with pad.group((die.x + die.y) % 40 - 20 + away * 360, (x, y)):
            pad.die(die.die, about(x, y, half * (1 + hop)), rune=die.rune and not away, edge=WHITE)
    return scale


def last_result(scene: Scene) -> tuple[Wording, bool] | None:
    """The latest throw's sum or its fault, and whether it hit."""
    for event in reversed(scene.news):
        if isinstance(event, Hit):
            return Sum(scene.cards, event.terms), True
        if isinstance(event, Missed | Smitten):
            return event.sentence(scene.cards), isinstance(event, Smitten)
    return None


class TargetPlate(Plate):
    # A point in millimetres from the centre.
    picked = Signal(float, float)

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._scale, self._area = 1.0, Box(0, 0, 0, 0)
        self._pointer: Point | None = None
        self._spread, self._ready = 0.0, False
        self._flight = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=_FLIGHT_MS)
        self._flight.valueChanged.connect(self._fly)
        self._flight.finished.connect(self._fly)
        self.setMouseTracking(True)

    @property
    def _live(self) -> bool:
        return self.scene.playing and self.scene.asks(Topic.THROW, Topic.LANDING)

    @property
    def flying(self) -> bool:
        return self._flight.state() == QVariantAnimation.State.Running

    def show_flight(self, fly: bool) -> None:
        self._flight.stop()
        if fly:
            self._flight.start()

    @property
    def aim(self) -> Point:
        """Where the mouse or the arrows last pointed, or else the centre."""
        return self._pointer or (0, 0)

    def nudge_aim(self, across: int, down: int) -> None:
        target = self.scene.game.catalog.target
        step, reach = target.ring_width / 2, target.radius
        x, y = self.aim[0] + across * step, self.aim[1] + down * step
        self._pointer = max(-reach, min(reach, x)), max(-reach, min(reach, y))
        self.refresh()

    def drop_aim(self) -> None:
        self._pointer = None
        self.refresh()

    def show_spread(self, spread: float, *, ready: bool) -> None:
        """How far an on-screen throw scatters, in millimetres, and whether a die is picked.

        A real throw gives 0.
        """
        self._spread, self._ready = spread, ready
        self.setCursor(Qt.CursorShape.CrossCursor if self._live else Qt.CursorShape.ArrowCursor)
        self.refresh()

    def _fly(self) -> None:
        self.refresh()

    def compose(self, pad: Pad) -> None:
        game, look = self.scene.game, colours()
        pad.rect(pad.box, look.sunken, radius=9)
        table, caption = cut_top(pad.box, pad.box.height - _CAPTION)
        lift = self._flight.currentValue() if self.flying else 0
        lying = game.state.fight.lying if game.state.fight else []
        void = modifiers(game).void if game.state.fight else ()
        self._area = table
        self._scale = draw_target(pad, table, game.catalog.target, lying, lift, void)
        if self._live and (self._pointer or (self._spread and self._ready and not self.flying)):
            self._draw_pointer(pad, self.aim)
        words, colour, strong = self._caption()
        pad.words(
            words, caption.inset(8, 2), 21 if strong else 14, colour, bold=strong, align="centre"
        )

    def _caption(self) -> tuple[Wording | str, str, bool]:
        game, look = self.scene.game, colours()
        if self.scene.asks(Topic.MAGIC):
            reading = read(game, game.throw)
            if reading.terms:
                return Sum(game.cards, reading.terms), look.text, True
            return msg("As it stands, a miss."), look.danger, True
        if result := last_result(self.scene):
            return result[0], look.good if result[1] else look.danger, True
        if not self._live:
            return "", look.muted, False
        if self._spread and self._ready:
            hint = msg("Click where you aim, or aim with the arrow keys and throw with Space.")
        elif self._spread:
            hint = msg("Pick a die, then aim. To enter real throws, switch on Real dice.")
        else:
            hint = msg("Pick the die, then click where it landed or type its ring.")
        return hint, look.muted, False

    def _draw_pointer(self, pad: Pad, spot: Point) -> None:
        cx, cy = self._area.centre
        x, y = cx + spot[0] * self._scale, cy + spot[1] * self._scale
        if self._spread:
            # Half of all throws land inside this circle.
            circle = about(x, y, self._spread * math.sqrt(2 * math.log(2)) * self._scale)
            pad.ellipse(circle, "#ffffff28", INK, 3)
            pad.ellipse(circle, None, WHITE, 1.5, (5, 4))
            for colour, width, arm in ((INK, 4.5, 12), (WHITE, 2, 11)):
                pad.line([(x - arm, y), (x + arm, y)], colour, width)
                pad.line([(x, y - arm), (x, y + arm)], colour, width)
            return
        tag = Box(min(x + 10, pad.box.right - 104), max(2, y - 28), 100, 22)
        pad.rect(tag, INK, radius=6)
        zone = zone_label(self.scene.game.catalog.target.zone_at(*spot))
        pad.words(zone, tag, 14, WHITE, bold=True, align="centre")

    def point_of(self, x: float, y: float) -> QPointF:
        """Where in the widget a point of the target is."""
        self.drawing()
        cx, cy = self._area.centre
        return QPointF(cx + x * self._scale, cy + y * self._scale) * self.scene.zoom

    def _spot_at(self, point: QPointF) -> Point | None:
        offset = point - self.point_of(0, 0)
        scale = self.scene.zoom * self._scale
        on_table = point.y() <= self._area.bottom * self.scene.zoom
        return (round(offset.x() / scale), round(offset.y() / scale)) if on_table else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._live:
            self._pointer = self._spot_at(event.position())
            self.refresh()

    def leaveEvent(self, event: QEvent) -> None:
        self.drop_aim()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self._spot_at(event.position())
        if spot and self._live and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(*spot)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a double one is no second throw."""
