"""Widgets that draw themselves on a `Pad`: a `Plate` is looked at, and a `Tile` pressed."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from cards.layout import Drawing
from ui.drawing import Retoucher
from ui.games.brawl.play.pad import Pad
from ui.games.brawl.play.scene import Scene
from ui.shell import colours

Compose = Callable[[Pad], None]
# Choices are numbered up to this key.
LAST_KEY = 9


class _Face:
    """A widget's drawing, kept until its size or the position changes."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        # Most of a plate is the same from one turn to the next.
        self._retoucher = Retoucher(Qt.GlobalColor.transparent)
        self.kept: tuple[object, Drawing] | None = None

    def drawing(self, widget: QWidget, compose: Compose, mood: object = None) -> Drawing:
        zoom = self._scene.zoom
        wanted = widget.size(), zoom, mood
        if self.kept is None or self.kept[0] != wanted:
            pad = Pad(widget.width() / zoom, widget.height() / zoom, self._scene.resources)
            compose(pad)
            self.kept = wanted, pad.drawing()
            widget.setAccessibleDescription(self.kept[1].text)
        return self.kept[1]

    def paint(self, widget: QWidget, drawing: Drawing) -> None:
        ratio = widget.devicePixelRatioF()
        image = self._retoucher.image(drawing, self._scene.zoom * ratio)
        image.setDevicePixelRatio(ratio)
        with QPainter(widget) as painter:
            painter.drawImage(0, 0, image)


class Plate(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self._face = _Face(scene)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def compose(self, pad: Pad) -> None:
        raise NotImplementedError

    def drawing(self) -> Drawing:
        return self._face.drawing(self, self.compose)

    def refresh(self) -> None:
        self._face.kept = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._face.paint(self, self.drawing())


class Tile(QAbstractButton):
    """Only Tab gives it the focus, so that the screen's keys go on working after a click."""

    def __init__(self, scene: Scene, name: str = "") -> None:
        super().__init__()
        self.scene = scene
        self._face = _Face(scene)
        # All that `compose` goes by, in a tile that is made afresh at every turn.
        self.shows = object()
        self.setAccessibleName(name)
        self.setEnabled(scene.playing)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def compose(self, pad: Pad) -> None:
        raise NotImplementedError

    @property
    def lit(self) -> bool:
        return self.isEnabled() and (self.underMouse() or self.hasFocus())

    def frame(self, pad: Pad, *, chosen: bool = False) -> None:
        """The pointer tints a tile, and the keyboard rings it."""
        look, focused = colours(), self.hasFocus()
        fill = look.selection if chosen else look.hover if self.lit and self.underMouse() else ""
        edge = look.text if chosen and focused else look.accent if chosen or focused else ""
        pad.panel(pad.box, fill=fill, edge=edge, thick=3 if edge else 1)

    def take_over(self, earlier: Iterable["Tile"]) -> None:
        """From the tiles that this one replaces, keeps the picture of one that shows the same."""
        for other in earlier:
            if other.shows == self.shows:
                self._face = other._face
                self.setAccessibleDescription(other.accessibleDescription())
                return

    def menu_point(self) -> QPoint:
        """Beside it, so that the second click of a double one chooses nothing."""
        return self.mapToGlobal(self.rect().topRight())

    def drawing(self) -> Drawing:
        mood = self.lit and self.underMouse(), self.hasFocus(), self.isChecked()
        return self._face.drawing(self, self.compose, mood)

    def refresh(self) -> None:
        self._face.kept = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def sizeHint(self) -> QSize:
        return QSize(40, 40)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._face.paint(self, self.drawing())
