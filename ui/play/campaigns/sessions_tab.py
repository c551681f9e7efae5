"""A campaign's sessions, the latest first."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from cards.campaign import Campaign
from cards.games import game_spec
from cards.games.spec import Offer
from cards.messages import local_time, say, tr
from cards.store import SessionRecord
from manager.campaign import Playthrough, go_on_from, heroes_of, open_session, result_of
from ui.play.campaigns.records_tabs import fit_columns, listing
from ui.play.game.open_game import OpenGame
from ui.shell import OpenProject, button, colours, column, confirm, plain_tip, reported, row

CHAPTER, HEROES, RESULT = 2, 3, 4


class SessionsTab(QWidget):
    sitting_wanted = Signal(object)
    edited = Signal()

    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self._records: list[SessionRecord] = []
        self.list = listing(
            tr("Sessions"),
            (
                "#",
                tr("Date"),
                tr("Chapter"),
                tr("Heroes"),
                tr("Result"),
                tr("Score"),
                tr("Floor"),
                tr("Killed by"),
            ),
        )
        self._head: SessionRecord | None = None
        self._go_on = button(tr("Go on from here…"), self._count_from, icon_name="git-branch")
        self._open = button("", self._resume_chosen, icon_name="play")
        self._buttons = (
            self._open,
            button(tr("Timeline"), self._watch, icon_name="rotate-ccw-clock"),
            button(tr("Save the report…"), self._report, icon_name="file-text"),
            button(tr("Delete…"), self._delete, icon_name="trash"),
        )
        self.setLayout(column((self.list, 1), row(*self._buttons, None, self._go_on)))
        self.list.currentItemChanged.connect(self._offer)
        self.list.itemActivated.connect(self._activate)

    def show_campaign(
        self, campaign: Campaign, found: Playthrough | None, records: Sequence[SessionRecord]
    ) -> None:
        self._records, self._head = [], found.head if found else None
        story = found.story if found else campaign
        self.list.clear()
        self._records, look = list(reversed(records)), colours()
        for number, record in reversed(list(enumerate(records, 1))):
            outcome, chapter = record.outcome, story.chapter(record.chapter_id)
            cells = (
                str(number),
                local_time(record.started_at),
                say(chapter.title) if chapter else "",
                say(heroes_of(record)),
                say(result_of(record)) + (" ✎" if outcome.corrections else ""),
                str(outcome.score),
                str(outcome.floor),
                say(outcome.killed_by.name) if outcome.killed_by else "",
            )
            item = QTreeWidgetItem(self.list, list(cells))
            colour = {"won": look.good, "lost": look.danger}.get(outcome.status, look.muted)
            item.setForeground(RESULT, QColor(colour))
            for place in (CHAPTER, HEROES):
                item.setToolTip(place, plain_tip(cells[place]))
            if outcome.corrections:
                item.setToolTip(RESULT, plain_tip(tr("The table made corrections.")))
        self.list.setColumnHidden(CHAPTER, not story.chapters)
        refereed = Offer.REFEREE in game_spec(campaign.game).offers
        for place in (HEROES, *range(RESULT + 1, self.list.columnCount())):
            self.list.setColumnHidden(place, not refereed)
        fit_columns(self.list, HEROES if refereed else RESULT)
        if first := self.list.topLevelItem(0):
            self.list.setCurrentItem(first)
        self._offer()

    def resume(self, record: SessionRecord) -> None:
        with reported(self):
            open_game = self._open_game(record)
            if record.abandoned and record.outcome.status == "playing":
                open_game.session.set_abandoned(False)
            self.sitting_wanted.emit(open_game)

    def _chosen(self) -> SessionRecord:
        return self._records[self.list.currentIndex().row()]

    def _open_game(self, record: SessionRecord) -> OpenGame:
        project = self._opened.project
        return OpenGame(open_session(project, record.id), project.campaigns.get(record.campaign_id))

    def _offer(self) -> None:
        chosen = bool(self._records) and self.list.currentItem() is not None
        for each in self._buttons:
            each.setEnabled(chosen)
        self._go_on.setVisible(self._head is not None)
        self._go_on.setEnabled(
            chosen and self._over() and bool(self._chosen().depth) and self._chosen() != self._head
        )
        self._open.setText(tr("Open") if chosen and self._over() else tr("Resume"))

    def _over(self) -> bool:
        return self._chosen().outcome.status != "playing"

    def _activate(self) -> None:
        if self._chosen().under_way:
            self._resume_chosen()
        else:
            self._watch()

    def _resume_chosen(self) -> None:
        self.resume(self._chosen())

    def _count_from(self) -> None:
        question = tr(
            "Go on with the party as it was after this game? "
            "The later games are kept, and no longer count."
        )
        if confirm(self, question, tr("Go on from here")):
            with reported(self):
                go_on_from(self._opened.project, self._chosen())
            self.edited.emit()

    def _watch(self) -> None:
        with reported(self):
            open_game = self._open_game(self._chosen())
            timeline = open_game.session.timeline()
            timeline.go_to(0)
            self.sitting_wanted.emit(OpenGame(timeline, open_game.campaign))

    def _report(self) -> None:
        with reported(self):
            self._open_game(self._chosen()).save_report(self, self._opened)

    def _delete(self) -> None:
        record = self._chosen()
        date = local_time(record.started_at)
        question = tr("Delete the session of {date}? This cannot be undone.", date=date)
        if confirm(self, question, tr("Delete"), danger=True):
            with reported(self):
                self._opened.project.sessions.delete(record.id)
            self.edited.emit()
