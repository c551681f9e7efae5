"""The chosen room of a brawl map: what it is, and where it leads."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QListWidget,
    QListWidgetItem,
    QSpinBox,
    QWidget,
)

from cards.card_set import CardSet
from cards.games.brawl import MERCHANT, ROOM_TYPES, Room, describe_room
from cards.messages import say, tr
from cards.model.names import find_named, reference_to
from cards.starter import starter_set
from ui.forms import card_icon
from ui.games.brawl.editors.room_edits import Rooms
from ui.shell import column, label

# The starter's cards that a room names when the set has none. The Problems panel then asks for one.
_STAND_INS = {"condition": "blind", "die": "fire"}


class RoomPanel(QWidget):
    edited = Signal(object)

    def __init__(self, card_set: CardSet) -> None:
        super().__init__()
        self._set = card_set
        self._room = Room("A")
        self._title = label(role="heading")
        self.type, self.condition, self.die = QComboBox(), QComboBox(), QComboBox()
        for name, kind in ROOM_TYPES.items():
            self.type.addItem(card_icon(kind.icon), say(kind.label), name)
        self.gold = QSpinBox(minimum=1, maximum=99)
        self.gold.setKeyboardTracking(False)
        self.exits = QListWidget()
        self.exits.setAccessibleName(tr("Leads to"))
        self._form = QFormLayout()
        for name, control in (
            (tr("Type"), self.type),
            (tr("Die"), self.die),
            (tr("Condition"), self.condition),
            (tr("Gold"), self.gold),
        ):
            control.setAccessibleName(name)
            self._form.addRow(label(name), control)
        leads = label(tr("Leads to"), "section")
        self.setLayout(column(self._title, self._form, 4, leads, (self.exits, 1)))
        for pick in (self.type, self.condition, self.die):
            pick.activated.connect(self._edit)
        self.gold.valueChanged.connect(self._edit)
        self.exits.itemChanged.connect(self._edit)

    def show_room(self, room: Room, rooms: Rooms) -> None:
        self._room = room
        with QSignalBlocker(self):
            first = room == rooms[0]
            self._title.setText(
                tr("Room {room}, the entrance", room=room.name)
                if first
                else tr("Room {room}", room=room.name)
            )
            self.type.setCurrentIndex(self.type.findData(room.type))
            self._offer(
                self.condition, "condition", room.condition, optional=room.type == "elemental"
            )
            self._offer(self.die, "die", room.die, optional=False)
            self.gold.setValue(room.gold or 2)
            self._form.setRowVisible(self.condition, room.type in ("trap", "elemental"))
            self._form.setRowVisible(self.die, room.type == "elemental")
            self._form.setRowVisible(self.gold, room.type == "treasure")
            others = (other for other in rooms if other != room or room.name in room.exits)
            ends = {r.name: f"{r.name}  {say(describe_room(self._set, r))}" for r in others}
            self._list_exits(ends | {MERCHANT: tr("Merchant")})

    def _list_exits(self, ends: dict[str, str]) -> None:
        """Items are reused, since the one that was ticked may still be handling its click."""
        while self.exits.count() > len(ends):
            self.exits.takeItem(self.exits.count() - 1)
        while self.exits.count() < len(ends):
            self.exits.addItem(QListWidgetItem())
        for index, (name, words) in enumerate(ends.items()):
            item, ticked = self.exits.item(index), name in self._room.exits
            item.setText(words)
            item.setData(Qt.ItemDataRole.UserRole, name)
            item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)

    def _offer(self, pick: QComboBox, kind: str, named: str, *, optional: bool) -> None:
        pick.clear()
        if optional:
            pick.addItem(tr("None"), "")
        chosen = find_named(self._set, kind, named)
        for card in self._set.of_kind(kind):
            if key := named if card is chosen else reference_to(card):
                pick.addItem(say(card.title), key)
        if named and chosen is None:
            pick.addItem(tr("{name} (not in the set)", name=named), named)
        pick.setCurrentIndex(max(pick.findData(named), 0))

    def _named(self, pick: QComboBox, kind: str) -> str:
        offered = (pick.itemData(index) for index in range(pick.count()))
        return str(pick.currentData() or next(filter(None, offered), "") or self._stand_in(kind))

    def _stand_in(self, kind: str) -> str:
        """By name and not by key, since it is shown as it is until the set has such a card."""
        card = find_named(starter_set(self._set.game), kind, _STAND_INS[kind])
        assert card
        return card.title.text(self._set.languages[0])

    def _edit(self) -> None:
        if self.signalsBlocked():
            return
        items = map(self.exits.item, range(self.exits.count()))
        ticked = [
            i.data(Qt.ItemDataRole.UserRole)
            for i in items
            if i.checkState() == Qt.CheckState.Checked
        ]
        exits = tuple(dict.fromkeys((*(n for n in self._room.exits if n in ticked), *ticked)))
        room = Room(self._room.name, self.type.currentData(), exits)
        match room.type:
            case "trap":
                room = room._replace(condition=self._named(self.condition, "condition"))
            case "elemental":
                condition = self.condition.currentData() if self._room.type == room.type else ""
                room = room._replace(die=self._named(self.die, "die"), condition=condition)
            case "treasure":
                room = room._replace(gold=self.gold.value())
        self.edited.emit(room)
