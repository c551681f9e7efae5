"""Scrolling past a value never changes it: only a control that has the keyboard takes the wheel."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QProxyStyle,
    QSlider,
    QTabBar,
    QWidget,
)


class _Guard(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        if isinstance(watched, QWidget) and watched.hasFocus():
            return False
        # Ignored, it goes on to whatever scrolls.
        event.ignore()
        return True


class WheelSafeStyle(QProxyStyle):
    """A style meets every widget once. A filter on the whole application would slow it."""

    def __init__(self, base: str) -> None:
        super().__init__(base)
        self._guard = _Guard(self)

    def polish(self, subject: QWidget | QApplication | QPalette, /) -> None:  # type: ignore[override]
        super().polish(subject)
        if isinstance(subject, QAbstractSpinBox | QComboBox | QSlider | QTabBar):
            subject.installEventFilter(self._guard)
            # Or the wheel itself would hand it the keyboard.
            if subject.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                subject.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
