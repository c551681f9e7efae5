"""One campaign: what is under way, its story, its sessions and its records."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLabel, QMenu, QPlainTextEdit, QTabWidget, QWidget

from cards.campaign import Campaign, Chapter
from cards.games import game_spec
from cards.games.spec import Offer
from cards.messages import InputError, Listing, local_time, nmsg, say, tr
from cards.model import Text
from cards.store import SessionRecord
from manager.campaign import (
    Playthrough,
    copy_campaign,
    heroes_of,
    next_chapter,
    open_session,
    playthrough,
    under_way,
)
from ui.play.campaigns.campaign_dialog import CampaignDialog, renamed
from ui.play.campaigns.chapters_tab import ChaptersTab
from ui.play.campaigns.party_tab import PartyTab
from ui.play.campaigns.records_tabs import FallenTab, TotalsTab
from ui.play.campaigns.sessions_tab import SessionsTab
from ui.play.campaigns.start_dialog import start_game
from ui.shell import (
    Dialog,
    OpenProject,
    TypingPause,
    action,
    ask_text,
    button,
    colours,
    column,
    confirm,
    icon_pixmap,
    label,
    panel,
    reported,
    row,
    spoken,
    tool_button,
)

CHAPTERS, PARTY, SESSIONS, TOTALS, FALLEN = range(5)


def _of_a_session(record: SessionRecord, found: Playthrough | None) -> tuple[str, str, str]:
    """The banner's icon, and its two lines."""
    chapter = found.story.chapter(record.chapter_id) if found else None
    now = tr("Under way: {title}", title=chapter.title) if chapter else tr("Under way")
    facts = (
        say(heroes_of(record)),
        tr("Floor {floor}", floor=record.outcome.floor) if record.outcome.floor else "",
        local_time(record.played_at),
    )
    mark, now = ("tent", tr("At the camp")) if record.outcome.camping else ("swords", now)
    return mark, now, " · ".join(filter(None, facts))


def _of_a_story(found: Playthrough) -> tuple[str, str, str]:
    story, course = found.story, found.course
    won = sum(status == "won" for status in course.statuses.values())
    facts = [say(nmsg("{n} chapter won", "{n} chapters won", won))]
    if story.defeats:
        facts.append(tr("Defeats: {n} of {most}", n=course.defeats, most=story.defeats))
    detail = " · ".join(facts) if found.progress.visits else say(story.about)
    if course.open:
        titles = Listing([chapter.title for chapter in course.open])
        return "book-open", tr("Next: {title}", title=titles), detail
    if course.status == "playing":
        return "book-open", tr("No chapter is open"), tr("The story goes no further yet.")
    end = tr("The story is over: {title}", title=course.ending.title) if course.ending else ""
    return "trophy" if course.status == "won" else "skull", end or tr("The story is lost"), detail


class CampaignPage(QWidget):
    sitting_wanted = Signal(object)
    # The list is out of date. With the id of the campaign to show.
    edited = Signal(str)

    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self.campaign: Campaign | None = None
        self._records: list[SessionRecord] = []
        # None once its set or its story is gone.
        self._found: Playthrough | None = None
        self.name, self.about = label(role="title", wrap=True), label(role="muted", wrap=True)
        self.name.setMinimumWidth(200)
        self.chapters, self.sessions = ChaptersTab(opened), SessionsTab(opened)
        self.party = PartyTab(opened)
        self.totals, self.fallen = TotalsTab(opened), FallenTab()
        self.notes = spoken(QPlainTextEdit(tabChangesFocus=True), tr("Notes"))
        self.notes.setPlaceholderText(tr("Whatever the group wants to remember."))
        self._pause = TypingPause(self, self._keep_notes)
        self.tabs = QTabWidget()
        for tab, title in (
            (self.chapters, tr("Chapters")),
            (self.party, tr("Party")),
            (self.sessions, tr("Sessions")),
            (self.totals, tr("Totals")),
            (self.fallen, tr("Hall of the fallen")),
            (self.notes, tr("Notes")),
        ):
            self.tabs.addTab(panel(column(10, tab, spacing=0), None), title)
        heading = row((column(self.name, self.about, spacing=0), 1), *self._tools())
        self.setLayout(column(heading, self._banner(), (self.tabs, 1), spacing=12))
        self.notes.textChanged.connect(self._pause.typed)
        self.chapters.play_wanted.connect(self._play_chapter)
        self.party.edited.connect(self._announce)
        self.sessions.sitting_wanted.connect(self.sitting_wanted)
        self.sessions.edited.connect(self._announce)

    def _tools(self) -> list[QWidget]:
        self.archive = action(self, "", self._archive, icon_name="archive")
        self.menu = QMenu(self)
        self.menu.addAction(action(self, tr("Rename…"), self._rename, icon_name="text-cursor"))
        self.menu.addAction(action(self, tr("Copy…"), self._copy, icon_name="copy"))
        self.menu.addAction(self.archive)
        self.menu.addSeparator()
        self.menu.addAction(action(self, tr("Delete…"), self._delete, icon_name="trash"))
        more = action(self, tr("More"), icon_name="ellipsis")
        more.setMenu(self.menu)
        edit = action(self, tr("Players and rules…"), self._edit, icon_name="users")
        return [tool_button(edit), tool_button(more)]

    def _banner(self) -> QWidget:
        self._mark = QLabel()
        self.now, self.now_detail = label(role="heading", wrap=True), label(role="muted", wrap=True)
        self.give_up = button(tr("Give up"), self._give_up, icon_name="flag")
        self.go = button("", self._go, icon_name="play", role="primary")
        words = column(self.now, self.now_detail, spacing=2)
        return panel(row(self._mark, (words, 1), self.give_up, self.go, spacing=12, margin=14))

    def show_campaign(self, id: str | None) -> None:
        self.commit()
        before, self.campaign = self.campaign, None
        if id is None:
            return
        project = self._opened.project
        campaign, records = project.campaigns.get(id), project.sessions.of(id)
        self.campaign, self._records = campaign, records
        card_set = self._opened.find(campaign.set_id)
        facts = (
            say(game_spec(campaign.game).label),
            card_set.name if card_set else tr("Its set was deleted"),
            say(Listing(campaign.players)),
            say(nmsg("{n} house rule", "{n} house rules", len(campaign.rules)))
            if campaign.rules
            else "",
        )
        self.name.setText(say(campaign.name))
        self.about.setText(" · ".join(filter(None, facts)))
        self.archive.setText(tr("Take out of the archive") if campaign.archived else tr("Archive"))
        try:
            self._found = found = playthrough(project, campaign)
        except InputError as error:
            self._found = None
            self.chapters.show_fault(error)
        else:
            self.chapters.show_campaign(campaign, found, records)
            self.party.show_campaign(campaign, found)
        self._show_banner(campaign)
        self.sessions.show_campaign(campaign, self._found, records)
        self.totals.show_campaign(campaign, records)
        self.fallen.show_records(records)
        if self.notes.toPlainText() != campaign.notes:
            self.notes.setPlainText(campaign.notes)
            self._pause.stop()
        refereed = Offer.REFEREE in game_spec(campaign.game).offers
        shown = dict.fromkeys((CHAPTERS, TOTALS, FALLEN), refereed)
        for place, wanted in (shown | {PARTY: bool(campaign.story_id and self._found)}).items():
            if self.tabs.isTabVisible(place) != wanted:
                self.tabs.setTabVisible(place, wanted)
        if before is None or before.id != id:
            scripted = refereed and (campaign.chapters or campaign.story_id or not records)
            self.tabs.setCurrentIndex(CHAPTERS if scripted else SESSIONS)

    def commit(self) -> None:
        if self._pause.waiting:
            self._pause.stop()
            self._keep_notes()

    def _keep_notes(self) -> None:
        if self.campaign:
            with reported(self):
                notes = Text().clean(self.notes.toPlainText())
                self._store(replace(self.campaign, notes=notes))

    def _waiting(self) -> SessionRecord | None:
        return (self._found and self._found.waiting) or under_way(self._records)

    def _next_chapter(self, campaign: Campaign) -> Chapter | None:
        """Of several that are open, the one chosen on the map."""
        if not (campaign.story_id and self._found):
            return next_chapter(campaign, self._records)
        ways = self._found.course.open
        return min(ways, key=lambda each: each.id != self.chapters.map.current, default=None)

    def _show_banner(self, campaign: Campaign) -> None:
        record, found = self._waiting(), self._found
        if record:
            mark, now, detail = _of_a_session(record, found)
        elif campaign.story_id and found:
            mark, now, detail = _of_a_story(found)
        elif chapter := self._next_chapter(campaign):
            mark, now = "book-open", tr("Next: {title}", title=chapter.title)
            number, count = campaign.chapters.index(chapter) + 1, len(campaign.chapters)
            detail = tr("Chapter {n} of {count}", n=number, count=count)
        else:
            mark = "trophy" if campaign.chapters else "dices"
            now = tr("Every chapter is won") if campaign.chapters else tr("The table is free")
            detail = tr("A new session is played with the set as it is now.")
        self._mark.setPixmap(icon_pixmap(mark, 30, colours().accent))
        self.now.setText(now)
        self.now_detail.setText(detail)
        self.go.setText(tr("Resume") if record else tr("Start a session"))
        # Giving up at the camp would throw away the game that was won.
        self.give_up.setVisible(record is not None and not record.outcome.camping)

    def _current(self) -> Campaign:
        self.commit()
        assert self.campaign
        return self.campaign

    def _store(self, edited: Campaign) -> None:
        assert self.campaign
        self.campaign = self._opened.project.campaigns.update(self.campaign, edited)

    def _announce(self) -> None:
        self.edited.emit(self.campaign.id if self.campaign else "")

    def _go(self) -> None:
        campaign = self._current()
        if record := self._waiting():
            self.sessions.resume(record)
        else:
            self._start(self._next_chapter(campaign))

    def _play_chapter(self, chapter: Chapter) -> None:
        own = [r for r in self._records if r.chapter_id == chapter.id or r.outcome.camping]
        if record := under_way(own):
            self.sessions.resume(record)
        else:
            self._start(chapter)

    def _start(self, chapter: Chapter | None) -> None:
        with reported(self):
            if open_game := start_game(self, self._opened, self._current(), chapter):
                self.sitting_wanted.emit(open_game)

    def _give_up(self) -> None:
        if record := self._waiting():
            with reported(self):
                open_session(self._opened.project, record.id).set_abandoned(True)
                self._opened.notify(tr("It can still be resumed from the list of sessions."))
            self._announce()

    def _edit(self) -> None:
        if CampaignDialog(self, self._opened, self._current()).run():
            self._announce()

    def _rename(self) -> None:
        campaign = self._current()
        if name := ask_text(self, tr("Rename the campaign"), tr("Name"), say(campaign.name)):
            with reported(self):
                self._store(replace(campaign, name=renamed(campaign.name, name)))
            self._announce()

    def _copy(self) -> None:
        campaign, sessions = self._current(), QCheckBox(tr("Copy its sessions too"))
        about = label(tr("The copy has the same players, house rules and chapters."), wrap=True)
        if self._records:
            dialog = Dialog(self, tr("Copy the campaign"), tr("Copy"), column(about, sessions))
            if not dialog.run():
                return
        with reported(self):
            copy = copy_campaign(self._opened.project, campaign, with_sessions=sessions.isChecked())
            self.edited.emit(copy.id)

    def _archive(self) -> None:
        campaign = self._current()
        with reported(self):
            self._store(replace(campaign, archived=not campaign.archived))
        self._announce()

    def _delete(self) -> None:
        campaign = self._current()
        question = tr(
            "Delete “{name}” and all its sessions? This cannot be undone.", name=campaign.name
        )
        if confirm(self, question, tr("Delete"), danger=True):
            with reported(self):
                self._opened.project.campaigns.delete(campaign.id)
            self._announce()
