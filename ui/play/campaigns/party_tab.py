"""The party sheet: the heroes, what they have achieved, and their history."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QStackedLayout, QWidget

from cards.campaign import Campaign
from cards.chapters import card_title
from cards.chronicle import history
from cards.messages import Listing, nmsg, say, tr
from cards.store import StepKind
from manager.campaign import Playthrough, Session, correct_party, open_session
from ui.play.party.corrections import Sheet
from ui.play.party.members import MemberPanel, Purse, wrapped
from ui.shell import (
    EmptyState,
    OpenProject,
    button,
    clear_layout,
    colours,
    column,
    icon_label,
    label,
    panel,
    reported,
    row,
    scrolling,
)

HISTORY_WIDTH = 290


class PartyTab(QWidget):
    edited = Signal()

    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self._shown: tuple[Campaign, Playthrough] | None = None
        self._purse, self._heroes, self._record = column(), column(), column(spacing=4)
        self.take_back = button(tr("Undo the last correction"), self._undo, icon_name="undo-2")
        heroes, record = (scrolling(column(each, None)) for each in (self._heroes, self._record))
        record.setFixedWidth(HISTORY_WIDTH)
        for area in (heroes, record):
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        left, right = column(self._purse, (heroes, 1)), column((record, 1), self.take_back)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(panel(row((left, 1), right, spacing=16), None))
        waiting = tr("The heroes of the first game become the party.")
        self._pages.addWidget(EmptyState("users", tr("No party yet"), waiting))

    def show_campaign(self, campaign: Campaign, found: Playthrough) -> None:
        self._shown = campaign, found
        for layout in (self._purse, self._heroes, self._record):
            clear_layout(layout)
        self._pages.setCurrentIndex(0 if found.head else 1)
        if not found.head:
            return
        sheet = Sheet(found.cards, found.story, found.progress, self._correct)
        self._purse.addWidget(Purse(sheet))
        party, grid = found.progress.party, QGridLayout()
        places = dict.fromkeys((*party.active, *range(len(party.members))))
        across = min(2, max(1, len(places)))
        for index, place in enumerate(places):
            grid.addWidget(MemberPanel(sheet, place), *divmod(index, across))
            grid.setColumnStretch(index % across, 1)
        self._heroes.addLayout(grid)
        self._add_record(found)
        self.take_back.setEnabled(self._corrected() is not None)

    def _add_record(self, found: Playthrough) -> None:
        story, course, add = found.story, found.course, self._record.addWidget
        if story.achievements:
            add(label(tr("Achievements"), "heading"))
        for each in course.achievements:
            words = column(wrapped(each.title), wrapped(each.text, "muted"), spacing=0)
            mark = icon_label("award", 22, colours().warning)
            self._record.addLayout(row(column(mark, None), (words, 1)))
        if hidden := len(story.achievements) - len(course.achievements):
            add(
                wrapped(
                    nmsg("{n} is still to be earned.", "{n} are still to be earned.", hidden),
                    "muted",
                )
            )
        if course.unlocked:
            add(label(tr("Unlocked"), "heading"))
            add(wrapped(Listing([card_title(found.cards, id) for id in sorted(course.unlocked)])))
        self._record.addSpacing(8)
        add(label(tr("History"), "heading"))
        for heading, lines in reversed(history(found.cards, story, found.progress)):
            add(title := wrapped(heading))
            title.setStyleSheet("font-weight: bold")
            if lines:
                add(wrapped("\n".join(map(say, lines)), "muted"))

    def _corrected(self) -> Session | None:
        """The party's last session, if its last step corrected the party and can be undone."""
        assert self._shown
        head, waiting = self._shown[1].head, self._shown[1].waiting
        if head is None or waiting not in (None, head) or not head.at:
            return None
        session = open_session(self._opened.project, head.id)
        before, last = session.log(head.at - 1)
        over = before.outcome.status != "playing"
        return session if over and last.kind is StepKind.CORRECTION else None

    def _correct(self, words: str) -> None:
        assert self._shown
        with reported(self):
            correct_party(self._opened.project, self._shown[0], words)
        self.edited.emit()

    def _undo(self) -> None:
        with reported(self):
            if session := self._corrected():
                session.undo()
        self.edited.emit()
