"""The drawn floor with its pieces. It reports where it is pointed at and clicked, and no more."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from cards.messages import tr
from manager.engine import Event
from manager.games.crawl import HERO, At, Odds, Plan, State, forecast
from ui.games.crawl.play import look, overlays
from ui.games.crawl.play.animation import LONGEST, Animation
from ui.games.crawl.play.card_pictures import CardPictures
from ui.games.crawl.play.floor_picture import Geometry, emptied_squares, floor_picture
from ui.games.crawl.play.notes import changed_stats
from ui.screens.screen import REPEATS
from ui.screens.statuses import piles


@dataclass
class Marks:
    """What the board points out."""

    pointer: At | None = None
    plan: Plan | None = None
    reach: Sequence[At] = ()
    # The hero's way to the pointer.
    route: Sequence[At] = ()
    # The squares that are being asked about, or asked for.
    asked: Sequence[At] = ()
    # A chance, as text, over each monster that can be aimed at.
    odds: dict[At, str] = field(default_factory=dict)
    threats: dict[At, list[Odds]] = field(default_factory=dict)


class BoardView(QWidget):
    # Each with a square. Pointing at nothing gives None.
    pointed = Signal(object)
    clicked = Signal(object)
    dragged = Signal(object, object)
    menu_wanted = Signal(object, QPoint)

    def __init__(self, faces: CardPictures) -> None:
        super().__init__()
        self.marks = Marks()
        self.film = QVariantAnimation(self)
        self.film.valueChanged.connect(self._next_frame)
        self._faces = faces
        self._state: State | None = None
        self._animation = Animation()
        self._dark: Sequence[At] = ()
        # The monsters whose stats are not as printed.
        self._changed: set[int] = set()
        self._picture: tuple[object, QPixmap] | None = None
        self._pressed: At | None = None
        self.setMouseTracking(True)
        self.setProperty(REPEATS, True)
        self.setAccessibleName(tr("Board"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(280, 200)

    def show_state(self, state: State, animated: Sequence[Event]) -> None:
        self.film.stop()
        self._state, self._animation = state, Animation.of(animated, state)
        self._dark = forecast.out_of_sight(state) if state.on_floor else ()
        self._changed = {m.number for m in state.monsters if changed_stats(state, m)}
        if self._animation.length:
            self.film.setStartValue(0.0)
            self.film.setEndValue(float(self._animation.length))
            self.film.setDuration(round(min(self._animation.length, LONGEST)))
            self.film.start()
        self.update()

    def show_marks(self, marks: Marks) -> None:
        self.marks = marks
        self.update()

    def squares(self) -> Geometry | None:
        state = self._state
        return Geometry.fitting(state.board, self.size()) if state and state.on_floor else None

    def _next_frame(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        state, geometry, marks = self._state, self.squares(), self.marks
        if state is None or geometry is None:
            return
        playing = self.film.state() == QVariantAnimation.State.Running
        now = self.film.currentValue() if playing else self._animation.length
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._floor(state, geometry))
            overlays.paint_dark(painter, geometry, self._dark)
            overlays.paint_threats(painter, geometry, {} if marks.plan else marks.threats)
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            overlays.paint_ground(painter, geometry, state, self._faces)
            overlays.paint_marks(painter, geometry, marks.reach, look.HURT)
            overlays.paint_marks(painter, geometry, marks.asked, look.GOLD)
            overlays.paint_route(painter, geometry, [state.hero.at, *marks.route], look.HERO)
            if marks.plan:
                overlays.paint_plan(painter, geometry, marks.plan, state.hero.at)
            if marks.pointer:
                overlays.paint_pointer(painter, geometry, marks.pointer)
            self._paint_pieces(painter, state, geometry, now)
            overlays.paint_animation(painter, geometry, self._animation, now)

    def _floor(self, state: State, geometry: Geometry) -> QPixmap:
        emptied, ratio = tuple(emptied_squares(state)), self.devicePixelRatioF()
        key = (state.board.rows, emptied, self.size(), ratio)
        if self._picture is None or self._picture[0] != key:
            self._picture = key, floor_picture(state, self._faces, geometry, self.size(), ratio)
        return self._picture[1]

    def _paint_pieces(
        self, painter: QPainter, state: State, geometry: Geometry, now: float
    ) -> None:
        animation, hero, side = self._animation, state.hero, geometry.side
        for ghost in animation.ghosts:
            painter.setOpacity(min(1, max(0, 1 - ghost.span.part(now))))
            box = geometry.box(animation.place(ghost.piece, now, ghost.at))
            self._faces.paint_piece(painter, look.inset(box, side * 0.11), ghost.card)
        boxes = {}
        pieces = [
            (m.number, m.card.id, m.at, m.hp, m.card.max_hp) for m in state.in_reading_order()
        ]
        for number, card, at, hp, max_hp in (
            *pieces,
            (HERO, hero.card, hero.at, hero.hp, hero.max_hp),
        ):
            box = boxes[number] = geometry.box(animation.place(number, now, at))
            painter.setOpacity(animation.opacity(number, now))
            body = look.inset(box, side * (0.07 if number == HERO else 0.11))
            self._faces.paint_piece(painter, body, card)
            if number in self._changed:
                rim = look.pen(look.GOLD, side * 0.07)
                look.paint_plate(painter, body, body.width() * 0.22, look.faded(look.GOLD, 0), rim)
            wounded = number != HERO and hp < max_hp
            corner = box.bottomRight() - QPointF(side * (0.26 if wounded else 0.17), side * 0.15)
            words = f"{hp}/{max_hp}" if wounded else str(hp)
            look.paint_badge(
                painter, corner, words, side * 0.34, look.HURT if wounded else look.NIGHT
            )
        for number, box in boxes.items():
            painter.setOpacity(animation.opacity(number, now))
            overlays.paint_piles(painter, box, piles(state, number), self._faces)
        painter.setOpacity(1)
        for at, chance in self.marks.odds.items() if now >= animation.length else ():
            # Up and to the left, clear of the HP of a piece on the square above.
            corner = geometry.centre((at[0] - 0.22, at[1] - 0.34))
            look.paint_badge(painter, corner, chance, side * 0.31, look.HERO)

    def _square_under(self, point: QPointF) -> At | None:
        geometry = self.squares()
        return geometry.square_at(point) if geometry else None

    def _hover(self, at: At | None) -> None:
        if at != self.marks.pointer:
            self.pointed.emit(at)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._square_under(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = self._square_under(event.position())
            self._hover(self._pressed)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two quick clicks on a monster are two attacks. Anywhere else they are one click."""
        if self._state and self._state.monster_at(self._square_under(event.position())):
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        at = self._square_under(event.position())
        if pressed and at == pressed:
            self.clicked.emit(at)
        elif pressed and at:
            self.dragged.emit(pressed, at)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if at := self._square_under(QPointF(event.pos())):
            self.menu_wanted.emit(at, event.globalPos())
