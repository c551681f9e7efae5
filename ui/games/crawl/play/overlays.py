"""What is painted over the floor: light, threats, plans, routes and a step's animation."""

import math
from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPolygonF

from manager.games.crawl import At, Odds, Plan, State, distance, square_piece
from ui.games.crawl.play import look
from ui.games.crawl.play.animation import Animation, between
from ui.games.crawl.play.card_pictures import CardPictures
from ui.games.crawl.play.floor_picture import Geometry
from ui.screens.statuses import CHIP, Pile, piles

# From the middle of a square, in squares.
_PILE_PLACES = ((0.34, -0.38), (0.4, -0.02), (-0.4, 0.03), (-0.42, 0.38))


def paint_dark(painter: QPainter, geometry: Geometry, squares: Iterable[At]) -> None:
    for at in squares:
        painter.fillRect(geometry.box(at), look.faded(look.NIGHT, 0.24))


def paint_threats(painter: QPainter, geometry: Geometry, threats: Mapping[At, list[Odds]]) -> None:
    """Hatched as well as red, with the most damage that the hero could take there."""
    side = geometry.side
    hatching = QBrush(look.faded(look.MONSTER, 0.3), Qt.BrushStyle.BDiagPattern)
    for at, attacks in threats.items():
        box = geometry.box(at)
        painter.fillRect(box, look.faded(look.HURT, 0.16))
        painter.fillRect(box, hatching)
        corner = QRectF(
            box.right() - side * 0.42, box.bottom() - side * 0.34, side * 0.42, side * 0.34
        )
        worst = str(sum(attack.amount for attack in attacks))
        look.paint_text(painter, corner, worst, side * 0.27, "#6e1018", bold=True)


def paint_ground(painter: QPainter, geometry: Geometry, state: State, faces: CardPictures) -> None:
    """Tokens that lie on squares. The squares are tinted, so that they show under a piece."""
    for piece in state.abilities.tokens:
        if (at := state.place_of(piece)) and piece == square_piece(at):
            lying, box = piles(state, piece), geometry.box(at)
            painter.fillRect(box, look.faded(lying[-1].colour, 0.42))
            height = geometry.side * (0.42 if len(lying) == 1 else 0.3)
            for place, pile in enumerate(shown := lying[:3]):
                centre = box.center() + QPointF(0, (place - (len(shown) - 1) / 2) * height)
                faces.paint_pile(painter, look.around(centre, height * CHIP, height), pile)


def paint_piles(painter: QPainter, box: QRectF, held: Sequence[Pile], faces: CardPictures) -> None:
    """Round the edge of a piece's square, clear of its HP and its odds."""
    side = box.width()
    for place, (pile, (x, y)) in enumerate(zip(held, _PILE_PLACES, strict=False), 1):
        centre = box.center() + QPointF(x, y) * side
        if place == len(_PILE_PLACES) < len(held):
            look.paint_badge(painter, centre, f"+{len(held) - place + 1}", side * 0.3, look.MISSED)
        else:
            faces.paint_pile(painter, look.around(centre, side * 0.34 * CHIP, side * 0.34), pile)


def paint_marks(painter: QPainter, geometry: Geometry, squares: Iterable[At], colour: str) -> None:
    side = geometry.side
    for at in squares:
        box = look.inset(geometry.box(at), side * 0.05)
        look.paint_plate(
            painter, box, side * 0.14, look.faded(colour, 0.3), look.pen(colour, side * 0.05)
        )


def paint_plan(painter: QPainter, geometry: Geometry, plan: Plan, hero: At) -> None:
    """Its route, with its coming steps as an arrow, and its line of sight."""
    side, start = geometry.side, plan.monster.at
    paint_route(painter, geometry, [(plan.steps or [start])[-1], *plan.onward], look.MONSTER)
    eye, seen = geometry.centre(start), geometry.centre(hero)
    sight = QLineF(eye, seen)
    if plan.blocker:
        painter.setPen(look.pen(look.faded(look.CHALK, 0.55), side * 0.03, Qt.PenStyle.DotLine))
        painter.drawLine(sight)
        along = QPointF.dotProduct(geometry.centre(plan.blocker) - eye, seen - eye)
        sight.setLength(along / sight.length())
    for stroke in (look.pen(look.NIGHT, side * 0.09), look.pen("#ffd75e", side * 0.045)):
        painter.setPen(stroke)
        painter.drawLine(sight)
    if plan.moved_to:
        paint_marks(painter, geometry, [plan.moved_to], look.MAGIC)
    if plan.steps:
        # An ability may move it before it steps.
        first = plan.moved_to if plan.moved_to and distance(start, plan.steps[0]) != 1 else start
        _paint_arrow(painter, [geometry.centre(at) for at in (first, *plan.steps)], side)
    if plan.blocker:
        look.paint_badge(painter, sight.p2(), "×", side * 0.4, look.NIGHT)


def _paint_arrow(painter: QPainter, points: list[QPointF], side: float) -> None:
    tip, back = points[-1], points[-2] - points[-1]
    across = QPointF(back.y(), -back.x())
    head = [tip + back * 0.16 + across * 0.2, tip - back * 0.06, tip + back * 0.16 - across * 0.2]
    for stroke in (look.pen(look.CHALK, side * 0.19), look.pen(look.MONSTER, side * 0.11)):
        painter.setPen(stroke)
        painter.drawPolyline(QPolygonF(points))
        painter.drawPolyline(QPolygonF(head))


def paint_route(painter: QPainter, geometry: Geometry, route: Sequence[At], colour: str) -> None:
    """`route` begins with the square that it sets out from."""
    side = geometry.side
    painter.setPen(look.pen(look.faded(colour, 0.65), side * 0.06))
    painter.drawPolyline(QPolygonF([geometry.centre(at) for at in route]))
    for at in route[1:]:
        dot = look.around(geometry.centre(at), side * 0.2)
        look.paint_plate(painter, dot, side * 0.1, colour, look.pen(look.CHALK, side * 0.03))


def paint_pointer(painter: QPainter, geometry: Geometry, at: At) -> None:
    box, side = look.inset(geometry.box(at), 1), geometry.side
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for stroke in (look.pen(look.NIGHT, side * 0.09), look.pen(look.CHALK, side * 0.045)):
        painter.setPen(stroke)
        painter.drawRoundedRect(box, side * 0.14, side * 0.14)


def paint_animation(
    painter: QPainter, geometry: Geometry, animation: Animation, now: float
) -> None:
    side = geometry.side
    for flash in animation.flashes:
        if 0 <= (part := flash.span.part(now)) < 1:
            painter.setOpacity(1 - part)
            paint_marks(painter, geometry, [flash.at], look.MAGIC)
            painter.setOpacity(1)
    for shot in animation.shots:
        if 0 <= (part := shot.span.part(now)) < 1:
            head = geometry.centre(between(shot.start, shot.to, part))
            tail = geometry.centre(between(shot.start, shot.to, max(0, part - 0.4)))
            for stroke in (look.pen(shot.colour, side * 0.26), look.pen(look.CHALK, side * 0.09)):
                painter.setPen(stroke)
                painter.drawLine(tail, head)
    for roll in animation.rolls:
        if 0 <= (part := roll.span.part(now)) < 1:
            painter.save()
            painter.setOpacity(min(1, 6 * (1 - part)))
            painter.translate(geometry.centre((roll.at[0] - 0.42, roll.at[1] - 0.42)))
            painter.rotate(-900 * max(0, 0.25 - part))
            look.paint_die(painter, look.around(QPointF(), side * 0.56), roll.face)
            painter.restore()
    for pop in animation.pops:
        if 0 <= (part := pop.span.part(now)) < 1:
            painter.setOpacity(min(1, 4 * (1 - part)))
            centre = geometry.centre((pop.at[0], pop.at[1] - 0.6 * math.sqrt(part)))
            look.paint_badge(painter, centre, pop.text, side * 0.46, pop.colour)
            painter.setOpacity(1)
