"""The players' view, in a window of its own for a second screen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cards.abilities.wording import in_a_row
from cards.messages import say, tr
from ui.games import game_ui
from ui.play.game.moment_view import MomentView
from ui.play.game.story_views import ObjectiveBar, PassageView
from ui.screens.controller import GameTable
from ui.screens.screen import GameScreen, View
from ui.shell import EmptyState, clear_layout, column, label, panel

# So many of the latest sentences stand under the game.
TOLD = 3


class PlayersWindow(QWidget):
    closed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Players' view"))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.game_screen: GameScreen | None = None
        self._table: GameTable | None = None
        self._title, self._news = label(role="title"), label(role="large", wrap=True)
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._news.setFixedHeight(64)
        self._news.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stage = column()
        stage = panel(self._stage, None)
        self.moment = MomentView(stage, skippable=False)
        self.objective, self.passage = ObjectiveBar(large=True), PassageView(stage, large=True)
        self.setLayout(column(self._title, self.objective, (stage, 1), self._news, margin=14))
        self.resize(1040, 660)

    def open(self) -> None:
        """Fills another screen, if there is one."""
        parent = self.parentWidget()
        others = [s for s in QGuiApplication.screens() if parent and s is not parent.screen()]
        if others:
            self.setGeometry(others[0].geometry())
            self.showFullScreen()
        else:
            self.show()

    def follow(self, table: GameTable | None, title: str = "") -> None:
        if self._table and self.game_screen:
            self._table.detach(self.game_screen)
            self._table.changed.disconnect(self._tell)
        clear_layout(self._stage)
        self._table, self.game_screen = table, None
        self._title.setText(title)
        self._news.clear()
        self.moment.follow(table)
        self.passage.follow(table)
        self.objective.follow(table)
        if table is None:
            waiting = tr("Double-click, or press F11, to fill the screen.")
            self._stage.addWidget(EmptyState("tv", tr("No game is on the table"), waiting))
            return
        self.game_screen = table.attach(game_ui(table.cards.game).screen(table, View.TV))
        self._stage.addWidget(self.game_screen)
        self.passage.raise_()
        self.moment.raise_()
        table.changed.connect(self._tell)
        self._tell()

    def _tell(self) -> None:
        if (table := self._table) and (screen := self.game_screen):
            self.objective.follow(table)
            said = [s for event in table.last_events if (s := screen.narrate(event, table.cards))]
            # A quiet step leaves the news standing. After a jump it would be false.
            if said or not table.last_events:
                self._news.setText(say(in_a_row(said[-TOLD:])))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        leaving = event.key() == Qt.Key.Key_Escape and self.isFullScreen()
        if leaving or event.key() == Qt.Key.Key_F11:
            self._toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
