"""A game on the table: its screen, with the log, undo and the rest around it."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from cards.games.spec import Offer
from cards.messages import InputError, Wording, say, tr
from manager.abilities.story import Told
from manager.engine import Event, IllegalAction, MalformedAction
from ui.games import game_ui
from ui.play.game.actions import GameActions
from ui.play.game.answer_bar import AnswerBar
from ui.play.game.camp_view import CampView
from ui.play.game.double_clicks import DoubleClickGuard
from ui.play.game.end_bar import EndBar, last_moment
from ui.play.game.lessons import forget_lessons
from ui.play.game.moment_view import MomentView
from ui.play.game.note_dialog import NoteDialog
from ui.play.game.open_game import OpenGame
from ui.play.game.players_window import PlayersWindow
from ui.play.game.side_panel import SidePanel
from ui.play.game.story_views import ObjectiveBar, PassageView
from ui.play.game.timeline_bar import TimelineBar
from ui.play.switches import Switches, remember_switches
from ui.screens.controller import GameTable
from ui.screens.screen import GameScreen, View
from ui.shell import (
    OpenProject,
    ShowBalance,
    action,
    clear_layout,
    column,
    label,
    panel,
    reported,
    row,
    show_error,
    tool_button,
)


def _ends_a_chapter(event: Event) -> bool:
    return isinstance(event, Told) and event.part in ("ending", "defeat")


class GamePage(QWidget):
    # Another open_game is to be shown, or with `None` the campaigns.
    sitting_wanted = Signal(object)
    again_wanted = Signal()
    changed = Signal()

    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self.open_game: OpenGame | None = None
        self.table: GameTable | None = None
        self.game_screen: GameScreen | None = None
        self.tv: PlayersWindow | None = None
        self.commands = does = GameActions(self)
        self.title, self.badge = label(role="heading"), label(role="badge")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.badge.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.side = SidePanel(does.latest)
        self.answers, self.timeline = AnswerBar(opened), TimelineBar()
        self.ending = EndBar(does, self._go_on, self._show_score)
        self._stage = column()
        stage = panel(self._stage, None)
        self.moment = MomentView(stage, skippable=True)
        self.objective, self.passage, self.camp = ObjectiveBar(), PassageView(stage), CampView()
        # Whether the table has gone on from a finished chapter's board to its camp.
        self._at_camp = False
        more = action(self, tr("More"), icon_name="ellipsis")
        more.setMenu(does.fill(QMenu(self)))
        tools = (does.hint, does.correct, does.real_dice, does.note, does.tv, more)
        self._tools = {each: tool_button(each) for each in tools}
        bar = row(
            *(tool_button(does.back), 8, (self.title, 1), self.badge, 8),
            *self._tools.values(),
            spacing=2,
            margin=6,
        )
        parts = (self.objective, (stage, 1), self.answers, self.timeline, self.ending)
        self._game = panel(column(*parts), None)
        board = panel(column(self._game, self.camp), None)
        self._double_clicks = DoubleClickGuard(board, lambda: self.table)
        body = row((board, 1), self.side, spacing=10, margin=10)
        self.setLayout(column(panel(bar, "bar"), (body, 1), spacing=0))
        self._connect(does)
        does.follow(None)

    def _connect(self, does: GameActions) -> None:
        for command, slot in (
            (does.back, self._go_back),
            (does.hint, self._hint),
            (does.note, self._pin_any_note),
            (does.latest, self._use_latest),
            (does.timeline, self._switch_timeline),
            (does.scenario, self._save_scenario),
            (does.report, self._save_report),
            (does.explain, self._explain_again),
            (does.real_dice, self._switch_real),
            (does.real_cards, self._switch_real),
        ):
            command.triggered.connect(slot)
        does.correct.toggled.connect(self._switch_corrections)
        does.log.toggled.connect(self._place_side)
        does.animated.toggled.connect(self._switch_animations)
        does.tv.toggled.connect(self._switch_tv)
        self.timeline.branch_wanted.connect(self._branch)
        self.timeline.close_wanted.connect(self._go_back)
        self.camp.onward.connect(self.again_wanted)
        self.passage.put_away.connect(self._give_focus)
        self._opened.changed.connect(self._look_for_edits)

    def show_open_game(self, open_game: OpenGame | None) -> None:
        self.commands.correct.setChecked(False)
        self._clear_stage()
        for part in (self.moment, self.passage, self.camp):
            part.follow(None)
        if self.table:
            self.table.deleteLater()
        self.open_game, self.table = open_game, None
        if open_game is None:
            self.commands.follow(None)
            self._point_tv()
            return
        session = open_game.session
        self.table = table = GameTable(session, self._opened, self, opened=self._opened)
        table.animated = self.commands.animated.isChecked()
        table.cards_changed.connect(self._make_screen)
        table.refused.connect(self._refused)
        table.told.connect(self._tell)
        table.note_wanted.connect(self._pin_note)
        self.title.setText(open_game.title)
        self.badge.setText(tr("Replay") if session.watching else tr("Not kept"))
        self.badge.setVisible(session.watching or not session.stored)
        self.moment.follow(table)
        self.passage.follow(table)
        self._at_camp = True
        self._place_side()
        self._make_screen()
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._double_clicks.watch()
        self._look_for_edits()

    def _clear_stage(self) -> None:
        if self.table and self.game_screen:
            self.table.detach(self.game_screen)
            self.table.changed.disconnect(self._refresh)
            self.table.changed.disconnect(self._announce)
        self.game_screen = None
        clear_layout(self._stage)

    def _make_screen(self) -> None:
        table = self.table
        assert table
        self._clear_stage()
        view = View.REPLAY if table.session.watching else View.PLAY
        self.game_screen = table.attach(game_ui(table.cards.game).screen(table, view))
        self._stage.addWidget(self.game_screen)
        self.game_screen.show()
        # After the screen, which says what it has in play.
        table.changed.connect(self._announce)
        table.changed.connect(self._refresh)
        self.side.follow(self.game_screen)
        if table.correcting:
            self.side.show_corrections(self.game_screen.corrections())
        self._point_tv()
        self._look_for_edits()
        self._give_focus()

    def _announce(self, events: Sequence[Event]) -> None:
        table, screen = self.table, self.game_screen
        if not (table and screen and events):
            return
        for moment in screen.moments(events) if self.commands.moments.isChecked() else ():
            table.announce(moment)
        at_camp = table.session.camp and not any(map(_ends_a_chapter, events))
        if table.game.question() is None and table.cards.offers(Offer.REFEREE) and not at_camp:
            table.announce(last_moment(screen))

    def _go_on(self) -> None:
        if self.table and self.table.session.camp:
            self._at_camp = True
            self.table.moments.clear()
            self.commands.correct.setChecked(False)
            self._refresh()
        else:
            self.again_wanted.emit()

    def _show_score(self) -> None:
        if self.table and self.game_screen:
            self.table.moments.clear()
            self.table.announce(last_moment(self.game_screen))

    def _explain_again(self) -> None:
        forget_lessons()
        self.commands.log.setChecked(True)
        self.side.lessons.follow("", ())
        if self.game_screen:
            self.side.explain(self.game_screen)

    def _refresh(self) -> None:
        table, screen, open_game = self.table, self.game_screen, self.open_game
        if not (table and screen and open_game):
            return
        session, question = table.session, table.game.question()
        asked = question and not (session.watching or screen.answers(question))
        self.answers.ask(screen, question if asked else None)
        self.timeline.follow(table)
        self.ending.follow(open_game)
        self._at_camp &= session.camp is not None and not session.watching
        self._game.setVisible(not self._at_camp)
        self.camp.follow(table if self._at_camp else None)
        self.objective.follow(table)
        won = open_game.chapter if session.outcome.status == "won" and not session.camp else None
        self.side.refresh(screen, say(won.ending) if won else "")
        self.commands.follow(session)
        for command, tool in self._tools.items():
            tool.setVisible(command.isVisible())
        if question is None:
            self.side.stale.hide()
        self._give_focus()
        self.changed.emit()

    def _give_focus(self) -> None:
        """The keys go back to the game: a clicked control that vanishes hands them anywhere."""
        if not (self.table and self.game_screen):
            return
        answering: QWidget = self.game_screen
        if self.table.session.watching:
            answering = self.timeline.slider
        elif self._at_camp:
            answering = self.camp
        elif self.passage.isVisibleTo(self):
            answering = self.passage
        elif self.answers.choices.isVisibleTo(self):
            answering = self.answers.choices
        self.setFocusProxy(answering)
        focus = self.window().focusWidget()
        in_use = (answering, self.side.corrections)
        if self.isVisible() and not (focus and any(part.isAncestorOf(focus) for part in in_use)):
            self.setFocus()

    def _look_for_edits(self) -> None:
        if self.open_game and self.isVisible():
            self.side.stale.setVisible(self.open_game.is_stale(self._opened))

    def _tell(self, words: Wording) -> None:
        self._opened.notify(say(self.game_screen.for_table(words) if self.game_screen else words))

    def _refused(self, error: InputError) -> None:
        # An action that was not stored must not pass unseen.
        if isinstance(error, IllegalAction | MalformedAction):
            self._tell(error)
        else:
            show_error(self, error)

    def _go_back(self) -> None:
        left = self.open_game
        self.sitting_wanted.emit(left.behind if left else None)
        if left and left.simulated and not left.behind:
            self._opened.request(ShowBalance())

    def _hint(self) -> None:
        if self.table and self.game_screen and (answer := self.table.session.hint()):
            words = (self.table.session.camp or self.game_screen).label(answer)
            self.side.show_hint(answer, say(words))
            if self.side.isHidden():
                self._tell(words)

    def _pin_any_note(self) -> None:
        self._pin_note("")

    def _pin_note(self, card_id: str) -> None:
        if self.table and self.game_screen:
            first = (card_id, *self.game_screen.cards_in_play())
            if NoteDialog(self, self._opened, self.table.cards, first).run():
                self._opened.notify(tr("The note is pinned."))

    def _use_latest(self) -> None:
        if self.table and (open_game := self.open_game):
            self.table.do(lambda: open_game.session.use_cards(open_game.latest_cards(self._opened)))

    def _switch_timeline(self) -> None:
        open_game = self.open_game
        if open_game and open_game.session.watching:
            self._go_back()
        elif open_game:
            # Ticked only once the timeline has opened.
            self.commands.timeline.setChecked(False)
            with reported(self):
                timeline = open_game.session.timeline()
                self.sitting_wanted.emit(replace(open_game, session=timeline, behind=open_game))

    def _branch(self) -> None:
        if open_game := self.open_game:
            with reported(self):
                branch = open_game.session.branch()
                self.sitting_wanted.emit(replace(open_game, session=branch, behind=None))

    def _save_scenario(self) -> None:
        if self.open_game:
            self.open_game.save_scenario(self, self._opened)

    def _save_report(self) -> None:
        if self.open_game:
            self.open_game.save_report(self, self._opened)

    def _switch_real(self) -> None:
        if table := self.table:
            dice, cards = self.commands.real_dice.isChecked(), self.commands.real_cards.isChecked()
            remember_switches(table.cards.game, Switches(dice, cards))
            if not table.do(lambda: table.session.use_real(dice=dice, cards=cards)):
                self.commands.follow(table.session)

    def _switch_corrections(self, shown: bool) -> None:
        if self.table and self.game_screen:
            self.table.correcting = shown
            self.side.show_corrections(self.game_screen.corrections() if shown else None)
            self._place_side()
            self.game_screen.show_position(())
            self.side.explain(self.game_screen)
            self._give_focus()

    def _place_side(self) -> None:
        self.side.setVisible(self.commands.log.isChecked() or self.commands.correct.isChecked())

    def _switch_animations(self, animated: bool) -> None:
        if self.table:
            self.table.animated = animated

    def _switch_tv(self, shown: bool) -> None:
        if shown:
            self.tv = PlayersWindow(self)
            self.tv.closed.connect(self._tv_closed)
            self.passage.put_away.connect(self.tv.passage.dismiss)
            self._point_tv()
            self.tv.open()
        elif self.tv:
            tv, self.tv = self.tv, None
            tv.follow(None)
            tv.close()
            tv.deleteLater()

    def _tv_closed(self) -> None:
        self.commands.tv.setChecked(False)

    def _point_tv(self) -> None:
        if self.tv:
            self.tv.follow(self.table, self.open_game.title if self.open_game else "")
