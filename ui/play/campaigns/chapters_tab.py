"""A campaign's map of chapters, and what may be read of the one that is chosen."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from cards.campaign import Campaign, Chapter
from cards.chapters import objective
from cards.messages import Wording, say, tr
from cards.model import new_id
from cards.sets.stories import story_field
from cards.store import SessionRecord
from manager.campaign import Playthrough
from ui.drawing.graph_view import GraphView
from ui.play.campaigns.story_map import map_of
from ui.play.game.story_views import prose
from ui.play.party.members import wrapped
from ui.shell import (
    EmptyState,
    OpenProject,
    ShowCard,
    button,
    clear_layout,
    column,
    label,
    panel,
    reported,
    row,
    scrolling,
)


class ChaptersTab(QWidget):
    play_wanted = Signal(object)

    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self._shown: tuple[Campaign, Playthrough] | None = None
        self._begun: set[str | None] = set()
        self.map = GraphView(tr("Chapters"))
        self._text = column()
        self.play = button("", self._play)
        self._edit = button("", self._open_story, icon_name="pencil", role="quiet")
        page = column((scrolling(column(self._text, None)), 1), row(self._edit, None, self.play))
        self._none = EmptyState("book-open", tr("No story"), "")
        self._pages = QStackedLayout(self)
        self._pages.addWidget(panel(row((self.map, 1), (page, 1), spacing=14), None))
        self._pages.addWidget(self._none)
        self.map.chosen.connect(self._show_chosen)
        self.map.activated.connect(self.play.click)

    def show_fault(self, cause: Wording) -> None:
        self._none.body.setText(say(cause))
        self._pages.setCurrentWidget(self._none)

    def show_campaign(
        self, campaign: Campaign, found: Playthrough, records: Sequence[SessionRecord]
    ) -> None:
        self._shown = campaign, found
        self._begun = {record.chapter_id for record in records if record.under_way}
        self._pages.setCurrentIndex(0 if found.story.chapters else 1)
        self._none.body.setText(
            tr(
                "This campaign only keeps its games. To play a story, write one in Design, "
                "under Story, and choose it for a new campaign."
            )
        )
        self._edit.setText(tr("Edit in Design") if campaign.story_id else tr("Copy to Design"))
        self.map.show_graph(*map_of(found, secret=bool(campaign.story_id)))
        ahead = (each.id for each in found.course.open)
        self.map.choose(next(ahead, next(reversed(self.map.nodes), None)))
        self._show_chosen()

    def _show_chosen(self) -> None:
        assert self._shown
        (campaign, found), id = self._shown, self.map.current
        chapter, ending = found.story.chapter(id), found.story.ending(id)
        status = found.course.statuses[chapter.id] if chapter else "locked"
        clear_layout(self._text)
        if node := chapter or ending:
            self._text.addWidget(wrapped(node.title, "heading"))
        if ending:
            self._text.addWidget(prose(ending.text, 16))
        elif chapter and status != "locked":
            self._add_chapter(campaign, found, chapter)
        elif chapter:
            self._text.addWidget(wrapped(tr("Win the chapter before to unlock it."), "muted"))
        else:
            self._text.addWidget(wrapped(tr("Play on to learn what comes next."), "muted"))
        verb = tr("Start") if status == "open" else tr("Play again")
        verb = tr("Resume") if id in self._begun else verb
        camping = found.waiting is not None and found.waiting.outcome.camping
        self.play.setText(tr("To the camp") if camping else verb)
        self.play.setEnabled(status in ("open", "won", "lost"))

    def _add_chapter(self, campaign: Campaign, found: Playthrough, chapter: Chapter) -> None:
        self._text.addWidget(prose(chapter.story, 16))
        if campaign.story_id:
            self._text.addWidget(label(tr("Objective"), "section"))
            self._text.addWidget(wrapped(objective(found.cards, chapter)))
        for visit in [each for each in found.progress.visits if each.chapter == chapter.id][-1:]:
            if say(text := chapter.ending if visit.won else chapter.defeat):
                self._text.addWidget(label(tr("Victory") if visit.won else tr("Defeat"), "section"))
                self._text.addWidget(prose(text, 16))

    def _play(self) -> None:
        assert self._shown
        campaign, found = self._shown
        self.play_wanted.emit(
            campaign.chapter(self.map.current) or found.story.chapter(self.map.current)
        )

    def _open_story(self) -> None:
        assert self._shown
        campaign, id = self._shown[0], self._shown[0].story_id
        with reported(self):
            if not id and (card_set := self._opened.find(campaign.set_id)):
                story = replace(campaign.own_story(), id=(id := new_id()))
                self._opened.edit(tr("New story"), card_set.with_story(story))
                self._opened.notify(
                    tr("The chapters are now a story of the set. This campaign goes on as it was.")
                )
            field = story_field(id, self.map.current or "")
            self._opened.request(ShowCard(campaign.set_id, field=field))
