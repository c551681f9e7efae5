"""Asks what a game's screen does not: the real dice's roll, or the card that was drawn."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QCompleter, QFrame, QLineEdit, QPushButton, QSizePolicy

from cards.messages import msg, say, tr
from manager.engine import Question
from ui.screens.controller import GameTable
from ui.shell import Pick, button, clear_layout, column, icon, label, plain_tip, row

# More answers are picked from a list.
MOST_BUTTONS = 6
# Longer answers stand under the question, and share the width.
LETTERS_BESIDE = 36
DIE_HEIGHT = 42


class AnswerBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._table: GameTable | None = None
        self.prompt = label(role="heading", wrap=True)
        self.buttons: list[QPushButton] = []
        self._line = QLineEdit(placeholderText=tr("Pick one, or type part of its name"))
        self.choices = self._searchable_list()
        self.choose = button(tr("OK"), self._choose, role="primary")
        self.by_chance = button(tr("Leave it to the app"), self._leave, icon_name="shuffle")
        self.by_chance.setToolTip(plain_tip(tr("Space bar")))
        _press_with("Space", self.by_chance)
        self._beside, self._under = row(spacing=6), row(spacing=6)
        parts = (self._beside, self.choices, self.choose, self.by_chance)
        asking = row(4, (self.prompt, 1), *parts)
        asking.addStrut(DIE_HEIGHT)
        self.setLayout(column(asking, self._under, spacing=6, margin=8))
        self.hide()

    def _searchable_list(self) -> QComboBox:
        choices = Pick(tr("Answer"), letters=28)
        choices.setMaxVisibleItems(16)
        choices.setLineEdit(self._line)
        choices.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        if completer := choices.completer():
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
        # Queued, so that the list is not emptied while it is still handling the key.
        self._line.returnPressed.connect(self._entered, Qt.ConnectionType.QueuedConnection)
        self._line.textEdited.connect(self._typed, Qt.ConnectionType.QueuedConnection)
        return choices

    def ask(self, table: GameTable, question: Question | None, prompt: str) -> None:
        """Without a question the bar is hidden, and its keys are free."""
        self._table = table
        clear_layout(self._beside)
        clear_layout(self._under)
        self.buttons = []
        self.choices.clear()
        self.prompt.clear()
        self._keep_room(table, question)
        if question is None:
            self.hide()
            return
        game = table.game
        answers = {answer: say(game.label(answer)) for answer in game.legal()}
        few = len(answers) <= MOST_BUTTONS
        self.prompt.setText(prompt)
        # Before the buttons come: with both at once, the window would widen to hold them.
        self.choices.setVisible(not few)
        self.choose.setVisible(not few)
        self.by_chance.setVisible(question.chance)
        if few:
            self._offer_buttons(answers, dice=question.topic == "roll")
        else:
            for answer in sorted(answers, key=answers.__getitem__):
                self.choices.addItem(answers[answer], answer)
            self.choices.setCurrentIndex(-1)
        self.show()

    def _keep_room(self, table: GameTable, question: Question | None) -> None:
        """Between real rolls the bar's place stays free, so that the board does not jump."""
        policy = self.sizePolicy()
        rolling = question.topic == "roll" if question else policy.retainSizeWhenHidden()
        going_on = table.game.question() is not None and not table.session.watching
        policy.setRetainSizeWhenHidden(rolling and table.real_dice and going_on)
        self.setSizePolicy(policy)

    def _offer_buttons(self, answers: dict[str, str], *, dice: bool) -> None:
        metrics, together = self.fontMetrics(), "".join(answers.values())
        long = metrics.horizontalAdvance(together) > LETTERS_BESIDE * metrics.horizontalAdvance("x")
        for number, (answer, words) in enumerate(answers.items(), 1):
            made = button(words, partial(self._answer, answer))
            made.setToolTip(plain_tip(f"{words} ({number})"))
            _press_with(str(number), made)
            if dice:
                made.setIcon(icon(f"dice-{number}"))
                made.setIconSize(QSize(26, 26))
            if long:
                made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            (self._under if long else self._beside).addWidget(made)
            made.show()
            self.buttons.append(made)

    def _answer(self, answer: str) -> None:
        if self._table:
            self._table.act(answer)

    def _typed(self, text: str) -> None:
        """The line takes the space bar for itself, so a lone space stands for the shortcut."""
        if text == " ":
            self._line.clear()
            if self.by_chance.isVisible():
                self._leave()

    def _entered(self) -> None:
        if self._line.text():
            self._choose()

    def _choose(self) -> None:
        choices, typed = self.choices, self._line.text().strip().casefold()
        names = {i: choices.itemText(i).casefold() for i in range(choices.count())}
        exact = [i for i in (choices.currentIndex(), *names) if names.get(i) == typed][:1]
        match exact or [index for index, name in names.items() if typed in name]:
            case [index]:
                self._answer(choices.itemData(index))
            case _ if self._table:
                self._table.tell(msg("Pick one, or type part of its name"))

    def _leave(self) -> None:
        if self._table:
            self._table.do(self._table.session.leave_to_chance)


def _press_with(key: str, pressed: QPushButton) -> None:
    # A button's own shortcut clicks late, by when a quick second roll would be lost.
    QShortcut(QKeySequence(key), pressed, pressed.click)
