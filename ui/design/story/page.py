"""The page: a story's graph with what `check` finds in it, and the chosen box's tabs."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QStackedWidget, QWidget

from cards.card_set import CardSet
from cards.messages import Message, msg, say, tr
from cards.model import Finding, new_id
from cards.sets.stories import story_field, story_place, with_edited_story
from cards.story import Chapter, Ending, Story, in_a_line
from ui.design.browsing.card_table import severity_icon
from ui.design.problems.watcher import Watcher
from ui.design.story import graph
from ui.design.story.canvas import Canvas
from ui.design.story.graph import WHOLE
from ui.design.story.inspector import (
    Inspector,
    chapter_inspector,
    ending_inspector,
    story_inspector,
)
from ui.design.story.sections import FormSection, ListSection, Subject
from ui.drawing.graph_layout import At
from ui.shell import (
    EmptyState,
    OpenProject,
    Pick,
    SetChange,
    action,
    button,
    column,
    confirm,
    label,
    panel,
    reported,
    row,
    spoken,
    tool_button,
)

PLACE = Qt.ItemDataRole.UserRole
INSPECTOR_WIDTH, FINDINGS_HEIGHT = 590, 64


class StoryPage(QWidget):
    def __init__(self, opened: OpenProject, watcher: Watcher) -> None:
        super().__init__()
        self._opened, self._watcher = opened, watcher
        self._card_set = CardSet("")
        self._story_id, self._node = "", WHOLE
        # Counts undos, after which no form keeps what was being typed.
        self._undone = 0
        self.stories, self.canvas = Pick(tr("Story"), letters=10), Canvas()
        self.findings = spoken(QListWidget(), tr("Problems"))
        self.findings.setWordWrap(True)
        self.findings.setFixedHeight(FINDINGS_HEIGHT)
        self.findings.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._inspectors: dict[type, Inspector] = {
            Story: story_inspector(),
            Chapter: chapter_inspector(self._store_set, self._open_passage),
            Ending: ending_inspector(),
        }
        self._side, self._pages = QStackedWidget(), QStackedWidget()
        self._side.setFixedWidth(INSPECTOR_WIDTH)
        for each in self._inspectors.values():
            self._side.addWidget(each)
        hint = tr("Drag a box to move it. Drag from the dot under it to lead on to another.")
        left = column(self._bar(), (self.canvas, 1), label(hint, "muted", wrap=True), self.findings)
        self._pages.addWidget(self._introduction())
        self._pages.addWidget(panel(row((left, 1), self._side, spacing=14), None))
        self.setLayout(row(self._pages, margin=10))
        self.stories.activated.connect(lambda: self.open(story_field(self.stories.currentData())))
        self.canvas.chosen.connect(self._choose)
        self.canvas.activated.connect(self._edit_title)
        self.canvas.moved.connect(self._move)
        self.canvas.linked.connect(self._link)
        self.canvas.led_to.connect(lambda start, at: self._add(Chapter, msg("New chapter"), at))
        self.canvas.arrow_chosen.connect(self._open_arrow)
        for signal in (self.findings.itemClicked, self.findings.itemActivated):
            signal.connect(lambda item: self.open(item.data(PLACE)))
        watcher.changed.connect(self._draw)

    @property
    def story(self) -> Story:
        story = self._card_set.story(self._story_id)
        assert story
        return story

    @property
    def inspector(self) -> Inspector:
        return self._inspectors[type(self.story.node(self._node) or self.story)]

    def show_set(self, card_set: CardSet) -> None:
        self._card_set = card_set
        if not card_set.story(self._story_id):
            self._story_id = card_set.stories[0].id if card_set.stories else ""
            self._node = WHOLE
        self._pages.setCurrentIndex(int(bool(card_set.stories)))
        self.setFocusProxy(self.canvas if card_set.stories else self._begin)
        if card_set.stories:
            with QSignalBlocker(self.stories):
                self.stories.offer((story.id, say(story.name)) for story in card_set.stories)
                self.stories.choose(self._story_id)
            self._draw()
            self._inspect()

    def commit(self) -> None:
        for inspector in self._inspectors.values():
            inspector.commit()

    def open(self, field: str) -> None:
        """Shows the story and the box that a finding's field names."""
        self.commit()
        if place := story_place(self._card_set, field):
            self._story_id, self._node = place
            self.show_set(self._card_set)
            self.canvas.choose(self._node)

    def reveal(self, change: SetChange) -> None:
        """Shows what an undo or a redo did."""
        self._undone += 1
        for story in change.after.stories:
            old = change.before.story(story.id)
            if old != story:
                nodes: list[Chapter | Ending] = [*story.chapters, *story.endings]
                ids = [each.id for each in nodes if old and old.node(each.id) != each]
                self.open(
                    story_field(story.id, self._node if self._node in ids else [*ids, WHOLE][0])
                )

    def _introduction(self) -> QWidget:
        about = tr(
            "A story is a graph of chapters, with a party that carries from one to the next. "
            "Each group plays it as a campaign, and the kit prints it as a book."
        )
        self._begin = button(tr("New story"), self._new_story, icon_name="plus", role="primary")
        return EmptyState("book-open", tr("Write a story"), about, self._begin)

    def _bar(self) -> QWidget:
        def command(text: str, does: Callable[[], None], icon: str, keys: str = "") -> QAction:
            return action(self, text, does, icon_name=icon, shortcut=keys or None)

        new_chapter = partial(self._add, Chapter, msg("New chapter"))
        chapter = command(tr("Chapter"), new_chapter, "plus", "Ctrl+N")
        ending = command(tr("Ending"), partial(self._add, Ending, msg("The end")), "plus", "Ctrl+E")
        self.addActions([chapter, ending])
        self._of_a_chapter = [
            command(tr("Lead on to…"), self._add_way, "git-branch", "Ctrl+L"),
            command(tr("Make it the first chapter"), lambda: self._link(WHOLE, self._node), "play"),
            command(tr("Duplicate"), self._duplicate, "copy-plus", "Ctrl+D"),
        ]
        self._delete = command(tr("Delete"), self._remove, "trash", "Del")
        self._delete.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.canvas.addActions([*self._of_a_chapter, self._delete])
        self.canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        more = action(self, tr("More"), icon_name="ellipsis")
        more.setMenu(menu := QMenu(self))
        menu.addActions(self.canvas.actions())
        menu.addSeparator()
        menu.addAction(command(tr("Tidy the graph"), self._tidy, "workflow"))
        menu.addAction(command(tr("New story"), self._new_story, "book-plus"))
        menu.addAction(command(tr("Delete the story…"), self._remove_story, "trash"))
        return panel(
            row((self.stories, 1), *map(tool_button, (chapter, ending, more)), spacing=4), None
        )

    def _draw(self) -> None:
        if not self._card_set.story(self._story_id):
            return
        story, found = self.story, dict[str, list[Finding]]()
        self._node = self._node if story.node(self._node) else WHOLE
        self.findings.clear()
        for finding in (problem.finding for problem in self._watcher.problems):
            place = story_place(self._card_set, finding.field)
            if place and place[0] == story.id:
                found.setdefault(place[1], []).append(finding)
                item = QListWidgetItem(severity_icon(finding.severity), say(finding.message))
                item.setData(PLACE, finding.field)
                self.findings.addItem(item)
        if not found:
            verdict = tr("The check finds nothing wrong with this story.")
            item = QListWidgetItem(verdict if self._watcher.finished else tr("Checking…"))
            item.setFlags(Qt.ItemFlag.NoItemFlags)
            self.findings.addItem(item)
        self.canvas.sources = {WHOLE, *(chapter.id for chapter in story.chapters)}
        self.canvas.show_graph(graph.nodes_of(story, found), graph.arrows_of(story))
        self.canvas.choose(self._node, reveal=False)

    def _inspect(self) -> None:
        story = self.story
        node, key = story.node(self._node), (self._card_set.id, story.id, self._node, self._undone)
        self._side.setCurrentWidget(self.inspector)
        self.inspector.show_subject(Subject(self._card_set, story, node or story, key, self._store))
        self._delete.setEnabled(node is not None)
        for each in self._of_a_chapter:
            each.setEnabled(isinstance(node, Chapter))

    def _choose(self, id: str) -> None:
        self.commit()
        self._node = id
        self.canvas.choose(id, reveal=False)
        self._inspect()

    def _store(self, record: Story | Chapter | Ending, merge: Hashable) -> None:
        story = record if isinstance(record, Story) else graph.with_node(self.story, record)
        self._store_set(with_edited_story(self._card_set, story), merge)

    def _store_set(self, card_set: CardSet, merge: Hashable = None, done: str = "") -> None:
        self._opened.edit(done or tr("Edit the story"), card_set, merge=merge)
        if (stored := self._opened.find(card_set.id)) and stored is not self._card_set:
            self.show_set(stored)

    def _edit(self, done: str, change: Callable[[Story], Story], merge: Hashable = None) -> None:
        self.commit()
        with reported(self):
            self._store_set(self._card_set.with_story(change(self.story)), merge, done)

    def _edit_title(self) -> None:
        [section] = self.inspector.open("text")
        assert isinstance(section, FormSection)
        section.form.focus_field("title" if self._node else "name", replace=True)

    def _add(self, kind: type[Chapter | Ending], title: Message, at: At | None = None) -> None:
        if self._card_set.stories:
            node, start = kind(graph.worded(title, self._card_set.languages)), self._node
            self._edit(say(title), lambda story: graph.with_following(story, start, node, at))
            self._show_new(node.id)

    def _duplicate(self) -> None:
        self.commit()
        if chapter := self.story.chapter(self._node):
            copy = replace(chapter, id=new_id(), at=None)
            self._edit(tr("Duplicate"), lambda story: story.with_chapter(copy))
            self._show_new(copy.id)

    def _show_new(self, id: str) -> None:
        self.open(story_field(self._story_id, id))
        self._edit_title()

    def _move(self, id: str, at: At) -> None:
        def moved(story: Story) -> Story:
            return graph.placed(story, graph.places(story) | {id: at}) if id else story

        self._edit(tr("Move a chapter"), moved, ("move", id))
        self._draw()

    def _tidy(self) -> None:
        self._edit(tr("Tidy the graph"), lambda story: graph.placed(story, {}))

    def _link(self, start: str, end: str) -> None:
        if end != WHOLE:
            self._edit(tr("Add a way"), lambda story: graph.linked(story, start, end))
            if chapter := self.story.chapter(start):
                self._ways().open(len(chapter.links) - 1)

    def _ways(self) -> ListSection:
        ways = self.inspector.open("links")[0]
        assert isinstance(ways, ListSection)
        return ways

    def _add_way(self) -> None:
        self._ways().add()

    def _open_arrow(self, index: int) -> None:
        arrows = self.canvas.arrows
        self._choose(start := arrows[index].start)
        if chapter := self.story.chapter(start):
            drawn = [i for i, link in enumerate(chapter.links) if self.story.node(link.to)]
            ways = self._ways()
            ways.open(drawn[sum(arrow.start == start for arrow in arrows[:index])])
            ways.list.setFocus()

    def _open_passage(self, key: str) -> None:
        self._choose(WHOLE)
        [passages] = self.inspector.open("passages")
        assert isinstance(passages, ListSection)
        passages.open([each.key for each in self.story.passages].index(key))
        passages.item.form.focus_field("text")

    def _remove(self) -> None:
        self._edit(tr("Delete"), lambda story: story.without(self._node))

    def _new_story(self) -> None:
        self.commit()
        named = partial(graph.worded, languages=self._card_set.languages)
        story = in_a_line(Story(named(msg("New story")), (Chapter(named(msg("New chapter"))),)))
        with reported(self):
            self._store_set(self._card_set.with_story(story), done=tr("New story"))
            self._story_id = story.id
            self._show_new(WHOLE)

    def _remove_story(self) -> None:
        self.commit()
        question = tr(
            "Delete the story “{name}”? Its campaigns keep their sessions, and cannot go on.",
            name=self.story.name,
        )
        if confirm(self, question, tr("Delete"), danger=True):
            with reported(self):
                self._store_set(self._card_set.without_story(self._story_id), done=tr("Delete"))
