"""Sends pages to one of this computer's printers, at exactly 100%."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QMarginsF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from cards.messages import InputError, msg
from cards.progress import Cancelled, Progress, no_progress
from printing.options import Flip
from printing.paper import Size
from printing.pdf import Page, Pdf
from ui.drawing import paint

# Drivers round their papers' sizes.
_TOLERANCE = 1.5
_DUPLEX = {
    None: QPrinter.DuplexMode.DuplexNone,
    Flip.LONG: QPrinter.DuplexMode.DuplexLongSide,
    Flip.SHORT: QPrinter.DuplexMode.DuplexShortSide,
}


@dataclass(frozen=True)
class PrintRun:
    device: QPagedPaintDevice
    pages: Sequence[Page]
    # The paper, the way up that the cards lie. Other pages are turned to suit.
    sheet: Size

    def __post_init__(self) -> None:
        loaded = self.device.pageLayout().fullRect(QPageLayout.Unit.Millimeter)
        paper = Size(loaded.width(), loaded.height())
        if any(abs(a - b) > _TOLERANCE for a, b in zip(paper, self.sheet, strict=True)):
            raise InputError(
                msg(
                    "The printer is set to paper of {paper}, but the pages are {page}. Choose the "
                    "same paper and orientation for both.",
                    paper=paper.label,
                    page=self.sheet.label,
                )
            )

    def paint(self, progress: Progress = no_progress) -> None:
        """From any thread."""
        painter = QPainter()
        if not painter.begin(self.device):
            raise InputError(msg("The printer did not take the job."))
        try:
            for number, page in enumerate(self.pages):
                progress(number, len(self.pages))
                if number and not self.device.newPage():
                    raise InputError(msg("The printer did not take the job."))
                drawing = page.draw()
                painter.resetTransform()
                painter.scale(self.device.logicalDpiX() / 25.4, self.device.logicalDpiY() / 25.4)
                if (drawing.width > drawing.height) != self.sheet.is_landscape:
                    painter.translate(self.sheet.width, 0)
                    painter.rotate(90)
                paint(painter, drawing)
        except Cancelled:
            if isinstance(self.device, QPrinter):
                self.device.abort()
            raise
        finally:
            painter.end()


def page_layout(sheet: Size) -> QPageLayout:
    size = QPageSize(QSizeF(*sheet.upright), QPageSize.Unit.Millimeter)
    ways = QPageLayout.Orientation
    layout = QPageLayout(size, ways.Landscape if sheet.is_landscape else ways.Portrait, QMarginsF())
    layout.setMode(QPageLayout.Mode.FullPageMode)
    return layout


def ask_printer(parent: QWidget, pdf: Pdf, sheet: Size) -> PrintRun | None:
    printer, layout = QPrinter(QPrinter.PrinterMode.HighResolution), page_layout(sheet)
    printer.setDocName(pdf.title)
    printer.setPageSize(layout.pageSize())
    printer.setPageOrientation(layout.orientation())
    printer.setDuplex(_DUPLEX[pdf.flip])
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(pdf.pages))
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return None
    # Positions then count from the paper's corner, not from the area that the printer reaches.
    printer.setFullPage(True)
    ranges = printer.pageRanges()
    pages = [p for n, p in enumerate(pdf.pages, 1) if ranges.isEmpty() or ranges.contains(n)]
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return PrintRun(printer, pages * copies, sheet)
