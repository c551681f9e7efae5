"""The ways out of the workspace: a PDF, a printer, image files."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cards.files import refuse_overwriting, safe_name
from cards.messages import InputError, tr
from cards.progress import Progress, share
from printing.history import record_print
from printing.job import Printout
from printing.outlets import Exported, export_images
from ui.print import system_printer
from ui.print.images_dialog import ImagesDialog
from ui.print.order import Order
from ui.shell import OpenProject, Task, TaskBar, ask_folder, ask_save, file_types, reported


class Outputs(TaskBar):
    """Shows the progress of whichever is at work."""

    busy_changed = Signal()
    recorded = Signal()
    exported = Signal(object)

    def __init__(self, opened: OpenProject, owner: QWidget) -> None:
        super().__init__()
        self._opened, self._owner = opened, owner
        self.busy = False

    def save_pdf(self, order: Order) -> None:
        name = order.deck.card_set.name
        name = tr("{name} kit", name=name) if order.options.kit else name
        path = ask_save(self._owner, tr("Save PDF"), file_types.pdfs(), f"{safe_name(name)}.pdf")
        if not path:
            return
        refuse_overwriting(self._opened.project.path, path)

        def write(progress: Progress) -> Printout:
            printout = order.prepare(share(progress, 0, 0.5))
            printout.pdf.write(path, share(progress, 0.5, 1))
            return printout

        def written(printout: Printout) -> None:
            self._opened.notify(
                tr("Made {file}: {summary}.", file=path.name, summary=printout.summary)
            )
            self._record(order, printout)

        self._run(tr("Writing the PDF"), write, written)

    def print_out(self, order: Order) -> None:
        self._run(tr("Laying out the pages"), order.prepare, partial(self._send, order))

    def _send(self, order: Order, printout: Printout) -> None:
        with reported(self._owner):
            run = system_printer.ask_printer(self._owner, printout.pdf, printout.sheet)
            if not run:
                return
            whole = len(run.pages) >= len(printout.pdf.pages)

            def sent(_: None) -> None:
                self._opened.notify(tr("Sent to the printer."))
                if whole:
                    self._record(order, printout)

            self._run(tr("Printing"), run.paint, sent)

    def export_images(self, order: Order) -> None:
        dialog = ImagesDialog(self._owner)
        if not dialog.run():
            return
        # The dialog is deleted while the next one is open.
        export = partial(
            export_images,
            order.deck,
            outlet=dialog.outlet.value,
            dpi=dialog.dpi.value(),
            bleed=dialog.bleed.value(),
            ink=order.options.ink,
            url=dialog.url.text().strip(),
        )
        if not (folder := ask_folder(self._owner, tr("Export images"))):
            return

        def made(images: Exported) -> None:
            self._opened.notify(images.summary(folder).text())
            self.exported.emit(images.findings)

        self._run(tr("Making images"), lambda progress: export(folder, progress=progress), made)

    def _record(self, order: Order, printout: Printout) -> None:
        try:
            record_print(self._opened.project, order.deck, printout.proofs())
        except InputError as error:
            self._opened.notify(tr("This print is not recorded. {cause}", cause=error))
        self.recorded.emit()

    def _run(
        self, title: str, work: Callable[[Progress], object], done: Callable[[Any], None]
    ) -> None:
        task = Task(self._owner, work, done)
        self.follow(task, title)
        task.ended.connect(self._rest)
        self.busy = True
        self.busy_changed.emit()

    def _rest(self) -> None:
        self.busy = False
        self.busy_changed.emit()
