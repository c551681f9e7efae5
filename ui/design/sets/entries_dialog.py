"""A set's keywords, or its own pages of the rulebook: a list of headings, each with its words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QListWidget, QWidget

from cards.card_set import CardSet
from cards.messages import InputError, LocalText, Message, msg, say, tr
from cards.model import Field, Icon, Plain, Text, new_id
from cards.model.card import local_text, local_values
from cards.model.entry import Entry
from cards.sets import unused_name
from cards.sets.entries import with_glossary, with_pages
from ui.forms import Form
from ui.shell import Dialog, OpenProject, button, column, label, row, scrolling


class Topic(NamedTuple):
    title: Message
    add: Message
    new: Message
    hint: Message
    fields: Sequence[Field]
    entries: Callable[[CardSet], Sequence[Entry]]
    store: Callable[[CardSet, Sequence[Entry]], CardSet]


KEYWORDS = Topic(
    msg("Keywords"),
    msg("Add a keyword"),
    msg("New keyword"),
    msg(
        "Write [Armor 2] in a card's text to print the keyword with its reminder, or "
        "[Armor 2:short] for its name alone. In the reminder, {{n}} stands for the number."
    ),
    (
        Field("name", msg("Name"), Text()),
        Field("icon", msg("Icon"), Icon()),
        Field("text", msg("Reminder"), Text(multiline=True)),
    ),
    lambda card_set: card_set.glossary,
    with_glossary,
)
PAGES = Topic(
    msg("Rulebook pages"),
    msg("Add a page"),
    msg("New page"),
    msg(
        "They print with the whole kit. Start a line with # for a subheading, - for a bullet or "
        "1. for a step. A card's name in square brackets, alone on a line, shows that card."
    ),
    (Field("name", msg("Heading"), Text()), Field("text", msg("Text"), Text(multiline=True))),
    lambda card_set: card_set.pages,
    with_pages,
)


class EntriesDialog(Dialog):
    """All of its changes are one undo step."""

    def __init__(
        self, parent: QWidget, opened: OpenProject, card_set: CardSet, topic: Topic
    ) -> None:
        super().__init__(parent, say(topic.title), tr("OK"))
        self._opened, self._card_set, self._topic = opened, card_set, topic
        self._entries, self._place = list(topic.entries(card_set)), -1
        self.list = QListWidget()
        self.list.setAccessibleName(say(topic.title))
        self.form = Form(topic.fields, card_set.languages, card_set, explain=False)
        add = button(say(topic.add), self._add, icon_name="plus")
        self._on_one = (
            button(tr("Move up"), partial(self._move, -1)),
            button(tr("Move down"), partial(self._move, 1)),
            button(tr("Remove"), self._remove),
        )
        for each in (add, *self._on_one):
            each.setAutoDefault(False)
        listed = column(add, (self.list, 1), row(*self._on_one))
        self.body.addLayout(row((listed, 1), (scrolling(column(self.form)), 2), spacing=16), 1)
        self.body.addWidget(label(say(topic.hint), "muted", wrap=True))
        self.list.currentRowChanged.connect(self._turn)
        self.form.committed.connect(self._store)
        self.resize(860, 560)
        self._show(0)

    def apply(self) -> None:
        self.form.flush()
        for fault in filter(None, map(self.form.error, self.form.values())):
            raise InputError(LocalText(fault))
        card_set = self._opened.find(self._card_set.id) or self._card_set
        self._opened.edit(say(self._topic.title), self._topic.store(card_set, self._entries))

    def _show(self, place: int) -> None:
        self._place = place = min(place, len(self._entries) - 1)
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItems([say(entry.name) for entry in self._entries])
            self.list.setCurrentRow(place)
        for each in (self.form, *self._on_one):
            each.setEnabled(place >= 0)
        self.form.set_values(_values(self._entries[place]) if place >= 0 else {}, fresh=True)

    def _turn(self, place: int) -> None:
        self.form.flush()
        self._place = place
        self.form.set_values(_values(self._entries[place]), fresh=True)

    def _store(self, changes: Mapping[str, Plain]) -> None:
        entry = self._entries[self._place]
        values = {key: value for key, value in {**_values(entry), **changes}.items() if value}
        name, text = (local_text(values, field) for field in ("name", "text"))
        icon = str(values.get("icon", ""))
        self._entries[self._place] = replace(entry, name=name, text=text, icon=icon)
        self.list.item(self._place).setText(say(name))

    def _add(self) -> None:
        self.form.flush()
        taken = {entry.name.main for entry in self._entries}
        name = unused_name(self._topic.new.text(self._card_set.language), taken)
        self._entries.append(Entry(new_id(), LocalText(name), LocalText("")))
        self._show(len(self._entries))
        self.form.focus_field("name", replace=True)

    def _move(self, way: int) -> None:
        self.form.flush()
        place = max(self._place + way, 0)
        self._entries.insert(place, self._entries.pop(self._place))
        self._show(place)

    def _remove(self) -> None:
        self.form.flush()
        del self._entries[self._place]
        self._show(self._place)


def _values(entry: Entry) -> dict[str, Plain]:
    words = {**local_values("name", entry.name), **local_values("text", entry.text)}
    return {**words, "icon": entry.icon}
