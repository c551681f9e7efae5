"""Questions and errors, asked and told in one way."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, count
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, SignalInstance, Slot
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFileDialog,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from cards.messages import InputError, tr
from ui.shell.settings import remember, remembered
from ui.shell.tab_order import first_input
from ui.shell.theme import colours
from ui.shell.widgets import button, column, icon_label, label, row, scrolling, set_role

# More lines than this scroll, so that the buttons stay on the screen.
LINES_SHOWN = 12


class Dialog(QDialog):
    """A body above its buttons. Without `accept`, the one button closes it."""

    def __init__(
        self, parent: QWidget | None, title: str, accept: str = "", body: QLayout | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(420)
        self.body = column(spacing=10)
        if body is not None:
            self.body.addLayout(body)
        self.error = label(role="error", wrap=True)
        self.accept_button = button(accept or tr("Close"), role="primary")
        self.buttons = QDialogButtonBox()
        self.buttons.addButton(self.accept_button, QDialogButtonBox.ButtonRole.AcceptRole)
        if accept:
            self.buttons.addButton(button(tr("Cancel")), QDialogButtonBox.ButtonRole.RejectRole)
        self.buttons.accepted.connect(self._try_to_accept)
        self.buttons.rejected.connect(self.reject)
        self.setLayout(column((self.body, 1), self.error, self.buttons, spacing=12, margin=18))
        self.error.hide()
        self.accept_button.setDefault(True)

    def apply(self) -> None:
        """Does the dialog's work. An `InputError` is shown in the dialog, which stays open."""

    def run(self) -> bool:
        """Shows the dialog until it is answered. It is deleted once the caller has returned."""
        if self.focusWidget() is None and (first := first_input(self.body)):
            first.setFocus()
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted

    def _try_to_accept(self) -> None:
        try:
            self.apply()
        except InputError as error:
            self.refuse(error)
        else:
            self.accept()

    def refuse(self, error: InputError) -> None:
        """Shows the error until the next edit."""
        self.error.setText(error.text())
        self.error.show()
        self._make_room()
        for edited in _edits(self):
            edited.connect(self._forget_error, Qt.ConnectionType.UniqueConnection)

    @Slot()
    def _forget_error(self) -> None:
        self.error.hide()

    def _make_room(self) -> None:
        """Qt's own least size leaves out wrapped lines, and takes their room from the inputs."""
        if layout := self.layout():
            layout.activate()
            needed = layout.minimumHeightForWidth(self.width())
            self.resize(self.width(), max(self.height(), needed))
        room, frame = self.screen().availableGeometry(), self.frameGeometry()
        if frame.bottom() > room.bottom():
            self.move(frame.x(), max(room.top(), frame.y() + room.bottom() - frame.bottom()))


def _edits(parent: QWidget) -> Iterator[SignalInstance]:
    """The signals by which the inputs in `parent` tell of a change."""
    for each in parent.findChildren(QWidget):
        if isinstance(each, QLineEdit | QPlainTextEdit | QSpinBox | QDoubleSpinBox):
            yield each.textChanged
        elif isinstance(each, QComboBox):
            yield each.currentIndexChanged
        elif isinstance(each, QAbstractButton):
            yield each.toggled
        elif isinstance(each, QAbstractItemView) and (model := each.model()):
            yield model.dataChanged


def _statement(icon_name: str, colour: str, text: str) -> QLayout:
    picture, words = icon_label(icon_name, 32, colour), label(text, wrap=True)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    words.setMinimumWidth(360)
    long = text.count("\n") > LINES_SHOWN or len(text) > 80 * LINES_SHOWN
    return row(column(picture, None), (scrolling(words) if long else words, 1), spacing=14)


def show_error(parent: QWidget | None, error: InputError | str) -> None:
    body = _statement("circle-exclamation-point", colours().danger, str(error))
    Dialog(parent, tr("That did not work"), body=body).run()


@contextmanager
def reported(parent: QWidget | None) -> Iterator[None]:
    """Ends the block at an `InputError`, and shows it."""
    try:
        yield
    except InputError as error:
        show_error(parent, error)


def inform(parent: QWidget | None, title: str, text: str) -> None:
    Dialog(parent, title, body=_statement("info", colours().warning, text)).run()


def confirm(
    parent: QWidget | None, question: str, verb: str, *, danger: bool = False, otherwise: str = ""
) -> bool:
    """`otherwise` stands for Cancel, where there is nothing to cancel."""
    look = colours()
    body = _statement("triangle-exclamation-point" if danger else "info", look.warning, question)
    dialog = Dialog(parent, verb, verb, body)
    if otherwise:
        dialog.buttons.buttons()[-1].setText(otherwise)
    if danger:
        set_role(dialog.accept_button, "danger")
        dialog.buttons.buttons()[-1].setFocus()
    return dialog.run()


def ask_which(parent: QWidget | None, question: str, verbs: Sequence[str]) -> str | None:
    dialog = Dialog(parent, verbs[0], verbs[0], _statement("info", colours().warning, question))
    chosen = [verbs[0]]
    for verb in verbs[1:]:
        other = button(verb, partial(chosen.append, verb))
        dialog.buttons.addButton(other, QDialogButtonBox.ButtonRole.AcceptRole)
    return chosen[-1] if dialog.run() else None


def ask_text(parent: QWidget | None, title: str, prompt: str, text: str = "") -> str | None:
    """A line that is not blank, or `None` if the user cancels."""
    line = QLineEdit(text)
    line.setAccessibleName(prompt)
    dialog = Dialog(parent, title, tr("OK"), column(label(prompt, wrap=True), line))
    line.textChanged.connect(lambda typed: dialog.accept_button.setEnabled(bool(typed.strip())))
    dialog.accept_button.setEnabled(bool(text.strip()))
    line.selectAll()
    line.setFocus()
    return line.text().strip() if dialog.run() else None


def ask_open(parent: QWidget | None, title: str, filters: str) -> Path | None:
    """`filters` is as Qt has it: `Pictures (*.png *.jpg);;All files (*)`."""
    dialog = _file_dialog(parent, title, filters, QFileDialog.FileMode.ExistingFile)
    return next(iter(_chosen(dialog)), None)


def ask_files(parent: QWidget | None, title: str, filters: str) -> list[Path]:
    return _chosen(_file_dialog(parent, title, filters, QFileDialog.FileMode.ExistingFiles))


def ask_folder(parent: QWidget | None, title: str) -> Path | None:
    dialog = _file_dialog(parent, title, "", QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return next(iter(_chosen(dialog)), None)


def ask_save(
    parent: QWidget | None, title: str, filters: str, name: str, *, replace: bool = True
) -> Path | None:
    """A name typed without a suffix gets the chosen filter's.

    Replacing a file is confirmed first; a caller that never replaces one says so, and a name
    that is free is then suggested.
    """
    dialog = _file_dialog(parent, title, filters, QFileDialog.FileMode.AnyFile)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replace)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.filterSelected.connect(
        lambda chosen: dialog.setDefaultSuffix(chosen.partition("*.")[2].strip(")").split(" ")[0])
    )
    dialog.selectFile(name if replace else _unused(Path(dialog.directory().path(), name)))
    return next(iter(_chosen(dialog)), None)


def _unused(wanted: Path) -> str:
    numbered = (wanted.with_stem(f"{wanted.stem} {n}") for n in count(2))
    return next(path for path in chain([wanted], numbered) if not os.path.lexists(path)).name


def _file_dialog(
    parent: QWidget | None, title: str, filters: str, mode: QFileDialog.FileMode
) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (remembered("folder", ""), documents, str(Path.home()))
    start = next((folder for folder in folders if folder and Path(folder).is_dir()), "")
    dialog = QFileDialog(parent, title, start, filters)
    dialog.setFileMode(mode)
    return dialog


def _chosen(dialog: QFileDialog) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        remember("folder", str(paths[0].parent))
    return paths
