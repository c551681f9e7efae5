"""The side rail, from which a workspace is picked."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QToolButton

from ui.shell import column, tool_button

WIDTH = 76
# The rail is dark in both themes.
RAIL_TEXT, RAIL_CHOSEN = "#cfcad6", "#f7b078"


def _button(does: QAction, size: int) -> QToolButton:
    made = tool_button(does)
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    made.setIconSize(QSize(size, size))
    made.setFixedWidth(WIDTH - 12)
    return made


class Rail(QFrame):
    def __init__(self, workspaces: Iterable[QAction], tools: Iterable[QAction]) -> None:
        super().__init__()
        self.setObjectName("rail")
        self.setFixedWidth(WIDTH)
        top, bottom = (_button(a, 24) for a in workspaces), (_button(a, 18) for a in tools)
        self.setLayout(column(4, *top, None, *bottom, spacing=4, margin=6))
