"""Asks what a game's screen does not: the real dice's roll, or the card that was drawn."""

import re
import unicodedata
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QCompleter, QFrame, QLineEdit, QPushButton, QSizePolicy

from cards.messages import Listing, Wording, msg, say, tr
from manager.engine import Question
from ui.screens.controller import GameTable
from ui.screens.screen import GameScreen
from ui.shell import OpenProject, Pick, button, clear_layout, column, icon, label, plain_tip, row

# More answers are picked from a list.
MOST_BUTTONS = 6
# Longer answers stand under the question, and share the width.
LETTERS_BESIDE = 36
DIE_HEIGHT = 42
# What a list's padding and arrow take of its width.
_FRAME = 52
_LIST_HEIGHT = 34
_NUMBERS = re.compile(r"[\d\s,、.。;#]*\d[\d\s,、.。;#]*")


class AnswerBar(QFrame):
    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        # When a card is asked for: each answer, by the number that is printed on its card.
        self._numbered: dict[int, str] = {}
        self.setProperty("role", "panel")
        self._table: GameTable | None = None
        self.prompt = label(role="heading", wrap=True)
        self.buttons: list[QPushButton] = []
        self._line = QLineEdit()
        # The list has the frame and the padding. Twice that would cut tall letters off.
        self._line.setStyleSheet("border: none; padding: 0; background: transparent")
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
        choices = Pick(tr("Answer"), letters=20)
        choices.setMaxVisibleItems(16)
        choices.setMinimumHeight(_LIST_HEIGHT)
        choices.setLineEdit(self._line)
        choices.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        if completer := choices.completer():
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
        # Queued, so that the list is not emptied while it is still handling the key.
        self._line.returnPressed.connect(self._entered, Qt.ConnectionType.QueuedConnection)
        self._line.textEdited.connect(self._typed, Qt.ConnectionType.QueuedConnection)
        return choices

    def ask(self, screen: GameScreen, question: Question | None) -> None:
        """Without a question the bar is hidden, and its keys are free."""
        self._table = table = screen.table
        self._numbered = {}
        clear_layout(self._beside)
        clear_layout(self._under)
        self.buttons = []
        self.choices.clear()
        self.prompt.clear()
        self._keep_room(table, question)
        if question is None:
            self.hide()
            return
        answers = {answer: say(screen.label(answer)) for answer in table.game.legal()}
        self._numbered = self._card_numbers(screen, answers)
        # A button's key would take the first digit of a card's number.
        few = len(answers) <= MOST_BUTTONS and not self._numbered
        self.prompt.setText(screen.asking())
        # Before the buttons come: with both at once, the window would widen to hold them.
        self.choices.setVisible(not few)
        self.choose.setVisible(not few)
        self.by_chance.setVisible(question.chance)
        if few:
            self._offer_buttons(answers, dice=question.topic == "roll")
        else:
            self._offer_list(answers)
        self.show()

    def _card_numbers(self, screen: GameScreen, answers: dict[str, str]) -> dict[int, str]:
        drawn = {screen.drawn_card(answer): answer for answer in answers}
        printed = screen.table.printed.cards
        return {n: drawn[card.id] for n, card in enumerate(printed, 1) if card.id in drawn}

    def _offer_list(self, answers: dict[str, str]) -> None:
        numbers = {answer: number for number, answer in self._numbered.items()}
        for answer in sorted(answers, key=lambda each: (numbers.get(each, 0), answers[each])):
            number = f"{numbers[answer]} · " if answer in numbers else ""
            self.choices.addItem(number + answers[answer], answer)
        self.choices.setCurrentIndex(-1)
        advice = say(self._advice)
        self._line.setPlaceholderText(advice)
        self.choices.setMinimumWidth(self._line.fontMetrics().horizontalAdvance(advice) + _FRAME)

    @property
    def _advice(self) -> Wording:
        if self._numbered:
            return msg("Type the card's number, or its name")
        return msg("Pick one, or type part of its name")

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
        # A Chinese keyboard may give full-width digits.
        digits = unicodedata.normalize("NFKC", typed)
        if self._numbered and _NUMBERS.fullmatch(digits):
            self._count_off(re.findall(r"\d+", digits))
            return
        names = {i: choices.itemText(i).casefold() for i in range(choices.count())}
        exact = [
            i
            for i in (choices.currentIndex(), *names)
            if i in names and typed in (names[i], names[i].partition(" · ")[2])
        ][:1]
        match exact or [index for index, name in names.items() if typed in name]:
            case [index]:
                self._answer(choices.itemData(index))
            case _ if self._table:
                self._table.tell(self._advice)

    def _count_off(self, numbers: list[str]) -> None:
        """Several cards may be typed at once. It stops at the first that cannot have been drawn."""
        table = self._table
        while table and numbers:
            if not self._numbered:
                table.tell(
                    msg("No more cards are asked for: {n} is left over.", n=Listing(numbers))
                )
                return
            answer = self._numbered.get(int(numbers[0][:9]))
            if answer is None:
                table.tell(msg("Card {n} is not in this pile.", n=numbers[0][:9]))
            if answer is None or not table.act(answer):
                self._line.setText(" ".join(numbers))
                self._line.setSelection(0, len(numbers[0]))
                return
            del numbers[0]

    def _leave(self) -> None:
        if self._table:
            self._table.do(self._table.session.leave_to_chance)


def _press_with(key: str, pressed: QPushButton) -> None:
    # A button's own shortcut clicks late, by when a quick second roll would be lost.
    QShortcut(QKeySequence(key), pressed, pressed.click)
