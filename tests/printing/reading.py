"""Reading a PDF back, in millimetres from each page's top left."""

import math
from ctypes import c_float
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from cards.layout import POINT, Box
from printing.viewing import PdfPages


class Painted(NamedTuple):
    box: Box
    stroked: bool


class ReadPage:
    def __init__(self, path, index, page):
        self._path, self._index = path, index
        self.size = tuple(side * POINT for side in page.get_size())
        self.paths, self.pictures, self.type_sizes = [], [], []
        self._words = page.get_textpage()
        self.text = " ".join(self._words.get_text_range().split())
        self._page = page

    def walk(self):
        for item in self._page.get_objects(max_depth=12):
            if item.type == raw.FPDF_PAGEOBJ_SHADING:  # it has no matrix
                continue
            matrix, outer = item.get_matrix(), item.container
            while outer is not None:
                matrix, outer = matrix.multiply(outer.get_matrix()), outer.container
            if item.type == raw.FPDF_PAGEOBJ_PATH:
                self.paths.append(self._painted(item, matrix))
            elif item.type == raw.FPDF_PAGEOBJ_IMAGE:
                self.pictures.append((item.get_px_size(), self._box(matrix.on_rect(0, 0, 1, 1))))
            elif item.type == raw.FPDF_PAGEOBJ_TEXT:
                size = c_float()
                raw.FPDFTextObj_GetFontSize(item, size)
                self.type_sizes.append(size.value * math.hypot(matrix.a, matrix.b))
        return self

    def _painted(self, item, matrix):
        x, y, points = c_float(), c_float(), []
        for index in range(min(raw.FPDFPath_CountSegments(item), 16)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(item, index), x, y)
            points.append(matrix.on_point(x.value, y.value))
        xs, ys = zip(*points, strict=True)
        return Painted(self._box((min(xs), min(ys), max(xs), max(ys))), len(points) == 2)

    def _box(self, rect):
        left, bottom, right, top = (side * POINT for side in rect)
        return Box(left, self.size[1] - top, right - left, top - bottom)

    @property
    def lines(self):
        return [path.box for path in self.paths if path.stroked]

    def boxes(self, width, height):
        """Where shapes of this size lie, in reading order."""
        found = {
            Box(*(round(side, 2) for side in box))
            for box, _ in self.paths
            if abs(box.width - width) < 0.05 and abs(box.height - height) < 0.05
        }
        return sorted(found, key=lambda box: (box.y, box.x))

    def find(self, words):
        """The middle of the words, and how many degrees clockwise they are turned."""
        start, count = self._words.search(words, match_case=True).get_next()
        first, last = (self._box(self._words.get_charbox(i)) for i in (start, start + count - 1))
        (x1, y1), (x2, y2) = first.centre, last.centre
        turn = round(math.degrees(math.atan2(y2 - y1, x2 - x1)) / 90) * 90 % 360
        return ((x1 + x2) / 2, (y1 + y2) / 2), turn

    def image(self, per_mm=2):
        with PdfPages(self._path) as pages:
            return pages.image(self._index, *(round(side * per_mm) for side in self.size))

    def colour_at(self, x, y):
        with PdfPages(self._path) as pages:
            whole = (round(side * 10) for side in self.size)
            return pages.image(self._index, *whole, (int(x * 10), int(y * 10), 1, 1)).getpixel(
                (0, 0)
            )


_open = []


def read_pdf(path):
    """Its pages, which stay readable until the next `close_pdfs`."""
    data = path.read_bytes()
    _open.append(document := pypdfium2.PdfDocument(data))
    return [ReadPage(data, index, page) for index, page in enumerate(document)]


def pdf_text(path):
    text = " ".join(page.text for page in read_pdf(path))
    _open.pop().close()
    return text


def close_pdfs():
    while _open:
        _open.pop().close()


def holds(box, point):
    return box.x < point[0] < box.right and box.y < point[1] < box.bottom
