"""A map in a card's form: a small picture that opens the editor."""

from typing import ClassVar

from PySide6.QtWidgets import QWidget

from cards.card_set import CardSet
from cards.layout import Drawing
from cards.layout.games import game_layout
from cards.messages import InputError, current_language, tr
from cards.model import Card, Field, Plain
from cards.sets import with_definitions
from ui.drawing import CardView
from ui.forms.editor import Editor
from ui.forms.form import Form
from ui.forms.map_dialog import SidesDialog
from ui.shell import OpenProject, Workspace, button, column, reported


def project_of(widget: QWidget | None) -> OpenProject | None:
    """That of the workspace which the widget stands in."""
    while widget is not None and not isinstance(widget, Workspace):
        widget = widget.parentWidget()
    return widget.opened if widget else None


class MapField(Editor):
    picture_height: ClassVar[int]

    def __init__(self, field: Field, card_set: CardSet) -> None:
        super().__init__()
        self._field, self.card_set = field, card_set
        self._card: Card | None = None
        self._value = ""
        self._view = CardView()
        self._view.setFixedHeight(self.picture_height)
        self._view.clicked.connect(self._edit)
        edit = button(tr("Edit map…"), self._edit, icon_name="pencil")
        self.setLayout(column(self._view, edit, spacing=4))
        self.setFocusProxy(edit)

    def value(self) -> str:
        return self._value

    def set_value(self, value: Plain) -> None:
        if value != self._value:
            self._value = str(value)
            self._view.show_drawing(self.drawing(self._valid()))

    def set_context(self, card_set: CardSet, card: Card | None) -> None:
        before = self._borrowed_words()
        self.card_set, self._card = card_set, card
        if self._borrowed_words() != before:
            self._view.show_drawing(self.drawing(self._valid()))

    def _borrowed_words(self) -> str:
        """A map may show the names of other cards, which can change while the map does not."""
        return game_layout(self.card_set).map_words(self.card_set, self._value, current_language())

    def _valid(self) -> str:
        """A stored map that today's rules refuse is started afresh."""
        try:
            return self.readable(self._value)
        except InputError:
            return str(self._field.initial)

    def readable(self, text: str) -> str:
        """Raises `InputError` if the editor could not show it."""
        return str(self._field.clean(text))

    def drawing(self, text: str) -> Drawing:
        raise NotImplementedError

    def dialog(self, card: Card, sides: dict[Field, str], first: str) -> SidesDialog:
        raise NotImplementedError

    def _sides(self) -> list["MapField"]:
        """This editor and the one for the card's other side, which are edited together."""
        form: QWidget | None = self
        while form is not None and not isinstance(form, Form):
            form = form.parentWidget()
        return list(form.findChildren(MapField)) if form else [self]

    def _edit(self) -> None:
        self.finished.emit()
        editors, before = self._sides(), self.card_set
        sides = {editor._field: editor._valid() for editor in editors}
        card = self._card or self.card_set.new_card("map", {})
        dialog = self.dialog(card, sides, self._field.name)
        if not dialog.run():
            return
        if dialog.card_set is not before:
            self._store_with_cards(before, dialog)
            return
        # The form commits all that is pending at once, so both sides are one undo step.
        for editor in editors:
            editor.set_value(dialog.sides[editor._field.name])
        for editor in editors:
            editor.edited.emit()
        self.finished.emit()

    def _store_with_cards(self, before: CardSet, dialog: SidesDialog) -> None:
        """A form stores only its own fields, and this map uses cards that were made for it."""
        opened, made = project_of(self), dialog.card_set
        # The project may have been read again while the dialog was open.
        if opened and (now := opened.find(before.id)) and dialog.card.id in now.by_id:
            with reported(self):
                now = with_definitions(
                    now, (d for d in made.definitions if d not in before.definitions)
                )
                now = now.with_cards(card for card in made.cards if card.id not in before.by_id)
                label = tr("Edit {name}", name=dialog.card.title)
                opened.edit(label, now.with_edit(dialog.card.id, dialog.sides))
