"""Turns a PDF's pages into pixels, for the preview, the system printer and image files."""

import atexit
import threading
import weakref
from pathlib import Path
from typing import Self

import pypdfium2
from PIL import Image

from cards.layout import POINT
from printing.paper import Size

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
        left, top, across, down = part or (0, 0, width, height)
        with _PDFIUM:
            page = self._document[index]
            bitmap = pypdfium2.PdfBitmap.new_native(
                across, down, pypdfium2.raw.FPDFBitmap_BGR, rev_byteorder=True
            )
            try:
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, across, down)
                flags = pypdfium2.raw.FPDF_REVERSE_BYTE_ORDER
                pypdfium2.raw.FPDF_RenderPageBitmap(
                    bitmap, page, -left, -top, width, height, 0, flags
                )
                image: Image.Image = bitmap.to_pil()
                return image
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
