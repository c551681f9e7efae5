"""A finished game's score, its turning point, and what each player did."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QWidget

from cards.messages import say, tr
from manager.campaign import Performance, Session, recap, tally_columns
from ui.drawing import game_icon_pixmap
from ui.shell import colours, column, label, row

# How much larger it is on the players' screen.
LARGE = 1.7


class RecapView(QWidget):
    def __init__(self, session: Session, *, large: bool = False) -> None:
        super().__init__()
        self._scale = LARGE if large else 1
        self.recap = told = recap(session)
        score = column(
            self._label(tr("Score"), 12, "section"),
            self._label(str(told.score), 34, "large"),
            None,
            spacing=0,
        )
        top = row(score, spacing=round(28 * self._scale))
        if told.turning_point:
            words = self._label(say(told.turning_point.words), 16)
            words.setWordWrap(True)
            heading = self._label(tr("Turning point"), 12, "section")
            top.addLayout(column(heading, words, None, spacing=6), 1)
        else:
            top.addStretch(1)
        self.setLayout(column(top, self._table(session.cards.game, told.players), spacing=12))

    def _label(self, text: str, size: int, role: str | None = None) -> QLabel:
        made = label(text, role)
        made.setStyleSheet(f"font-size: {round(size * self._scale)}px")
        return made

    def _table(self, game: str, players: Sequence[Performance]) -> QLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(round(18 * self._scale))
        grid.setVerticalSpacing(round(6 * self._scale))
        for line, each in enumerate(players, 1):
            grid.addLayout(self._player(each), line, 0)
        columns = tally_columns(game, [each.tally for each in players])
        for place, (heading, cells) in enumerate(columns, 1):
            last = place == len(columns)
            side = Qt.AlignmentFlag.AlignLeft if last else Qt.AlignmentFlag.AlignRight
            labels = [self._label(say(cell), 14) for cell in cells]
            for line, cell in enumerate([self._label(say(heading), 12, "section"), *labels]):
                cell.setAlignment(side | Qt.AlignmentFlag.AlignVCenter)
                cell.setWordWrap(last)
                grid.addWidget(cell, line, place)
        grid.setColumnStretch(len(columns), 1)
        return grid

    def _player(self, performance: Performance) -> QLayout:
        hero, picture, size = performance.hero, QLabel(), round(26 * self._scale)
        picture.setPixmap(
            game_icon_pixmap(hero.icon, size, colours().accent, self.devicePixelRatioF())
        )
        names = column(self._label(performance.player or say(hero.name), 14, "heading"), spacing=0)
        if performance.player:
            names.addWidget(self._label(say(hero.name), 12, "muted"))
        return row(picture, (names, 1))
