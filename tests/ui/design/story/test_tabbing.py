from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication

from tests.manager.campaign.stories import story_set


def test_a_chapter_opens_after_tab_has_left_one_of_its_numbers(window):
    window.opened.edit("Story", replace(story_set("crawl"), id=window.opened.current.id))
    page = window.show_workspace("design").show_page("story")
    page.canvas.setFocus()
    QTest.keyClick(page.canvas, Qt.Key.Key_Down)
    page.inspector.setCurrentIndex(1)
    QApplication.processEvents()
    rounds = next(box for box in page.findChildren(QAbstractSpinBox) if box.isVisible())
    rounds.setFocus()
    rounds.selectAll()
    QTest.keyClicks(rounds, "30")
    for _ in range(3):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
    assert rounds.text() == "30"
    QTest.keyClick(page.canvas, Qt.Key.Key_Down)
    assert rounds.text() == "0"
