"""Building rules as a person does: by the words on their parts, and in their lists."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from tests.ui.design.using import LEFT, retype
from tests.ui.driving import click
from ui.design.abilities.picker import Picker

EXACTLY = Qt.MatchFlag.MatchExactly


def picker():
    shown = QApplication.activePopupWidget()
    assert isinstance(shown, Picker), "no list is open"
    return shown


def offered():
    return [row.text.text() for row in picker().entries.rows]


def take(text):
    """Clicks an entry of the open list. A number that it lacks is typed."""
    entries, window = picker().entries, picker().parentWidget().window()
    if text in offered():
        item = next(each for each in entries.list.findItems(text, EXACTLY) if each.flags())
        entries.list.scrollToItem(item)
        middle = entries.list.visualItemRect(item).center()
        QTest.mouseClick(entries.list.viewport(), LEFT, pos=middle)
    else:
        assert text.lstrip("-").isdigit(), f"no {text!r} among {offered()}"
        QTest.keyClicks(entries.search, text + "\r")
    if QApplication.activePopupWidget() is None:
        # Without a window manager, nothing gives the keyboard back.
        window.activateWindow()
    QApplication.processEvents()


def open_part(page, text, rule=-1, line=""):
    """Clicks the last part of a rule that reads `text`."""
    QApplication.processEvents()
    chips = [c for key, c in page.rules.panels[rule].chips.items() if key.startswith(line)]
    found = [chip for chip in chips if chip.text() == text]
    assert found, f"no {text!r} among {[chip.text() for chip in chips]}"
    found[-1].setFocus()
    QTest.mouseClick(found[-1], LEFT)


def change(page, text, *picks, rule=-1, line=""):
    open_part(page, text, rule, line)
    for each in picks:
        take(each)


def add_rule(page, head):
    click(page, "Add a rule")
    take(head)


def from_menu(button, text):
    menu = button.menu()
    menu.aboutToShow.emit()
    [entry] = (each for each in menu.actions() if each.text() == text)
    entry.trigger()


def new(page, name, what="New ability"):
    from_menu(next(b for b in page.findChildren(QPushButton) if b.text() == "New"), what)
    QTest.keyClick(retype(page.naming.form, "label", name), Qt.Key.Key_Return)


def from_library(dialogs, search):
    """Answers the library's dialog with the best match."""

    def answer(dialog):
        dialog.entries.search.setText(search)
        QTest.keyClick(dialog.entries.search, Qt.Key.Key_Return)

    dialogs.then(answer)


def rules(page):
    return list(page.definition.rules)
