"""Abilities, picked from a list: each with its icon, its argument and its printed sentence."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLabel, QMenu

from cards.abilities import Definition
from cards.abilities.offers import holders_for
from cards.card_set import CardSet
from cards.messages import InputError, say, tr
from cards.model import Abilities, Ability, Card, Choice, Plain, Whole, Word, plain_abilities
from cards.model.names import CardName, explain
from cards.sets.definitions import first_ability
from ui.forms.editor import Editor
from ui.forms.icon_picker import icon_in_set
from ui.forms.simple import CardNameEditor, ListEditor, NumberEditor
from ui.shell import action, button, clear_menu, column, label, no_mnemonic, row, tool_button


class _Line(QFrame):
    """One ability. A word that the vocabulary lacks is shown too, so that it can be removed."""

    def __init__(self, owner: "AbilitiesEditor", ability: Ability, word: Word | None) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.name, self.word = ability.word, word
        self.argument = _argument_editor(word) if word else None
        title = say(word.label) if word else ability.word
        self.picture, self.sentence = QLabel(), label("", "muted", wrap=True)
        remove = action(self, tr("Remove {name}", name=title), icon_name="x")
        remove.triggered.connect(owner.remove_sender)
        self.remove_button = tool_button(remove, with_text=False)
        self.remove_button.setIconSize(QSize(14, 14))
        words = column(label(title), self.sentence, spacing=0)
        self.setLayout(line := row(self.picture, (words, 1), spacing=5))
        line.setContentsMargins(8, 4, 3, 4)
        if self.argument:
            self.argument.set_value("" if ability.argument is None else ability.argument)
            self.argument.setFixedWidth(60 if isinstance(self.argument, NumberEditor) else 120)
            (self.argument.focusProxy() or self.argument).setAccessibleName(title)
            self.argument.edited.connect(owner.argument_edited)
            self.argument.finished.connect(owner.finished)
            line.addWidget(self.argument)
        if word and owner.can_open:
            edit = action(self, tr("Open the rules of {name}", name=title), icon_name="pencil")
            edit.triggered.connect(owner.open_sender)
            line.addWidget(opener := tool_button(edit, with_text=False))
            opener.setIconSize(QSize(14, 14))
        line.addWidget(self.remove_button)

    def spelling(self) -> str:
        return f"{self.name}({self.argument.value()})" if self.argument else self.name

    def show_in(self, card_set: CardSet | None) -> None:
        if self.word is None:
            return
        self.picture.setPixmap(icon_in_set(self, card_set, self.word.icon).pixmap(22, 22))
        if self.argument and card_set:
            self.argument.set_context(card_set, None)
        try:
            [ability] = Abilities(words=(self.word,)).parse(self.spelling())
        except (InputError, ValueError):
            return
        words = explain(card_set, self.word, ability) if card_set else self.word.explain(ability)
        self.sentence.setText(say(words))


class AbilitiesEditor(Editor):
    # The key of an ability whose rules are to be shown.
    open_wanted = Signal(str)

    def __init__(self, vocabulary: Abilities) -> None:
        super().__init__()
        self._sources: Sequence[QAction] = ()
        self._vocabulary = vocabulary
        self._card_set: CardSet | None = None
        self._lines: list[_Line] = []
        self._list = column(spacing=3)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        self._add = button(tr("Add…"), icon_name="plus")
        self._add.setMenu(self._menu)
        self.setLayout(column(self._list, row(self._add, None), spacing=3))
        self.setFocusProxy(self._add)

    @property
    def can_open(self) -> bool:
        return bool(self._sources)

    def lead_to(self, sources: Sequence[QAction]) -> None:
        """For an owner that can change the set: ways to get an ability that it does not have."""
        self._sources = sources

    def value(self) -> str:
        return ", ".join(line.spelling() for line in self._lines)

    def set_value(self, value: Plain) -> None:
        if value != self.value():
            for line in list(self._lines):
                self._drop(line)
            for ability in plain_abilities(str(value)):
                self._append(ability)

    def set_context(self, card_set: CardSet, card: Card | None) -> None:
        self._card_set = card_set
        for line in self._lines:
            line.show_in(card_set)

    def mark(self, *, faulty: bool) -> None:
        """The sentence under the list names the word at fault."""

    def argument_edited(self) -> None:
        for line in self._lines:
            line.show_in(self._card_set)
        self.edited.emit()

    def open_sender(self) -> None:
        line = self.sender().parent()
        assert isinstance(line, _Line)
        self.open_wanted.emit(line.name)

    def remove_sender(self) -> None:
        line = self.sender().parent()
        assert isinstance(line, _Line)
        self._add.setFocus()
        self._drop(line)
        self.settle()

    def _fill_menu(self) -> None:
        clear_menu(self._menu)
        self._menu.addActions(self._sources)
        words = self._vocabulary.words
        suited = [word for word in words if self._suits(word)]
        built_in = self._card_set.lexicon.built_in if self._card_set else {w.name for w in words}
        for own in (True, False):
            self._menu.addSeparator()
            self._offer(self._menu, (w for w in suited if own != (w.name in built_in)))
        if unsuited := [word for word in words if word not in suited]:
            self._menu.addSeparator()
            self._menu.addMenu(others := QMenu(tr("Made for other cards"), self._menu))
            self._offer(others, unsuited)

    def _suits(self, word: Word) -> bool:
        if word.suits and self._card_set and isinstance(word.source, Definition):
            return self._vocabulary.holder in holders_for(self._card_set.lexicon, word.source)
        return word.suits

    def _offer(self, menu: QMenu, words: Iterable[Word]) -> None:
        present = {line.name for line in self._lines}
        for word in words:
            sentence = " ".join(say(word.explain(Ability(word.name))).split())
            short = self.fontMetrics().elidedText(sentence, Qt.TextElideMode.ElideRight, 440)
            # What follows a tab stands in a column of its own.
            text = no_mnemonic(f"{say(word.label)}\t{short}")
            entry = menu.addAction(icon_in_set(self, self._card_set, word.icon), text)
            entry.setEnabled(word.repeats or word.name not in present)
            entry.triggered.connect(partial(self._pick, word))

    def _pick(self, word: Word) -> None:
        for line in [line for line in self._lines if line.name == "nothing"]:
            self._drop(line)
        line = self._append(first_ability(self._card_set, word))
        if line.argument:
            line.argument.setFocus()
        self.settle()

    def _append(self, ability: Ability) -> _Line:
        line = _Line(self, ability, self._vocabulary.word(ability.word))
        self._lines.append(line)
        self._list.addWidget(line)
        line.show_in(self._card_set)
        line.show()
        return line

    def _drop(self, line: _Line) -> None:
        self._lines.remove(line)
        self._list.removeWidget(line)
        if line.argument:
            # Hiding it takes its focus, which it would report as the end of an edit.
            line.argument.blockSignals(True)
        line.hide()
        line.deleteLater()


def _named_kind(word: Word) -> str:
    return (word.argument if isinstance(word.argument, CardName) else CardName()).kind


def _argument_editor(word: Word) -> Editor | None:
    match word.argument:
        case None:
            return None
        case Whole() as kind:
            return NumberEditor(kind)
        case Choice() as choice:
            return ListEditor.of(choice)
    return CardNameEditor(_named_kind(word), optional=False)
