"""The brawl's map editor."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from cards.card_set import CardSet
from cards.games.brawl import Room, RoomMap, map_faults, parse_rooms, spell_rooms
from cards.games.brawl.rooms import MAX_ROOMS
from cards.messages import say, tr
from cards.model import Card, Field
from ui.forms.map_dialog import SidesDialog
from ui.games.brawl.editors import room_edits as edits
from ui.games.brawl.editors.room_canvas import RoomCanvas
from ui.games.brawl.editors.room_edits import Rooms
from ui.games.brawl.editors.room_panel import RoomPanel
from ui.shell import action, column, label, panel, reported, row, set_role, tool_button


class RoomDialog(SidesDialog):
    def __init__(
        self, parent: QWidget, card_set: CardSet, card: Card, sides: Mapping[Field, str], side: str
    ) -> None:
        super().__init__(parent, card_set, card, sides, side)
        self._chosen = ""
        self.canvas, self.panel = RoomCanvas(), RoomPanel(card_set)
        self._faults = label(wrap=True)
        self._add = action(self, tr("Add a room"), self._add_room, icon_name="plus", shortcut="Ins")
        self._delete = action(self, tr("Delete the room"), self._delete_room, icon_name="trash")
        self._enter = action(
            self, tr("Make it the entrance"), self._make_entrance, icon_name="door-open"
        )
        self._shifts = {
            step: action(self, name, partial(self._shift, step), icon_name=icon_name)
            for step, name, icon_name in (
                (-1, tr("Move left"), "arrow-left"),
                (1, tr("Move right"), "arrow-right"),
            )
        }
        self.canvas.picked.connect(self._choose)
        self.canvas.dragged.connect(self._join)
        self.canvas.deleted.connect(self._delete.trigger)
        self.panel.edited.connect(self._edit_room)
        by_mouse = tr(
            "Drag from a room to another to add or remove an arrow, "
            "or to an empty place to add a room."
        )
        by_keys = tr("Arrow keys choose a room, Insert adds one, and Delete removes it.")
        hint = label(f"{by_mouse}\n{by_keys}", "muted", wrap=True)
        drawing = panel(column(self.canvas, margin=8), "sunken")
        side_bar = panel(column((self.panel, 1), self._faults), None)
        side_bar.setFixedWidth(300)
        steps = (self._add, self._delete, self._enter, *self._shifts.values())
        body = row((column((drawing, 1), hint), 1), side_bar, spacing=14)
        self.lay_out(row(*map(tool_button, steps), None, spacing=2), body)
        self.canvas.setFocus()

    @property
    def rooms(self) -> Rooms:
        return parse_rooms(self.sides[self.side])

    @property
    def room(self) -> Room:
        return next((room for room in self.rooms if room.name == self._chosen), self.rooms[0])

    def refresh(self) -> None:
        rooms, room = self.rooms, self.room
        self.canvas.show_rooms(self.card_set, self.sides[self.side], room.name)
        self.panel.show_room(room, rooms)
        self._add.setEnabled(len(rooms) < MAX_ROOMS)
        self._delete.setEnabled(len(rooms) > 1)
        self._enter.setEnabled(room != rooms[0])
        for step, shift in self._shifts.items():
            shift.setEnabled(edits.with_room_shifted(rooms, room, step) != rooms)
        faults = [say(fault) for fault in map_faults(rooms)[:4]]
        self._faults.setText("\n".join(faults) or tr("Every way leads to the merchant."))
        set_role(self._faults, "error" if faults else "good")

    def _set_rooms(self, rooms: Rooms) -> None:
        # A condition's name may hold a bracket, which a map cannot spell.
        with reported(self):
            self.change({self.side: RoomMap().clean(spell_rooms(rooms))})

    def _choose(self, name: str) -> None:
        self._chosen = name
        self.refresh()

    def _join(self, start: str, end: str) -> None:
        self._chosen = start
        if end:
            self._set_rooms(edits.with_arrow_toggled(self.rooms, self.room, end))
        else:
            self._add.trigger()

    def _add_room(self) -> None:
        rooms = edits.with_room_after(self.rooms, self.room)
        self._chosen = rooms[-1].name
        self._set_rooms(rooms)

    def _delete_room(self) -> None:
        self._set_rooms(edits.without_room(self.rooms, self.room))

    def _make_entrance(self) -> None:
        self._set_rooms(edits.with_entrance(self.rooms, self.room))

    def _shift(self, step: int) -> None:
        self._set_rooms(edits.with_room_shifted(self.rooms, self.room, step))

    def _edit_room(self, room: Room) -> None:
        self._set_rooms(edits.with_room(self.rooms, room))
