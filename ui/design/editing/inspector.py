"""The selected cards' form, under their preview."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSplitter, QStackedWidget

from cards.card_set import CardSet
from cards.layout import template_label, template_names
from cards.messages import InputError, msg, nmsg, say, tr
from cards.model import Abilities, Art, Card, Choice, Field, Plain
from cards.model.grid import Symbol
from cards.sets import Cell, edited_alike, with_cells
from ui.design.abilities.sourced_editor import SourcedEditor
from ui.design.art.actions import ArtActions
from ui.design.art.editor import ArtEditor
from ui.design.editing.notes import NoteList
from ui.design.editing.preview import Preview
from ui.design.listing import LOOKS, fields_of
from ui.forms import Editor, Form, ListEditor, editor_for
from ui.games import game_ui
from ui.shell import EmptyState, OpenProject, column, label, scrolling

FORMS_KEPT = 24


class _TemplateEditor(ListEditor):
    narrow = False

    def set_context(self, card_set: CardSet, card: Card | None) -> None:
        names = ((name, say(template_label(card_set, name))) for name in template_names(card_set))
        self.offer([("", tr("The kind's own")), *names])


class Inspector(QStackedWidget):
    # A key was pressed, so background work should stand aside.
    typing = Signal()

    def __init__(self, opened: OpenProject, desk: ArtActions, try_card: QAction) -> None:
        super().__init__()
        self._opened, self._desk = opened, desk
        self._card_set = CardSet("")
        self._cards: Sequence[Card] = ()
        self._forms: dict[Hashable, Form] = {}
        self._drafted: Mapping[str, Plain] = {}
        self.form: Form | None = None
        self.translations = True
        self.preview, self.notes = Preview(opened, try_card), NoteList(opened)
        self._several = label(role="warning", wrap=True)
        self._column = column(self.notes, self._several, spacing=8)
        self._column.setContentsMargins(0, 4, 4, 4)
        self._scroll = scrolling(self._column)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        halves.addWidget(self.preview)
        halves.addWidget(self._scroll)
        halves.setSizes([2800, 3500])
        self.addWidget(halves)
        self.addWidget(EmptyState("mouse-pointer-click", "", tr("Select a card to edit it.")))
        self.setMinimumWidth(350)
        self.preview.dropped.connect(self._take_picture)

    def card_ids(self) -> list[str]:
        return [card.id for card in self._cards]

    def show_cards(self, card_set: CardSet, cards: Sequence[Card]) -> None:
        """What is being typed must have been committed, if they are other cards."""
        same = card_set.id == self._card_set.id and [c.id for c in cards] == self.card_ids()
        if same and card_set is self._card_set:
            return
        self._card_set, self._cards = card_set, cards
        self.setCurrentIndex(0 if cards else 1)
        self.notes.show_card(card_set.id, cards[0].id if len(cards) == 1 else "")
        if not cards:
            return
        before, form = self.form, self._form_for(cards)
        if form is not before:
            had_keyboard = before.focused_field() if before and same else None
            self.form = form
            form.show()
            if had_keyboard:
                form.focus_field(had_keyboard)
            if before is not None:
                before.hide()
            if not same:
                self._scroll.verticalScrollBar().setValue(0)
        form.set_context(card_set, cards[0])
        form.set_values(cards[0].fields, fresh=not same or form is not before)
        form.mixed = len(cards) > 1
        self._several.setVisible(len(cards) > 1)
        several = tr("{n} cards are selected. What you change here changes them all.", n=len(cards))
        self._several.setText(several)
        self._show_draft(form.pending)

    def show_translations(self, shown: bool) -> None:
        card_set, self._card_set, self.translations = self._card_set, CardSet(""), shown
        self.show_cards(card_set, self._cards)

    def commit(self) -> None:
        if self.form is not None:
            self.form.flush()

    def focus_field(self, key: str, *, replace: bool = False) -> None:
        if (
            self.form is not None
            and (editor := self.form.focus_field(key, replace=replace)) is not None
        ):
            self._column.activate()
            self._scroll.ensureWidgetVisible(editor, 0, 40)

    def _form_for(self, cards: Sequence[Card]) -> Form:
        """Forms are slow to make, so each is kept until its fields change."""
        card_set, kinds = self._card_set, {card.kind for card in cards}
        kind, several = kinds.pop() if len(kinds) == 1 else None, len(cards) > 1
        # A field's type holds what the set adds to it, such as abilities and squares.
        declared = tuple(fields_of(card_set, kind))
        languages = card_set.languages if self.translations else card_set.languages[:1]
        key = card_set.game, languages, declared, several
        if key not in self._forms:
            if len(self._forms) >= FORMS_KEPT:
                self._forms.pop(
                    next(k for k, f in self._forms.items() if f is not self.form)
                ).deleteLater()
            fields = [
                replace(field, group=msg("Look")) if field.name in LOOKS else field
                for field in declared
                if not (several and field.name == "name")
            ]
            form = Form(fields, languages, explain=False, across=4, special=self._editor)
            form.previewed.connect(self._follow_typing)
            form.committed.connect(self._store)
            self._column.addWidget(form, 1)
            self._forms[key] = form
        return self._forms[key]

    def _editor(self, field: Field) -> Editor | None:
        if isinstance(field.type, Art):
            return ArtEditor(field.name, self._desk, self._opened, self.card_ids)
        if isinstance(field.type, Abilities):
            return SourcedEditor(self._opened, field.type, partial(self._give, field.name))
        if field.name == "template":
            return _TemplateEditor()
        if isinstance(field.type, Choice | Symbol):
            # A symbol fits in a number's place, and a choice's words do not.
            editor = editor_for(field)
            editor.narrow = isinstance(field.type, Symbol)
            return editor
        own = game_ui(self._card_set.game).editors.get(type(field.type))
        return own(field, self._card_set) if own else None

    def _give(self, field: str, card_set: CardSet, added: Callable[[str], str]) -> CardSet:
        cards = (card_set.by_id[id] for id in self.card_ids())
        return with_cells(card_set, {Cell(c.id, field): added(c.text(field)) for c in cards})

    def _follow_typing(self, changes: Mapping[str, Plain]) -> None:
        self.typing.emit()
        for key, value in changes.items():
            if value != self._drafted.get(key):
                self.preview.follow(key)
        self._show_draft(changes)

    def _show_draft(self, changes: Mapping[str, Plain]) -> None:
        self._drafted = changes
        if self._cards:
            card = self._cards[0]
            self.preview.show_card(self._card_set, replace(card, fields={**card.fields, **changes}))

    def _store(self, changes: Mapping[str, Plain]) -> None:
        card_set = self._opened.find(self._card_set.id)
        cards = [card for card in self._cards if card_set and card.id in card_set.by_id]
        if card_set is None or not cards:
            return
        values = edited_alike(card_set, [card_set.by_id[card.id] for card in cards], changes)
        # Pauses in typing one text make one undo step.
        texts = {field.name for field in card_set.fields(cards[0].kind) if field.translatable}
        typed = all(key.partition("@")[0] in texts for key in changes)
        try:
            self._opened.edit(
                edit_label(cards),
                with_cells(card_set, values),
                merge=tuple(values) if typed else None,
            )
        except InputError as error:
            assert self.form is not None
            self.form.refuse(changes, error)
            # The form may be about to turn to another card.
            self._opened.notify(error.text())

    def _take_picture(self, field: str, data: QMimeData) -> None:
        self._desk.take([Cell(id, field) for id in self.card_ids()], data)


def edit_label(cards: Sequence[Card]) -> str:
    if len(cards) == 1:
        return tr("Edit {name}", name=cards[0].title)
    return nmsg("Edit {n} card", "Edit {n} cards", len(cards)).text()
