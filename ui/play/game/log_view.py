"""The log of a session, up to the step shown."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from cards.messages import InputError, say, tr
from cards.store import StepKind
from ui.screens.screen import GameScreen
from ui.shell import button, colours, column, spoken, unbroken

# Only so many steps are drawn, so that a turn costs the same however long the evening.
RECENT = 30
EARLIER = 200
# For each of those, at most so many steps are read.
QUIET = 8
LINE_BREAK = "\u2028"


class LogView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._screen: GameScreen | None = None
        # A run of steps up to the one shown: whether each is a correction, and its sentences.
        self._steps: dict[int, tuple[bool, list[str]]] = {}
        self.text = spoken(_Lines(readOnly=True, undoRedoEnabled=False), tr("Log"))
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.earlier = button(tr("Show earlier"), self._show_earlier, icon_name="chevrons-up")
        self.earlier.setProperty("role", "flat")
        self.setLayout(column(self.earlier, (self.text, 1), spacing=2))

    def follow(self, screen: GameScreen) -> None:
        self._screen, self._steps = screen, {}
        self.refresh()

    def refresh(self) -> None:
        """To be called after every change, since a step that was undone may be replaced."""
        if screen := self._screen:
            # An amended throw takes the place of the one that was told.
            self._steps = {n: s for n, s in self._steps.items() if n < screen.table.session.at}
        self._gather(RECENT)
        self._draw()
        self.text.show_end()

    def _show_earlier(self) -> None:
        bar = self.text.verticalScrollBar()
        below = bar.maximum()
        self._gather(len(self._told()) + EARLIER)
        self._draw()
        self.text.document().size()  # lays all of it out, which sets the bar's range
        bar.setValue(bar.maximum() - below - bar.pageStep() // 2)

    def _told(self) -> list[int]:
        return sorted(number for number, (_, lines) in self._steps.items() if lines)

    def _gather(self, count: int) -> None:
        """Reads back until `count` steps say something. A quiet walk says nothing."""
        if (screen := self._screen) is None:
            return
        session = screen.table.session
        limit = max(0, session.at - count * QUIET)
        self._steps = {n: step for n, step in self._steps.items() if limit <= n <= session.at}
        if (unread := max(self._steps, default=session.at - 1) + 1) <= session.at:
            self._read(screen, unread, session.at)
        while (first := min(self._steps)) > limit and (lacking := count - len(self._told())) > 0:
            self._read(screen, max(limit, first - max(lacking, QUIET)), first - 1)
        if surplus := self._told()[:-count]:
            self._steps = {n: step for n, step in self._steps.items() if n > surplus[-1]}

    def _draw(self) -> None:
        self.earlier.setVisible(0 not in self._steps)
        look, told, wanted = colours(), self._told(), []
        for number in told:
            corrected, lines = self._steps[number]
            plain = look.text if number == told[-1] else look.muted
            text = ("✎ " if corrected else "") + unbroken("\n".join(lines))
            wanted.append(_Paragraph(number, text, look.warning if corrected else plain))
        self.text.show_paragraphs(wanted)

    def _read(self, screen: GameScreen, first: int, last: int) -> None:
        try:
            for entry in screen.table.session.log(first, last):
                lines = [say(sentence) for sentence in entry.sentences(screen.narrate)]
                self._steps[entry.number] = entry.kind is StepKind.CORRECTION, lines
        except InputError as error:
            # A past step that cannot be read is no reason to stop the game.
            self._steps |= {number: (False, []) for number in range(first, last)}
            self._steps[last] = False, [error.text()]


class _Paragraph(NamedTuple):
    step: int
    text: str
    colour: str


class _Lines(QTextEdit):
    """One block for each paragraph, and an empty one at the end."""

    _shown: Sequence[_Paragraph] = ()

    def show_paragraphs(self, wanted: Sequence[_Paragraph]) -> None:
        """Touches only those that differ: laying all the text out again would slow each turn."""
        staying = set(wanted) & set(self._shown)
        for index, paragraph in reversed(list(enumerate(self._shown))):
            if paragraph not in staying:
                cursor = self._cursor_at(index)
                cursor.movePosition(
                    QTextCursor.MoveOperation.NextBlock, QTextCursor.MoveMode.KeepAnchor
                )
                cursor.removeSelectedText()
        block, style = QTextBlockFormat(), QTextCharFormat()
        block.setTopMargin(9)
        for index, paragraph in enumerate(wanted):
            if paragraph not in staying:
                cursor = self._cursor_at(index)
                style.setForeground(QColor(paragraph.colour))
                cursor.insertText(LINE_BREAK.join(paragraph.text.splitlines()), style)
                cursor.insertBlock(block)
        self._shown = wanted

    def _cursor_at(self, index: int) -> QTextCursor:
        return QTextCursor(self.document().findBlockByNumber(index))

    def show_end(self) -> None:
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.ensureCursorVisible()

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar = self.verticalScrollBar()
        at_end = bar.value() >= bar.maximum() - 8
        super().resizeEvent(event)
        if at_end:
            self.show_end()
