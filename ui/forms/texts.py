"""Editors for a line and for a paragraph."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFocusEvent, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from cards.card_set import CardSet
from cards.messages import tr
from cards.model import Card, Plain
from ui.forms.editor import Editor, claims_undo
from ui.forms.icon_picker import pick_icon
from ui.shell import action, tool_button

FEWEST_LINES, MOST_LINES = 2, 10


class _Line(QLineEdit):
    def event(self, event: QEvent) -> bool:
        return False if claims_undo(event) else super().event(event)


class LineEditor(Editor):
    def __init__(self) -> None:
        super().__init__()
        self._line = _Line()
        self._line.textEdited.connect(self.edited)
        self._line.editingFinished.connect(self.finished)
        self.hold(self._line)

    def value(self) -> str:
        return self._line.text()

    def set_value(self, value: Plain) -> None:
        self._line.setText(str(value))
        self._line.setCursorPosition(0)

    def set_hint(self, text: str) -> None:
        self._line.setPlaceholderText(text)


class _Paragraph(QPlainTextEdit):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, tabChangesFocus=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(2)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def event(self, event: QEvent) -> bool:
        return False if claims_undo(event) else super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if isinstance(editor := self.parent(), Editor):
            editor.finished.emit()

    def _fit(self) -> None:
        lines = min(max(self.document().lineCount(), FEWEST_LINES), MOST_LINES)
        self.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1) + 17)


class ParagraphEditor(Editor):
    """With `markup`, it offers bold, italic and inline icons."""

    def __init__(self, *, markup: bool) -> None:
        super().__init__()
        self._card_set: CardSet | None = None
        self._box = _Paragraph(self)
        self._box.textChanged.connect(self.edited)
        self.hold(self._box)
        if markup:
            self._add_marks()

    def value(self) -> str:
        # `toPlainText` would turn no-break spaces into plain ones.
        return self._box.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def set_value(self, value: Plain) -> None:
        self._box.textChanged.disconnect(self.edited)
        self._box.setPlainText(str(value))
        self._box.textChanged.connect(self.edited)

    def set_context(self, card_set: CardSet, card: Card | None) -> None:
        self._card_set = card_set

    def set_hint(self, text: str) -> None:
        self._box.setPlaceholderText(text)

    def tools(self) -> list[QWidget]:
        buttons = [tool_button(mark, with_text=False) for mark in self.actions()]
        for made in buttons:
            made.setIconSize(QSize(13, 13))
            made.setFixedSize(24, 20)
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return list(buttons)

    def _add_marks(self) -> None:
        for text, does, picture, keys in (
            (tr("Bold"), self._bold, "letter-b", "Ctrl+B"),
            (tr("Italic"), self._italic, "italic", "Ctrl+I"),
            (tr("Insert an icon"), self._insert_icon, "face-slightly-smiling-plus", "Ctrl+K"),
        ):
            mark = action(self, text, does, icon_name=picture, shortcut=keys)
            mark.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            self.addAction(mark)

    def _bold(self) -> None:
        self._wrap("**")

    def _italic(self) -> None:
        self._wrap("*")

    def _wrap(self, mark: str) -> None:
        cursor = self._box.textCursor()
        chosen = cursor.selectedText()
        # A mark beside a space is read as a plain star.
        words = chosen.strip()
        cursor.insertText(chosen.replace(words, f"{mark}{words}{mark}", 1))
        if not chosen:
            cursor.movePosition(QTextCursor.MoveOperation.Left, n=len(mark))
        self._box.setTextCursor(cursor)
        self._box.setFocus()

    def _insert_icon(self) -> None:
        if name := pick_icon(self, self._card_set):
            self._box.insertPlainText(f"{{{name}}}")
        self._box.setFocus()
