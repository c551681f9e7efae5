"""The second click of a double one never lands on what the first one brought."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from ui.screens.controller import GameTable
from ui.screens.screen import REPEATS


class _Press(NamedTuple):
    on: QWidget | None
    step: int
    topic: str


class DoubleClickGuard(QObject):
    """Watches the window, which hears of each click before any control does."""

    def __init__(self, area: QWidget, table: Callable[[], GameTable | None]) -> None:
        super().__init__(area)
        self._area, self._table = area, table
        # The window is told of a second press, and then that it makes a double click.
        self._presses: deque[_Press] = deque(maxlen=2)

    def watch(self) -> None:
        if window := self._area.window().windowHandle():
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            self._presses.append(self._press(event))
        elif event.type() == QEvent.Type.MouseButtonDblClick and len(self._presses) == 2:
            first, second = self._presses
            if first.on is None or first == second:
                return False
            same = first.on is second.on and first.topic == second.topic
            return not (same and first.on.property(REPEATS))
        return False

    def _press(self, event: QMouseEvent) -> _Press:
        area, table = self._area, self._table()
        if table is None or table.session.watching or not area.isVisible():
            return _Press(None, 0, "")
        under = area.childAt(area.mapFromGlobal(event.globalPosition().toPoint()))
        question = table.game.question()
        return _Press(under, table.session.at, question.topic if question else "")
