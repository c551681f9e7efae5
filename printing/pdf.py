"""Writes pages into a PDF."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from cards import VERSION
from cards.files import refuse_existing, replacing
from cards.layout import Box, Drawing
from cards.layout.drawing.display import POINT
from cards.progress import Progress, no_progress
from printing.options import Flip
from printing.painter import PdfPainter


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        """reportlab's own names Helvetica, which a print shop's check finds is not embedded."""
        self._preamble = ""


class Page(NamedTuple):
    # Called when the page's turn comes, so that a long print can report and be stopped.
    draw: Callable[[], Drawing]
    bookmarks: tuple[str, ...] = ()
    # Where a print shop is to cut it. The rest of the page is bleed.
    trim: Box | None = None

    @classmethod
    def of(cls, drawing: Drawing, *bookmarks: str) -> "Page":
        return cls(lambda: drawing, bookmarks)


class Pdf(NamedTuple):
    title: str
    language: str
    pages: Sequence[Page]
    credit: str = ""
    # Set for a print on both sides. Viewers take it as their print dialog's default.
    flip: Flip | None = None
    # The most that pictures need.
    dpi: float = 300

    def write(self, path: Path, progress: Progress = no_progress) -> None:
        """If this fails or is cancelled, whatever was at `path` stays as it was."""
        _refuse_other_file(path)
        with replacing(path) as draft, draft.open("wb") as file:
            self.write_to(file, progress)

    def write_to(self, file: BinaryIO, progress: Progress = no_progress) -> None:
        canvas = _Canvas(file, pageCompression=1, lang=self.language)
        canvas.setTitle(self.title)
        canvas.setSubject(self.credit)
        canvas.setAuthor("")
        canvas.setCreator(f"Deckdelve {VERSION}")
        canvas.setViewerPreference("PrintScaling", "None")
        if self.flip:
            edge = "Long" if self.flip is Flip.LONG else "Short"
            canvas.setViewerPreference("Duplex", f"DuplexFlip{edge}Edge")
        painter = PdfPainter(canvas, dpi=self.dpi)
        for number, page in enumerate(self.pages):
            progress(number, len(self.pages) + 1)
            for place, title in enumerate(page.bookmarks):
                canvas.bookmarkPage(key := f"page-{number}-{place}")
                canvas.addOutlineEntry(title, key)
            drawing = page.draw()
            canvas.setTrimBox(page.trim and _points(page.trim))
            canvas.setBleedBox(page.trim and _points(drawing.box))
            painter.page(drawing)
        progress(len(self.pages), len(self.pages) + 1)
        painter.save()


def _points(box: Box) -> tuple[float, ...]:
    """For a box in the middle of its page, where it is the same from the top and the bottom."""
    return tuple(edge / POINT for edge in (box.x, box.y, box.right, box.bottom))


def _refuse_other_file(path: Path) -> None:
    """A slip such as `-o game.delve` must not cost a project or a picture."""
    if path.suffix.lower() != ".pdf":
        with suppress(OSError):
            if path.is_file():
                with path.open("rb") as file:
                    if file.read(4) not in (b"", b"%PDF"):
                        refuse_existing(path)
