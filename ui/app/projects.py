"""Making, opening, copying and restoring project files."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from cards.files import safe_name
from cards.messages import InputError, tr
from ui.shell import ask_open, ask_save, ask_which, file_types, inform, reported, show_error

if TYPE_CHECKING:
    from cards.store import Project


def is_sheet(path: Path) -> bool:
    from cards.exchange import SPREADSHEET_SUFFIXES

    return path.suffix.lower() in SPREADSHEET_SUFFIXES


class Projects:
    """Asks what must be asked, then hands `adopt` a project and a spreadsheet to import."""

    def __init__(self, window: QWidget, adopt: Callable[["Project", Path | None], None]) -> None:
        self._window, self._adopt = window, adopt

    def new_starter(self) -> None:
        self._new(tr("My first dungeon"), empty=False)

    def new_empty(self) -> None:
        self._new(tr("My game"), empty=True)

    def new_from_sheet(self, sheet: Path | None = None) -> None:
        filters = file_types.spreadsheets()
        if sheet := sheet or ask_open(self._window, tr("Start from a spreadsheet"), filters):
            self._new(sheet.stem, empty=True, sheet=sheet)

    def ask_to_open(self) -> None:
        if path := ask_open(self._window, tr("Open a project"), file_types.projects()):
            self.open(path)

    def open(self, path: Path, sheet: Path | None = None) -> None:
        from cards.store import Project

        try:
            self._adopt(Project.open(path.absolute()), sheet)
        except InputError as error:
            self._offer_ways_out(path, error)

    def save_copy(self, project: "Project") -> None:
        from cards.merging.copies import save_copy

        if path := self._ask_where(tr("Save a copy"), tr("{name} copy", name=project.path.stem)):
            with reported(self._window):
                save_copy(project, path)

    def restore(self, path: Path) -> None:
        """A backup comes back as a file of its own, so that restoring loses nothing either."""
        from cards.store.backups import restore_backup
        from ui.app.backups import choose_backup

        if not (backup := choose_backup(self._window, path)):
            return
        name = tr("{name} restored", name=path.stem)
        if copy := self._ask_where(tr("Restore a backup"), name, replace=False):
            with reported(self._window):
                restore_backup(backup, copy)
                self.open(copy)

    def repair(self, path: Path) -> None:
        from cards.store.repairing import repair

        title, name = tr("Repair a copy"), tr("{name} repaired", name=path.stem)
        if copy := self._ask_where(title, name, replace=False):
            with reported(self._window):
                inform(self._window, title, "\n".join(line.text() for line in repair(path, copy)))
                self.open(copy)

    def _offer_ways_out(self, path: Path, error: InputError) -> None:
        from cards.store.backups import backups_of
        from cards.store.damage import Damaged

        ways = {tr("Restore a backup"): self.restore} if backups_of(path) else {}
        if isinstance(error, Damaged):
            ways[tr("Repair a copy")] = self.repair
        if not ways:
            show_error(self._window, error)
        elif chosen := ask_which(self._window, error.text(), [*ways]):
            ways[chosen](path)

    def _new(self, name: str, *, empty: bool, sheet: Path | None = None) -> None:
        from cards.starter.project import create_project

        if path := self._ask_where(tr("Where shall the project be kept?"), name, replace=False):
            with reported(self._window):
                create_project(path, empty=empty)
                self.open(path, sheet)

    def _ask_where(self, title: str, name: str, *, replace: bool = True) -> Path | None:
        file = safe_name(name) + file_types.PROJECT_SUFFIX
        return ask_save(self._window, title, file_types.projects(), file, replace=replace)
