"""The elements as a list, the topmost first."""

from PySide6.QtCore import QItemSelectionModel, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QDropEvent
from PySide6.QtWidgets import QAbstractItemView, QListWidget, QListWidgetItem

from cards.layout.drawing.silhouettes import SHAPES
from cards.layout.templates.bindings import BINDING
from cards.layout.templates.properties import HOLDERS, TYPES
from cards.layout.templates.template import Element
from cards.messages import Listing, labelled, say, tr
from cards.model import Picture
from ui.design.templates.commands import TYPE_ICONS, reorder
from ui.design.templates.draft import Draft
from ui.design.templates.field_names import binding_label
from ui.shell import colours, icon, plain_tip

_INDEX = Qt.ItemDataRole.UserRole


class Layers(QListWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._listed: object = None
        self.setAccessibleName(tr("Elements"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemSelectionChanged.connect(self._choose)
        self.itemActivated.connect(self._enter)
        draft.changed.connect(self._refresh)
        self._refresh()

    def dropEvent(self, event: QDropEvent) -> None:
        with QSignalBlocker(self):
            super().dropEvent(event)
        order = [self.item(row).data(_INDEX) for row in reversed(range(self.count()))]
        self._listed = None
        reorder(self._draft, tr("Reorder"), order)

    def _refresh(self) -> None:
        draft = self._draft
        listed = [
            (e.type, e.locked, self._title(e), shown)
            for e, shown in zip(draft.elements, draft.shown(), strict=True)
        ]
        with QSignalBlocker(self):
            if listed != self._listed:
                self._listed, scrolled = listed, self.verticalScrollBar().value()
                self.clear()
                for index, (kind, locked, title, shown) in enumerate(listed):
                    item = QListWidgetItem(
                        icon("lock" if locked else TYPE_ICONS[kind] if shown else "eye-off"), title
                    )
                    item.setData(_INDEX, index)
                    item.setToolTip(
                        plain_tip(title if shown else tr("Its condition hides it on this card."))
                    )
                    if not shown:
                        item.setForeground(QColor(colours().muted))
                    self.insertItem(0, item)
                self.doItemsLayout()
                self.verticalScrollBar().setValue(scrolled)
            if self._chosen() != draft.selected:
                self.clearSelection()
                for index in draft.selected:
                    self.setCurrentRow(
                        self.count() - 1 - index, QItemSelectionModel.SelectionFlag.Select
                    )

    def _title(self, element: Element) -> str:
        words = say(element.content)
        fields = [binding_label(self._draft, binding) for binding in BINDING.findall(words)]
        words = Listing(fields).text() or " ".join(Picture.parse(words).name.split())
        plain = SHAPES.label(element.shape) if element.type == "shape" else TYPES[element.type]
        if element.type == "group" and element.when:
            tested = f"{binding_label(self._draft, element.when)} {element.value}"
            words = labelled(plain, tested.strip()).text()
        return element.name or words[:60] or say(plain)

    def _chosen(self) -> tuple[int, ...]:
        return tuple(sorted(item.data(_INDEX) for item in self.selectedItems()))

    def _choose(self) -> None:
        self._draft.select(self._chosen())

    def _enter(self, item: QListWidgetItem) -> None:
        if self._draft.elements[index := item.data(_INDEX)].type in HOLDERS:
            self._draft.enter(index)
