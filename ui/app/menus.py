"""The menu bar."""

from collections.abc import Mapping
from functools import partial
from typing import Protocol

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from cards.messages import LANGUAGES, tr
from ui.app.preferences import SYSTEM, chosen
from ui.app.projects import Projects
from ui.app.recent import recent_projects
from ui.app.studio import Studio
from ui.shell import ImportSheet, OpenProject, action


class Window(Protocol):
    """What the menus act on."""

    projects: Projects
    opened: OpenProject | None
    studio: Studio | None

    def save_copy(self) -> None: ...
    def compact(self) -> None: ...
    def close_project(self) -> object: ...
    def quit(self) -> None: ...
    def toggle_full_screen(self) -> None: ...
    def prefer(self, name: str, value: str) -> None: ...
    def show_help(self, page: str) -> None: ...
    def show_about(self) -> None: ...


KEYS = QKeySequence.StandardKey


def own_menus(window: Window, owner: QWidget) -> tuple[list[QMenu], list[QMenu]]:
    """The menus that stand before the workspace's, and after. They go when `owner` does."""
    before = [_file(window, QMenu(tr("&File"), owner))]
    if window.studio:
        edit = QMenu(tr("&Edit"), owner)
        edit.addActions([window.studio.undo, window.studio.redo])
        before.append(edit)
    view, help_menu = QMenu(tr("&View"), owner), QMenu(tr("&Help"), owner)
    return before, [_view(window, view), _help(window, help_menu)]


def _file(window: Window, menu: QMenu) -> QMenu:
    projects, opened = window.projects, window.opened
    menu.addAction(action(menu, tr("New project…"), projects.new_empty, shortcut="Ctrl+Shift+N"))
    menu.addAction(action(menu, tr("New project with the starter games…"), projects.new_starter))
    menu.addAction(action(menu, tr("Open a project…"), projects.ask_to_open, shortcut=KEYS.Open))
    recent = menu.addMenu(tr("Open recent"))
    for path in recent_projects():
        recent.addAction(action(recent, str(path), partial(projects.open, path)))
    recent.setEnabled(not recent.isEmpty())
    menu.addSeparator()
    if opened:
        for text, does, keys in (
            (tr("Import a spreadsheet…"), partial(opened.request, ImportSheet()), None),
            (tr("Save a copy…"), window.save_copy, "Ctrl+Shift+S"),
            (tr("Restore a backup…"), lambda: projects.restore(opened.project.path), None),
            (tr("Compact the project"), window.compact, None),
            (tr("Repair a copy…"), lambda: projects.repair(opened.project.path), None),
            (tr("Close the project"), window.close_project, "Ctrl+W"),
        ):
            menu.addAction(action(menu, text, does, shortcut=keys))
        menu.addSeparator()
    leave = action(menu, tr("Quit"), window.quit, shortcut="Ctrl+Q")
    leave.setMenuRole(QAction.MenuRole.QuitRole)
    menu.addAction(leave)
    return menu


def _view(window: Window, menu: QMenu) -> QMenu:
    if window.studio:
        menu.addActions(list(window.studio.choices.values()))
        menu.addSeparator()
    system = {SYSTEM: tr("As the system")}
    themes = system | {"light": tr("Light"), "dark": tr("Dark")}
    _choices(window, menu.addMenu(tr("Theme")), "theme", themes)
    # In both languages, for whoever cannot read the present one.
    _choices(window, menu.addMenu("Language / 语言"), "language", system | LANGUAGES)
    menu.addAction(action(menu, tr("Full screen"), window.toggle_full_screen, shortcut="F11"))
    return menu


def _choices(window: Window, menu: QMenu, name: str, options: Mapping[str, str]) -> None:
    group = QActionGroup(menu)
    for value, title in options.items():
        choice = action(group, title, partial(window.prefer, name, value))
        choice.setCheckable(True)
        choice.setData(value)
    menu.addActions(group.actions())
    # Each time, since the user may have backed out of a choice.
    menu.aboutToShow.connect(partial(_tick, group, name))


def _tick(group: QActionGroup, name: str) -> None:
    for choice in group.actions():
        choice.setChecked(choice.data() == chosen(name))


def _help(window: Window, menu: QMenu) -> QMenu:
    tutorial = partial(window.show_help, "tutorial")
    here = window.studio.ask_for_help if window.studio else tutorial
    about = action(menu, tr("About Deckdelve"), window.show_about)
    about.setMenuRole(QAction.MenuRole.AboutRole)
    menu.addAction(action(menu, tr("Manual"), here, shortcut="F1"))
    menu.addActions([action(menu, tr("Ten-minute tutorial"), tutorial), about])
    return menu
