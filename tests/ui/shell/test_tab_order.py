from PySide6.QtWidgets import QLineEdit, QTabWidget, QWidget, QWidgetItem
from shiboken6 import getAllValidWrappers, isValid

from ui.shell import column, row
from ui.shell.tab_order import first_input, step_focus


def layout_items():
    return {id(each) for each in getAllValidWrappers() if isinstance(each, QWidgetItem)}


def test_looking_through_a_layout_keeps_none_of_the_items_that_qt_deletes_unseen(qtbot):
    qtbot.addWidget(window := QWidget())
    page = QWidget(window)
    line, tabs, inner = QLineEdit(), QTabWidget(), QLineEdit()
    tabs.addTab(inner, "More")
    page.setLayout(column(row(line), tabs))
    window.show()
    before = layout_items()
    assert first_input(page.layout()) is line
    line.setFocus()
    assert step_focus(page, forward=False)
    assert page.focusWidget() is inner
    assert layout_items() <= before
    assert all(map(isValid, (line, tabs, inner)))
