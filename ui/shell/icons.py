"""Lucide's icons, in the theme's colours."""

from functools import cache

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from cards.assets import INTERFACE_ICON_SIZE, interface_icons
from ui.shell.theme import colours

# Drawn this much larger than shown, to stay sharp on any screen.
OVERSIZE = 3
# A disabled button loses its own background, so its icon takes a grey that shows in both themes.
DISABLED = "#8a8591"


def icon(name: str, colour: str | None = None, checked: str | None = None) -> QIcon:
    """`checked` is the colour on a button that is down."""
    return _icon(name, colour or colours().text, checked)


def icon_pixmap(name: str, size: int, colour: str | None = None) -> QPixmap:
    pixmap = _drawn(name, size * OVERSIZE, colour or colours().text)
    pixmap.setDevicePixelRatio(OVERSIZE)
    return pixmap


@cache
def _icon(name: str, colour: str, checked: str | None) -> QIcon:
    made, size = QIcon(), INTERFACE_ICON_SIZE * OVERSIZE
    normal = _drawn(name, size, colour)
    made.addPixmap(normal)
    made.addPixmap(normal, QIcon.Mode.Selected)
    made.addPixmap(_drawn(name, size, DISABLED, opacity=0.6), QIcon.Mode.Disabled)
    if checked:
        made.addPixmap(_drawn(name, size, checked), QIcon.Mode.Normal, QIcon.State.On)
    return made


def _drawn(name: str, pixels: int, colour: str, opacity: float = 1) -> QPixmap:
    body = interface_icons()[name].replace("currentColor", colour)
    box = f"0 0 {INTERFACE_ICON_SIZE} {INTERFACE_ICON_SIZE}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setOpacity(opacity)
        QSvgRenderer(QByteArray(svg.encode())).render(painter)
    return pixmap
