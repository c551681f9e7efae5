"""A merge's changes, under the things that they change, and which of them are taken."""

from collections.abc import Iterable

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from cards.merging.fingerprints import Path
from cards.merging.merge import Merge
from cards.merging.trees import Difference, Who
from cards.merging.wording import Described, describe, subject_of
from cards.messages import tr
from ui.shell import colours, icon

_MINE, _THEIRS = 1, 2
_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class Line(QTreeWidgetItem):
    def __init__(self, change: Difference, said: Described, alone: bool) -> None:
        sides = (" ".join(side.split())[:200] for side in (said.mine, said.theirs))
        super().__init__([said.title if alone else said.part or said.subject, *sides])
        self.change, self.said = change, said
        self.is_conflict = change.who is Who.BOTH
        # Whether their side is taken. A conflict has no answer until it is given one.
        self.taken: bool | None = None

    def take(self, taken: bool | None) -> None:
        self.taken, look = taken, colours()
        if not self.is_conflict:
            self.setCheckState(0, _TICKS[bool(taken)])
        elif taken is None:
            self.setIcon(0, icon("triangle-exclamation-point", look.warning))
        else:
            self.setIcon(0, icon("circle-check", look.good))
        for place, stands in ((_MINE, taken is False), (_THEIRS, taken is True)):
            font = self.font(place)
            font.setBold(stands and self.is_conflict)
            self.setFont(place, font)
            self.setForeground(place, QColor(look.text if stands or taken is None else look.muted))


class ChangeTree(QTreeWidget):
    """Conflicts come first. A thing with one change is one line."""

    chosen = Signal()

    def __init__(self, merge: Merge, sides: tuple[str, str]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Changes"))
        self.setHeaderLabels([tr("What"), *sides])
        self.setUniformRowHeights(True)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Interactive)
        self.lines: list[Line] = []
        groups: dict[tuple[bool, Path], list[Difference]] = {}
        for change in sorted(merge.changes, key=lambda each: each.who is not Who.BOTH):
            groups.setdefault((change.who is Who.BOTH, subject_of(change)), []).append(change)
        for changes in groups.values():
            self._add([Line(each, describe(merge, each), len(changes) == 1) for each in changes])
        self.expandAll()
        self.itemChanged.connect(self._ticked)

    @property
    def line(self) -> Line | None:
        """The current one, or the first under the current heading."""
        item: QTreeWidgetItem | None = self.currentItem()
        item = item.child(0) if item is not None and item.childCount() else item
        return item if isinstance(item, Line) else None

    @property
    def taken(self) -> set[Path]:
        return {line.change.path for line in self.lines if line.taken}

    @property
    def open_conflicts(self) -> list[Line]:
        return [line for line in self.lines if line.taken is None]

    def take(self, lines: Iterable[Line], taken: bool) -> None:
        with QSignalBlocker(self):
            for line in lines:
                line.take(taken)
        self.viewport().update()
        self.chosen.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setColumnWidth(0, event.size().width() * 9 // 20)

    def _add(self, lines: list[Line]) -> None:
        self.lines += lines
        for line in lines:
            line.take(None if line.is_conflict else True)
        if len(lines) == 1:
            self.addTopLevelItem(lines[0])
            return
        heading = QTreeWidgetItem(self, [lines[0].said.subject])
        heading.addChildren(lines)
        if not lines[0].is_conflict:
            heading.setFlags(heading.flags() | Qt.ItemFlag.ItemIsAutoTristate)

    def _ticked(self, item: QTreeWidgetItem) -> None:
        if isinstance(item, Line) and not item.is_conflict:
            self.take([item], item.checkState(0) == Qt.CheckState.Checked)
