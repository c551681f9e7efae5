"""The app's one SVG icon, in the forms that each system wants."""

import shutil
from importlib.resources import files
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

LARGEST = 1024


def draw_icons(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    source = str(files("ui") / "app" / "icon.svg")
    shutil.copyfile(source, folder / "deckdelve.svg")
    canvas = QImage(LARGEST, LARGEST, QImage.Format.Format_RGBA8888)
    canvas.fill(0)
    with QPainter(canvas) as painter:
        QSvgRenderer(source).render(painter)
    picture = Image.frombytes("RGBA", (LARGEST, LARGEST), bytes(canvas.constBits()))
    picture.save(folder / "deckdelve.ico")
    picture.save(folder / "deckdelve.icns")
    picture.resize((256, 256), Image.Resampling.LANCZOS).save(folder / "deckdelve.png")
    return folder
