"""Named versions of a set: keeping, comparing and restoring them."""

from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QListWidget,
    QListWidgetItem,
    QStackedWidget,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from cards.card_set import CardSet
from cards.layout import Typesetter
from cards.messages import local_time, say, tr
from cards.model import Picture, Plain, Text
from cards.model.values import as_text
from cards.sets import CardChange, Cell, Change, compare
from cards.sets.carrying import carried_by, with_carried
from cards.store.records import Version
from ui.design.listing import LOOKS, columns_of, reading_language
from ui.drawing import CardView
from ui.shell import (
    EmptyState,
    OpenProject,
    ask_text,
    button,
    colours,
    column,
    confirm,
    icon,
    label,
    panel,
    plain_tip,
    row,
)

EXPANDED = 200


class VersionsPage(QStackedWidget):
    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self._card_set = CardSet("")
        self._versions: list[Version] = []
        self._changes: tuple[CardChange, ...] = ()
        self._pair = self._card_set, self._card_set
        self._load = lru_cache(maxsize=4)(lambda id: opened.project.versions.load(id))
        self.list, self.against, self.tree = QListWidget(), QComboBox(), QTreeWidget()
        self.list.setAccessibleName(tr("Versions"))
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.against.setAccessibleName(tr("Compare with"))
        self.tree.setAccessibleName(tr("Differences"))
        self.tree.setHeaderLabels([tr("Card"), tr("Before"), tr("After")])
        self.tree.setUniformRowHeights(True)
        self.tree.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.views = CardView(), CardView()
        self._one = button(tr("Restore this card"), self._restore_card, icon_name="undo-dot")
        left = column(
            button(tr("Keep a version…"), self.keep, icon_name="bookmark-plus", role="primary"),
            (self.list, 1),
            row(
                button(tr("Restore"), self._restore, icon_name="rotate-ccw-clock"),
                button(tr("Delete"), self._delete, icon_name="trash"),
            ),
        )
        middle = column(row(label(tr("Compare with")), (self.against, 1)), (self.tree, 1))
        cards = column(
            *(label(tr("Before"), "section"), (self.views[0], 1)),
            *(label(tr("After"), "section"), (self.views[1], 1)),
            margin=10,
            spacing=4,
        )
        comparing = QWidget()
        right = column((panel(cards, "sunken"), 1), self._one)
        comparing.setLayout(row((left, 2), (middle, 5), (right, 2), spacing=14, margin=12))
        about = tr(
            "Keep a named version before a playtest or a big change. You can then compare it "
            "with the set card by card, and go back to it."
        )
        first = button(tr("Keep a version…"), self.keep, icon_name="bookmark-plus", role="primary")
        self.addWidget(EmptyState("git-compare-arrows", tr("No versions yet"), about, first))
        self.addWidget(comparing)
        self.list.currentRowChanged.connect(self._compare)
        self.against.activated.connect(self._compare)
        self.tree.currentItemChanged.connect(self._show_card)

    def show_set(self, card_set: CardSet) -> None:
        self._card_set = card_set
        versions = self._opened.project.versions.of(card_set.id)
        if versions != self._versions:
            self._versions = versions
            with QSignalBlocker(self.list):
                self.list.clear()
                self.against.clear()
                self.against.addItem(tr("The set as it is now"))
                for version in versions:
                    item = QListWidgetItem(f"{version.name}\n{local_time(version.saved_at)}")
                    # With no room to spare, Qt drops the date under a taller Chinese name.
                    item.setSizeHint(QSize(0, 3 * self.fontMetrics().height()))
                    self.list.addItem(item)
                    self.against.addItem(version.name, version.id)
                self.list.setCurrentRow(0)
        self.setCurrentIndex(int(bool(versions)))
        if versions:
            self._compare()

    def commit(self) -> None:
        """Nothing is typed here."""

    def keep(self) -> None:
        card_set = self._opened.current
        if card_set is None:
            return
        usual = tr("Version {version}", version=card_set.version)
        if name := ask_text(self, tr("Keep a version"), tr("Name this version:"), usual):
            self._opened.project.versions.keep(card_set, Text().clean(name))
            self._opened.notify(tr("Kept “{name}”.", name=name))
            self.show_set(card_set)

    @property
    def _version(self) -> Version:
        return self._versions[max(self.list.currentRow(), 0)]

    def _compare(self) -> None:
        other = self.against.currentData()
        self._pair = self._load(self._version.id), self._load(other) if other else self._card_set
        found = compare(*self._pair)
        self._changes = found.cards
        self.tree.clear()
        look = colours()
        marks = {
            Change.ADDED: (icon("circle-plus", look.good), tr("Added")),
            Change.REMOVED: (icon("circle-minus", look.danger), tr("Removed")),
            Change.CHANGED: (icon("pencil", look.warning), ""),
        }
        kinds = {change.card.kind for change in found.cards}
        titles = {k: {c.key: c.title for c in columns_of(self._pair[1], k)} for k in kinds}
        for change in found.cards:
            picture, word = marks[change.change]
            item = QTreeWidgetItem(self.tree, [say(change.card.title), "", word])
            item.setIcon(0, picture)
            for key, old, new in change.fields:
                if key in LOOKS:
                    old, new = (Picture.parse(str(value)).name for value in (old, new))
                _add_line(item, titles[change.card.kind].get(key, key), old, new)
        for each in found.definitions:
            picture, word = marks[each.change]
            item = QTreeWidgetItem(self.tree, [say(each.definition.label), "", word])
            item.setIcon(0, picture)
            for title, old, new in each.lines:
                _add_line(item, say(title), old, new)
        if found.settings:
            item = QTreeWidgetItem(self.tree, [tr("House rules")])
            settings = {field.name: field for field in self._card_set.spec.settings}
            for key, old, new in found.settings:
                shown = ("", tr("Changed")) if settings[key].hidden else (old, new)
                _add_line(item, say(settings[key].label), *shown)
        for part in found.parts:
            QTreeWidgetItem(self.tree, [say(part), "", tr("Changed")])
        if not found:
            QTreeWidgetItem(self.tree, [tr("No differences")])
        if len(found.cards) <= EXPANDED:
            self.tree.expandAll()
        self.tree.setCurrentIndex(self.tree.model().index(0, 0))

    def _change(self) -> CardChange | None:
        index = self.tree.currentIndex()
        place = (index.parent() if index.parent().isValid() else index).row()
        return self._changes[place] if 0 <= place < len(self._changes) else None

    def _show_card(self) -> None:
        change = self._change()
        self._one.setEnabled(change is not None and self._pair[1] is self._card_set)
        for view, card_set in zip(self.views, self._pair, strict=True):
            card = card_set.by_id.get(change.card.id) if change else None
            typesetter = Typesetter(card_set, self._opened, reading_language(card_set))
            view.show_drawing(typesetter.card(card).front if card else None)

    def _restore(self) -> None:
        version, now = self._version, self._card_set
        restored = replace(self._load(version.id), id=now.id, name=now.name)
        self._opened.edit(tr("Restore “{name}”", name=version.name), restored)
        done = tr("Restored “{name}”.", name=version.name)
        self._opened.notify(tr("{done} Undo takes that back.", done=done))

    def _restore_card(self) -> None:
        if change := self._change():
            now, old = self._card_set, self._pair[0].by_id.get(change.card.id)
            # Checked again, since it may use an ability that is gone.
            if old:
                cells = (Cell(old.id, name) for name in old.fields)
                now, _ = with_carried(now, carried_by(self._pair[0], cells))
                cards = now.with_cards([now.edited(old, {})])
            else:
                cards = now.without_cards([change.card.id])
            self._opened.edit(tr("Restore this card"), cards)

    def _delete(self) -> None:
        version = self._version
        question = tr("Delete the version “{name}”? That cannot be undone.", name=version.name)
        if confirm(self, question, tr("Delete"), danger=True):
            self._opened.project.versions.delete(version.id)
            self.show_set(self._card_set)


def _add_line(parent: QTreeWidgetItem, title: str, old: Plain, new: Plain) -> None:
    texts = [
        (tr("Yes") if value else tr("No")) if isinstance(value, bool) else as_text(value)
        for value in (old, new)
    ]
    item = QTreeWidgetItem(parent, [title, *(text[:200].replace("\n", " ↵ ") for text in texts)])
    for place, text in enumerate(texts, 1):
        item.setToolTip(place, plain_tip(text[:2000]))
