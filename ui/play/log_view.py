"""The log of a session, up to the step shown."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from cards.messages import InputError, say, tr
from cards.store import StepKind
from manager.campaign import Session
from ui.shell import button, colours, column, spoken

# Only so many steps are drawn, so that a turn costs the same however long the evening.
RECENT = 30
EARLIER = 200


class LogView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._session: Session | None = None
        # Each step that is drawn: whether it is a correction, and its sentences.
        self._steps: dict[int, tuple[bool, list[str]]] = {}
        self.text = spoken(_Lines(readOnly=True, undoRedoEnabled=False), tr("Log"))
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.earlier = button(tr("Show earlier"), self._show_earlier, icon_name="chevrons-up")
        self.earlier.setProperty("role", "flat")
        self.setLayout(column(self.earlier, (self.text, 1), spacing=2))

    def follow(self, session: Session) -> None:
        self._session, self._steps = session, {}
        self.refresh()

    def refresh(self) -> None:
        """To be called after every change, since a step that was undone may be replaced."""
        if self._session:
            self._draw(self._session, self._session.at - RECENT + 1)
            self.text.show_end()

    def _show_earlier(self) -> None:
        if self._session:
            bar = self.text.verticalScrollBar()
            below = bar.maximum()
            self._draw(self._session, min(self._steps, default=0) - EARLIER)
            self.text.document().size()  # lays all of it out, which sets the bar's range
            bar.setValue(bar.maximum() - below - bar.pageStep() // 2)

    def _draw(self, session: Session, first: int) -> None:
        wanted = range(max(first, 0), session.at + 1)
        self._steps = {n: step for n, step in self._steps.items() if n in wanted}
        if missing := [number for number in wanted if number not in self._steps]:
            self._read(session, missing[0], missing[-1])
        self.earlier.setVisible(wanted.start > 0)
        self.text.clear()
        cursor, look = QTextCursor(self.text.document()), colours()
        cursor.beginEditBlock()
        told = [self._steps[number] for number in sorted(self._steps) if self._steps[number][1]]
        for index, (corrected, lines) in enumerate(told, 1):
            latest = index == len(told)
            style, block = QTextCharFormat(), QTextBlockFormat()
            plain = look.text if latest else look.muted
            style.setForeground(QColor(look.warning if corrected else plain))
            for place, line in enumerate(lines):
                block.setTopMargin(1 if place else 9)
                if not cursor.atStart():
                    cursor.insertBlock(block)
                cursor.insertText(f"✎ {line}" if corrected and not place else line, style)
        cursor.endEditBlock()

    def _read(self, session: Session, first: int, last: int) -> None:
        try:
            for entry in session.log(first, last):
                lines = [say(sentence) for sentence in entry.sentences()]
                self._steps[entry.number] = entry.kind is StepKind.CORRECTION, lines
        except InputError as error:
            # A past step that cannot be read is no reason to stop the game.
            self._steps.setdefault(last, (False, [error.text()]))


class _Lines(QTextEdit):
    def show_end(self) -> None:
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.ensureCursorVisible()

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar = self.verticalScrollBar()
        at_end = bar.value() >= bar.maximum() - 8
        super().resizeEvent(event)
        if at_end:
            self.show_end()
