"""The dialog in which a designer ticks the numbers that Tune may change."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from cards.messages import say, tr
from cards.model import fold
from manager.balance import Experiment, Knob, knobs
from ui.shell import Dialog, button, column, label, plain_tip, row

_STATE = Qt.CheckState


class KnobPicker(Dialog):
    def __init__(self, parent: QWidget, experiment: Experiment, chosen: Collection[Knob]) -> None:
        super().__init__(parent, tr("Numbers that may change"), tr("OK"))
        self.search = QLineEdit(placeholderText=tr("Find a card, an ability or a field"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.setClearButtonEnabled(True)
        self.tree = QTreeWidget()
        # The tree keeps the heights that it first measures, so they must be the style sheet's.
        self.tree.ensurePolished()
        self.tree.setAccessibleName(self.windowTitle())
        self.tree.setHeaderLabels([tr("Card"), tr("Value")])
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._leaves: list[tuple[QTreeWidgetItem, Knob, str]] = []
        self._fill(experiment, chosen)
        self.tick_button = button(tr("Tick all shown"), lambda: self._tick(_STATE.Checked))
        untick = button(tr("Untick all shown"), lambda: self._tick(_STATE.Unchecked))
        advice = label(tr("The fewer you tick, the sooner Tune is done."), "muted")
        self.body.addLayout(
            column(self.search, (self.tree, 1), row(self.tick_button, untick, None), advice)
        )
        self.search.textChanged.connect(self._filter)
        self.resize(560, 580)

    def chosen(self) -> list[Knob]:
        return [knob for item, knob, _ in self._leaves if item.checkState(0) == _STATE.Checked]

    def _fill(self, experiment: Experiment, chosen: Collection[Knob]) -> None:
        cards = experiment.cards
        branches: dict[tuple[str, ...], QTreeWidgetItem] = {}

        def branch(parent: QTreeWidgetItem, key: tuple[str, ...], text: str) -> QTreeWidgetItem:
            if key not in branches:
                made = branches[key] = QTreeWidgetItem(parent, [text])
                made.setFlags(made.flags() | Qt.ItemFlag.ItemIsAutoTristate)
                made.setCheckState(0, _STATE.Unchecked)
            return branches[key]

        root = self.tree.invisibleRootItem()
        groups = {setting.name: setting.group for setting in cards.spec.settings}
        for knob in knobs(experiment):
            if knob.card:
                kind = cards.kind(cards.by_id[knob.card].kind)
                top = branch(root, (kind.name,), say(kind.plural))
                owner = branch(top, (kind.name, knob.card), say(knob.owner(cards)))
            elif knob.definition:
                top = branch(root, ("",), tr("Abilities and statuses"))
                owner = branch(top, ("", "", knob.field), say(knob.owner(cards)))
            else:
                owner = top = branch(root, (), say(knob.owner(cards)))
                if group := groups[knob.field]:
                    owner = branch(top, ("", say(group)), say(group))
            leaf = QTreeWidgetItem(owner, [say(knob.label), str(knob.value)])
            if knob.definition:
                leaf.setToolTip(0, plain_tip(leaf.text(0)))
            leaf.setCheckState(0, _STATE.Checked if knob in chosen else _STATE.Unchecked)
            if knob in chosen:
                top.setExpanded(True)
                owner.setExpanded(True)
            self._leaves.append((leaf, knob, fold(top.text(0) + owner.text(0) + leaf.text(0))))

    def _filter(self, typed: str) -> None:
        words = [fold(word) for word in typed.split()]
        for item, _, text in self._leaves:
            item.setHidden(not all(word in text for word in words))
        self._prune(self.tree.invisibleRootItem(), bool(words))

    def _prune(self, item: QTreeWidgetItem, expand: bool) -> bool:
        """Hides branches with nothing left in them, and says whether `item` shows."""
        if item.childCount():
            shown = [self._prune(item.child(n), expand) for n in range(item.childCount())]
            item.setHidden(not any(shown))
            item.setExpanded(expand)
        return not item.isHidden()

    def _tick(self, state: Qt.CheckState) -> None:
        for item, _, _ in self._leaves:
            if not item.isHidden():
                item.setCheckState(0, state)
