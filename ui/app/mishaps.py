"""What the window says when part of its project is damaged, or an older copy takes its place."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from cards.messages import tr
from ui.app.projects import Projects
from ui.shell import OpenProject, confirm, inform, reported

if TYPE_CHECKING:
    from cards.merging.rescue import Kept
    from cards.store.damage import Damage

_LISTED = 50
_WAIT_MS = 100


class Mishaps(QObject):
    """They are told in turn, once no other dialog is open."""

    def __init__(self, window: QWidget, opened: OpenProject, projects: Projects) -> None:
        super().__init__(opened)
        self._window, self._opened, self._projects = window, opened, projects
        self._damage = opened.project.sets.damage
        self._kept: list[Kept] = []
        self._timer = QTimer(self, singleShot=True, interval=_WAIT_MS)
        self._timer.timeout.connect(self._tell)
        opened.damaged.connect(self._note_damage)
        opened.rescued.connect(self._note_kept)
        self._timer.start()

    def stop(self) -> None:
        self._damage, self._kept = [], []

    def _note_damage(self, damage: "Damage") -> None:
        self._damage.append(damage)
        self._timer.start()

    def _note_kept(self, kept: "Kept") -> None:
        self._kept.append(kept)
        self._timer.start()

    def _tell(self) -> None:
        if not (self._kept or self._damage):
            return
        self._timer.start()
        if QApplication.activeModalWidget():
            return
        with reported(self._window):
            if self._kept:
                self._offer_merge(self._kept.pop(0))
            else:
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
        elif confirm(self._window, said, tr("Merge my work back")):
            merge_kept(self._window, self._opened, kept)

    def _offer_repair(self) -> None:
        damage, self._damage = self._damage, []
        advice = tr(
            "You can go on with all the rest. To mend a picture, add it again. To get a card back, "
            "restore a backup and merge it. Repairing writes a copy without the damage."
        )
        lines = [each.text() for each in damage[:_LISTED]] + ["…"] * (len(damage) > _LISTED)
        if confirm(self._window, "\n".join([*lines, "", advice]), tr("Repair a copy")):
            self._projects.repair(self._opened.project.path)
