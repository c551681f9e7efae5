"""Drawings as pixels. They go by way of a PDF, so an image shows just what a sheet would."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngInfo

from cards.layout import Drawing, Sketch
from cards.layout.drawing.cuts import cut_outline
from cards.messages import InputError, msg
from printing.pdf import Page, Pdf
from printing.viewing import PdfPages

MAX_PIXELS = 80_000_000
# CardPictures in one PDF: enough to share the cost of fonts, and few enough to stop promptly.
_BATCH = 40


class Frame(NamedTuple):
    """An image, and how a card is set in the middle of it."""

    width: int
    height: int
    pixels_per_mm: float
    turn: int = 0

    @property
    def dpi(self) -> float:
        return self.pixels_per_mm * 25.4


def frame_for(drawing: Drawing, dpi: float) -> Frame:
    """The card with its bleed."""
    scale = dpi / 25.4
    sides = (drawing.width, drawing.height)
    width, height = (max(1, round((side + 2 * drawing.bleed) * scale)) for side in sides)
    if width * height > MAX_PIXELS:
        raise InputError(
            msg(
                "An image of {width} × {height} pixels is too large. Choose a lower resolution.",
                width=width,
                height=height,
            )
        )
    # Rounding may have added part of a pixel, which must not be left white.
    filled = (
        n / (side + 2 * drawing.bleed) for n, side in zip((width, height), sides, strict=True)
    )
    return Frame(width, height, max(filled))


def rasterise(faces: Sequence[tuple[Drawing, Frame]]) -> Iterator[Image.Image]:
    waiting = iter(faces)
    while batch := list(islice(waiting, _BATCH)):
        file, pages = BytesIO(), [Page.of(_page(*face)) for face in batch]
        Pdf("", "en", pages, dpi=max(frame.dpi for _, frame in batch)).write_to(file)
        with PdfPages(file.getvalue()) as drawn:
            for index, (_, frame) in enumerate(batch):
                yield drawn.image(index, frame.width, frame.height)


def _page(drawing: Drawing, frame: Frame) -> Drawing:
    width, height = frame.width / frame.pixels_per_mm, frame.height / frame.pixels_per_mm
    sketch = Sketch(width, height)
    sketch.place(
        drawing, (width - drawing.width) / 2, (height - drawing.height) / 2, turn=frame.turn
    )
    return sketch.drawing()


def shape_of(piece: Drawing, frame: Frame) -> Image.Image:
    """A mask that keeps the piece and its bleed."""
    sketch = Sketch(piece.width, piece.height)
    sketch.shape(cut_outline(piece.cut, piece.box, piece.bleed), "#000000")
    [image] = rasterise([(sketch.drawing(piece.bleed), frame)])
    return ImageOps.invert(image.convert("L"))


def save_png(image: Image.Image, path: Path, dpi: float, credit: str) -> None:
    notes = PngInfo()
    if credit:
        notes.add_itxt("Copyright", credit)
    image.save(path, "PNG", dpi=(dpi, dpi), pnginfo=notes, compress_level=4)
