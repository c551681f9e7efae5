"""The main window: the welcome page, or one project's studio."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QMenu

from cards.messages import InputError, tr
from ui.app.about import AboutDialog
from ui.app.help import HelpWindow
from ui.app.menus import own_menus
from ui.app.mishaps import Mishaps
from ui.app.preferences import apply_preferences
from ui.app.projects import Projects, is_sheet
from ui.app.recent import left_open, note_open
from ui.app.studio import WORKSPACES, Studio
from ui.app.toast import Toast
from ui.app.welcome import Welcome
from ui.shell import (
    ImportSheet,
    OpenProject,
    TaskBar,
    Workspace,
    action,
    confirm,
    remember,
    remembered,
    reported,
    show_error,
    soon,
)
from ui.shell.file_types import PROJECT_SUFFIX

if TYPE_CHECKING:
    from cards.store import Project

ROOMY = QSize(1440, 900)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.opened: OpenProject | None = None
        self.studio: Studio | None = None
        self.manual: HelpWindow | None = None
        self._mishaps: Mishaps | None = None
        self.projects = Projects(self, self._adopt)
        self._menus: tuple[list[QMenu], list[QMenu]] = ([], [])
        apply_preferences()
        self.toast = Toast(self)
        self.addAction(action(self, "", self._say_saved, shortcut="Ctrl+S"))
        self.setAcceptDrops(True)
        self.resize(self.screen().availableSize().boundedTo(ROOMY))
        self._placed = self.restoreGeometry(
            QByteArray.fromBase64(remembered("geometry", "").encode())
        )
        self._build()

    def show_fitted(self) -> None:
        """As it was left; else filling a small screen, where the frame too must fit."""
        room = self.screen().availableSize()
        if self._placed or (room.width() > ROOMY.width() and room.height() > ROOMY.height() + 40):
            self.show()
        else:
            self.showMaximized()

    def begin_with(self, file: Path | None) -> None:
        if file:
            self.open_file(file)
        elif last := left_open():
            # Forgotten until it has opened, so that a bad file cannot block every start.
            note_open(None)
            self.projects.open(last)

    def open_file(self, path: Path) -> None:
        """A project is opened; a spreadsheet is imported, into a new project if need be."""
        if not is_sheet(path):
            self.projects.open(path)
        elif self.opened:
            self.opened.request(ImportSheet(path))
        else:
            self.projects.new_from_sheet(path)

    def quit(self) -> None:
        if self._may_interrupt():
            self.close()

    def close_project(self) -> None:
        if not self._may_interrupt():
            return
        self._release()
        note_open(None)
        self._build()

    def show_workspace(self, name: str) -> Workspace:
        assert self.studio
        return self.studio.show_workspace(name)

    def save_copy(self) -> None:
        if self.studio and self.opened:
            self.studio.commit()
            self.projects.save_copy(self.opened.project)

    def compact(self) -> None:
        if not (self.studio and self.opened):
            return
        self.studio.commit()
        question = tr("This frees the art that nothing uses any more, so it clears Design’s Undo.")
        if not self.opened.undo_stack.count() or confirm(self, question, tr("Compact")):
            with reported(self):
                self.opened.compact()

    def prefer(self, preference: str, value: str) -> None:
        if not self._may_interrupt():
            return
        remember(preference, value)
        self._take_down()
        apply_preferences()
        self._build()

    def show_about(self) -> None:
        AboutDialog(self).run()

    def show_help(self, page: str) -> None:
        self.manual = self.manual or HelpWindow(self)
        self.manual.show_page(page)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and not self._may_interrupt():
            event.ignore()
            return
        remember("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
        self._release()
        event.accept()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_dropped(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped(event):
            # The program that the file came from waits until this returns.
            soon(self, lambda: self.open_file(path))

    def _may_interrupt(self) -> bool:
        """Taking the studio down stops a simulation or an export, so the user is asked."""
        bars = self.studio.findChildren(TaskBar) if self.studio else ()
        if not (doing := [title for bar in bars if (title := bar.doing)]):
            return True
        question = tr("This stops the work that is still under way:")
        return confirm(self, "\n".join([question, *doing]), tr("Stop the work"), danger=True)

    def _adopt(self, project: "Project", sheet: Path | None) -> None:
        if not self._may_interrupt():
            project.close()
            return
        try:
            if self.studio:
                self.studio.commit()
            opened = OpenProject(project, self)
        except BaseException:
            project.close()
            raise
        self._release()
        self.opened = opened
        opened.notified.connect(self.toast.say)
        opened.failed.connect(self._show_failure)
        self._mishaps = Mishaps(self, opened, self.projects)
        if remembered("place/project", "") == str(project.path):
            opened.select(remembered("place/set", ""))
        else:
            remember("place/workspace", "design")
        opened.current_changed.connect(self._note_place)
        opened.moved.connect(self._note_file)
        self._build()
        if sheet:
            opened.request(ImportSheet(sheet))

    def _build(self) -> None:
        page: Studio | Welcome
        if self.opened:
            page = self.studio = Studio(self.opened)
            page.turned.connect(self._fill_menu_bar)
            page.turned.connect(self._note_place)
            page.help_wanted.connect(self.show_help)
            self._note_file()
        else:
            page = Welcome(self.projects)
            self.setWindowTitle("Deckdelve")
        self.setCentralWidget(page)
        self._menus = own_menus(self, page)
        self._fill_menu_bar()
        page.show()
        page.setFocus()
        if self.studio:
            name = remembered("place/workspace", "")
            self.studio.show_workspace(name if name in WORKSPACES else "design")

    def _fill_menu_bar(self) -> None:
        before, after = self._menus
        bar = self.menuBar()
        for entry in bar.actions():
            bar.removeAction(entry)
        for menu in (*before, *(self.studio.menus() if self.studio else ()), *after):
            bar.addMenu(menu)

    def _note_file(self) -> None:
        if self.opened:
            path = self.opened.project.path
            # Qt would read `[*]` as a placeholder.
            self.setWindowTitle(f"{path.stem.replace('[*]', '*')} – Deckdelve")
            note_open(path)

    def _note_place(self) -> None:
        if self.opened and self.studio:
            current = self.opened.current
            remember("place/project", str(self.opened.project.path))
            remember("place/set", current.id if current else "")
            remember("place/workspace", self.studio.name)

    def _take_down(self) -> None:
        studio, self.studio = self.studio, None
        if studio:
            with reported(self):
                studio.shut_down()
        if self.manual:
            self.manual.close()
            self.manual.deleteLater()
            self.manual = None

    def _release(self) -> None:
        self._take_down()
        if self._mishaps:
            self._mishaps.stop()
            self._mishaps = None
        opened, self.opened = self.opened, None
        if opened:
            opened.close()
            # With its studio, which may still have a slot running.
            opened.setParent(self.centralWidget())

    def _say_saved(self) -> None:
        if self.studio:
            self.studio.commit()
            self.toast.say(tr("There is no need to save: every edit is stored at once."))

    def _show_failure(self, error: InputError) -> None:
        show_error(self, error)


def _dropped(event: QDropEvent) -> Path | None:
    paths = (Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
    return next((path for path in paths if path.suffix == PROJECT_SUFFIX or is_sheet(path)), None)
