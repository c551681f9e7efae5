"""How the table and the things on it look. The felt is the same in both themes."""

import math
import random
from collections.abc import Iterable
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
)

from cards.layout import Box
from cards.layout.drawing.cuts import cut_outline
from cards.messages import nmsg, tr
from manager.games.free.events import TABLE
from manager.games.free.state import LOOSE, Piece
from ui.drawing.painter import to_path
from ui.games.free.faces import Faces
from ui.games.free.scene import PLATE, STEPPER, Item, Role, Scene, lettering
from ui.shell import icon_pixmap

Align = Qt.AlignmentFlag
NO_PEN = Qt.PenStyle.NoPen
CHALK, DIM, INK, GLOW = QColor("#f4f1e8"), QColor("#b9cfc7"), QColor("#22202a"), QColor("#f7b078")
SHADE, PAPER = QColor(6, 22, 20, 150), QColor("#e9e4d6")
TOKENS = {
    "red": "#d2413a",
    "blue": "#3b7dd8",
    "green": "#58b658",
    "yellow": "#eec33d",
    "white": "#f1eee6",
    "black": "#2b2931",
}
# How far a shadow, a glow or a caption reaches beyond its item.
REACH = 34
# On a die's face of three by three.
PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}
CORNERS = {4: 3, 8: 4, 10: 5, 12: 5}


@cache
def _weave() -> QImage:
    dice = random.Random(1)
    specks = bytes(dice.randrange(22) for _ in range(96 * 96))
    return QImage(specks, 96, 96, 96, QImage.Format.Format_Alpha8).convertToFormat(
        QImage.Format.Format_ARGB32_Premultiplied
    )


def felt(area: QRectF, ratio: float) -> QPixmap:
    pixmap = QPixmap((area.size() * ratio).toSize())
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    light = QRadialGradient(area.center() - QPointF(0, area.height() / 8), area.width() * 0.7)
    light.setStops([(0, QColor("#2f7565")), (0.6, QColor("#215a4e")), (1, QColor("#153d37"))])
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for brush in (QBrush(light), QBrush(_weave())):
            _round(painter, area, 10, brush)
    return pixmap


def _round(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: QBrush | QColor | None,
    pen: QPen | None = None,
) -> None:
    painter.setPen(pen or NO_PEN)
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.drawRoundedRect(box, radius, radius)


def grown(box: QRectF, by: float) -> QRectF:
    return box.adjusted(-by, -by, by, by)


@lru_cache(maxsize=32)
def _shadow(width: int, height: int, blur: int) -> QImage:
    image = QImage(width + 2 * blur, height + 2 * blur, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for spread in range(1, blur + 1):
            box = grown(QRectF(blur, blur, width, height), spread - 1)
            _round(painter, box, width / 20 + spread, QColor(0, 0, 0, 110 // blur))
    return image


class Brush:
    """Paints a scene's items."""

    def __init__(self, painter: QPainter, scene: Scene, faces: Faces, ratio: float) -> None:
        self._painter, self._scene, self._faces, self._ratio = painter, scene, faces, ratio
        self._unit = scene.sight.unit
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )

    def table(self, items: Iterable[Item], part: QRectF | None = None) -> None:
        """With `part`, the painter is clipped to that."""
        painter, scene, items = self._painter, self._scene, list(items)
        painter.save()
        painter.setClipRect(scene.felt, Qt.ClipOperation.IntersectClip)
        reach = grown(scene.felt if part is None else part, REACH)
        for item in items:
            if item.on_felt and item.rect.intersects(reach):
                self.item(item)
        painter.restore()
        painter.save()
        painter.setClipRect(scene.shelf, Qt.ClipOperation.IntersectClip)
        _round(painter, scene.shelf.adjusted(0, -20, 0, 0), 10, SHADE)
        painter.restore()
        if scene.sight.playing and not (scene.sight.covered or scene.play.hand):
            advice = tr("Your hand is empty. Drag a card here, or double-click a deck.")
            self._write(scene.shelf, advice, 14, DIM)
        for item in items:
            if not item.on_felt:
                self.item(item)

    def item(self, item: Item) -> None:
        match item.role:
            case Role.PILE | Role.HAND:
                self._pile(item)
            case Role.GRIP:
                _round(self._painter, item.rect, item.rect.height() / 2, INK, QPen(DIM, 1))
                self._write(item.rect, str(item.number), 12, CHALK, bold=True)
            case Role.PIECE if item.piece:
                (self._die if item.piece.sides else self._token)(item.rect, item.piece)
            case Role.SEAT:
                self._plate(item)
            case Role.COUNTER:
                self._counter(item)
            case Role.CURTAIN:
                self._curtain(item)

    def card(
        self, box: QRectF, card: str, up: bool, turns: int = 0, *, lifted: bool = False
    ) -> None:
        """One that is `lifted` is drawn at once, with a deeper shadow."""
        painter, blur = self._painter, 10 if lifted else 3
        if not self._cut_out(box.translated(0, blur / 2), card, QColor(0, 0, 0, 90)):
            shadow = _shadow(round(box.width()), round(box.height()), blur)
            painter.drawImage(box.topLeft() + QPointF(-blur, blur // 2 - blur), shadow)
        longest = round(max(box.width(), box.height()) * self._ratio)
        if pixmap := self._faces.pixmap(card, up, longest, turns, urgent=lifted):
            size = pixmap.size().toSizeF() * (1 / self._ratio)
            if abs(size.width() - box.width()) + abs(size.height() - box.height()) < 2.5:
                box = QRectF(box.topLeft(), size)
            painter.drawPixmap(box, pixmap, QRectF(pixmap.rect()))
        elif self._cut_out(box, card, PAPER):
            return
        elif up:
            _round(painter, box, box.width() / 20, PAPER)
        else:
            _round(painter, box, box.width() / 20, QColor("#2c2a3d"))
            _round(painter, grown(box, -box.width() / 11), 3, None, QPen(QColor("#b99a5b"), 1.2))

    def _cut_out(self, box: QRectF, card: str, fill: QColor, pen: QPen | None = None) -> bool:
        """Fills the shape of a token or a tile. False for a card."""
        if piece := self._faces.piece(card) if card else None:
            self._painter.setPen(pen or NO_PEN)
            self._painter.setBrush(fill)
            self._painter.drawPath(
                to_path(cut_outline(piece.cut, Box(box.x(), box.y(), box.width(), box.height())))
            )
        return piece is not None

    def glow(self, box: QRectF, width: float = 2.0, strength: float = 1.0) -> None:
        colour = QColor(GLOW)
        colour.setAlphaF(strength)
        _round(self._painter, grown(box, 1.5), 7, None, QPen(colour, width))

    def selection(self, boxes: Iterable[QRectF], band: QRectF | None) -> None:
        painter, wash = self._painter, QColor(150, 205, 255, 60)
        painter.save()
        painter.setClipRect(self._scene.felt, Qt.ClipOperation.IntersectClip)
        for box in (*(grown(box, 1) for box in boxes), *([band] if band else [])):
            _round(painter, box, 5, wash, QPen(QColor("#a9d6ff"), 1.6))
        painter.restore()

    def _write(
        self,
        box: QRectF,
        text: str,
        size: float,
        colour: QColor,
        align: Align = Align.AlignHCenter,
        *,
        bold: bool = False,
    ) -> None:
        painter = self._painter
        painter.setFont(lettering(self._scene.font, size * self._unit, bold=bold))
        painter.setPen(colour)
        room = math.ceil(box.width()) + 1
        fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
        painter.drawText(box, align | Align.AlignVCenter | Qt.TextFlag.TextSingleLine, fitted)

    def _pile(self, item: Item) -> None:
        painter, box, pile = self._painter, item.rect, item.pile
        radius, scale = box.width() / 20, self._scene.camera.scale
        if pile and pile.role != LOOSE:
            edge = QPen(QColor(255, 255, 255, 70), 1.2, Qt.PenStyle.DashLine)
            _round(painter, grown(box, 3), radius + 3, QColor(0, 0, 0, 34), edge)
            if scale > 0.45 * self._unit:
                under = QRectF(box.left() - 8, box.bottom() + 6, box.width() + 16, 16 * self._unit)
                self._write(under, item.text, 12, DIM)
        for layer in range(min(4, item.number.bit_length() - 1), 0, -1):
            below = box.translated(layer * 0.7 * scale, layer * 1.1 * scale)
            edge = QPen(QColor(0, 0, 0, 120), 0.7)
            if not self._cut_out(below, item.card, PAPER, edge):
                _round(painter, below, radius, PAPER, edge)
        if item.card:
            self.card(box, item.card, item.up, pile.turns if pile else 0)
        if pile and pile.seen:
            eye = QRectF(0, 0, 28, 28)
            eye.moveCenter(box.center())
            _round(painter, eye, 14, GLOW)
            painter.drawPixmap(eye.topLeft() + QPointF(5, 5), icon_pixmap("eye", 18, INK.name()))

    def _token(self, box: QRectF, piece: Piece) -> None:
        painter, colour, radius = self._painter, QColor(TOKENS[piece.colour]), box.width() / 2
        _round(painter, box.translated(0, radius / 6), radius, QColor(0, 0, 0, 100))
        _round(painter, box, radius, colour, QPen(colour.darker(150), 1))
        marks = QPen(CHALK if colour.lightness() < 200 else QColor("#8d8798"), radius / 5)
        marks.setDashPattern([2.0, 2.2])
        marks.setCapStyle(Qt.PenCapStyle.FlatCap)
        _round(painter, grown(box, -radius / 5), radius, None, marks)
        _round(painter, grown(box, -radius / 2.1), radius, colour.lighter(112))

    def _die(self, box: QRectF, piece: Piece) -> None:
        painter, side = self._painter, box.width()
        for shape, colour in ((box.translated(0, side / 12), QColor(0, 0, 0, 100)), (box, CHALK)):
            if piece.sides == 6:
                _round(painter, shape, side / 5, colour)
                continue
            count = CORNERS.get(piece.sides, 6)
            angles = (math.tau * corner / count for corner in range(count))
            reach = side * (0.72 if count == 3 else 0.6)
            painter.setPen(NO_PEN)
            painter.setBrush(colour)
            rim = [shape.center() + QPointF(math.sin(a), -math.cos(a)) * reach for a in angles]
            painter.drawPolygon(QPolygonF(rim))
        if piece.sides != 6:
            self._write(grown(box, 6), str(piece.face), side * 0.46 / self._unit, INK, bold=True)
            under = QRectF(box.left() - 10, box.bottom() + side / 12, side + 20, 13 * self._unit)
            self._write(under, f"d{piece.sides}", 10, DIM)
            return
        painter.setBrush(INK)
        for row, column in (divmod(int(pip), 3) for pip in PIPS.get(piece.face, "")):
            centre = box.center() + QPointF(column - 1, row - 1) * side * 0.26
            painter.drawEllipse(centre, side * 0.085, side * 0.085)

    def _plate(self, item: Item) -> None:
        unit, active = self._unit, item.word == f"s{self._scene.play.state.turn + 1}"
        edge = QPen(GLOW, 1.6) if active else QPen(QColor(255, 255, 255, 36), 1)
        _round(self._painter, item.rect, 8, SHADE, edge)
        line = QRectF(item.rect.left() + 10, item.rect.top(), item.rect.width() - 20, PLATE * unit)
        name = line.adjusted(0, 0, -44 * unit * (item.word != TABLE), 0)
        self._write(name, item.text, 14, GLOW if active else CHALK, Align.AlignLeft, bold=True)
        if item.word != TABLE:
            self._write(line, str(item.number), 13, CHALK, Align.AlignRight, bold=True)
            left = line.right() - (21 + 8 * len(str(item.number))) * unit
            hand = icon_pixmap("hand", round(15 * unit), DIM.name())
            self._painter.drawPixmap(QPointF(left, line.center().y() - 7.5 * unit), hand)

    def _counter(self, item: Item) -> None:
        box, playing = item.rect, self._scene.sight.playing
        end = (STEPPER if playing else 8) * self._unit
        _round(self._painter, box, box.height() / 2, CHALK, QPen(QColor(0, 0, 0, 90), 1))
        inner, value = box.adjusted(end, 0, -end, 0), str(item.number).replace("-", "−")
        self._write(inner, value, 12, INK, Align.AlignRight, bold=True)
        taken = self._painter.fontMetrics().horizontalAdvance(value) + 2
        self._write(inner.adjusted(0, 0, -taken, 0), item.text, 12, INK, Align.AlignLeft)
        for sign, left in (("−", box.left()), ("+", inner.right())) if playing else ():
            self._write(
                QRectF(left, box.top(), end, box.height()), sign, 14, QColor("#b4480f"), bold=True
            )

    def _curtain(self, item: Item) -> None:
        box = item.rect
        _round(self._painter, box, 8, QColor(255, 255, 255, 14), QPen(DIM, 1, Qt.PenStyle.DashLine))
        middle = box.center()
        self._painter.drawPixmap(middle - QPointF(12, 40), icon_pixmap("eye-off", 24, GLOW.name()))
        cards = nmsg("{n} card", "{n} cards", item.number)
        heading = tr("The hand of {who}: {cards}", who=item.text, cards=cards)
        self._write(
            QRectF(box.left(), middle.y() - 12, box.width(), 24), heading, 16, CHALK, bold=True
        )
        advice = tr("When the others look away, click here or press H.")
        self._write(QRectF(box.left(), middle.y() + 14, box.width(), 20), advice, 13, DIM)
