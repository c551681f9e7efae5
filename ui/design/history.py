"""Undo and redo that show what they changed."""

from collections.abc import Callable

from ui.shell import OpenProject, SetChange


class ShownHistory:
    def __init__(self, opened: OpenProject, show: Callable[[SetChange], None]) -> None:
        self._opened, self._show = opened, show
        stack = self._stack = opened.undo_stack
        self.canUndo, self.canRedo = stack.canUndo, stack.canRedo
        self.undoText, self.redoText = stack.undoText, stack.redoText

    def undo(self) -> None:
        self._step(self._stack.undo)

    def redo(self) -> None:
        self._step(self._stack.redo)

    def _step(self, step: Callable[[], None]) -> None:
        before = {card_set.id: card_set for card_set in self._opened.sets}
        step()
        if (after := self._opened.current) and after.id in before:
            self._show(SetChange(before[after.id], after))
