"""Picking an icon from the bundled ones and the set's own."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPixmap
from PySide6.QtWidgets import QComboBox, QLineEdit, QListView, QSizePolicy, QWidget

from cards.assets import game_icons
from cards.card_set import CardSet
from cards.messages import nmsg, say, tr
from cards.model import Card, Plain
from ui.drawing import game_icon_pixmap, own_icon_pixmap
from ui.forms.editor import Editor
from ui.forms.icon_topics import TOPICS, in_english
from ui.shell import (
    Dialog,
    Workspace,
    action,
    button,
    colours,
    icon,
    label,
    no_mnemonic,
    plain_tip,
    row,
    tool_button,
)

SHOWN = 40

# By digest, since a form shows its icons again at each edit.
_OWN: dict[str, QIcon] = {}


def card_icon(name: str, own: bytes | None = None, colour: str | None = None) -> QIcon:
    """One of the icons that cards use, in the theme's ink. `own` is a designer's picture."""
    if own is not None:
        return _untinted(own_icon_pixmap(own, SHOWN * 2))
    if name not in game_icons():
        return icon("circle-dashed", colours().muted)
    return _bundled(name, colour or colours().text)


def icon_in_set(widget: QWidget, card_set: CardSet | None, name: str) -> QIcon:
    """An icon that a designer chose, so perhaps the set's own. `widget` is to show it."""
    digest = card_set.icons.get(name, "") if card_set else ""
    if digest and digest not in _OWN and (data := _asset(widget, digest)):
        _OWN[digest] = card_icon(name, data)
    return _OWN.get(digest) or card_icon(name)


@lru_cache(maxsize=600)
def _bundled(name: str, colour: str) -> QIcon:
    return _untinted(game_icon_pixmap(name, SHOWN * 2, colour))


def _untinted(pixmap: QPixmap) -> QIcon:
    made = QIcon(pixmap)
    # Or Qt would tint it in a selected row.
    made.addPixmap(pixmap, QIcon.Mode.Selected)
    return made


def _asset(widget: QWidget, digest: str) -> bytes | None:
    """From the project of the workspace that `widget` stands in."""
    above: QWidget | None = widget
    while above is not None and not isinstance(above, Workspace):
        above = above.parentWidget()
    return above.opened.asset(digest) if above else None


def _own_icons(widget: QWidget, card_set: CardSet | None) -> dict[str, bytes]:
    digests = card_set.icons if card_set else {}
    found = {name: _asset(widget, digest) for name, digest in digests.items()}
    return {name: data for name, data in found.items() if data is not None}


class IconList(QAbstractListModel):
    def __init__(self, own: Mapping[str, bytes], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._own = own
        self._all = [*own, *sorted(game_icons().keys() - own.keys())]
        self.names = self._all

    def search(self, typed: str, topic: str = "") -> None:
        """Names with a whole word that was typed come first: `rat` before `pirate`."""
        wanted = [in_english(word) for word in typed.casefold().replace("-", " ").split()]
        whole, within = {way for ways in wanted for way in ways}, set(topic.split())
        names = [
            name
            for name in self._all
            if all(any(way in name.casefold() for way in ways) for ways in wanted)
            and (not within or within.intersection(name.split("-")))
        ]
        self.beginResetModel()
        self.names = sorted(names, key=lambda n: (n not in whole, whole.isdisjoint(n.split("-"))))
        self.endResetModel()

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.names)

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> Any:
        if not index.isValid():
            return None
        name = self.names[index.row()]
        match role:
            case Qt.ItemDataRole.DecorationRole:
                return card_icon(name, self._own.get(name))
            case Qt.ItemDataRole.ToolTipRole:
                return plain_tip(name)
            case Qt.ItemDataRole.AccessibleTextRole:
                return name
        return None


class IconPicker(Dialog):
    def __init__(self, parent: QWidget, card_set: CardSet | None, current: str) -> None:
        super().__init__(parent, tr("Choose an icon"), tr("Choose"))
        self._icons = IconList(_own_icons(parent, card_set), self)
        self._search = QLineEdit(placeholderText=tr("Search icons"), clearButtonEnabled=True)
        self._search.setAccessibleName(tr("Search icons"))
        self._topic = QComboBox()
        self._topic.setAccessibleName(tr("Topic"))
        self._topic.addItem(tr("All icons"), "")
        for topic, words in TOPICS.items():
            self._topic.addItem(say(topic), words)
        self._view = QListView(uniformItemSizes=True)
        self._view.setAccessibleName(tr("Icons"))
        self._view.setViewMode(QListView.ViewMode.IconMode)
        self._view.setMovement(QListView.Movement.Static)
        self._view.setResizeMode(QListView.ResizeMode.Adjust)
        self._view.setIconSize(QSize(SHOWN, SHOWN))
        self._view.setGridSize(QSize(SHOWN + 16, SHOWN + 16))
        self._view.setModel(self._icons)
        self._name, self._count = label(), label(role="muted")
        self.body.addLayout(row((self._search, 1), self._topic))
        self.body.addWidget(self._view, 1)
        self.body.addLayout(row(self._name, None, self._count))
        self._search.textChanged.connect(self._narrow)
        self._topic.currentIndexChanged.connect(self._narrow)
        self._view.selectionModel().currentChanged.connect(self._show_choice)
        self._view.doubleClicked.connect(self.accept)
        self.resize(672, 540)
        self._narrow()
        if current in self._icons.names:
            self._view.setCurrentIndex(self._icons.index(self._icons.names.index(current)))
        self._search.setFocus()

    @property
    def chosen(self) -> str | None:
        index = self._view.currentIndex()
        return self._icons.names[index.row()] if index.isValid() else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self._search.hasFocus():
            self._view.setFocus()
        else:
            super().keyPressEvent(event)

    def _narrow(self) -> None:
        self._icons.search(self._search.text(), self._topic.currentData())
        self._view.setCurrentIndex(self._icons.index(0))
        count = nmsg("{n} icon", "{n} icons", len(self._icons.names))
        self._count.setText(f"{count} · game-icons.net")
        self._show_choice()

    def _show_choice(self) -> None:
        self._name.setText(self.chosen or tr("Nothing matches. The icons' names are in English."))
        self.accept_button.setEnabled(self.chosen is not None)


def pick_icon(parent: QWidget, card_set: CardSet | None = None, current: str = "") -> str | None:
    picker = IconPicker(parent, card_set, current)
    return picker.chosen if picker.run() else None


class IconButton(Editor):
    def __init__(self) -> None:
        super().__init__()
        self._name = ""
        self._card_set: CardSet | None = None
        self._button = button("", self._pick)
        self._button.setIconSize(QSize(22, 22))
        self._button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._button.setAutoDefault(False)
        self._clear = action(self, tr("No icon"), self._forget, icon_name="x")
        self.setLayout(row((self._button, 1), tool_button(self._clear, with_text=False), spacing=3))
        self.setFocusProxy(self._button)
        self.set_value("")

    def value(self) -> str:
        return self._name

    def set_value(self, value: Plain) -> None:
        self._name = name = str(value)
        self._button.setIcon(icon_in_set(self, self._card_set, name))
        self._button.setText(no_mnemonic(name or tr("Choose an icon…")))
        self._clear.setEnabled(bool(name))

    def set_context(self, card_set: CardSet, card: Card | None) -> None:
        self._card_set = card_set

    def _pick(self) -> None:
        if name := pick_icon(self, self._card_set, self._name):
            self.set_value(name)
            self.settle()

    def _forget(self) -> None:
        self.set_value("")
        self.settle()
