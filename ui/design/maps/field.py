"""A map in a card's form: a small picture that opens the editor."""

from PySide6.QtWidgets import QWidget

from cards.games.brawl import RoomMap
from cards.games.crawl import Grid
from cards.layout import Drawing, grid_drawing
from cards.layout.rooms import room_words
from cards.messages import InputError, current_language, tr
from cards.model import Card, CardSet, Field, Plain
from ui.design.maps.grid_dialog import GridDialog
from ui.design.maps.room_canvas import rooms_drawing
from ui.design.maps.room_dialog import RoomDialog
from ui.drawing import CardView
from ui.forms import Editor, Form
from ui.shell import button, column


def map_editor(field: Field, card_set: CardSet) -> Editor | None:
    return MapField(field, card_set) if isinstance(field.type, Grid | RoomMap) else None


class MapField(Editor):
    def __init__(self, field: Field, card_set: CardSet) -> None:
        super().__init__()
        self._field, self._set = field, card_set
        self._card: Card | None = None
        self._value = ""
        self._view = CardView()
        self._view.setFixedHeight(150 if isinstance(field.type, Grid) else 220)
        self._view.clicked.connect(self._edit)
        edit = button(tr("Edit map…"), self._edit, icon_name="pencil")
        self.setLayout(column(self._view, edit, spacing=4))
        self.setFocusProxy(edit)

    def value(self) -> str:
        return self._value

    def set_value(self, value: Plain) -> None:
        if value != self._value:
            self._value = str(value)
            self._view.show_drawing(self._drawing())

    def set_context(self, card_set: CardSet, card: Card | None) -> None:
        before = self._borrowed_words()
        self._set, self._card = card_set, card
        if self._borrowed_words() != before:
            self._view.show_drawing(self._drawing())

    def _borrowed_words(self) -> str:
        """Rooms show the names of other cards, which can change while the map does not."""
        if not isinstance(self._field.type, RoomMap):
            return ""
        return room_words(self._set, self._value, current_language())

    def _valid(self) -> str:
        """A stored map that today's rules refuse is started afresh."""
        try:
            return str(self._field.clean(self._value))
        except InputError:
            return str(self._field.initial)

    def _drawing(self) -> Drawing:
        if isinstance(self._field.type, RoomMap):
            return rooms_drawing(self._set, self._valid())
        rows = self._valid().split("\n")
        return grid_drawing(rows, 70 / max(len(rows), len(rows[0])))

    def _sides(self) -> list["MapField"]:
        """This editor and the one for the card's other side, which are edited together."""
        form: QWidget | None = self
        while form is not None and not isinstance(form, Form):
            form = form.parentWidget()
        return list(form.findChildren(MapField)) if form else [self]

    def _edit(self) -> None:
        editors = self._sides()
        sides = {editor._field: editor._valid() for editor in editors}
        kind = GridDialog if isinstance(self._field.type, Grid) else RoomDialog
        card = self._card or self._set.new_card("map", {})
        dialog = kind(self, self._set, card, sides, self._field.name)
        if not dialog.run():
            return
        # The form commits all that is pending at once, so both sides are one undo step.
        for editor in editors:
            editor.set_value(dialog.sides[editor._field.name])
        for editor in editors:
            editor.edited.emit()
        self.finished.emit()
