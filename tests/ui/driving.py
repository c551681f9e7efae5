"""Using the window as a person does: by the words on its buttons, and through its dialogs."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
)


def _caption(widget):
    return widget.text().replace("&&", "\0").replace("&", "").replace("\0", "&")


def find_button(parent, text):
    shown = [b for b in parent.findChildren(QAbstractButton) if b.isVisible()]
    # Newer Qt drops the ellipsis from a tool button.
    spellings = (text, text.removesuffix("…"))
    found = [b for s in spellings for b in shown if s in (_caption(b), b.accessibleName())]
    assert found, f"no button {text!r} among {[_caption(b) for b in shown]}"
    return found[0]


def click(parent, text):
    found = find_button(parent, text)
    assert found.isEnabled(), f"{text!r} is disabled"
    QTest.mouseClick(found, Qt.MouseButton.LeftButton)


def choose(window, *path):
    """Triggers a menu's entry: `choose(window, "File", "Open…")`."""
    actions = window.menuBar().actions()
    for text in path:
        found = [a for a in actions if a.isVisible() and _caption(a) == text]
        assert found, f"no entry {text!r} among {[_caption(a) for a in actions]}"
        for menu in window.findChildren(QMenu):
            if menu.menuAction() is found[0]:
                menu.aboutToShow.emit()
                actions = menu.actions()
    assert found[0].isEnabled(), f"{path} is disabled"
    found[0].trigger()


def focused():
    """Without a window manager, nothing gives the keyboard to a dialog or takes it back."""
    shown = [
        w for w in QApplication.topLevelWidgets() if w.isVisible() and w.inherits("QMainWindow")
    ]
    window = QApplication.activeModalWidget() or next(iter(shown), None)
    if window is not None and not window.isActiveWindow():
        window.activateWindow()
        QTest.qWaitForWindowActive(window)
    widget = QApplication.focusWidget()
    assert widget is not None, "nothing has the keyboard"
    return widget


def press(key, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(focused(), key, modifier)


def words(parent):
    """All that the visible labels say."""
    return "\n".join(
        each.text() for each in parent.findChildren(QLabel) if each.isVisible()
    ).replace("\u00a0", " ")


class Dialogs:
    """Answers for the modal dialogs to come, in order. Any other dialog fails the test."""

    def __init__(self):
        self.said = []
        self._answers, self._faults, self._busy = [], [], []
        self._timer = QTimer(interval=5)
        self._timer.timeout.connect(self._look)
        self._timer.start()

    def then(self, answer):
        """`answer(dialog)` must close the dialog."""
        self._answers.append(answer)

    def press(self, text):
        self.then(lambda dialog: click(dialog, text))

    def type(self, text):
        def answer(dialog):
            line = dialog.findChild(QLineEdit)
            line.setText(text)
            QTest.keyClick(line, Qt.Key.Key_Return)

        self.then(answer)

    def pick(self, path):
        """Answers a file dialog."""

        def answer(dialog):
            assert isinstance(dialog, QFileDialog), words(dialog)
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

        self.then(answer)

    def finish(self):
        self._timer.stop()
        if self._faults:
            raise self._faults[0]
        assert not self._answers, "a dialog that was expected never opened"

    def _look(self):
        dialog = QApplication.activeModalWidget()
        if dialog is not None and dialog not in self._busy:
            self._busy.append(dialog)
            # From a timer of its own, so that this one goes on to answer dialogs within it.
            QTimer.singleShot(0, lambda: self._answer(dialog))

    def _answer(self, dialog):
        self.said.append(words(dialog))
        try:
            assert self._answers, f"an unexpected dialog: {dialog.windowTitle()}: {self.said[-1]}"
            self._answers.pop(0)(dialog)
            assert not dialog.isVisible(), f"the dialog stayed open: {words(dialog)}"
        except BaseException as fault:
            self._faults.append(fault)
            dialog.reject()
        finally:
            self._busy.remove(dialog)
