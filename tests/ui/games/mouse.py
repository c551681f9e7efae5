"""Strokes with the mouse."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest


def drag(widget, *points, button=Qt.MouseButton.LeftButton):
    first, *rest = (point.toPoint() for point in points)
    QTest.mousePress(widget, button, pos=first)
    for point in rest:
        QTest.mouseMove(widget, point)
    QTest.mouseRelease(widget, button, pos=points[-1].toPoint())


def double_click(widget, point=None):
    """Through the window, so that the second click lands on whatever is there by then."""
    window = widget.window()
    point = widget.mapTo(window, point or widget.rect().center())
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)


def scroll(widget):
    window = widget.window()
    point = widget.mapTo(window, widget.rect().center())
    QTest.wheelEvent(window.windowHandle(), point, QPoint(0, -120))


def stroke(view, *squares, **how):
    drag(view, *(view.square_rect(at).center() for at in squares), **how)
