"""The import dialog. Each choice reads the file again in the background, and shows the outcome."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit, QProgressBar, QTabWidget, QWidget

from cards.exchange import PictureFolder, some
from cards.messages import msg, say, tr
from cards.progress import no_progress
from ui.design.importing.attempt import Attempt, attempt_import, in_window
from ui.design.importing.change_list import ChangeList
from ui.design.importing.choices import Choices
from ui.design.importing.column_page import ColumnPage
from ui.design.importing.links import Link, Links, stamp_of
from ui.design.importing.samples import Samples
from ui.shell import Dialog, OpenProject, Task, column, label, row, set_role


class ImportDialog(Dialog):
    def __init__(
        self, parent: QWidget | None, opened: OpenProject, set_id: str | None, path: Path
    ) -> None:
        super().__init__(parent, tr("Import {file}", file=path.name), tr("Import"))
        self._opened, self._path = opened, path
        # The id of the set, once the cards are in it.
        self.filled: str | None = None
        self.attempt: Attempt | None = None
        self._first = True
        self._task: Task | None = None
        self._stamp = stamp_of(path)
        self._pictures = PictureFolder(path.parent, opened)
        self.choices, self.samples = Choices(opened, set_id, path), Samples()
        self.columns, self.changes, self.pages = ColumnPage(), ChangeList(), QTabWidget()
        self.pages.addTab(self.columns, tr("Rows and columns"))
        self.pages.addTab(self.changes, tr("Changes"))
        self.summary = label(role="heading", wrap=True)
        self.notes = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.notes.setAccessibleName(tr("Notes"))
        self.notes.setPlaceholderText(tr("There is nothing to point out."))
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedWidth(160)
        self.choices.setFixedWidth(300)
        below = row((self.samples, 3), (self.notes, 2))
        outcome = column(row((self.summary, 1), self._bar), (self.pages, 6), (below, 5))
        self.body.addLayout(row(self.choices, (outcome, 1), spacing=18))
        self.resize(1220, 670)
        link = Links(opened).of(set_id)
        self.choices.link.setChecked(link is not None and link.path == path.absolute())
        self.choices.changed.connect(self._read)
        self.choices.reshaped.connect(self._forget_choices)
        self.columns.changed.connect(self._read)
        self.columns.moved.connect(self._show_samples)
        self.changes.moved.connect(self._show_samples)
        self.changes.model.ticked.connect(self._read)
        self.finished.connect(self._stop)
        # Import is disabled at first, and with the focus on Cancel, Enter would cancel.
        self.choices.target.setFocus()
        self._read()

    def apply(self) -> None:
        attempt = self.attempt
        assert attempt
        # The file or the set may have changed while the dialog was open.
        current = self._opened.find(attempt.into.id) or attempt.into
        if current is not attempt.into or stamp_of(self._path) != self._stamp:
            self._stamp = stamp_of(self._path)
            attempt = attempt_import(
                self._path, current, attempt.options, self._pictures, no_progress
            )
            self._show(attempt)
        if attempt.error:
            raise attempt.error
        done = attempt.done
        assert done
        filled = replace(done.card_set, name=done.card_set.name or self.choices.name.text().strip())
        self._opened.edit(tr("Import {file}", file=self._path.name), filled, assets=done.assets)
        links = Links(self._opened)
        if self.choices.link.isChecked():
            links.put(
                filled.id, Link(self._path.absolute(), attempt.options).after(done, self._stamp)
            )
        elif (link := links.of(filled.id)) and link.path == self._path.absolute():
            links.put(filled.id, None)
        self._opened.select(filled.id)
        self._opened.notify(say(done.summary))
        self.filled = filled.id

    def _forget_choices(self) -> None:
        self.columns.forget()
        self.changes.model.declined.clear()
        self._read()

    def _stop(self) -> None:
        if self._task and self._task.running:
            self._task.cancel()

    def _read(self) -> None:
        self._stop()
        self.attempt = None
        self.accept_button.setEnabled(False)
        self.error.hide()
        if self._pictures.folder != self.choices.art_folder:
            self._pictures = PictureFolder(self.choices.art_folder, self._opened)
        self._stamp = stamp_of(self._path)
        options = replace(
            self.choices.options(),
            columns=dict(self.columns.targets),
            parts=dict(self.columns.parts),
            declined=frozenset(self.changes.model.declined),
        )
        work = partial(attempt_import, self._path, self.choices.into(), options, self._pictures)
        self._task = Task(self, work, self._arrived)
        self._task.progressed.connect(self._advance)
        self._advance(0, 0)
        self._bar.show()

    def _advance(self, done: int, total: int) -> None:
        self._bar.setRange(0, total)
        self._bar.setValue(done)

    def _arrived(self, attempt: Attempt) -> None:
        first, self._first = self._first, False
        if first and attempt.into.name and not attempt.belongs:
            self.choices.choose_new_set()
            return
        self._show(attempt)
        if first and attempt.done and attempt.done.changed:
            self.pages.setCurrentWidget(self.changes)

    def _show_samples(self) -> None:
        """They follow the page that is open."""
        self.samples.show_from(self.columns.place)
        if self.pages.currentWidget() is self.changes and (key := self.changes.key):
            self.samples.show_card(key)

    def _show(self, attempt: Attempt) -> None:
        self.attempt, done = attempt, attempt.done
        self._bar.hide()
        self.choices.show_guesses(attempt)
        self.samples.take(done, self.choices.name.text())
        self.changes.model.show_changes(attempt.changes)
        self.columns.show_attempt(attempt)
        self.pages.setTabText(1, tr("Changes ({n})", n=len(attempt.changes)))
        self.accept_button.setEnabled(done is not None)
        self.summary.setText(say(done.summary) if done else tr("Nothing can be imported yet."))
        notes = [in_window(finding) for finding in done.warnings] if done else [str(attempt.error)]
        if done and done.removed:
            names = some([card.title for card in done.removed], most=20)
            notes.insert(0, say(msg("To be removed: {names}", names=names)))
        self.notes.setPlainText("\n\n".join(notes))
        set_role(self.notes, None if done else "error")
