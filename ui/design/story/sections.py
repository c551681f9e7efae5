"""The two things that a story's tabs are made of: a form, and a list with a form under it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QWidget

from cards.card_set import CardSet
from cards.messages import InputError, Wording, say, tr
from cards.model import Field, Plain
from cards.story import Story
from ui.design.abilities.held_form import HeldForm
from ui.design.abilities.sentence import moved
from ui.design.story.values import changed, editor_of, values_of
from ui.forms import Form
from ui.shell import action, column, label, reported, row, spoken, tool_button

MOST_LINES = 6


class Subject(NamedTuple):
    """What a section edits: the story, one of its boxes, or an item of a list."""

    card_set: CardSet
    story: Story
    record: Any
    # It changes when another record takes this one's place.
    key: Hashable
    # Takes the edited record, and a key that joins edits into one undo step. Raises `InputError`.
    store: Callable[[Any, Hashable], None]


Fields = Callable[[CardSet, Story], Sequence[Field]]


class Section(QWidget):
    def show_subject(self, subject: Subject) -> None:
        raise NotImplementedError

    def commit(self) -> None:
        """Stores what is being typed."""


class FormSection(Section):
    def __init__(self, fields: Fields, *, explain: bool = True) -> None:
        super().__init__()
        self._fields = fields
        self._subject: Subject | None = None
        self._held = HeldForm(editor_of, explain=explain)
        self._held.committed.connect(self._store)
        self.setLayout(column(self._held))

    @property
    def form(self) -> Form:
        return self._held.form

    def show_subject(self, subject: Subject) -> None:
        fresh, self._subject = not self._subject or self._subject.key != subject.key, subject
        fields = self._fields(subject.card_set, subject.story)
        self._held.show_values(subject.card_set, fields, values_of(subject.record, fields), fresh)

    def commit(self) -> None:
        self.form.flush()

    def _store(self, form: Form, changes: Mapping[str, Plain]) -> None:
        assert self._subject
        card_set, story, record, key, store = self._subject
        typed = all(isinstance(value, str) for value in changes.values())
        try:
            edited = changed(record, self._fields(card_set, story), changes)
            store(edited, (key, *changes) if typed else None)
        except InputError as error:
            form.refuse(changes, error)


@dataclass(frozen=True)
class Listed:
    """A list that a record has."""

    attribute: str
    title: Wording
    about: Wording
    adding: Wording
    fields: Fields
    line: Callable[[CardSet, Story, Any], str]
    # A new item for the subject. Raises `InputError` if there can be none.
    blank: Callable[[Subject], Any]


class ListSection(Section):
    def __init__(self, listed: Listed) -> None:
        super().__init__()
        self.listed = listed
        self._subject: Subject | None = None
        self._place = 0
        self.list = spoken(QListWidget(), say(listed.title))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.item = FormSection(listed.fields, explain=False)
        add = action(self, say(listed.adding), self.add, icon_name="plus")
        self._tools = [
            action(self, tr("Move up"), partial(self._move, -1), icon_name="arrow-up"),
            action(self, tr("Move down"), partial(self._move, 1), icon_name="arrow-down"),
            action(self, tr("Remove"), self._remove, icon_name="trash", shortcut="Del"),
        ]
        self._tools[-1].setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.list.addAction(self._tools[-1])
        tools = (tool_button(each, with_text=False) for each in self._tools)
        top = row(label(say(listed.title), "heading"), None, tool_button(add), *tools, spacing=2)
        about = label(say(listed.about), "muted", wrap=True)
        self.setLayout(column(top, about, self.list, self.item, spacing=6))
        self.list.currentRowChanged.connect(self.open)

    @property
    def _items(self) -> list[Any]:
        assert self._subject
        return list(getattr(self._subject.record, self.listed.attribute))

    def show_subject(self, subject: Subject) -> None:
        if not self._subject or self._subject.key != subject.key:
            self._place = 0
        self._subject = subject
        items = self._items
        self._place = place = max(0, min(self._place, len(items) - 1))
        lines = [self.listed.line(subject.card_set, subject.story, item) for item in items]
        with QSignalBlocker(self.list):
            while self.list.count() > len(lines):
                self.list.takeItem(len(lines))
            self.list.addItems(lines[self.list.count() :])
            for index, line in enumerate(lines):
                self.list.item(index).setText(" ".join(line.split()))
            self.list.setCurrentRow(place)
        self.list.setFixedHeight(min(len(items), MOST_LINES) * self.list.sizeHintForRow(0) + 6)
        for each in (self.list, self.item):
            each.setVisible(bool(items))
        for tool, able in zip(self._tools, (place, place + 1 < len(items), items), strict=True):
            tool.setEnabled(bool(able))
        if items:
            key = subject.key, self.listed.attribute, place, len(items)
            self.item.show_subject(subject._replace(record=items[place], key=key, store=self._put))

    def commit(self) -> None:
        self.item.commit()

    def open(self, place: int) -> None:
        self.commit()
        self._place = place
        if self._subject:
            self.show_subject(self._subject)

    def _put(self, item: object, merge: Hashable) -> None:
        items = self._items
        items[self._place] = item
        self._store(items, merge)

    def _store(self, items: Sequence[object], merge: Hashable = None) -> None:
        assert self._subject
        changes = {self.listed.attribute: tuple(items)}
        self._subject.store(replace(self._subject.record, **changes), merge)

    def add(self) -> None:
        self.commit()
        assert self._subject
        with reported(self):
            self._store([*self._items, self.listed.blank(self._subject)])
            self.open(len(self._items) - 1)
            self.item.form.focus_field(next(iter(self.item.form.values())), replace=True)

    def _move(self, way: int) -> None:
        self.commit()
        place = self._place + way
        with reported(self):
            self._store(moved(self._items, self._place, way) or self._items)
            self.open(place)

    def _remove(self) -> None:
        self.commit()
        with reported(self):
            self._store([item for place, item in enumerate(self._items) if place != self._place])
