"""The board's colours and small pictures. The dungeon is dark in both themes."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QLinearGradient, QPainter, QPen

from cards.layout import Sketch, draw_die
from ui.drawing import icon_path, paint_fitted

NIGHT = "#1b1719"
CHALK = "#fff8ea"
HERO = "#2a63b8"
MONSTER = "#a5252f"
BOSS = "#54236e"
HURT = "#e0303c"
HEALED = "#2c9a57"
MAGIC = "#7d55d6"
BLUE_POTION = "#3f86e0"
GOLD = "#d9981a"
FIRE = "#f07f1d"
MISSED = "#6d6670"

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def faded(colour: str, alpha: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(alpha)
    return made


def pen(colour: QColor | str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def around(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    box = QRectF(0, 0, width, width if height is None else height)
    box.moveCenter(centre)
    return box


def inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)


def font(size: float, bold: bool = False) -> QFont:
    made = QGuiApplication.font()
    made.setPixelSize(max(1, round(size)))
    made.setBold(bold)
    return made


def paint_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: QColor | str,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """One line, which shrinks a little and is then cut short to fit."""
    for shrunk in (1, 0.9, 0.8):
        painter.setFont(font(size * shrunk, bold))
        if painter.fontMetrics().horizontalAdvance(text) <= box.width():
            break
    painter.setPen(QColor(colour))
    line = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()) + 1)
    painter.drawText(box, align | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, line)


def paint_icon(painter: QPainter, name: str, box: QRectF, colour: QColor | str) -> None:
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width(), box.height())
    painter.fillPath(icon_path(name), QColor(colour))
    painter.restore()


def paint_plate(
    painter: QPainter, box: QRectF, radius: float, fill: QColor | str, rim: QPen | None = None
) -> None:
    painter.setPen(rim or QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, radius, radius)


def paint_badge(painter: QPainter, centre: QPointF, text: str, height: float, fill: str) -> None:
    painter.setFont(font(height * 0.74, bold=True))
    width = max(height, painter.fontMetrics().horizontalAdvance(text) + height * 0.5)
    box = around(centre, width, height)
    paint_plate(painter, box, height / 2, fill, pen(CHALK, max(1, height * 0.07)))
    paint_text(painter, box, text, height * 0.74, CHALK, bold=True)


def paint_disc(painter: QPainter, box: QRectF, colour: str, *, square: bool) -> None:
    """A piece with nothing on it. Monsters are square, like the dice that stand for them."""
    radius = box.width() * (0.22 if square else 0.5)
    paint_plate(painter, box.translated(0, box.height() * 0.07), radius, faded(NIGHT, 0.45))
    shade = QLinearGradient(box.topLeft(), box.bottomLeft())
    shade.setColorAt(0, QColor(colour).lighter(128))
    shade.setColorAt(1, QColor(colour).darker(135))
    painter.setBrush(shade)
    painter.setPen(pen(CHALK, max(1, box.width() * 0.045)))
    painter.drawRoundedRect(box, radius, radius)


def paint_die(painter: QPainter, box: QRectF, face: int) -> None:
    sketch = Sketch(10, 10)
    draw_die(sketch, face, sketch.box.inset(0.3))
    paint_fitted(painter, sketch.drawing(), box)
