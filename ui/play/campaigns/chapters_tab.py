"""A campaign's chapters, in the order that they unlock."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from cards.campaign import Campaign, Chapter
from cards.messages import say, tr
from cards.store import SessionRecord
from manager.campaign import chapters_won, unlocked
from ui.play.campaigns.chapter_dialog import ChapterDialog
from ui.shell import (
    OpenProject,
    action,
    button,
    clear_layout,
    colours,
    column,
    confirm,
    icon_label,
    label,
    panel,
    reported,
    row,
    scrolling,
    tool_button,
)


class ChaptersTab(QWidget):
    play_wanted = Signal(object)
    edited = Signal()

    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self._campaign: Campaign | None = None
        self._begun: set[str | None] = set()
        self._list = column()
        self._about = label(
            tr(
                "Chapters script a campaign: each has its story, rules and cards, "
                "and is unlocked by winning the one before."
            ),
            "muted",
            wrap=True,
        )
        add = button(tr("Add a chapter…"), partial(self._edit, None), icon_name="plus")
        content = column(self._list, self._about, row(add, None), None)
        self.setLayout(column(scrolling(content)))

    def show_campaign(self, campaign: Campaign, records: Sequence[SessionRecord]) -> None:
        self._campaign = campaign
        clear_layout(self._list)
        won, open_ = chapters_won(records), unlocked(campaign, records)
        self._begun = {record.chapter_id for record in records if record.under_way}
        for index, chapter in enumerate(campaign.chapters):
            entry = self._entry(index, chapter, won=chapter.id in won, locked=chapter not in open_)
            self._list.addWidget(entry)
        self._about.setVisible(not campaign.chapters)

    def _entry(self, index: int, chapter: Chapter, *, won: bool, locked: bool) -> QWidget:
        look = colours()
        if won:
            picture, colour, story = "circle-check", look.good, say(chapter.ending)
        elif locked:
            picture, colour, story = "lock", look.muted, tr("Win the chapter before to unlock it.")
        else:
            picture, colour, story = "book-open", look.accent, ""
        mark = icon_label(picture, 22, colour)
        title = label(f"{index + 1}. {say(chapter.title)}", "heading", wrap=True)
        text = label(
            story or say(chapter.story), None if not (won or locked) else "muted", wrap=True
        )
        text.setMinimumWidth(200)
        verb = tr("Play again") if won else tr("Start")
        play = button(
            tr("Resume") if chapter.id in self._begun else verb,
            partial(self.play_wanted.emit, chapter),
        )
        play.setEnabled(not locked)
        edit = action(
            play, tr("Edit the chapter"), partial(self._edit, chapter), icon_name="pencil"
        )
        more = action(play, tr("More"), icon_name="ellipsis")
        more.setMenu(self._menu(play, index, chapter))
        tools = row(play, *(tool_button(each, with_text=False) for each in (edit, more)), spacing=4)
        words = column(title, text, spacing=3)
        return panel(
            row(column(mark, None), (words, 1), column(tools, None), spacing=12, margin=12),
            "sunken" if locked else "panel",
        )

    def _menu(self, parent: QWidget, index: int, chapter: Chapter) -> QMenu:
        assert self._campaign
        menu = QMenu(parent)
        for text, picture, by in (
            (tr("Move up"), "arrow-up", -1),
            (tr("Move down"), "arrow-down", 1),
        ):
            move = action(menu, text, partial(self._move, index, by), icon_name=picture)
            move.setEnabled(0 <= index + by < len(self._campaign.chapters))
            menu.addAction(move)
        delete = partial(self._delete, chapter)
        menu.addAction(action(menu, tr("Delete…"), delete, icon_name="trash"))
        return menu

    def _edit(self, chapter: Chapter | None) -> None:
        assert self._campaign
        with reported(self):
            if ChapterDialog(self, self._opened, self._campaign, chapter).run():
                self.edited.emit()

    def _move(self, index: int, by: int) -> None:
        assert self._campaign
        chapters = list(self._campaign.chapters)
        chapters.insert(index + by, chapters.pop(index))
        self._store(chapters)

    def _delete(self, chapter: Chapter) -> None:
        assert self._campaign
        question = tr("Delete the chapter “{title}”? Its sessions are kept.", title=chapter.title)
        if confirm(self, question, tr("Delete"), danger=True):
            self._store([each for each in self._campaign.chapters if each is not chapter])

    def _store(self, chapters: list[Chapter]) -> None:
        assert self._campaign
        with reported(self):
            edited = replace(self._campaign, chapters=tuple(chapters))
            self._opened.project.campaigns.update(self._campaign, edited)
        self.edited.emit()
