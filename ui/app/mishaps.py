"""What the window says when part of its project is damaged, or an older copy takes its place."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from cards.messages import tr
from ui.app.projects import Projects
from ui.shell import OpenProject, confirm, inform, reported

if TYPE_CHECKING:
    from cards.merging.rescue import Kept

_LISTED = 50
_LOOK_MS = 250


class Mishaps(QObject):
    """They are told in turn, once no other dialog is open."""

    def __init__(self, window: QWidget, opened: OpenProject, projects: Projects) -> None:
        super().__init__(opened)
        self._window, self._opened, self._projects = window, opened, projects
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._tell)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def _tell(self) -> None:
        if QApplication.activeModalWidget():
            return
        with reported(self._window):
            if self._opened.kept:
                self._offer_merge(self._opened.kept.popleft())
            elif self._opened.damage:
                self._offer_repair()

    def _offer_merge(self, kept: "Kept") -> None:
        from ui.design.merging.actions import merge_kept

        said = tr(
            "Another copy has taken the place of this project, as a sync service may do, and it "
            "lacks some of your work. What this window held was kept in {file}.",
            file=str(kept.path),
        )
        if not kept.set_ids:
            rest = tr("Open that file for the games, notes or versions that are missing here.")
            inform(self._window, tr("Your work was kept"), f"{said}\n\n{rest}")
        elif confirm(self._window, said, tr("Merge my work back"), otherwise=tr("Later")):
            merge_kept(self._window, self._opened, kept)

    def _offer_repair(self) -> None:
        damage = [self._opened.damage.popleft() for _ in range(len(self._opened.damage))]
        advice = tr(
            "You can go on with all the rest. To mend a picture, add it again. To get a card back, "
            "restore a backup and merge it. Repairing writes a copy without the damage."
        )
        lines = [each.text() for each in damage[:_LISTED]] + ["…"] * (len(damage) > _LISTED)
        if confirm(
            self._window,
            "\n".join([*lines, "", advice]),
            tr("Repair a copy"),
            otherwise=tr("Go on"),
        ):
            self._projects.repair(self._opened.project.path)
