"""A designer's own keywords."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStackedWidget, QWidget

from cards.abilities import Definition
from cards.card_set import CardSet
from cards.layout import Typesetter
from cards.messages import InputError, Listing, LocalText, msg, nmsg, say, tr
from cards.model import Abilities, Card, Field, Icon, Plain, Text, local_values
from cards.sets import cards_using, unused_name, with_label, without_definition
from ui.design.listing import reading_language
from ui.drawing import CardView
from ui.forms import Form, icon_in_set
from ui.shell import EmptyState, OpenProject, button, column, confirm, label, panel, row

FIELDS = (
    Field("label", msg("Name"), Text(), required=True),
    Field("icon", msg("Icon"), Icon()),
    Field("sentence", msg("Printed sentence"), Text(multiline=True)),
)
USERS_NAMED = 12


class KeywordsPage(QStackedWidget):
    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self._card_set = CardSet("")
        # The keyword in the form. Its name changes with its label, but its place does not.
        self._place = 0
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Keywords"))
        self.list.setIconSize(QSize(24, 24))
        self.form, self.view, self._users = Form(()), CardView(), label(role="muted", wrap=True)
        self._sheet = column(self.form, self._users, None, margin=16)
        about = tr(
            "A keyword of your own prints like any ability. Play shows it as a reminder for the "
            "table to resolve, and simulations ignore it."
        )
        add = button(tr("Add"), self._add, icon_name="plus")
        delete = button(tr("Delete"), self._delete, icon_name="trash")
        left = column((self.list, 1), row(add, delete))
        middle = column(label(about, "muted", wrap=True), (panel(self._sheet), 1))
        editing = QWidget()
        shown = panel(column(self.view, margin=16), "sunken")
        editing.setLayout(row((left, 2), (middle, 4), (shown, 3), spacing=14, margin=12))
        first = button(tr("New keyword"), self._add, icon_name="plus", role="primary")
        self.addWidget(EmptyState("tags", tr("No keywords yet"), about, first))
        self.addWidget(editing)
        self.list.currentRowChanged.connect(self._turn_to)

    def show_set(self, card_set: CardSet) -> None:
        before, self._card_set = self._card_set, card_set
        if card_set.languages != before.languages or not before.name:
            old, self.form = self.form, Form(FIELDS, card_set.languages)
            self._sheet.replaceWidget(old, self.form)
            old.hide()
            old.deleteLater()
            self.form.previewed.connect(self._show_card)
            self.form.committed.connect(self._store)
        self._place = min(self._place, max(len(card_set.definitions) - 1, 0))
        with QSignalBlocker(self.list):
            self.list.clear()
            for keyword in card_set.definitions:
                picture = icon_in_set(self, card_set, keyword.icon)
                self.list.addItem(QListWidgetItem(picture, say(keyword.label)))
            self.list.setCurrentRow(self._place)
        self.setCurrentIndex(int(bool(card_set.definitions)))
        self._show_keyword(fresh=card_set.id != before.id)

    def commit(self) -> None:
        self.form.flush()

    @property
    def _keyword(self) -> Definition:
        return self._card_set.definitions[self._place]

    def _turn_to(self, place: int) -> None:
        if place >= 0:
            self.commit()
            self._place = place
            self.list.setCurrentRow(place)
            self._show_keyword(fresh=True)

    def _show_keyword(self, *, fresh: bool) -> None:
        # A hidden form could still be handed the keyboard.
        self.form.setEnabled(bool(self._card_set.definitions))
        if not self._card_set.definitions:
            self.form.set_values({}, fresh=True)
            return
        keyword = self._keyword
        values = {"icon": keyword.icon}
        for name, text in (("label", keyword.label), ("sentence", keyword.sentence)):
            values |= local_values(name, text)
        self.form.set_context(self._card_set, None)
        self.form.set_values(values, fresh=fresh)
        users = [card.title for card in cards_using(self._card_set, keyword.name)]
        names = Listing(users[:USERS_NAMED] + [LocalText("…")] * (len(users) > USERS_NAMED))
        unused = tr("No card has it yet. Add it from a card's list of abilities.")
        self._users.setText(tr("On these cards: {names}", names=names) if users else unused)
        self._show_card()

    def _drafted(self) -> CardSet:
        typed = Card("", "", {key: value for key, value in self.form.values().items() if value})
        label, sentence = typed.local("label"), typed.local("sentence")
        return with_label(
            self._card_set, self._keyword.id, Definition("", label, typed.text("icon"), sentence)
        )

    def _show_card(self) -> None:
        try:
            drafted = self._drafted()
        except InputError:
            return
        card = _example(drafted, drafted.definitions[self._place])
        typesetter = Typesetter(drafted, self._opened, reading_language(drafted))
        self.view.show_drawing(typesetter.card(card).front)

    def _store(self, changes: Mapping[str, Plain]) -> None:
        if self._opened.find(self._card_set.id) is not self._card_set:
            return
        try:
            merge = self._card_set.id, self._place, *changes
            self._opened.edit(tr("Edit a keyword"), self._drafted(), merge=merge)
        except InputError as error:
            self.form.refuse(changes, error)

    def _add(self) -> None:
        self.commit()
        card_set = self._card_set
        taken = {keyword.label.main for keyword in card_set.definitions}
        name = unused_name(msg("New keyword").text(card_set.language), taken)
        added = with_label(card_set, None, Definition("", LocalText(name), "rune-stone"))
        self._opened.edit(tr("New keyword"), added)
        self._turn_to(len(card_set.definitions))
        self.form.focus_field("label", replace=True)

    def _delete(self) -> None:
        self.commit()
        keyword = self._keyword
        question = nmsg(
            "{n} card has this keyword. Take it off the card, and delete it?",
            "{n} cards have this keyword. Take it off them, and delete it?",
            count := len(cards_using(self._card_set, keyword.name)),
        )
        if not count or confirm(self, question.text(), tr("Delete"), danger=True):
            self._opened.edit(
                tr("Delete a keyword"), without_definition(self._card_set, keyword.name)
            )


def _example(card_set: CardSet, keyword: Definition) -> Card:
    """A card that has the keyword, or else a monster that is given it."""
    if users := cards_using(card_set, keyword.name):
        return users[0]
    field = next(f for f in card_set.kind("monster").fields if isinstance(f.type, Abilities))
    monsters = card_set.of_kind("monster") or [card_set.new_card("monster", {})]
    return Card(monsters[0].id, "monster", {**monsters[0].fields, field.name: keyword.name})
