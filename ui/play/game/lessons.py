"""The first game of each kind explains what is on the screen, as it first appears."""

from collections.abc import Iterable

from PySide6.QtWidgets import QFrame, QLabel

from cards.messages import say, tr
from ui.drawing import game_icon_pixmap
from ui.screens.moments import Lesson
from ui.shell import button, clear_layout, colours, column, label, remember, remembered, row

_EXPLAINED = "play/explained"
# More than these at once would not be read. The others wait for their turn.
_AT_ONCE = 2
# For so many steps a lesson outlives what it explains, so that it can be read to the end.
_LINGERS = 3


def forget_lessons() -> None:
    remember(_EXPLAINED, [])


class Lessons(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.shown: list[Lesson] = []
        self._stale_for = 0
        self._game, self._due = "", list[Lesson]()
        self._lines = column(spacing=8)
        heading = row(
            (label(tr("New to this game?"), "section"), 1), button(tr("Got it"), self._next)
        )
        # Its button is on top, where it stays however much there is to read.
        self.setLayout(column(heading, self._lines, spacing=6, margin=10))
        self.hide()

    def follow(self, game: str, due: Iterable[Lesson]) -> None:
        """A lesson stays until it is dismissed or out of date, or something else has appeared."""
        if game != self._game:
            self._game = game
            self._show([])
        before, self._due = self._due, list(due)
        current = [lesson for lesson in self.shown if lesson in self._due]
        unread = self._unread() if self._due else []
        new = [lesson for lesson in unread if lesson not in before]
        if fresh := new[:_AT_ONCE] or unread[: _AT_ONCE - len(current)]:
            self._show([*current, *fresh][-_AT_ONCE:])
        elif current != self.shown:
            self._stale_for += 1
            if self._stale_for > _LINGERS:
                self._show(current)

    def _unread(self) -> list[Lesson]:
        explained = remembered(_EXPLAINED, list[str]())
        return [each for each in self._due if f"{self._game}/{each.key}" not in explained]

    def _next(self) -> None:
        self._show(self._unread()[:_AT_ONCE])

    def _show(self, lessons: list[Lesson]) -> None:
        self.shown, self._stale_for = lessons, 0
        clear_layout(self._lines)
        for lesson in lessons:
            picture = QLabel()
            picture.setPixmap(game_icon_pixmap(lesson.icon, 24, colours().accent))
            self._lines.addLayout(
                row(column(picture, None), (label(say(lesson.text), wrap=True), 1))
            )
        self.setVisible(bool(lessons))
        if lessons:
            keys = {f"{self._game}/{lesson.key}" for lesson in lessons}
            remember(_EXPLAINED, sorted(keys.union(map(str, remembered(_EXPLAINED, list[str]())))))
