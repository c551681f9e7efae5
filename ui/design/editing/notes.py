"""The notes that were pinned to a card during play."""

from collections import defaultdict
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cards.messages import local_time, tr
from cards.store.records import Note
from ui.shell import (
    OpenProject,
    action,
    clear_layout,
    column,
    confirm,
    label,
    panel,
    row,
    tool_button,
)


class NoteList(QWidget):
    # The notes were read again.
    changed = Signal()

    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self._set_id = self._card_id = ""
        self._notes: dict[str, list[Note]] = {}
        self._list = column(spacing=4)
        self.setLayout(self._list)
        opened.notes_changed.connect(self._read)

    @property
    def card_ids(self) -> frozenset[str]:
        return frozenset(self._notes)

    def show_card(self, set_id: str, card_id: str) -> None:
        before = self._set_id, self._card_id
        self._set_id, self._card_id = set_id, card_id
        if set_id != before[0]:
            self._read()
        elif card_id != before[1]:
            self._fill()

    def _read(self) -> None:
        self._notes = defaultdict(list)
        for note in self._opened.project.notes.of(self._set_id):
            self._notes[note.card_id].append(note)
        self._fill()
        self.changed.emit()

    def _fill(self) -> None:
        clear_layout(self._list)
        notes = self._notes.get(self._card_id, [])
        for note in notes:
            date = local_time(note.written_at)
            heading = label(tr("Note from play, {date}", date=date), "section")
            text = label(note.text, wrap=True)
            text.setMinimumWidth(1)
            box = panel(line := row((column(heading, text, spacing=2), 1), margin=8))
            delete = action(box, tr("Delete the note"), partial(self._delete, note), icon_name="x")
            line.addWidget(tool_button(delete, with_text=False))
            self._list.addWidget(box)
        self.setVisible(bool(notes))

    def _delete(self, note: Note) -> None:
        question = tr("Delete this note? That cannot be undone.")
        if confirm(self, question, tr("Delete"), danger=True):
            self._opened.project.notes.delete(note.id)
            self._opened.notes_changed.emit()
