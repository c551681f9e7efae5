"""Cropping a picture where it is seen: on the card itself."""

from dataclasses import replace

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QFormLayout, QSlider, QWidget

from cards.card_set import CardSet
from cards.layout import Bitmap, Drawing, Typesetter
from cards.messages import tr
from cards.model import Assets, Card, Picture, Shown
from ui.design.listing import reading_language
from ui.drawing import CardView
from ui.shell import Dialog, Pick, button, column, label, panel, row

MOST_ZOOM = 6
KEY_STEP = 8
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class _Frame(CardView):
    # In the card's millimetres.
    dragged = Signal(QPointF)
    wheeled = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._last = QPointF()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleName(tr("Art"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move(event.position() - self._last)
        self._last = event.position()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            self.wheeled.emit(event.angleDelta().y() // 12)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _ARROWS.get(Qt.Key(event.key())):
            self._move(QPointF(*way) * KEY_STEP)
        else:
            super().keyPressEvent(event)

    def _move(self, pixels: QPointF) -> None:
        if self.drawing:
            self.dragged.emit(pixels * (self.drawing.width / self.card_rect().width()))


class CropDialog(Dialog):
    def __init__(
        self, parent: QWidget, card_set: CardSet, assets: Assets, card: Card, field: str
    ) -> None:
        super().__init__(parent, tr("Crop and pan"), tr("OK"))
        self._typesetter = Typesetter(card_set, assets, reading_language(card_set))
        self._card, self._field = card, field
        self.picture = Picture.parse(card.text(field))
        self._frame, self._warning = _Frame(), label(role="warning", wrap=True)
        self._zoom = QSlider(Qt.Orientation.Horizontal)
        self._zoom.setRange(100, 100 * MOST_ZOOM)
        self._zoom.setSingleStep(5)
        self._zoom.setPageStep(50)
        self._zoom.setAccessibleName(tr("Zoom"))
        ways = {
            Shown.CROPPED: tr("Cropped to its frame"),
            Shown.WHOLE: tr("Whole, on white"),
            Shown.FACE: tr("As a finished card"),
        }
        self._shown = Pick(tr("Show"), ((way.value, name) for way, name in ways.items()))
        self._shown.choose(self.picture.shown.value)
        self._shown.currentIndexChanged.connect(self._set_shown)
        reset = button(tr("Reset"), self._reset)
        reset.setAutoDefault(False)
        self.body.addWidget(panel(column(self._frame, margin=10), "sunken"), 1)
        hint = tr("Drag the picture, or move it with the arrow keys. Zoom in to crop it.")
        self.body.addWidget(label(hint, "muted", wrap=True))
        form = QFormLayout()
        form.addRow(label(tr("Show")), self._shown)
        form.addRow(label(tr("Zoom")), row((self._zoom, 1), reset))
        self.body.addLayout(form)
        self.body.addWidget(self._warning)
        self._show(self.picture)
        self._frame.dragged.connect(self._pan)
        self._frame.wheeled.connect(self._zoom_by)
        self._zoom.valueChanged.connect(self._set_zoom)
        self._frame.setFocus()
        self.resize(480, 640)

    def _side(self, picture: Picture) -> tuple[Drawing, list[str]]:
        card = replace(self._card, fields={**self._card.fields, self._field: str(picture)})
        printed = self._typesetter.card(card)
        faults = [each.message.text() for each in printed.findings if each.code == "low-dpi"]
        return (printed.back if self._field == "back_art" else None) or printed.front, faults

    def _show(self, picture: Picture) -> None:
        self.picture = picture
        drawing, faults = self._side(picture)
        self._frame.show_drawing(drawing)
        self._warning.setText("\n".join(faults))
        self._zoom.setValue(round(picture.zoom * 100))

    def _pan(self, moved: QPointF) -> None:
        x, y = self.picture.x + self._share("x", moved), self.picture.y + self._share("y", moved)
        self._show(replace(self.picture, x=min(max(x, 0), 1), y=min(max(y, 0), 1)))

    def _share(self, axis: str, moved: QPointF) -> float:
        """How much of its travel along one of its own axes a move is. It may lie turned."""
        across, down = self._travel(axis)
        length = across**2 + down**2
        return (moved.x() * across + moved.y() * down) / length if length > 1e-4 else 0

    def _travel(self, axis: str) -> tuple[float, float]:
        """How far the picture moves as its pan goes from 0 to 1, whatever the template's frame."""
        ends = (
            replace(self.picture, x=n) if axis == "x" else replace(self.picture, y=n)
            for n in (0, 1)
        )
        start, end = (self._side(picture)[0] for picture in ends)
        for (old, old_matrix), (new, new_matrix) in zip(start.leaves(), end.leaves(), strict=False):
            (x0, y0), (x1, y1) = (
                matrix.apply(*item.box[:2]) if isinstance(item, Bitmap) else matrix.apply(0, 0)
                for item, matrix in ((old, old_matrix), (new, new_matrix))
            )
            if (x0, y0) != (x1, y1):
                return x1 - x0, y1 - y0
        return 0, 0

    def _zoom_by(self, steps: int) -> None:
        self._zoom.setValue(self._zoom.value() + steps)

    def _set_zoom(self, percent: int) -> None:
        self._show(replace(self.picture, zoom=percent / 100))

    def _set_shown(self) -> None:
        self._show(replace(self.picture, shown=Shown(self._shown.currentData())))

    def _reset(self) -> None:
        self._show(Picture(self.picture.name, self.picture.digest, shown=self.picture.shown))
