"""Says how a game ended, and offers what comes next."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QLabel

from cards.games.spec import Offer
from cards.messages import say, tr
from ui.play.game.actions import GameActions
from ui.play.game.open_game import OpenGame
from ui.screens.moments import Moment, Tone
from ui.screens.screen import GameScreen
from ui.shell import button, colours, column, icon_pixmap, label, row, tool_button


def last_moment(screen: GameScreen) -> Moment:
    """A game ends on its score, and a lost one shows what it was lost to."""
    outcome, told = screen.table.session.outcome, screen.for_table(screen.table.game.prompt())
    if outcome.status == "won":
        return Moment(tr("Victory"), told, "", "laurels-trophy", Tone.GOOD, stays=True, recap=True)
    killer = outcome.killed_by.id if outcome.killed_by else ""
    return Moment(tr("Defeat"), told, killer, "tombstone", Tone.BAD, stays=True, recap=True)


class EndBar(QFrame):
    def __init__(
        self, commands: GameActions, again: Callable[[], object], score: Callable[[], object]
    ) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._picture = QLabel()
        self.result, self.detail = label(role="large"), label(role="muted", wrap=True)
        self.again = button("", again, role="primary")
        self.score = button("", score, role="flat")
        self.setLayout(
            row(
                *(4, self._picture, (column(self.result, self.detail, spacing=0), 1)),
                self.score,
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
        self.score.setText(tr("Score: {n}", n=session.outcome.score))
        self.score.setVisible(session.cards.offers(Offer.REFEREE))
        onward = tr("Next chapter") if open_game.next_chapter else tr("Play again")
        if session.camp:
            onward = tr("To the camp") if session.camp.question() else tr("Read on")
        self.again.setText(onward)
        self.again.setVisible(bool(open_game.campaign or open_game.tried))
