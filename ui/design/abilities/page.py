"""The page: a list of definitions, the chosen one's rules, and how it prints."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu, QStackedWidget, QWidget

from cards.abilities import Definition, Param
from cards.card_set import CardSet
from cards.messages import InputError, Listing, LocalText, msg, nmsg, tr
from cards.model import Plain
from cards.sets import cards_using, with_definitions, with_label, without_definition
from cards.sets.definitions import with_library_entry, without_wording
from cards.sets.examples import trial, with_lacking_card
from ui.design.abilities import details, making
from ui.design.abilities.beside import Beside, naming
from ui.design.abilities.giving import Giving
from ui.design.abilities.held_form import HeldForm
from ui.design.abilities.library import pick_from_library
from ui.design.abilities.rules_view import RulesView
from ui.design.abilities.search_list import Row, SearchList
from ui.design.definition_links import field_of
from ui.design.problems.watcher import Watcher
from ui.forms import Form, icon_in_set
from ui.shell import (
    EmptyState,
    OpenProject,
    SetChange,
    TryCard,
    action,
    button,
    column,
    confirm,
    label,
    reported,
    row,
    scrolling,
    tool_button,
)


class AbilitiesPage(QWidget):
    def __init__(self, opened: OpenProject, watcher: Watcher) -> None:
        super().__init__()
        self._opened, self._watcher = opened, watcher
        self._card_set = CardSet("")
        # The definition that is open, and the one that the forms were last filled from.
        self._id: str | None = None
        self._filled: tuple[str, str] | None = None
        # Whether the fields for one's own wording were asked for.
        self._wording_open = False
        self.shelf: SearchList[str] = SearchList(tr("Abilities"))
        self.naming, self.wording, self.rules = HeldForm(), HeldForm(), RulesView()
        self._try = action(self, tr("Try it"), self._try_it, shortcut="F5")
        self.beside = Beside(opened, self._try)
        self._pages = QStackedWidget()
        self._pages.addWidget(self._introduction())
        self._pages.addWidget(self._editor())
        self.setLayout(row(self._left(), (self._pages, 1), spacing=14, margin=10))
        self.setFocusProxy(self.shelf.list)
        self.shelf.list.itemSelectionChanged.connect(self._turn)
        for held in (self.naming, self.wording):
            held.previewed.connect(self._show_draft)
            held.committed.connect(self._store_details)
        self.rules.about_to_edit.connect(self.commit)
        self.rules.edited.connect(self._store_rules)
        self.beside.open_wanted.connect(self.open)
        self.beside.give_wanted.connect(self._offer_cards)
        self.beside.card_wanted.connect(self._make_card)
        self.beside.wording_settled.connect(self._settle_wording)
        watcher.changed.connect(self._show_findings)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._keep_in_view)

    @property
    def definition(self) -> Definition:
        return self._card_set.lexicon.by_id[self._id or ""]

    def show_set(self, card_set: CardSet) -> None:
        before, self._card_set = self._card_set, card_set
        if card_set.id != before.id or self._id not in card_set.lexicon.by_id:
            # In place of one that was deleted or renamed comes whichever has its place now.
            ids = [each.id for each in before.definitions] if card_set.id == before.id else []
            own = card_set.definitions
            place = min(ids.index(self._id) if self._id in ids else 0, len(own) - 1)
            self._id = own[place].id if own else None
            if self._id and len(own) == len(ids) and self._filled:
                self._filled = card_set.id, self._id
        self.shelf.offer(self._rows())
        self._show()

    def commit(self) -> None:
        for held in (self.naming, self.wording):
            held.form.flush()

    def open(self, id: str) -> None:
        self.commit()
        if id in self._card_set.lexicon.by_id:
            self.shelf.search.clear()
            self._id = id
            self._show()
            unnamed = making.is_unnamed(self._card_set, self.definition)
            self.naming.form.focus_field("label", replace=unnamed)

    def reveal(self, change: SetChange) -> None:
        """Shows what an undo or a redo did, and forgets a refused value from before it."""
        changed = [d.id for d in change.after.definitions if d not in change.before.definitions]
        if changed and self._id not in changed:
            self._id = changed[0]
        self._filled = None
        self._show()

    def _left(self) -> QWidget:
        library = button(tr("Library…"), self._from_library, icon_name="library-big")
        new = button(tr("New"), icon_name="plus")
        new.setMenu(menu := QMenu(new))
        ability = action(self, tr("New ability"), partial(self._add, False), shortcut="Ctrl+N")
        menu.addActions([ability, action(self, tr("New status"), partial(self._add, True))])
        self.addAction(ability)
        made = QWidget()
        made.setFixedWidth(214)
        made.setLayout(column(row((library, 1), new, spacing=6), (self.shelf, 1), spacing=6))
        return made

    def _introduction(self) -> QWidget:
        about = tr(
            "Poison, a shield, a trap: an ability is built from lists. "
            "It prints on the card, acts in Play and counts in Balance."
        )
        library = button(
            tr("Start from the library…"),
            self._from_library,
            icon_name="library-big",
            role="primary",
        )
        new = button(tr("New ability"), partial(self._add, False), icon_name="plus")
        return EmptyState("wand-sparkles", tr("Invent an ability"), about, library, new)

    def _editor(self) -> QWidget:
        self._origin = label(role="muted", wrap=True)
        copy = action(self, tr("Duplicate"), self._copy, icon_name="copy-plus")
        self._delete = action(self, tr("Delete"), self._remove, icon_name="trash")
        self._restore = action(self, tr("Restore"), self._remove, icon_name="rotate-ccw")
        self._tools = {each: tool_button(each) for each in (copy, self._delete, self._restore)}
        self._reword = button(tr("Write your own wording"), self._own_wording, icon_name="pencil")
        self._unword = button(tr("Use the made wording"), partial(self._settle_wording, False))
        self._number_hint = label(tr("{mark} stands for the card's number.", mark="{n}"), "muted")
        body = column(
            *(self.naming, 4, label(tr("Rules"), "heading"), self.rules, 8),
            *(self.wording, row(self._reword, self._unword, None, self._number_hint), None),
        )
        body.setContentsMargins(0, 0, 4, 0)
        self._scroll = scrolling(body)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        top = row((self._origin, 1), *self._tools.values(), spacing=2)
        made = QWidget()
        made.addAction(self._try)
        made.setLayout(row((column(top, (self._scroll, 1), spacing=4), 1), self.beside, spacing=10))
        return made

    def _rows(self) -> Iterator[Row[str]]:
        lexicon = self._card_set.lexicon
        own = lexicon.own.values()
        for topic, definitions in (
            (msg("Abilities"), [each for each in own if not each.is_status]),
            (msg("Statuses"), [each for each in own if each.is_status]),
            (msg("Built in"), [d for d in lexicon.built_in.values() if d.id not in lexicon.own]),
        ):
            for each in definitions:
                picture = icon_in_set(self, self._card_set, each.icon)
                yield Row(each.id, each.label, topic, picture=picture)

    def _turn(self) -> None:
        if id := self.shelf.chosen:
            self.commit()
            self._id = id
            self._show()

    def _show(self) -> None:
        self.shelf.choose(self._id)
        if self._id is None:
            self._filled = None
            for held in (self.naming, self.wording):
                held.form.set_values({}, fresh=True)
            self._pages.setCurrentIndex(0)
            return
        card_set, definition = self._card_set, self.definition
        fresh, self._filled = self._filled != (card_set.id, self._id), (card_set.id, self._id)
        if fresh:
            self._wording_open = False
            self._scroll.verticalScrollBar().setValue(0)
        values = details.values_of(card_set, definition)
        for held, fields in (
            (self.naming, details.naming_fields),
            (self.wording, details.wording_fields),
        ):
            held.show_values(card_set, fields(card_set, definition), values, fresh)
        self.rules.show_definition(card_set, definition)
        self._show_tools()
        self._show_draft()
        self._show_findings()
        self._pages.setCurrentIndex(1)

    def _show_tools(self) -> None:
        lexicon, definition = self._card_set.lexicon, self.definition
        own, built_in = self._id in lexicon.own, self._id in lexicon.built_in
        self._tools[self._delete].setVisible(not built_in)
        self._tools[self._restore].setVisible(built_in)
        self._restore.setEnabled(own)
        if built_in:
            origin = (
                tr("Built in, and changed") if own else tr("Built in. A change is for this set.")
            )
        else:
            origin = tr("Status") if definition.is_status else tr("Ability")
        self._origin.setText(origin)
        worded = bool(definition.sentence.main)
        self._wording_open |= worded and self.wording.form.focused_field() is not None
        # A reminder has no other way to say what it does.
        shown = worded or self._wording_open or not definition.rules
        self.wording.setVisible(shown)
        self._reword.setVisible(not shown)
        self._unword.setVisible(
            shown and bool(definition.rules) and not definition.wording_is_stale
        )
        self._number_hint.setVisible(shown and lexicon.argument(definition) is not None)

    def _show_draft(self) -> None:
        pending = self.naming.form.pending | self.wording.form.pending
        with suppress(InputError):  # the form says so when it is stored
            self.beside.show_definition(*self._with(pending))

    def _show_findings(self) -> None:
        findings = (problem.finding for problem in self._watcher.problems)
        field = field_of(self._id or "")
        self.beside.show_findings([finding for finding in findings if finding.field == field])

    def _keep_in_view(self, before: QWidget | None, now: QWidget | None) -> None:
        # Not for a click, since a control must not move under the pointer.
        if now and self._scroll.isAncestorOf(now) and not QApplication.mouseButtons():
            self._scroll.ensureWidgetVisible(now, 0, 20)

    def _with(self, changes: Mapping[str, Plain]) -> tuple[CardSet, Definition]:
        card_set, old = self._card_set, self.definition
        if (new := details.changed(card_set, old, changes)) == old:
            return card_set, old
        after = with_label(card_set, old.id, new)
        renamed = (d for d in after.definitions if d.id not in card_set.lexicon.by_id)
        return after, next(renamed, None) or after.lexicon.own[old.id]

    def _store_details(self, form: Form, changes: Mapping[str, Plain]) -> None:
        if self._id is None or self._opened.find(self._card_set.id) is not self._card_set:
            return
        try:
            card_set, definition = self._with(changes)
            # Its key changes with its name, but its place does not.
            place = [each.id for each in card_set.lexicon.by_id.values()].index(definition.id)
            typed = all(isinstance(value, str) for value in changes.values())
            merge = (card_set.id, place, *changes) if typed else None
            self._opened.edit(tr("Edit {name}", name=definition.label), card_set, merge=merge)
        except InputError as error:
            form.refuse(changes, error)
        else:
            if card_set is not self._card_set:
                self.show_set(card_set)

    def _store_rules(self, card_set: CardSet) -> None:
        definition, lexicon = self.definition, card_set.lexicon
        had = self._card_set.lexicon.argument(definition)
        with reported(self):
            self._opened.edit(tr("Edit {name}", name=definition.label), card_set)
            lost = had and not lexicon.argument(lexicon.by_id[definition.id])
            if lost and cards_using(card_set, definition.name):
                done = tr("No rule uses X any more, so it was taken off the cards.")
                self._opened.notify(tr("{done} Undo takes that back.", done=done))

    def _add(self, is_status: bool) -> None:
        self.commit()
        with reported(self):
            card_set, made = making.with_new(self._card_set, is_status=is_status)
            self._add_one(tr("New status") if is_status else tr("New ability"), card_set, made.id)

    def _copy(self) -> None:
        self.commit()
        with reported(self):
            card_set, made = making.with_copy(self._card_set, self.definition)
            self._add_one(tr("Duplicate"), card_set, made.id)
            self.naming.form.focus_field("label", replace=True)

    def _from_library(self) -> None:
        self.commit()
        with reported(self):
            if id := pick_from_library(self, self._card_set):
                self._add_one(
                    tr("Add from the library"), with_library_entry(self._card_set, id), id
                )

    def _add_one(self, label: str, card_set: CardSet, id: str) -> None:
        self._opened.edit(label, card_set)
        self.open(id)

    def _remove(self) -> None:
        self.commit()
        card_set, definition = self._card_set, self.definition
        restoring = definition.id in card_set.lexicon.built_in
        questions = []
        if count := len(cards_using(card_set, definition.id)):
            words = nmsg(
                "{n} card has it, and will lose it.", "{n} cards have it, and will lose it.", count
            )
            questions.append(words.text())
        if names := naming(card_set, definition):
            questions.append(tr("These need it, and will not work: {names}", names=Listing(names)))
        question = "\n".join([tr("Delete “{name}”?", name=definition.label), *questions])
        if restoring or not questions or confirm(self, question, tr("Delete"), danger=True):
            with reported(self):
                self.shelf.list.setFocus()
                self._filled = None
                done = tr("Restore") if restoring else tr("Delete")
                self._opened.edit(done, without_definition(card_set, definition.id))

    def _own_wording(self) -> None:
        """It starts from the made wording, which is easier to change than to write."""
        self.commit()
        lexicon, definition = self._card_set.lexicon, self.definition
        made = lexicon.worded(definition, n="{n}" if lexicon.argument(definition) else None)
        main, *others = self._card_set.languages
        sentence = LocalText(made.text(main), {code: made.text(code) for code in others})
        self._wording_open = True
        self._reworded(replace(definition, sentence=sentence, worded_for=definition.rules))
        self.wording.form.focus_field("sentence")

    def _settle_wording(self, keep: bool) -> None:
        self.commit()
        definition = self.definition
        self.rules.add.setFocus()
        self._wording_open = False
        kept = replace(definition, worded_for=definition.rules)
        self._reworded(kept if keep else without_wording(definition))
        self._show_tools()

    def _reworded(self, definition: Definition) -> None:
        with reported(self):
            self._opened.edit(
                tr("Change the wording"), with_definitions(self._card_set, [definition])
            )

    def _make_card(self, param: Param, name: str) -> None:
        self.commit()
        with reported(self):
            card_set, card = with_lacking_card(self._card_set, self.definition, param, name)
            self.rules.add.setFocus()
            self._opened.edit(tr("Add a card"), card_set)
            kind = card_set.kind(card.kind).plural
            self._opened.notify(tr("“{name}” is now under Cards, in {kind}.", name=name, kind=kind))

    def _offer_cards(self) -> None:
        self.commit()
        Giving(self, self._opened, self._card_set, self.definition).drop_from(self.beside.give)

    def _try_it(self) -> None:
        self.commit()
        with reported(self):
            cards, card = trial(self._card_set, self.definition)
            self._opened.request(
                TryCard(cards.id, card.id, None if cards is self._card_set else cards)
            )
