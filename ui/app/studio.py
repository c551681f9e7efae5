"""An open project's four workspaces, beside their rail."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from cards.messages import msg, pmsg, tr
from ui.app.rail import RAIL_CHOSEN, RAIL_TEXT, Rail
from ui.shell import (
    ImportSheet,
    OpenProject,
    Request,
    ShowBalance,
    ShowCard,
    ShowCards,
    ShowHelp,
    Workspace,
    action,
    icon,
    no_mnemonic,
    row,
    stop_tasks,
)

WORKSPACES = {
    "design": (msg("Design"), "pencil-ruler"),
    "play": (pmsg("workspace", "Play"), "swords"),
    "balance": (msg("Balance"), "scale"),
    "print": (msg("Print"), "printer"),
}


def _new_workspace(name: str, opened: OpenProject) -> Workspace:
    """Each is imported when it is first shown."""
    match name:
        case "design":
            from ui import design

            return design.WORKSPACE(opened)
        case "play":
            from ui import play

            return play.WORKSPACE(opened)
        case "balance":
            from ui import balance

            return balance.WORKSPACE(opened)
    from ui import print as print_

    return print_.WORKSPACE(opened)


class Studio(QWidget):
    turned = Signal()
    help_wanted = Signal(str)

    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self._made: dict[str, Workspace] = {}
        self._menus: dict[str, list[QMenu]] = {}
        self._stack = QStackedWidget()
        self.name = ""
        group = QActionGroup(self)
        self.choices: dict[str, QAction] = {}
        for number, (name, (title, _)) in enumerate(WORKSPACES.items(), 1):
            turn = partial(self.show_workspace, name)
            self.choices[name] = action(group, title.text(), turn, shortcut=f"Ctrl+{number}")
            self.choices[name].setCheckable(True)
        keys = QKeySequence.StandardKey
        self.undo = action(self, tr("Undo"), self._undo, shortcut=keys.Undo)
        self.redo = action(self, tr("Redo"), self._redo, shortcut=keys.Redo)
        manual = action(self, tr("Help"), self.ask_for_help)
        tools = {self.undo: "undo-2", self.redo: "redo-2", manual: "book-open"}
        pictures = {self.choices[name]: picture for name, (_, picture) in WORKSPACES.items()}
        for each, picture in (tools | pictures).items():
            each.setIcon(icon(picture, RAIL_TEXT, RAIL_CHOSEN))
            each.setIconText(each.text())
            each.setIconVisibleInMenu(False)
        self.setLayout(row(Rail(self.choices.values(), tools), (self._stack, 1), spacing=0))
        opened.requested.connect(self._carry)
        opened.undo_stack.indexChanged.connect(self._show_history)

    @property
    def workspace(self) -> Workspace | None:
        return self._made.get(self.name)

    def menus(self) -> list[QMenu]:
        return self._menus.get(self.name, [])

    def show_workspace(self, name: str) -> Workspace:
        self.commit()
        if name not in self._made:
            made = _new_workspace(name, self._opened)
            self._made[name] = made
            self._stack.addWidget(made)
            self._menus[name] = made.menus()
            made.history_changed.connect(self._show_history)
        self.name = name
        self._stack.setCurrentWidget(self._made[name])
        self._made[name].setFocus()
        self.choices[name].setChecked(True)
        self._show_history()
        self.turned.emit()
        return self._made[name]

    def ask_for_help(self) -> None:
        self.help_wanted.emit((self.workspace or Workspace).help_page)

    def commit(self) -> None:
        if self.workspace:
            self.workspace.commit()

    def shut_down(self) -> None:
        """Stores what is being typed, and stops listening: deletion itself comes later."""
        try:
            self.commit()
        finally:
            for workspace in self._made.values():
                workspace.shut_down()
            stop_tasks()
            self._opened.requested.disconnect(self._carry)
            self._opened.undo_stack.indexChanged.disconnect(self._show_history)

    def _carry(self, request: Request) -> None:
        if isinstance(request, ShowHelp):
            self.help_wanted.emit(request.page)
        elif isinstance(request, ShowBalance):
            self.show_workspace("balance")
        else:
            name = "design" if isinstance(request, ShowCard | ShowCards | ImportSheet) else "play"
            self.show_workspace(name).handle(request)

    def _undo(self) -> None:
        if self.workspace:
            self.workspace.commit()
            self.workspace.history().undo()
            self._show_history()

    def _redo(self) -> None:
        if self.workspace:
            self.workspace.commit()
            self.workspace.history().redo()
            self._show_history()

    def _show_history(self) -> None:
        if not self.workspace:
            return
        history = self.workspace.history()
        back, on = no_mnemonic(history.undoText()), no_mnemonic(history.redoText())
        self.undo.setEnabled(history.canUndo())
        self.redo.setEnabled(history.canRedo())
        self.undo.setText(tr("Undo: {step}", step=back) if back else tr("Undo"))
        self.redo.setText(tr("Redo: {step}", step=on) if on else tr("Redo"))
