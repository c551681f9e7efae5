"""Paints one drawing after another, where each differs a little from the last."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from cards.layout import Drawing
from cards.layout.drawing.display import Item
from ui.drawing.painter import blank_image, paint_items, painting, round_corners


class _Layer(NamedTuple):
    items: tuple[Item, ...]
    image: QImage


class Retoucher:
    """Keeps what lies under the changing items, and what lies over them, as two pictures."""

    def __init__(self, ground: Qt.GlobalColor = Qt.GlobalColor.white, corner: float = 0) -> None:
        self._ground, self._corner = ground, corner
        self._last: tuple[Item, ...] = ()
        self._paper: object = None
        self._under = self._over = _Layer((), QImage())

    def image(self, drawing: Drawing, px_per_mm: float) -> QImage:
        items, paper = drawing.items, (drawing.box, drawing.bleed, px_per_mm)
        start, end = len(self._under.items), len(items) - len(self._over.items)
        kept = items[:start] == self._under.items and items[end:] == self._over.items
        if not (kept and paper == self._paper and 0 <= end - start <= len(items) / 2):
            start = _alike(items, self._last)
            end = len(items) - _alike(reversed(items[start:]), reversed(self._last[start:]))
            if end - start == len(items):
                # It is another drawing altogether, and may well be shown again as it is.
                start = end
            if paper != self._paper or items[:start] != self._under.items:
                self._under = _layer(drawing, items[:start], px_per_mm, self._ground)
            self._over = _layer(drawing, items[end:], px_per_mm, Qt.GlobalColor.transparent)
        self._last, self._paper = items, paper
        image = self._under.image.copy()
        with painting(image, drawing) as painter:
            paint_items(painter, items[start:end])
            if self._over.items:
                painter.setWorldMatrixEnabled(False)
                painter.drawImage(0, 0, self._over.image)
                painter.setWorldMatrixEnabled(True)
            round_corners(painter, drawing, self._corner)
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
) -> _Layer:
    image = blank_image(drawing, px_per_mm, ground)
    with painting(image, drawing) as painter:
        paint_items(painter, items)
    return _Layer(items, image)
