"""A print's pages as pixels, each laid out and written only when it is looked at."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from io import BytesIO

from PIL import Image

from printing.job import Printout
from printing.paper import Size
from printing.viewing import PdfPages

_KEPT = 24


class PagesOnDemand:
    """Safe to use from any thread."""

    def __init__(self, printout: Printout, forget: Callable[[], None]) -> None:
        self._pdf, self._forget = printout.pdf, forget
        trims = (page.trim for page in printout.pdf.pages)
        self.sizes = [Size(t.x + t.right, t.y + t.bottom) if t else printout.sheet for t in trims]
        self._written: OrderedDict[int, PdfPages] = OrderedDict()
        self._lock = threading.Lock()

    def image(
        self, index: int, width: int, height: int, part: tuple[int, int, int, int] | None = None
    ) -> Image.Image:
        with self._lock:
            if index not in self._written:
                file = BytesIO()
                self._pdf._replace(pages=[self._pdf.pages[index]]).write_to(file)
                self._written[index] = PdfPages(file.getvalue())
                self._forget()
            self._written.move_to_end(index)
            if len(self._written) > _KEPT:
                self._written.popitem(last=False)
            return self._written[index].image(0, width, height, part)
