"""Playing at the table with the mouse."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ui.games.free.scene import Role

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
ROLES = {"p": Role.PILE, "h": Role.HAND, "s": Role.SEAT, "t": Role.PIECE, "d": Role.PIECE}


def at(canvas, place):
    """The middle of what an answer calls `place`, or a spot on the table, or a point as it is."""
    if isinstance(place, str):
        return canvas.scene.find(ROLES[place[0]], place).rect.center().toPoint()
    if isinstance(place, tuple):
        scale, origin = canvas.scene.camera
        return (origin + QPointF(*place) * scale).toPoint()
    return place.toPoint()


def hover(canvas, place):
    QTest.mouseMove(canvas, at(canvas, place) + QPoint(1, 1))
    QTest.mouseMove(canvas, at(canvas, place))


def drag(canvas, source, target, modifier=PLAIN):
    start, end = at(canvas, source), at(canvas, target)
    QTest.mousePress(canvas, LEFT, pos=start)
    for point in (start + QPoint(15, -15), end):
        QTest.mouseMove(canvas, point)
        canvas.repaint()
    QTest.mouseRelease(canvas, LEFT, modifier, end)


def double_click(canvas, place):
    QTest.mouseDClick(canvas, LEFT, pos=at(canvas, place))


def pick(menu, *path):
    menu.aboutToShow.emit()
    top = menu
    for text in path:
        entries = {entry.text().partition("\t")[0]: entry for entry in menu.actions()}
        assert text in entries, list(entries)
        inner = (m for m in top.findChildren(type(top)) if m.menuAction() is entries[text])
        menu = next(inner, None)
    top.hide()
    entries[text].trigger()


def open_menu(canvas, place):
    point = at(canvas, place)
    asked = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, canvas.mapToGlobal(point))
    QApplication.sendEvent(canvas, asked)
    return QApplication.activePopupWidget()


def from_menu(canvas, place, *path):
    pick(open_menu(canvas, place), *path)
