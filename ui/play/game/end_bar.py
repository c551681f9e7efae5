"""Says how a game ended, and offers what comes next."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QLabel

from cards.messages import say, tr
from ui.play.game.actions import GameActions
from ui.play.game.open_game import OpenGame
from ui.shell import button, colours, column, icon_pixmap, label, row, tool_button


class EndBar(QFrame):
    def __init__(self, commands: GameActions, again: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._picture = QLabel()
        self.result, self.detail = label(role="large"), label(role="muted", wrap=True)
        self.again = button("", again, role="primary")
        self.setLayout(
            row(
                *(4, self._picture, (column(self.result, self.detail, spacing=0), 1)),
                *(tool_button(commands.timeline), tool_button(commands.report), self.again),
                spacing=10,
                margin=8,
            )
        )
        self.hide()

    def follow(self, open_game: OpenGame) -> None:
        session, look = open_game.session, colours()
        over = session.game.question() is None and not session.watching
        self.setVisible(over)
        if not over:
            return
        mark, colour, result = {
            "won": ("trophy", look.good, tr("Victory")),
            "lost": ("skull", look.danger, tr("Defeat")),
        }.get(session.outcome.status, ("flag", look.accent, tr("Finished")))
        self._picture.setPixmap(icon_pixmap(mark, 36, colour))
        self.result.setText(result)
        self.detail.setText(say(session.game.prompt()))
        self.again.setText(tr("Next chapter") if open_game.next_chapter else tr("Play again"))
        self.again.setVisible(bool(open_game.campaign or open_game.tried))
