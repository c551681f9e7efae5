"""Using forms and the Design workspace as a person does."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from tests.ui.driving import focused

LEFT, CTRL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


def retype(form, key, text):
    """Replaces what a field holds, and stays in it."""
    control = form.focus_field(key).focusProxy()
    control.selectAll()
    QTest.keyClick(control, Qt.Key.Key_Backspace)
    QTest.keyClicks(control, text)
    return control


def pick(form, key, title):
    """Adds an ability from its list."""
    menu = form.editor(key).findChild(QPushButton).menu()
    menu.aboutToShow.emit()
    [entry] = [a for a in menu.actions() if a.text().startswith(title + "\t")]
    entry.trigger()
    return entry


def type_on(text):
    for letter in text:
        QTest.keyClicks(focused(), letter)


def click_cell(view, row, column=0, modifier=PLAIN):
    index = view.model().index(row, column)
    view.scrollTo(index)
    view.setFocus()
    QTest.mouseClick(view.viewport(), LEFT, modifier, view.visualRect(index).center())


def open_kind(design, title):
    kinds = design.cards.kinds
    [item] = kinds.findItems(title, Qt.MatchFlag.MatchExactly)
    click_cell(kinds, kinds.indexOfTopLevelItem(item))


def listed(design):
    return [card.name for card in design.cards.browser.table.cards]


def drop(widget, path, at=None):
    """As a file manager does, which offers to move the file. Gives the action that was taken."""
    data, at = QMimeData(), at or widget.rect().center()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    offered = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    QApplication.sendEvent(widget, QDragEnterEvent(at, offered, data, LEFT, SHIFT))
    event = QDropEvent(QPointF(at), offered, data, LEFT, SHIFT)
    QApplication.sendEvent(widget, event)
    return event.dropAction() if event.isAccepted() else None
