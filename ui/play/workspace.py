"""The Play workspace: the campaigns, or one game on the table."""

from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QStackedLayout

from cards.campaign import Campaign
from cards.messages import InputError, LocalText, msg, tr
from manager.campaign import Session, open_session, playthrough
from ui.play.campaigns.campaign_page import CHAPTERS
from ui.play.campaigns.lobby import Lobby
from ui.play.campaigns.start_dialog import start_game
from ui.play.game.open_game import OpenGame
from ui.play.game.page import GamePage
from ui.shell import History, OpenProject, Replay, Request, TryCard, Workspace, reported


class _LeftOff(QObject):
    """Kept on the open project, so that a change of language or theme leaves the table as it is."""

    open_game: OpenGame | None = None
    tv = False


class _GameHistory:
    """The stored steps. In a timeline, undo and redo only move the step that is shown."""

    def __init__(self, page: GamePage) -> None:
        self._page = page

    def canUndo(self) -> bool:
        table = self._page.table
        return table is not None and table.session.at > 0

    def canRedo(self) -> bool:
        table = self._page.table
        return table is not None and table.session.at < table.session.last

    def undoText(self) -> str:
        return ""

    def redoText(self) -> str:
        return ""

    def undo(self) -> None:
        if table := self._page.table:
            table.undo()

    def redo(self) -> None:
        if table := self._page.table:
            table.redo()


class PlayWorkspace(Workspace):
    help_page = "play"

    def __init__(self, opened: OpenProject) -> None:
        super().__init__(opened)
        self._left_off = opened.findChild(_LeftOff) or _LeftOff(opened)
        self.lobby, self.page = Lobby(opened), GamePage(opened)
        self._history = _GameHistory(self.page)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.lobby)
        self._pages.addWidget(self.page)
        self.setFocusProxy(self.lobby)
        self._menu = QMenu(tr("&Game"), self)
        self._menu.addActions([self.lobby.play_now, self.lobby.new_campaign])
        self.page.commands.fill(self._menu)
        self.addActions(self._menu.actions())
        self.lobby.sitting_wanted.connect(self.show_open_game)
        self.lobby.campaign_made.connect(self._show_campaigns)
        self.page.sitting_wanted.connect(self.show_open_game)
        self.page.again_wanted.connect(self._play_again)
        self.page.changed.connect(self.history_changed)
        opened.reloaded.connect(self._reopen)
        if self._left_off.open_game:
            self._reopen()
        self.page.commands.tv.setChecked(self._left_off.tv)

    def history(self) -> History:
        return self._history

    def menus(self) -> list[QMenu]:
        return [self._menu]

    def commit(self) -> None:
        self.lobby.commit()

    def shut_down(self) -> None:
        self._left_off.tv = self.page.commands.tv.isChecked()
        self.page.commands.tv.setChecked(False)
        self.page.show_open_game(None)

    def handle(self, request: Request) -> None:
        with reported(self):
            if isinstance(request, TryCard):
                self._try(request)
            elif isinstance(request, Replay):
                timeline = Session.replay(
                    request.cards, request.options, request.answers
                ).timeline()
                timeline.go_to(0)
                purpose = LocalText(request.title) if request.title else msg("A simulated game")
                self.show_open_game(OpenGame(timeline, purpose=purpose, simulated=True))

    def show_open_game(self, open_game: OpenGame | None) -> None:
        self.commit()
        left = self.page.open_game
        self.page.show_open_game(open_game)
        self._left_off.open_game = open_game
        if open_game is None:
            self.lobby.refresh(left.campaign.id if left and left.campaign else None)
        shown = self.page if open_game else self.lobby
        self._pages.setCurrentWidget(shown)
        self.setFocusProxy(shown)
        if self.isVisible():
            self.setFocus()
        self.history_changed.emit()

    def _show_campaigns(self, chosen: str) -> None:
        self.show_open_game(None)
        self.lobby.refresh(chosen)

    def _try(self, request: TryCard) -> None:
        cards, card_id = request.cards or self.opened.find(request.set_id), request.card_id
        if cards is None or card_id not in cards.by_id:
            raise InputError(msg("That card is no longer in the project."))
        purpose = msg("Trying {card}", card=cards.by_id[card_id].title)
        self.show_open_game(OpenGame(Session.try_card(cards, card_id), None, purpose, request))

    def _play_again(self) -> None:
        over = self.page.open_game
        with reported(self):
            if over and over.tried:
                self._try(over.tried)
            elif over and over.campaign and over.session.camp:
                self._next_chapter(over.campaign)
            elif over and over.campaign:
                chapter = over.next_chapter or over.chapter
                if started := start_game(self, self.opened, over.campaign, chapter):
                    self.show_open_game(started)

    def _next_chapter(self, campaign: Campaign) -> None:
        """Where there is more than one way on, or none, the map is shown."""
        found = playthrough(self.opened.project, campaign)
        if len(found.course.open) != 1 or found.waiting:
            self.show_open_game(None)
            self.lobby.page.tabs.setCurrentIndex(CHAPTERS)
        elif started := start_game(self, self.opened, campaign, found.course.open[0]):
            self.show_open_game(started)

    def _reopen(self) -> None:
        """Reads the session again: another program may have played on, or replaced the file."""
        open_game, self._left_off.open_game = self._left_off.open_game, None
        found = None
        with reported(self):
            found = self._read_again(open_game) if open_game else None
        self.show_open_game(found)

    def _read_again(self, open_game: OpenGame) -> OpenGame:
        if not open_game.campaign:
            return open_game
        project, old = self.opened.project, open_game.session
        session = open_session(project, old.record.id)
        if session.record.started_at != old.record.started_at:
            raise InputError(msg("That session is no longer in the project."))
        if old.watching:
            session = session.timeline()
            session.go_to(old.at)
        return replace(
            open_game,
            session=session,
            campaign=project.campaigns.get(session.record.campaign_id),
            behind=self._read_again(open_game.behind) if open_game.behind else None,
        )
