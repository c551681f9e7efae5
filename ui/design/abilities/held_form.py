"""A place for a form whose fields depend on what is shown."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cards.card_set import CardSet
from cards.model import Field, Plain
from ui.forms import Editor, Form, editor_for
from ui.shell import column


class HeldForm(QWidget):
    previewed = Signal()
    # The form, and its changes.
    committed = Signal(object, object)

    def __init__(
        self, editors: Callable[[Field], Editor] | None = None, explain: bool = False
    ) -> None:
        super().__init__()
        self._editors, self._explain = editors or _editor, explain
        self.form = Form(())
        self._shape: object = None
        self.setLayout(layout := column(self.form))
        self._layout = layout

    def show_values(
        self, card_set: CardSet, fields: Sequence[Field], values: Mapping[str, Plain], fresh: bool
    ) -> None:
        if (shape := (tuple(fields), card_set.languages)) != self._shape:
            old, self._shape, fresh = self.form, shape, True
            self.form = Form(
                fields, card_set.languages, explain=self._explain, special=self._editors
            )
            self._layout.addWidget(self.form)
            self.form.show()
            self.form.focus_field(old.focused_field() or "")
            old.blockSignals(True)
            old.hide()
            old.deleteLater()
            self.form.previewed.connect(self.previewed)
            self.form.committed.connect(self._commit)
        self.form.set_context(card_set, None)
        self.form.set_values(values, fresh=fresh)

    def _commit(self, changes: Mapping[str, Plain]) -> None:
        self.committed.emit(self.form, changes)


def _editor(field: Field) -> Editor:
    editor = editor_for(field)
    # They share a line, so that the rules start higher up.
    editor.narrow = editor.narrow or field.name in ("icon", "tags")
    return editor
