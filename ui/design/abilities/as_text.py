"""Rules as text, to copy and paste."""

from dataclasses import replace

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from cards.abilities import Definition
from cards.abilities.card_names import by_ids, by_names
from cards.abilities.files import checked
from cards.card_set import CardSet
from cards.messages import InputError, Wording, current_language, say, tr
from ui.shell import Dialog, column, label, set_role


def readable(card_set: CardSet, definition: Definition) -> tuple[str, ...]:
    """Its rules, with cards by the names that the window shows."""
    return by_names(card_set.lexicon, definition, language=current_language()).rules


class TextDialog(Dialog):
    """Under the text stands what it would print, or what is wrong with it."""

    def __init__(self, parent: QWidget, card_set: CardSet, definition: Definition) -> None:
        super().__init__(parent, tr("Rules as text"), tr("Apply"))
        self._lexicon, self._definition = card_set.lexicon, definition
        self._shown = readable(card_set, definition)
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(tr("Rules as text"))
        self.text.setPlainText("\n".join(self._shown))
        self.verdict = label(wrap=True)
        self.verdict.setMinimumHeight(60)
        about = tr("One rule on each line. Help lists every word under “Ability words”.")
        self.body.addLayout(column(label(about, "muted", wrap=True), (self.text, 1), self.verdict))
        self.resize(640, 380)
        self.text.textChanged.connect(self._judge)
        self._judge()

    def rules(self) -> tuple[str, ...]:
        typed = replace(self._definition, rules=self._lines())
        return checked(self._lexicon.vocabulary, typed).rules

    def _lines(self) -> tuple[str, ...]:
        """A line that is as it was shown stands for the rule as it is stored."""
        stored = dict(zip(self._shown, self._definition.rules, strict=True))
        lines = filter(str.strip, self.text.toPlainText().splitlines())
        typed = replace(self._definition, rules=tuple(stored.get(line, line) for line in lines))
        return by_ids(self._lexicon, typed, self._definition).rules

    def worded(self) -> Wording:
        return self._lexicon.worded(replace(self._definition, rules=self.rules()))

    def _judge(self) -> None:
        try:
            said, fault = self.worded(), None
        except InputError as error:
            said, fault = error, "error"
        self.verdict.setText(say(said))
        set_role(self.verdict, fault)
        set_role(self.text, fault)
        self.accept_button.setEnabled(fault is None)
