"""What stands beside the board: a hint, reminders and the log, or else the corrections."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from cards.abilities import Definition
from cards.messages import Listing, say, tr
from cards.model import Card
from manager.campaign import reminders
from ui.forms import card_icon
from ui.play.game.lessons import Lessons
from ui.play.game.log_view import LogView
from ui.screens.controller import GameTable
from ui.screens.screen import GameScreen
from ui.shell import button, colours, column, label, panel, row, scrolling

WIDTH = 280
FOLLOW_KEYS = ("Ctrl+Return", "Ctrl+Enter")
NOTICES_HEIGHT = 230


class SidePanel(QWidget):
    def __init__(self, use_latest: QAction) -> None:
        super().__init__()
        self.setFixedWidth(WIDTH)
        self._table: GameTable | None = None
        self._hinted: str | None = None
        self._noticed: tuple[str, list[tuple[Definition, list[Card]]]] = ("", [])

        self.latest = button(use_latest.iconText(), use_latest.trigger, icon_name="refresh-cw")
        edited = label(tr("The cards were edited after this game began."), "muted", wrap=True)
        self.stale = panel(column(edited, self.latest, margin=10))
        self.hint_text = label(wrap=True)
        self.follow_hint = button(tr("Do it"), self._follow_hint)
        for keys in FOLLOW_KEYS:
            QShortcut(QKeySequence(keys), self.follow_hint, self.follow_hint.click)
        spelled = QKeySequence(FOLLOW_KEYS[0]).toString(QKeySequence.SequenceFormat.NativeText)
        self.hint = panel(
            column(
                label(tr("The bot would play"), "section"),
                self.hint_text,
                row(self.follow_hint, label(spelled, "muted"), None),
                spacing=4,
                margin=10,
            )
        )
        self._notices = scrolling(QWidget())
        self._notices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.log, self.lessons = LogView(), Lessons()
        self.corrections = scrolling(QWidget())
        self._heading = label(role="section")
        self.setLayout(
            column(
                *(self.stale, self.hint, self._notices, self.lessons, self._heading),
                *((self.corrections, 3), (self.log, 1)),
                spacing=6,
            )
        )
        for notice in (self.stale, self.hint, self._notices):
            notice.hide()
        self.show_corrections(None)

    def follow(self, screen: GameScreen) -> None:
        self._table = screen.table
        self.log.follow(screen)

    def explain(self, screen: GameScreen) -> None:
        table = screen.table
        if (
            self.isHidden()
            or table.correcting
            or table.session.watching
            or not table.game.question()
        ):
            self.lessons.follow("", ())
        else:
            self.lessons.follow(table.cards.game, screen.lessons())

    def refresh(self, screen: GameScreen, story: str) -> None:
        self._hinted = None
        self.hint.hide()
        self.log.refresh()
        self.explain(screen)
        found = reminders(screen.table.cards, screen.cards_in_play())
        if (story, found) != self._noticed:
            self._noticed = story, found
            self._show_notices(story, found)

    def show_hint(self, answer: str, words: str) -> None:
        self._hinted = answer
        self.hint_text.setText(words)
        self.hint.show()

    def show_corrections(self, corrections: QWidget | None) -> None:
        if old := self.corrections.takeWidget():
            old.deleteLater()
        if corrections:
            self.corrections.setWidget(corrections)
            corrections.setAutoFillBackground(False)
        self.corrections.setVisible(corrections is not None)
        self._heading.setText(tr("Corrections") if corrections else tr("Log"))

    def _follow_hint(self) -> None:
        if self._table and self._hinted:
            self._table.act(self._hinted)

    def _show_notices(self, story: str, found: list[tuple[Definition, list[Card]]]) -> None:
        lines = column(margin=10)
        if story:
            lines.addWidget(label(tr("Story"), "section"))
            lines.addWidget(label(story, wrap=True))
        if found:
            lines.addWidget(label(tr("For the table to resolve"), "section"))
        for keyword, carriers in found:
            lines.addLayout(self._reminder(keyword, carriers))
        self._notices.setVisible(lines.count() > 0)
        if lines.count():
            notices = panel(lines)
            notices.ensurePolished()
            self._notices.setFixedHeight(min(NOTICES_HEIGHT, notices.heightForWidth(WIDTH)))
            self._notices.setWidget(notices)

    def _reminder(self, keyword: Definition, carriers: list[Card]) -> QLayout:
        picture = QLabel()
        assert self._table
        digest = self._table.cards.icons.get(keyword.icon)
        own = self._table.assets.asset(digest) if digest else None
        picture.setPixmap(card_icon(keyword.icon, own, colours().accent).pixmap(22))
        rule = keyword.reminder.text()
        names = say(Listing([card.title for card in carriers]))
        words = column(label(rule, wrap=True), label(names, "muted", wrap=True), spacing=0)
        return row(column(picture, None), (words, 1))
