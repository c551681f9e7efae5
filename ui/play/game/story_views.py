"""A chapter in mid-game: its objective above the board, and its passages over it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QPushButton, QWidget

from cards.messages import Wording, say, tr
from manager.abilities.story import Flagged, Told, objective_of, offered
from manager.engine import Event
from ui.screens.controller import GameTable
from ui.shell import (
    button,
    clear_layout,
    colours,
    column,
    icon_label,
    label,
    panel,
    row,
    scrolling,
)
from ui.shell.tab_order import laid_out

WIDTH, LARGE = 600, 1.5


def prose(words: Wording | str, size: int = 17) -> QLabel:
    """Text that is read out."""
    made = label(say(words), wrap=True)
    made.setStyleSheet(f"font-size: {size}px")
    made.setMinimumWidth(100)
    made.setAlignment(Qt.AlignmentFlag.AlignTop)
    return made


def show_at_once(layout: QLayout) -> None:
    """Qt shows a layout's new widgets only later, and until then gives them no room."""
    for widget in laid_out(layout):
        widget.show()


class ObjectiveBar(QWidget):
    def __init__(self, *, large: bool = False) -> None:
        super().__init__()
        self.words = label(role="large" if large else None, wrap=True)
        self.words.setMinimumWidth(100)
        mark = icon_label("target", 26 if large else 18, colours().accent)
        self.setLayout(row(mark, (self.words, 1)))
        self.hide()

    def follow(self, table: GameTable | None) -> None:
        words = objective_of(table.game) if table else None
        self.words.setText(say(words or ""))
        self.setVisible(words is not None)


class PassageView(QFrame):
    """It stays until it is put away, so that a quick next step cannot take it off unread."""

    put_away = Signal()

    def __init__(self, stage: QWidget, *, large: bool = False) -> None:
        """A `large` one is for the players' screen, and has no buttons."""
        super().__init__(stage)
        self._stage, self._large = stage, large
        self._table: GameTable | None = None
        self._unread: list[Told | Flagged] = []
        self._open = False
        # The game master reads what follows a game at the camp, which the players do not see.
        self._parts = ("passage", "ending", "defeat", "end") if large else ("passage",)
        self.setObjectName("passage")
        look = colours()
        self.setStyleSheet(
            f"#passage {{ background: {look.panel}; border: 3px solid {look.accent};"
            " border-radius: 14px }"
        )
        self._texts, self._answers = column(spacing=6), row()
        self._sheet = panel(column(self._texts, None), None)
        self.buttons: list[QPushButton] = []
        self.setLayout(column((scrolling(self._sheet), 1), self._answers, spacing=12, margin=20))
        stage.installEventFilter(self)
        self.hide()

    def follow(self, table: GameTable | None) -> None:
        if self._table:
            self._table.changed.disconnect(self._take)
            self._table.moments.changed.disconnect(self._place)
        self._table, self._open = table, False
        self._place()
        if table:
            table.changed.connect(self._take)
            table.moments.changed.connect(self._place)
            self._take(())

    def dismiss(self) -> None:
        self._unread, self._open = [], False
        self._place()
        self.put_away.emit()

    def _take(self, events: Sequence[Event]) -> None:
        table = self._table
        assert table
        if not table.cards.chapter_id:
            return
        if not events or table.session.words in ("yes", "no"):
            # After a jump or an answer, only what this very step has told is unread.
            self._unread = []
            events = next(table.session.log(table.session.at)).events
        for event in events:
            if isinstance(event, Told | Flagged) and event.sentence(table.cards):
                shown = isinstance(event, Flagged) or event.part in self._parts
                self._unread += [event] * shown
        self._fill(table)
        self._place()

    def _fill(self, table: GameTable) -> None:
        cards, offer = table.cards, offered(table.game)
        shown = [*self._unread, *([Told("passage", offer.key)] if offer else [])]
        self._open = bool(shown)
        clear_layout(self._texts)
        clear_layout(self._answers)
        for each in shown:
            if isinstance(each, Told):
                self._texts.addWidget(label(tr("Passage {n}", n=each.number(cards)), "section"))
                self._texts.addWidget(prose(each.words(cards), 26 if self._large else 17))
            else:
                earned = label(say(each.sentence(cards) or ""), "heading", wrap=True)
                self._texts.addLayout(row(icon_label("award", 26, colours().warning), (earned, 1)))
        show_at_once(self._texts)
        self.buttons = []
        if offer and not table.session.watching:
            labels = {answer: say(table.game.label(answer)) for answer in table.game.legal()}
            self.buttons = [button(words, partial(table.act, a)) for a, words in labels.items()]
        elif shown:
            self.buttons = [button(tr("Continue"), self.dismiss, role="primary")]
        if self.buttons and not self._large:
            self._answers.addLayout(column(*self.buttons) if offer else row(None, *self.buttons))
            show_at_once(self._answers)
            self.setFocusProxy(self.buttons[0])

    def _place(self) -> None:
        """A moment has the stage first."""
        wanted = self._open and self._table is not None and not self._table.moments.current
        was = not self.isHidden()
        self.setVisible(wanted)
        if wanted:
            room = self._stage.rect()
            width = min(room.width() - 20, round(WIDTH * (LARGE if self._large else 1)))
            buttons = 0 if self._large else 46 * len(self.buttons)
            height = min(room.height() - 20, self._texts.heightForWidth(width - 62) + buttons + 48)
            self.setGeometry((room.width() - width) // 2, room.height() - height - 6, width, height)
            self.raise_()
            if not (was or self._large or (self._table and self._table.session.watching)):
                self.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        else:
            super().keyPressEvent(event)
