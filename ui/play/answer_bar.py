"""Asks what a game's screen does not: the real dice's roll, or the card that was drawn."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QFrame, QPushButton, QSizePolicy

from cards.messages import say, tr
from manager.engine import Question
from ui.play.table import Table
from ui.shell import button, clear_layout, column, icon, label, plain_tip, row, spoken

# More answers are picked from a list.
MOST_BUTTONS = 6
# Longer answers stand under the question, and share the width.
LETTERS_BESIDE = 36


class AnswerBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._table: Table | None = None
        self.prompt = label(role="heading", wrap=True)
        self.buttons: list[QPushButton] = []
        self.choices = spoken(QComboBox(maxVisibleItems=16), tr("Answer"))
        self.choices.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.choices.setMinimumContentsLength(30)
        self.choose = button(tr("OK"), self._choose, role="primary")
        self.by_chance = button(tr("Leave it to the app"), self._leave, icon_name="shuffle")
        QShortcut(QKeySequence("Return"), self.choose, self.choose.click)
        QShortcut(QKeySequence("Space"), self.by_chance, self.by_chance.click)
        self.by_chance.setToolTip(plain_tip(tr("Space bar")))
        self._beside, self._under = row(spacing=6), row(spacing=6)
        parts = (self._beside, self.choices, self.choose, self.by_chance)
        self.setLayout(column(row(4, (self.prompt, 1), *parts), self._under, spacing=6, margin=8))
        self.hide()

    def ask(self, table: Table, question: Question | None) -> None:
        """Without a question the bar is hidden, and its keys are free."""
        self._table = table
        clear_layout(self._beside)
        clear_layout(self._under)
        self.buttons = []
        self.choices.clear()
        self.setVisible(question is not None)
        if question is None:
            return
        game = table.game
        answers = {answer: say(game.label(answer)) for answer in game.legal()}
        few = len(answers) <= MOST_BUTTONS
        long = sum(map(len, answers.values())) > LETTERS_BESIDE
        self.prompt.setText(say(game.prompt()))
        for number, (answer, words) in enumerate(answers.items(), 1):
            if few:
                made = self._button(number, answer, words, is_die=question.topic == "roll")
                if long:
                    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                (self._under if long else self._beside).addWidget(made)
                made.show()
                self.buttons.append(made)
            else:
                self.choices.addItem(words, answer)
        self.choices.setVisible(not few)
        self.choose.setVisible(not few)
        self.by_chance.setVisible(question.chance)

    def _button(self, number: int, answer: str, words: str, *, is_die: bool) -> QPushButton:
        made = button(words, partial(self._answer, answer))
        # A button's own shortcut clicks late, by when a quick second roll has been lost.
        QShortcut(QKeySequence(str(number)), made, made.click)
        made.setToolTip(plain_tip(f"{words} ({number})"))
        if is_die:
            made.setIcon(icon(f"dice-{number}"))
            made.setIconSize(QSize(26, 26))
        return made

    def _answer(self, answer: str) -> None:
        if self._table:
            self._table.act(answer)

    def _choose(self) -> None:
        self._answer(self.choices.currentData())

    def _leave(self) -> None:
        if self._table:
            self._table.do(self._table.session.leave_to_chance)
