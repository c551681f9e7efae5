"""Paints one drawing after another, where each differs a little from the last."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from cards.layout import Drawing
from cards.layout.display import Item
from ui.drawing.painter import CARD_CORNER, blank_image, paint_items, painting, round_corners


class Retoucher:
    """Keeps what lies under the changing items, and what lies over them, as two pictures."""

    def __init__(self) -> None:
        self._last: tuple[Item, ...] = ()
        self._paper: object = None
        self._under: tuple[tuple[Item, ...], QImage] = (), QImage()
        self._over: tuple[tuple[Item, ...], QImage] = (), QImage()

    def image(self, drawing: Drawing, px_per_mm: float) -> QImage:
        items, paper = drawing.items, (drawing.box, drawing.bleed, px_per_mm)
        start, end = len(self._under[0]), len(items) - len(self._over[0])
        kept = start <= end and (items[:start], items[end:]) == (self._under[0], self._over[0])
        if not (kept and paper == self._paper and 2 * (end - start) <= len(items)):
            start = _alike(items, self._last)
            end = len(items) - _alike(reversed(items[start:]), reversed(self._last[start:]))
            self._under = _layer(drawing, items[:start], px_per_mm, Qt.GlobalColor.white)
            self._over = _layer(drawing, items[end:], px_per_mm, Qt.GlobalColor.transparent)
        self._last, self._paper = items, paper
        image = self._under[1].copy()
        with painting(image, drawing) as painter:
            paint_items(painter, items[start:end])
            painter.setWorldMatrixEnabled(False)
            painter.drawImage(0, 0, self._over[1])
            painter.setWorldMatrixEnabled(True)
            round_corners(painter, drawing, CARD_CORNER)
        return image


def _alike(items: Iterable[Item], others: Iterable[Item]) -> int:
    """How many are the same, from the first."""
    count = 0
    for item, other in zip(items, others, strict=False):
        if item != other:
            break
        count += 1
    return count


def _layer(
    drawing: Drawing, items: tuple[Item, ...], px_per_mm: float, ground: Qt.GlobalColor
) -> tuple[tuple[Item, ...], QImage]:
    image = blank_image(drawing, px_per_mm, ground)
    with painting(image, drawing) as painter:
        paint_items(painter, items)
    return items, image
