"""The dialog in which a merge's changes are ticked and its conflicts settled."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cards.merging.copies import Incoming
from cards.merging.wording import NO_BASE
from cards.messages import InputError, msg, nmsg, tr
from ui.design.merging.change_tree import ChangeTree
from ui.design.merging.side_view import SideView
from ui.shell import Dialog, OpenProject, button, column, label, panel, row, set_role


class MergeDialog(Dialog):
    def __init__(
        self, parent: QWidget, opened: OpenProject, incoming: Incoming, *, kept: bool = False
    ) -> None:
        """If the other file is the user's own `kept` work, the sides are not mine and theirs."""
        merge, file = incoming.merge, incoming.source.path.name
        self._opened, self._incoming = opened, incoming
        titles = (tr("In the file now"), tr("Kept")) if kept else (tr("Mine"), tr("Theirs"))
        verbs = (tr("Use this"),) * 2 if kept else (tr("Keep mine"), tr("Take theirs"))
        self.tree = ChangeTree(merge, titles)
        self.mine = SideView(titles[0], verbs[0], partial(self._choose, False), merge.mine, opened)
        self.theirs = SideView(
            titles[1], verbs[1], partial(self._choose, True), merge.theirs, incoming.source
        )
        self._status, self._title = label(wrap=True), label(role="heading", wrap=True)
        changes = [line for line in self.tree.lines if not line.is_conflict]
        ticks = row(
            button(tr("Tick all"), partial(self.tree.take, changes, True), role="flat"),
            button(tr("Untick all"), partial(self.tree.take, changes, False), role="flat"),
            None,
        )
        self._rest = [
            button(tr("The rest: {side}", side=title), partial(self._settle_the_rest, taken))
            for title, taken in zip(titles, (False, True), strict=True)
        ]
        for each in self._rest if merge.conflicts else ():
            ticks.addWidget(each)
        sides = column(self._title, (row(self.mine, self.theirs, spacing=12), 1), margin=12)
        left = column(self._status, (self.tree, 1), ticks)
        body = column((row((left, 6), (panel(sides, "sunken"), 5), spacing=14), 1))
        if not merge.has_base:
            body.insertWidget(0, label(NO_BASE.text(), "warning", wrap=True))
        title = tr("Merge {file} into “{name}”", file=file, name=merge.mine.name)
        super().__init__(parent, title, tr("Merge"), body)
        self.resize(self.screen().availableSize().boundedTo(parent.window().size()) * 0.92)
        self.tree.currentItemChanged.connect(self._show_line)
        self.tree.chosen.connect(self._count)
        self.tree.setCurrentItem(self.tree.lines[0])
        self.tree.setFocus()
        self._count()

    def apply(self) -> None:
        incoming, opened, taken = self._incoming, self._opened, self.tree.taken
        if opened.find(incoming.merge.mine.id) != incoming.merge.mine:
            raise InputError(msg("The set has changed meanwhile. Cancel, and merge again."))
        merged = incoming.merge.result(taken)
        opened.edit(
            tr("Merge {file}", file=incoming.source.path.name),
            merged,
            assets=incoming.assets_for(merged, opened.project),
            lineage=incoming.lineage,
        )
        done = nmsg("Merged {n} change.", "Merged {n} changes.", len(taken))
        opened.notify(tr("{done} Undo takes that back.", done=done))

    def _show_line(self) -> None:
        if line := self.tree.line:
            path, views = line.change.path, (self.mine, self.theirs)
            with_card = any(view.drawing(path) for view in views)
            self._title.setText(line.said.title[:120])
            for view, value in zip(views, (line.said.mine, line.said.theirs), strict=True):
                view.show_change(path, value, with_card=with_card)

    def _choose(self, taken: bool) -> None:
        if line := self.tree.line:
            was_open = line.taken is None
            self.tree.take([line], taken)
            if was_open and (waiting := self.tree.open_conflicts):
                self.tree.setCurrentItem(waiting[0])

    def _settle_the_rest(self, taken: bool) -> None:
        self.tree.take(self.tree.open_conflicts, taken)

    def _count(self) -> None:
        waiting, tree = len(self.tree.open_conflicts), self.tree
        said = nmsg(
            "{taken} of {n} change will be taken. Untick what you do not want.",
            "{taken} of {n} changes will be taken. Untick what you do not want.",
            len(tree.lines),
            taken=len(tree.taken),
        )
        if waiting:
            said = nmsg(
                "{n} conflict is left. Choose a side, under the cards.",
                "{n} conflicts are left. Choose a side for each, under the cards.",
                waiting,
            )
        self._status.setText(said.text())
        set_role(self._status, "warning" if waiting else None)
        for each in self._rest:
            each.setEnabled(bool(waiting))
        self.accept_button.setEnabled(not waiting)
