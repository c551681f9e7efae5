"""Turns a PDF's pages into pixels, for the preview, the system printer and image files."""

import atexit
import math
import threading
import weakref
from pathlib import Path
from typing import Self

import pypdfium2
from PIL import Image

from cards.layout import POINT
from printing.paper import Size

# PDFium draws no stroke thinner than a pixel, which blots small bold Chinese. So a page with
# fewer pixels to the millimetre than this is drawn larger, and then reduced.
_FINE = 7
_MOST_FINER = 3
_LARGE_IMAGE = 4_000_000

# PDFium must never run in two threads at once, even for different documents.
_PDFIUM = threading.RLock()
_OPEN: "weakref.WeakSet[PdfPages]" = weakref.WeakSet()


class PdfPages:
    """Safe to use from any thread."""

    def __init__(self, source: Path | bytes) -> None:
        with _PDFIUM:
            self._document = pypdfium2.PdfDocument(source)
            # Also when it is merely dropped, so that no thread closes it without the lock.
            self.close = weakref.finalize(self, _close, self._document)
            _OPEN.add(self)
            points = map(self._document.get_page_size, range(len(self._document)))
            self.sizes = [Size(width * POINT, height * POINT) for width, height in points]

    def image(
        self, index: int, width: int, height: int, part: tuple[int, int, int, int] | None = None
    ) -> Image.Image:
        """The page at this size in pixels, or only its `part`: left, top, width and height."""
        finer = min(math.ceil(_FINE * self.sizes[index].width / width), _MOST_FINER)
        part = part or (0, 0, width, height)
        finer = 1 if part[2] * part[3] > _LARGE_IMAGE else finer
        left, top, across, down = (finer * n for n in part)
        with _PDFIUM:
            page = self._document[index]
            bitmap = pypdfium2.PdfBitmap.new_native(
                across, down, pypdfium2.raw.FPDFBitmap_BGR, rev_byteorder=True
            )
            try:
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, across, down)
                flags = pypdfium2.raw.FPDF_REVERSE_BYTE_ORDER
                pypdfium2.raw.FPDF_RenderPageBitmap(
                    bitmap, page, -left, -top, finer * width, finer * height, 0, flags
                )
                image: Image.Image = bitmap.to_pil()
                return image.reduce(finer)
            finally:
                bitmap.close()
                page.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _close(document: pypdfium2.PdfDocument) -> None:
    with _PDFIUM:
        document.close()


@atexit.register
def _close_all() -> None:
    """Runs before pypdfium2's own handler, which complains of what is still open."""
    for pages in list(_OPEN):
        pages.close()
