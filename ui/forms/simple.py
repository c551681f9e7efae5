"""Editors for numbers, switches and choices."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QComboBox, QSizePolicy

from cards.card_set import CardSet
from cards.messages import InputError, say, tr
from cards.model import Card, Choice, Decimal, Plain, Whole
from cards.model.names import reference_to
from cards.model.own_fields import OwnChoice
from cards.model.values import as_text
from ui.forms.editor import Editor, claims_undo
from ui.shell import Pick, no_mnemonic


class _Spinner(QAbstractSpinBox):
    """Takes any text. `QSpinBox` drops a keystroke that is out of range without saying why."""

    def __init__(self, kind: Whole | Decimal) -> None:
        super().__init__()
        self._kind = kind
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.line = self.lineEdit()

    def stepBy(self, steps: int) -> None:
        kind = self._kind
        try:
            number = kind.clean(self.text()) + steps * getattr(kind, "step", 1)
        except InputError:
            number = kind.blank
        self.line.setText(as_text(round(min(max(number, kind.low), kind.high), 6)))
        self.line.selectAll()
        self.line.textEdited.emit(self.text())

    def stepEnabled(self) -> QAbstractSpinBox.StepEnabledFlag:
        return self.StepEnabledFlag.StepUpEnabled | self.StepEnabledFlag.StepDownEnabled

    def event(self, event: QEvent) -> bool:
        return False if claims_undo(event) else super().event(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(56, super().minimumSizeHint().height())

    def sizeHint(self) -> QSize:
        return QSize(76, super().sizeHint().height())


class NumberEditor(Editor):
    narrow = True

    def __init__(self, kind: Whole | Decimal) -> None:
        super().__init__()
        self._box = _Spinner(kind)
        self._box.line.textEdited.connect(self.edited)
        self._box.editingFinished.connect(self.finished)
        self.hold(self._box)

    def value(self) -> str:
        return self._box.text()

    def set_value(self, value: Plain) -> None:
        self._box.line.setText(as_text(value))


class FlagEditor(Editor):
    def __init__(self, caption: str) -> None:
        super().__init__()
        self._box = QCheckBox(no_mnemonic(caption))
        self._box.clicked.connect(self.settle)
        self.hold(self._box)

    def value(self) -> bool:
        return self._box.isChecked()

    def set_value(self, value: Plain) -> None:
        self._box.setChecked(bool(value))


class ListEditor(Editor):
    """A pick from values with their labels. A stored value that is not among them is kept."""

    narrow = True

    def __init__(self, options: Iterable[tuple[str, str]] = ()) -> None:
        super().__init__()
        self._options = list(options)
        self._box = Pick()
        self._box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._box.setMaxVisibleItems(16)
        self._box.activated.connect(self.settle)
        self.hold(self._box)
        self._fill(self._options[0][0] if self._options else "")

    @classmethod
    def of(cls, choice: Choice) -> "ListEditor":
        return cls((option.name, say(option.label)) for option in choice.options)

    def offer(self, options: Iterable[tuple[str, str]]) -> None:
        offered = list(options)
        if offered != self._options:
            self._options = offered
            self._fill(self.value())

    def value(self) -> str:
        return str(self._box.currentData() or "")

    def set_value(self, value: Plain) -> None:
        self._fill(str(value))

    def _fill(self, chosen: str) -> None:
        self._box.clear()
        for value, text in self._options:
            self._box.addItem(text, value)
        if self._box.findData(chosen) < 0:
            self._box.addItem(chosen, chosen)
        self._box.setCurrentIndex(self._box.findData(chosen))
        self._box.view().setMinimumWidth(min(self._box.view().sizeHintForColumn(0) + 24, 420))


class OwnChoiceEditor(Editor):
    """A pick from the designer's own values, or none. An open one also takes a new value."""

    def __init__(self, choice: OwnChoice) -> None:
        super().__init__()
        self._box, self._settled = own_choice_box(choice), ""
        self._box.activated.connect(self._choose)
        if line := self._box.lineEdit():
            # Half a name must not become a kind, so typing counts only once it is done.
            line.editingFinished.connect(self._choose)
        self.hold(self._box)

    def value(self) -> str:
        return self._box.currentText()

    def set_value(self, value: Plain) -> None:
        self._settled = str(value)
        show_choice(self._box, self._settled)

    def _choose(self) -> None:
        if self.value() != self._settled:
            self._settled = self.value()
            self.settle()


def own_choice_box(choice: OwnChoice) -> QComboBox:
    box = Pick()
    box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    box.addItems(["", *choice.options])
    box.setEditable(choice.is_open)
    box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
    box.view().setMinimumWidth(min(box.view().sizeHintForColumn(0) + 24, 420))
    return box


def show_choice(box: QComboBox, value: str) -> None:
    """A stored value that is not among the choices is kept."""
    if box.findText(value) < 0:
        box.addItem(value)
    box.setCurrentIndex(box.findText(value))
    if line := box.lineEdit():
        line.setText(value)
        line.setCursorPosition(0)


class CardNameEditor(ListEditor):
    """A pick among the set's cards of one kind."""

    narrow = False

    def __init__(self, kind: str, *, optional: bool) -> None:
        super().__init__()
        self._kind, self._optional = kind, optional

    def set_context(self, card_set: CardSet, card: Card | None) -> None:
        cards = [(reference_to(each), say(each.title)) for each in card_set.of_kind(self._kind)]
        self.offer([("", tr("None")), *cards] if self._optional else cards)
