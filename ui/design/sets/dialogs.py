"""Making a set, and changing what it is called and what its cards hold."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from cards.card_set import CardSet
from cards.games import GAMES
from cards.games.spec import GameSpec
from cards.messages import current_language, say, tr
from cards.model import Text
from cards.model.own_fields import ColumnType
from cards.model.parts import Part
from cards.sets import (
    new_set,
    unused_name,
    with_column,
    with_column_part,
    with_column_renamed,
    with_language,
    without_column,
    without_language,
)
from cards.sets.columns import with_column_type
from cards.starter import starters_of
from ui.design.sets.stepped_dialog import SteppedDialog
from ui.forms import language_name
from ui.shell import Dialog, OpenProject, Pick, ask_text, button, column, label, row

USUAL_LANGUAGES = (
    "en",
    "zh",
    "zh-Hant",
    "fr",
    "de",
    "es",
    "it",
    "pt",
    "nl",
    "pl",
    "ru",
    "ja",
    "ko",
)


def _language_box() -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(tr("Language"))
    for code in USUAL_LANGUAGES:
        box.addItem(language_name(code), code)
    return box


def _line(text: str) -> str:
    return " ".join(Text().clean(text).split())


class NewSetDialog(Dialog):
    def __init__(self, parent: QWidget, opened: OpenProject) -> None:
        super().__init__(parent, tr("New set"), tr("Create"))
        self._opened = opened
        self.name = QLineEdit(unused_name(tr("My set"), {each.name for each in opened.sets}))
        self._games, self._starts = QButtonGroup(self), QButtonGroup(self)
        games = column(spacing=2)
        for place, spec in enumerate(GAMES.values()):
            self._games.addButton(choice := QRadioButton(say(spec.label)), place)
            games.addWidget(choice)
            games.addLayout(row(24, (label(say(spec.about), "muted"), 1), spacing=0))
        self._starter = QRadioButton(tr("The starter's cards"))
        self._which = Pick(tr("Starter"), letters=16)
        self._blank = QRadioButton(tr("No cards"))
        for choice in (self._starter, self._blank):
            self._starts.addButton(choice)
        self._language = _language_box()
        self._language.setCurrentIndex(self._language.findData(current_language()))
        form = QFormLayout(verticalSpacing=12, horizontalSpacing=16)
        form.addRow(tr("Name"), self.name)
        form.addRow(tr("Game"), games)
        form.addRow(tr("Start with"), row(self._starter, self._which, None, spacing=16))
        form.addRow("", self._blank)
        form.addRow(tr("Language"), self._language)
        self.body.addLayout(form)
        self._games.button(0).setChecked(True)
        self._starter.setChecked(True)
        for group in (self._games, self._starts):
            group.buttonToggled.connect(self._enable)
        self._enable()
        self.name.selectAll()
        self.name.setFocus()

    def apply(self) -> None:
        game, language = self._spec().name, self._language.currentData()
        starter = self._which.currentData() if self._starter.isChecked() else None
        made = new_set(_line(self.name.text()), game, language, starter=starter)
        self._opened.edit(tr("New set"), made)

    def _spec(self) -> GameSpec:
        return list(GAMES.values())[self._games.checkedId()]

    def _enable(self) -> None:
        starters = starters_of(self._spec().name)
        self._which.offer((each.name, say(each.title)) for each in starters)
        self._starter.setEnabled(bool(starters))
        if not starters:
            self._blank.setChecked(True)
        self._which.setEnabled(len(starters) > 1 and self._starter.isChecked())
        self._language.setEnabled(self._blank.isChecked())


class SetDialog(SteppedDialog):
    def __init__(self, parent: QWidget, opened: OpenProject, card_set: CardSet) -> None:
        super().__init__(parent, tr("Name, languages and fields"), opened, card_set)
        self.name, self.version = QLineEdit(card_set.name), QLineEdit(card_set.version)
        self.languages, self.fields = QListWidget(), QListWidget()
        self.new_language, self.new_field = _language_box(), QLineEdit()
        self.new_language.setEditable(True)
        self.new_language.setCurrentIndex(-1)
        if typed := self.new_language.lineEdit():
            typed.setPlaceholderText(tr("A language, or its code"))
        self.new_field.setPlaceholderText(tr("A new field's name"))
        self.new_field.setAccessibleName(tr("A new field's name"))
        form = QFormLayout()
        form.addRow(tr("Name"), self.name)
        form.addRow(tr("Version"), self.version)
        languages = self._part(
            tr("Languages"),
            self.languages,
            self.new_language,
            ((tr("Add the language"), self._add_language), (tr("Remove"), self._remove_language)),
        )
        fields = self._part(
            tr("Custom fields"),
            self.fields,
            self.new_field,
            (
                (tr("Add the field"), self._add_field),
                (tr("Rename…"), self._rename_field),
                (tr("Remove"), self._remove_field),
            ),
        )
        # A game's own templates place no field, and only list them.
        parts = list(Part) if card_set.spec.free_form else [Part.HIDDEN]
        names = [(None, tr("Automatic")), *((part.value, say(part.label)) for part in parts)]
        self.printed_as = Pick(tr("Printed as"), names)
        self.printed_as.activated.connect(self._give_part)
        self.fields.currentRowChanged.connect(self._show_part)
        self.holds = Pick(tr("Holds"), [(each.value, say(each.label)) for each in ColumnType])
        self.holds.activated.connect(self._give_type)
        self.choices = button(tr("Choices…"), self._give_choices)
        self.choices.setAutoDefault(False)
        about = QFormLayout()
        about.addRow(tr("Holds"), row((self.holds, 1), self.choices))
        about.addRow(tr("Printed as"), self.printed_as)
        fields.addLayout(about)
        self.body.addLayout(form)
        self.body.addLayout(row((languages, 1), (fields, 1), spacing=20), 1)
        hint = tr("Removing a language or a field removes its text from every card.")
        self.body.addWidget(label(hint, "muted", wrap=True))
        self.resize(700, 480)
        self._show()
        self.name.setFocus()

    def apply(self) -> None:
        card_set = self._changed()
        # A name that was typed but not yet added is surely meant.
        if self.new_field.text().strip():
            card_set = with_column(card_set, self.new_field.text())
        if self.new_language.currentText().strip():
            card_set = with_language(card_set, self._typed_language())
        name, version = _line(self.name.text()), _line(self.version.text())
        self._opened.edit(tr("Change the set"), replace(card_set, name=name, version=version))

    def _part(
        self,
        title: str,
        items: QListWidget,
        entry: QWidget,
        offers: Sequence[tuple[str, Callable[[], None]]],
    ) -> QVBoxLayout:
        items.setAccessibleName(title)
        add, *others = (button(text, does) for text, does in offers)
        for each in (add, *others):
            each.setAutoDefault(False)
        return column(label(title, "section"), row((entry, 1), add), (items, 1), row(*others, None))

    def _show(self) -> None:
        card_set = self._card_set
        self.languages.clear()
        self.languages.addItem(tr("{language} (main)", language=language_name(card_set.language)))
        self.languages.addItems([language_name(code) for code in card_set.languages[1:]])
        place = min(self.fields.currentRow(), len(card_set.columns) - 1)
        self.fields.clear()
        self.fields.addItems(card_set.columns)
        self.fields.setCurrentRow(place)
        self._show_part()

    def _show_part(self) -> None:
        item = self.fields.currentItem()
        self.printed_as.setEnabled(item is not None)
        self.printed_as.choose(self._card_set.column_parts.get(item.text()) if item else None)
        name = item.text() if item else ""
        is_kinds = bool(name) and name == self._card_set.kind_column
        holds = ColumnType.CHOICE.value if is_kinds else self._card_set.column_types.get(name)
        self.holds.setEnabled(bool(name) and not is_kinds)
        self.holds.choose(holds or ColumnType.TEXT.value)
        self.choices.setEnabled(holds == ColumnType.CHOICE and not is_kinds)

    def _give_type(self) -> None:
        name = self._card_set.columns[self.fields.currentRow()]
        type = ColumnType(self.holds.currentData())
        if type != self._card_set.column_types.get(name):
            self._take(lambda card_set: with_column_type(card_set, name, type))
        self.holds.setFocus()

    def _give_choices(self) -> None:
        name = self._card_set.columns[self.fields.currentRow()]
        lines = QPlainTextEdit("\n".join(self._card_set.column_choices.get(name, ())))
        lines.setAccessibleName(tr("Choices"))
        lines.setTabChangesFocus(True)
        body = column(label(tr("One choice on each line."), "muted"), lines)
        if Dialog(self, tr("Choices"), tr("OK"), body).run():
            typed = lines.toPlainText().split("\n")
            self._take(lambda card_set: with_column_type(card_set, name, ColumnType.CHOICE, typed))

    def _give_part(self) -> None:
        place, part = self.fields.currentRow(), self.printed_as.currentData()
        name = self._card_set.columns[place]
        self._take(lambda card_set: with_column_part(card_set, name, part))
        self.printed_as.setFocus()

    def _typed_language(self) -> str:
        box = self.new_language
        return str(box.itemData(box.findText(box.currentText())) or box.currentText())

    def _add_language(self) -> None:
        code = self._typed_language()
        if self._take(lambda card_set: with_language(card_set, code)):
            self.new_language.setEditText("")

    def _remove_language(self) -> None:
        if (place := self.languages.currentRow()) >= 0:
            code = self._card_set.languages[place]
            self._take(lambda card_set: without_language(card_set, code))

    def _add_field(self) -> None:
        name = self.new_field.text()
        if self._take(lambda card_set: with_column(card_set, name)):
            self.new_field.clear()

    def _rename_field(self) -> None:
        if (place := self.fields.currentRow()) >= 0:
            old = self._card_set.columns[place]
            if new := ask_text(self, tr("Rename the field"), tr("Name"), old):
                self._take(lambda card_set: with_column_renamed(card_set, old, new))

    def _remove_field(self) -> None:
        if (place := self.fields.currentRow()) >= 0:
            name = self._card_set.columns[place]
            self._take(lambda card_set: without_column(card_set, name))
