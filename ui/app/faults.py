"""An error that nothing caught is logged and shown, and the app goes on."""

import sys
from types import TracebackType

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QPlainTextEdit, QWidget

from cards.fault_log import log_fault, log_file
from cards.messages import InputError, tr
from ui.shell import Dialog, button, column, label, show_error


def catch_faults(window: QWidget) -> None:
    showing = False

    def caught(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        nonlocal showing
        report = "" if isinstance(error, InputError) else _log(error)
        # A fault in painting or in a timer comes again behind its own dialog.
        if showing:
            return
        showing = True
        try:
            parent = QApplication.activeModalWidget() or window
            if isinstance(error, InputError):
                show_error(parent, error)
            else:
                FaultDialog(parent, report).run()
        finally:
            showing = False

    sys.excepthook = caught


def _log(error: BaseException) -> str:
    report = log_fault(error, f"Qt {qVersion()}")
    if sys.stderr:
        print(report, file=sys.stderr)
    return report


class FaultDialog(Dialog):
    def __init__(self, parent: QWidget, report: str) -> None:
        details = QPlainTextEdit(report, readOnly=True)
        body = column(
            label(tr("Something went wrong inside Deckdelve"), "heading"),
            label(tr("Your work up to the last finished step is stored, and you can go on.")),
            (details, 1),
            label(tr("This report is also in {file}.", file=str(log_file())), "muted", wrap=True),
        )
        super().__init__(parent, "Deckdelve", body=body)
        copy = button(
            tr("Copy the report"),
            lambda: QApplication.clipboard().setText(report),
            icon_name="copy",
        )
        self.buttons.addButton(copy, QDialogButtonBox.ButtonRole.ActionRole)
        self.resize(680, 440)
