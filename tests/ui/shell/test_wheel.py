import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QLineEdit, QSlider, QSpinBox, QTabBar

from tests.ui.games.mouse import scroll
from ui.shell import column, scrolling


def listing():
    made = QComboBox()
    made.addItems(["a", "b", "c"])
    return made


def tabs():
    made = QTabBar()
    for name in "abc":
        made.addTab(name)
    return made


@pytest.mark.parametrize(
    ("make", "value"),
    [
        (lambda: QSpinBox(value=8), "value"),
        (lambda: QDoubleSpinBox(value=8), "value"),
        (lambda: QSlider(Qt.Orientation.Horizontal, value=8), "value"),
        (listing, "currentIndex"),
        (tabs, "currentIndex"),
    ],
)
def test_the_wheel_scrolls_the_page_and_changes_only_what_has_the_keyboard(qtbot, make, value):
    control, line = make(), QLineEdit()
    page = scrolling(column(line, 100, control, 900))
    qtbot.addWidget(page)
    page.resize(300, 300)
    page.show()
    page.activateWindow()
    line.setFocus()
    qtbot.waitUntil(line.hasFocus)
    before = control.property(value)
    scroll(control)
    assert (control.property(value), line.hasFocus()) == (before, True)
    assert page.verticalScrollBar().value() > 0
    control.setFocus()
    scroll(control)
    # A Mac's tabs never take the wheel.
    assert control.property(value) != before or make is tabs
