"""What the window expects of Design, Play, Balance and Print."""

from typing import Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from ui.shell.open_project import OpenProject
from ui.shell.requests import Request
from ui.shell.tab_order import step_focus


class History(Protocol):
    """What Undo and Redo act on. The names are `QUndoStack`'s, so that one will do."""

    def canUndo(self) -> bool: ...

    def canRedo(self) -> bool: ...

    def undoText(self) -> str: ...

    def redoText(self) -> str: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...


class Workspace(QWidget):
    """Made when first shown, and made anew when the language or the theme changes.

    It is deleted while `opened` lives on, so it connects only methods of Qt objects to it.
    """

    # The page of the manual that F1 opens.
    help_page = "tutorial"

    history_changed = Signal()

    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self.opened = opened

    def history(self) -> History:
        return self.opened.undo_stack

    def menus(self) -> list[QMenu]:
        """Shown in the menu bar while this workspace is. Asked for once."""
        return []

    def handle(self, request: Request) -> None:
        """Does what another workspace asked for. This one is already showing."""

    def commit(self) -> None:
        """Stores what is being typed: before an undo, a change of workspace, and closing."""

    def shut_down(self) -> None:
        """Closes further windows and stops timers, before the workspace is deleted."""

    def focusNextPrevChild(self, next: bool) -> bool:
        return step_focus(self, forward=next) or super().focusNextPrevChild(next)
