"""Printing the calibration sheet, and entering what it shows."""

from PySide6.QtWidgets import QWidget

from cards.files import safe_name
from cards.messages import current_language, tr
from printing.calibration import calibration
from printing.options import MAX_OFFSET, Flip
from printing.paper import Size
from printing.printer import remember_offset, remembered_offset
from ui.print import system_printer
from ui.print.inputs import Millimetres, Rows
from ui.shell import Dialog, ask_save, button, column, file_types, label, reported, row


class CalibrationDialog(Dialog):
    def __init__(self, parent: QWidget, page: Size, flip: Flip) -> None:
        super().__init__(parent, tr("Printer calibration"), tr("Remember"))
        self._page, self._flip = page, flip
        self._sheet = calibration(page, flip, current_language())
        self._x, self._y = (Millimetres(-MAX_OFFSET, MAX_OFFSET) for _ in range(2))
        readings = Rows()
        for name, field, value in zip(
            ("X", "Y"), (self._x, self._y), remembered_offset(page, flip), strict=True
        ):
            field.setValue(value)
            readings.add(name, field)
        intro = tr(
            "Most printers put the second side a few millimetres off. Print one test sheet, and "
            "the backs will be moved to match their fronts."
        )
        scope = tr("This computer remembers an offset for each orientation and flip edge.")
        self.body.addLayout(
            column(
                label(intro, wrap=True),
                label(tr("1. Print the test sheet on both sides"), "heading"),
                row(
                    button(tr("Print…"), self._print, icon_name="printer"),
                    button(tr("Save PDF…"), self._save, icon_name="file-down"),
                    None,
                ),
                label(tr("2. Hold it to the light, and read the scales"), "heading"),
                readings,
                label(scope, "muted", wrap=True),
                spacing=12,
            )
        )

    def apply(self) -> None:
        remember_offset(self._page, self._flip, (self._x.value(), self._y.value()))

    def _save(self) -> None:
        name = f"{safe_name(self._sheet.title)}.pdf"
        if path := ask_save(self, tr("Save PDF"), file_types.pdfs(), name):
            with reported(self):
                self._sheet.write(path)

    def _print(self) -> None:
        with reported(self):
            if run := system_printer.ask_printer(self, self._sheet, self._page):
                run.paint()
