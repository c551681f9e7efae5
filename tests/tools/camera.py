"""Takes a picture for the manual, in the window's language."""

import time

from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication

from cards.messages import current_language
from tests.tools.kit_picture import PICTURE

FOLDER = PICTURE.parent


def save(window, name, ready=lambda: True, part=None):
    """`part` is a widget, and the picture is cut to it."""
    earliest = time.monotonic() + 1
    while not ready() or time.monotonic() < earliest:
        if not ready():
            # What comes last needs a moment to be laid out.
            earliest = time.monotonic() + 1
        QApplication.processEvents()
        time.sleep(0.01)
    folder = FOLDER if current_language() == "en" else FOLDER / current_language()
    path, shown = folder / f"{name}.png", (part or window).window()
    picture = shown.grab()
    if popup := QApplication.activePopupWidget():
        with QPainter(picture) as painter:
            painter.drawPixmap(shown.mapFromGlobal(popup.pos()), popup.grab())
    if part:
        area = part.rect().translated(part.mapTo(shown, QPoint())).adjusted(-10, -10, 10, 10)
        picture = picture.copy(area & shown.rect())
    picture.save(str(path))
    # The manual ships in the download, and a palette makes a picture a third of the size.
    few = Image.open(path).convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=200)
    few.save(path, optimize=True)


def say(english, chinese):
    return chinese if current_language() == "zh" else english
