"""Draws display lists with QPainter, from the same glyphs and outlines as the PDF."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QBuffer, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QImageWriter,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)

from cards.layout import Bitmap, Drawing, Face, GlyphRun, Group, Raster, Shape
from cards.layout.drawing.colours import channels
from cards.layout.drawing.cuts import cut_outline
from cards.layout.drawing.display import Gradient, Item, Outline
from cards.layout.drawing.glyphs import glyph_outline, placed
from cards.layout.fonts.faces import EM, Word
from cards.messages import InputError
from cards.progress import give_way

# The radius of a playing card's corners, in millimetres.
CARD_CORNER = 3.0

_LARGEST_LAYER = QRect(0, 0, 8192, 8192)
_NAMED: dict[str, QPainterPath] = {}


def paint(painter: QPainter, drawing: Drawing, corner: float = 0) -> None:
    """One of the painter's units is a millimetre."""
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.setClipPath(edge_of(drawing, corner, drawing.bleed), Qt.ClipOperation.IntersectClip)
    paint_items(painter, drawing.items)
    painter.restore()


def edge_of(drawing: Drawing, corner: float, beyond: float = 0) -> QPainterPath:
    """Where it is cut, or so far outside that. A piece has its own shape, and no round corners."""
    if drawing.is_piece:
        return to_path(cut_outline(drawing.cut, drawing.box, beyond))
    edge = QPainterPath()
    edge.addRoundedRect(QRectF(*drawing.box.inset(-beyond)), corner, corner)
    return edge


def fitted(drawing: Drawing, area: QRectF) -> QRectF:
    """The largest centred part of the area that has the drawing's proportions."""
    scale = min(area.width() / drawing.width, area.height() / drawing.height)
    place = QRectF(0, 0, drawing.width * scale, drawing.height * scale)
    place.moveCenter(area.center())
    return place


def paint_fitted(painter: QPainter, drawing: Drawing, area: QRectF, corner: float = 0) -> QRectF:
    """Returns the part of the area that the drawing fills."""
    place = fitted(drawing, area)
    painter.save()
    painter.translate(place.topLeft())
    painter.scale(place.width() / drawing.width, place.height() / drawing.height)
    paint(painter, drawing, corner)
    painter.restore()
    return place


def to_image(drawing: Drawing, px_per_mm: float, corner: float = 0) -> QImage:
    """The drawing and its bleed on white paper. Any thread may call this."""
    image = blank_image(drawing, px_per_mm, Qt.GlobalColor.white)
    with painting(image, drawing) as painter:
        paint_items(painter, drawing.items)
        round_corners(painter, drawing, corner)
    return image


def blank_image(drawing: Drawing, px_per_mm: float, colour: Qt.GlobalColor) -> QImage:
    whole = drawing.box.inset(-drawing.bleed)
    size = QSize(max(1, round(whole.width * px_per_mm)), max(1, round(whole.height * px_per_mm)))
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(colour)
    return image


@contextmanager
def painting(image: QImage, drawing: Drawing) -> Iterator[QPainter]:
    """A painter in the drawing's millimetres, on an image that holds it and its bleed."""
    whole = drawing.box.inset(-drawing.bleed)
    with QPainter(image) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.scale(image.width() / whole.width, image.height() / whole.height)
        painter.translate(drawing.bleed, drawing.bleed)
        yield painter


def round_corners(painter: QPainter, drawing: Drawing, corner: float) -> None:
    """Comes last. A clip would leave the corners jagged."""
    if corner:
        whole, outside = drawing.box.inset(-drawing.bleed), QPainterPath()
        outside.addRect(QRectF(*whole.inset(-1)))
        outside.addPath(edge_of(drawing, corner, drawing.bleed))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.fillPath(outside, Qt.GlobalColor.black)


def scale_to_fit(drawing: Drawing, size: QSize) -> float:
    whole = drawing.box.inset(-drawing.bleed)
    return min(size.width() / whole.width, size.height() / whole.height)


def to_pixmap(
    drawing: Drawing, size: QSize, ratio: float = 1.0, corner: float = CARD_CORNER
) -> QPixmap:
    """As large as fits in `size`, on a screen with this device pixel ratio."""
    pixmap = QPixmap.fromImage(to_image(drawing, scale_to_fit(drawing, size) * ratio, corner))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def paint_items(painter: QPainter, items: tuple[Item, ...]) -> None:
    for item in items:
        give_way()
        if isinstance(item, GlyphRun):
            _paint_text(painter, item)
        elif isinstance(item, Shape):
            path = to_path(item.outline)
            if item.gradient:
                painter.fillPath(path, _brush(item.gradient))
            elif item.fill:
                painter.fillPath(path, to_colour(item.fill))
            if item.stroke:
                painter.strokePath(path, _pen(item.stroke, item.width, item.dash))
        elif isinstance(item, Bitmap):
            _paint_bitmap(painter, item)
        else:
            painter.save()
            painter.setTransform(QTransform(*item.matrix), combine=True)
            if item.clip:
                painter.setClipPath(to_path(item.clip), Qt.ClipOperation.IntersectClip)
            if item.opacity < 255 or item.mask:
                _paint_faded(painter, item)
            else:
                paint_items(painter, item.items)
            painter.restore()


def _paint_faded(painter: QPainter, group: Group) -> None:
    """On a layer of its own, which is then masked and faded as one."""
    to_device = painter.deviceTransform()
    area = to_device.mapRect(painter.clipBoundingRect()).toAlignedRect() & _LARGEST_LAYER
    if area.isEmpty():
        return

    def painted(items: tuple[Item, ...]) -> QImage:
        image = QImage(area.size(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as inner:
            inner.setRenderHints(painter.renderHints())
            inner.setTransform(to_device * QTransform.fromTranslate(-area.x(), -area.y()))
            paint_items(inner, items)
        return image

    layer = painted(group.items)
    if group.mask:
        with QPainter(layer) as masking:
            masking.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            masking.drawImage(0, 0, painted(group.mask))
    painter.setTransform(to_device.inverted()[0], combine=True)
    painter.setOpacity(painter.opacity() * group.opacity / 255)
    painter.drawImage(area.topLeft(), layer)


@lru_cache(maxsize=1024)
def to_colour(colour: str) -> QColor:
    return QColor(*channels(colour))


def _brush(gradient: Gradient) -> QBrush:
    ramp = QRadialGradient(0, 0, 1) if gradient.radial else QLinearGradient(0, -1, 0, 1)
    # As in a PDF, colour and opacity change each by itself.
    ramp.setInterpolationMode(ramp.InterpolationMode.ComponentInterpolation)
    ramp.setColorAt(0, to_colour(gradient.start))
    ramp.setColorAt(1, to_colour(gradient.end))
    brush = QBrush(ramp)
    brush.setTransform(QTransform(*gradient.matrix))
    return brush


def to_path(outline: Outline) -> QPainterPath:
    if not outline.name:
        return _path(outline)
    if outline.name not in _NAMED:
        _NAMED[outline.name] = _path(outline)
    return _NAMED[outline.name]


@lru_cache(maxsize=2048)
def _path(outline: Outline) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.OddEvenFill if outline.even_odd else Qt.FillRule.WindingFill)
    for steps, closed in outline.contours:
        for index, step in enumerate(steps):
            (path.cubicTo if len(step) == 6 else path.lineTo if index else path.moveTo)(*step)
        if closed:
            path.closeSubpath()
    return path


def _pen(colour: str, width: float, dash: tuple[float, ...] = ()) -> QPen:
    pen = QPen(to_colour(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dash:
        pen.setDashPattern([length / width for length in dash * (1 + len(dash) % 2)])
    return pen


def _paint_text(painter: QPainter, run: GlyphRun) -> None:
    scale = run.size / EM
    before = painter.transform()
    painter.setTransform(
        QTransform(scale, 0, -run.slant * scale, scale, run.x, run.y), combine=True
    )
    path = _text_path(run.face, run.words)
    painter.fillPath(path, to_colour(run.colour))
    if run.embolden:
        rim = _text_rim(run.face, run.words, round(run.embolden / scale))
        painter.fillPath(rim, to_colour(run.colour))
    painter.setTransform(before)


@lru_cache(maxsize=2048)
def _text_path(face: Face, words: tuple[Word, ...]) -> QPainterPath:
    path = QPainterPath()
    for glyph, x, y in placed(words):
        path.addPath(to_path(glyph_outline(face, glyph.id)).translated(x * EM, y * EM))
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


@lru_cache(maxsize=512)
def _text_rim(face: Face, words: tuple[Word, ...], width: int) -> QPainterPath:
    stroker = QPainterPathStroker(_pen("#000000", width))
    stroker.setCurveThreshold(8)
    return stroker.createStroke(_text_path(face, words))


def _paint_bitmap(painter: QPainter, bitmap: Bitmap) -> None:
    transform = painter.deviceTransform()
    needed = bitmap.box.width * math.hypot(transform.m11(), transform.m12())
    # Widths go up in steps, so that resizing a view does not decode the picture at every pixel.
    width = math.ceil(2 ** (math.ceil(2 * math.log2(max(needed, 8))) / 2))
    painter.drawImage(
        QRectF(*bitmap.box), _image(bitmap.raster, min(width, bitmap.raster.width, 4096))
    )


@lru_cache(maxsize=48)
def _image(raster: Raster, width: int) -> QImage:
    try:
        pixels = raster.pixels(width, math.ceil(width * raster.height / raster.width))
    except InputError:
        grey = QImage(1, 1, QImage.Format.Format_RGB32)
        grey.fill(Qt.GlobalColor.gray)
        return grey
    data = pixels.convert("RGBA").tobytes()
    image = QImage(data, pixels.width, pixels.height, QImage.Format.Format_RGBA8888)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
