"""What the canvas paints: the card, and over it the guides and the handles."""

from dataclasses import dataclass, field

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from cards.layout import Box, Drawing
from cards.layout.drawing.cuts import PIECE_MARGIN
from cards.layout.drawing.display import Point
from cards.layout.templates.template import SAFE_MARGIN, Element
from ui.design.templates.draft import BLEED, Draft
from ui.design.templates.geometry import HANDLES, Guides, handle_point
from ui.drawing import CARD_CORNER, paint
from ui.drawing.painter import edge_of
from ui.shell import colours

# These lie on the card, not on the window, so they do not follow the theme.
CUT, SAFE, CHOSEN, SNAPPED = "#ff4d4d", "#19c3d6", "#2f80ff", "#ff3ddb"
# In pixels.
_HANDLE = 3.5
_STALK = 20


@dataclass
class Marks:
    hovered: int | None = None
    picked_at: Point | None = None
    band: Box | None = None
    snapped: Guides = field(default_factory=Guides)


class CardItem(QGraphicsItem):
    """Qt keeps its pixels, so moving the pointer repaints only the marks."""

    def __init__(self) -> None:
        super().__init__()
        self._drawing: Drawing | None = None
        self._whole = QRectF()
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def show_side(self, drawing: Drawing | None, whole: Box) -> None:
        self.prepareGeometryChange()
        self._drawing, self._whole = drawing, QRectF(*whole)
        self.update()

    def boundingRect(self) -> QRectF:
        return self._whole

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, /, widget: QWidget | None = None
    ) -> None:
        painter.fillRect(self._whole, Qt.GlobalColor.white)
        if self._drawing:
            paint(painter, self._drawing)


def turning_point(element: Element, pixel: float) -> Point:
    return handle_point(element, (0, -1), beyond=_STALK * pixel)


def paint_marks(painter: QPainter, draft: Draft, marks: Marks, pixel: float) -> None:
    card = draft.printed.front.box
    painter.save()
    _paint_guides(painter, draft.printed.front)
    painter.setTransform(QTransform(*draft.frame), combine=True)
    if draft.holder:
        held = QPainterPath()
        held.addRect(QRectF(*draft.area))
        _veil(painter, card.inset(-card.height - card.width), held, 150)
    elements = draft.previewed
    if marks.hovered is not None and marks.hovered < len(elements):
        _outline(painter, elements[marks.hovered], _pen(CHOSEN))
    chosen = [elements[index] for index in draft.selected if index < len(elements)]
    for element in chosen:
        _outline(painter, element, _pen("#ffffff", 3))
        _outline(painter, element, _pen(CHOSEN, 1.5, dashed=element.locked))
    if len(chosen) == 1 and not chosen[0].locked:
        _paint_handles(painter, chosen[0], pixel)
    painter.setPen(_pen(SNAPPED))
    reach = draft.area.inset(-2 * BLEED)
    for x in marks.snapped.across:
        painter.drawLine(QLineF(x, reach.y, x, reach.bottom))
    for y in marks.snapped.down:
        painter.drawLine(QLineF(reach.x, y, reach.right, y))
    if marks.band:
        painter.setPen(_pen(CHOSEN))
        painter.setBrush(QColor("#302f80ff"))
        painter.drawRect(QRectF(*marks.band))
    painter.restore()


def _paint_guides(painter: QPainter, card: Drawing) -> None:
    edge = edge_of(card, CARD_CORNER)
    _veil(painter, card.box.inset(-BLEED), edge, 140)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(_pen(CUT))
    painter.drawPath(edge)
    painter.setPen(_pen(SAFE, dashed=True))
    painter.drawPath(edge_of(card, 0, -(PIECE_MARGIN if card.is_piece else SAFE_MARGIN)))


def _veil(painter: QPainter, outer: Box, hole: QPainterPath, alpha: int) -> None:
    path, colour = QPainterPath(), QColor(colours().sunken)
    path.addRect(QRectF(*outer))
    path.addPath(hole)
    colour.setAlpha(alpha)
    painter.fillPath(path, colour)


def _outline(painter: QPainter, element: Element, pen: QPen) -> None:
    painter.setPen(pen)
    painter.drawPolygon(
        QPolygonF([QPointF(*element.matrix.apply(*c)) for c in element.box.corners])
    )


def _paint_handles(painter: QPainter, element: Element, pixel: float) -> None:
    knob, size = QPointF(*turning_point(element, pixel)), _HANDLE * pixel
    painter.setPen(_pen(CHOSEN, 1.5))
    painter.drawLine(QPointF(*handle_point(element, (0, -1))), knob)
    painter.setBrush(Qt.GlobalColor.white)
    painter.drawEllipse(knob, size * 1.2, size * 1.2)
    for handle in HANDLES:
        painter.drawRect(QRectF(*Box(*handle_point(element, handle), 0, 0).inset(-size)))


def _pen(colour: str, pixels: float = 1, *, dashed: bool = False) -> QPen:
    pen = QPen(QColor(colour), pixels, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    pen.setCosmetic(True)
    return pen
