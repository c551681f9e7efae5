"""Strokes with the mouse."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest


def drag(widget, *points, button=Qt.MouseButton.LeftButton):
    first, *rest = (point.toPoint() for point in points)
    QTest.mousePress(widget, button, pos=first)
    for point in rest:
        QTest.mouseMove(widget, point)
    QTest.mouseRelease(widget, button, pos=points[-1].toPoint())


def stroke(view, *squares, **how):
    drag(view, *(view.square_rect(at).center() for at in squares), **how)
