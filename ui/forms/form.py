"""A form: an editor for each field, its translations beside it, and its error under it."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from cards.card_set import CardSet
from cards.messages import InputError, Wording, labelled, say, tr
from cards.model import Card, Field, Plain
from cards.model.own_fields import OwnChoice
from ui.forms.arrangement import Arrangement
from ui.forms.editor import Editor
from ui.forms.editors import editor_for
from ui.forms.form_row import FormRow
from ui.forms.texts import LineEditor, ParagraphEditor
from ui.shell import TypingPause, label


class Form(QWidget):
    """Valid values are previewed at once, and committed as typing goes on or the field is left.

    With `explain`, a field's help stands beside it rather than in a tooltip. `special` may
    give an editor of the caller's own for a field.
    """

    # Both give a dict: all that is valid, and differs from what `set_values` was given.
    previewed = Signal(object)
    committed = Signal(object)

    def __init__(
        self,
        fields: Sequence[Field],
        languages: Sequence[str] = ("en",),
        card_set: CardSet | None = None,
        *,
        explain: bool = True,
        across: int = 3,
        special: Callable[[Field], Editor | None] = lambda field: None,
    ) -> None:
        super().__init__()
        self._entries: dict[str, FormRow] = {}
        # It stands for several records, so even retyping the shown value is a change.
        self.mixed = False
        self._pending: dict[str, Plain] = {}
        self._pause = TypingPause(self, self.flush)
        for field in fields:
            for language in (None, *(languages[1:] if field.translatable else ())):
                # A choice is picked in the main language, and its translation is typed.
                typed = language and isinstance(field.type, OwnChoice)
                editor = LineEditor() if typed else special(field) or editor_for(field)
                self._adopt(FormRow(field, language, editor, label("", "error", wrap=True)))
        Arrangement(self, explain=explain, across=across).add(list(self._entries.values()))
        if card_set is not None:
            self.set_context(card_set, None)
        self.set_values({}, fresh=True)

    @property
    def valid(self) -> bool:
        return not any(entry.error.text() for entry in self._entries.values())

    @property
    def pending(self) -> dict[str, Plain]:
        """What has been previewed, and not yet committed."""
        return dict(self._pending)

    def editor(self, key: str) -> Editor:
        return self._entries[key].editor

    def error(self, key: str) -> str:
        return self._entries[key].error.text()

    def values(self) -> dict[str, Plain]:
        """Each field's last valid value."""
        return {key: entry.stored for key, entry in self._entries.items()} | self._pending

    def set_context(self, card_set: CardSet, card: Card | None) -> None:
        for entry in self._entries.values():
            entry.editor.set_context(card_set, card)

    def set_values(self, values: Mapping[str, Plain], *, fresh: bool = False) -> None:
        """Emits nothing. Unless `fresh`, a field whose value stays keeps what is being typed."""
        for key, entry in self._entries.items():
            value = values.get(key, "" if entry.language else entry.field.initial)
            entry.given = value
            if fresh or value != entry.stored:
                entry.stored = value
                self._pending.pop(key, None)
                entry.editor.set_value(value)
                self._show_fault(entry, "")
        self._mark_untranslated()

    def flush(self) -> None:
        self._pause.stop()
        changes, self._pending = self._pending, {}
        for key, value in changes.items():
            self._entries[key].stored = value
            self._show_fault(self._entries[key], "")
        if changes:
            self.committed.emit(changes)

    def refuse(self, keys: Iterable[str], cause: Wording) -> None:
        """For values that were committed, and then refused. The next commit tries them again."""
        for key in keys:
            if entry := self._entries.get(key):
                if entry.stored != entry.given:
                    self._pending[entry.key], entry.stored = entry.stored, entry.given
                self._show_fault(entry, say(cause))

    def focused_field(self) -> str | None:
        focused = self.window().focusWidget()
        holding = (
            k for k, e in self._entries.items() if focused and e.editor.isAncestorOf(focused)
        )
        return next(holding, None)

    def focus_field(self, key: str, *, replace: bool = False) -> QWidget | None:
        """Gives the editor, to be scrolled into view. With `replace`, typing replaces its text."""
        if entry := self._entries.get(key):
            entry.editor.setFocus()
            if replace and isinstance(line := entry.editor.focusProxy(), QLineEdit):
                line.selectAll()
            return entry.editor
        return None

    def _adopt(self, entry: FormRow) -> None:
        editor = entry.editor
        self._entries[entry.key] = entry
        editor.setObjectName(entry.key)
        editor.edited.connect(self._edited)
        editor.finished.connect(self._finished)
        (editor.focusProxy() or editor).setAccessibleName(entry.caption)

    def _edited(self) -> None:
        key = self.sender().objectName()
        entry = self._entries[key]
        self._pending.pop(key, None)
        try:
            value = entry.cleaned()
        except InputError as error:
            self._show_fault(entry, error.text())
        else:
            self._show_fault(entry, "")
            if value != entry.stored or self.mixed:
                self._pending[key] = value
        self._pause.typed()
        if entry.field.translatable:
            self._mark_untranslated()
        self.previewed.emit(self.pending)

    def _finished(self) -> None:
        entry = self._entries[self.sender().objectName()]
        if entry.editor.narrow and not entry.error.text() and entry.editor.value() == "":
            # An emptied number shows the default that it stands for.
            entry.editor.set_value(self._pending.get(entry.key, entry.stored))
        self.flush()

    def _show_fault(self, entry: FormRow, cause: str) -> None:
        if cause and entry.editor.narrow:
            cause = labelled(entry.field.label, cause).text()
        if cause != entry.error.text():
            entry.error.setText(cause)
            entry.error.setVisible(bool(cause))
            entry.editor.mark(faulty=bool(cause))

    def _mark_untranslated(self) -> None:
        for entry in self._entries.values():
            if entry.language and isinstance(entry.editor, LineEditor | ParagraphEditor):
                needed = self._entries[entry.field.name].editor.value() != ""
                entry.editor.set_hint(tr("Not translated") if needed else "")
