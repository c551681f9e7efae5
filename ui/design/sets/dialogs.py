"""Making a set, and changing what it is called and what its cards hold."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from cards.card_set import CardSet
from cards.games import GAMES
from cards.games.spec import GameSpec
from cards.messages import InputError, current_language, say, tr
from cards.model import Text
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
from cards.starter import starters_of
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


class SetDialog(Dialog):
    """All of its changes are one undo step."""

    def __init__(self, parent: QWidget, opened: OpenProject, card_set: CardSet) -> None:
        super().__init__(parent, tr("Name, languages and fields"), tr("OK"))
        self._opened, self._card_set = opened, card_set
        # Kept as steps, since a linked spreadsheet may change the set while this is open.
        self._steps: list[Callable[[CardSet], CardSet]] = []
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
        fields.addLayout(row(label(tr("Printed as")), (self.printed_as, 1)))
        self.body.addLayout(form)
        self.body.addLayout(row((languages, 1), (fields, 1), spacing=20), 1)
        hint = tr("Removing a language or a field removes its text from every card.")
        self.body.addWidget(label(hint, "muted", wrap=True))
        self.resize(700, 440)
        self._show()
        self.name.setFocus()

    def apply(self) -> None:
        card_set = self._opened.find(self._card_set.id) or self._card_set
        for step in self._steps:
            card_set = step(card_set)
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
        self.fields.clear()
        self.fields.addItems(card_set.columns)
        self._show_part()

    def _show_part(self) -> None:
        item = self.fields.currentItem()
        self.printed_as.setEnabled(item is not None)
        self.printed_as.choose(self._card_set.column_parts.get(item.text()) if item else None)

    def _give_part(self) -> None:
        place, part = self.fields.currentRow(), self.printed_as.currentData()
        name = self._card_set.columns[place]
        self._take(lambda card_set: with_column_part(card_set, name, part))
        self.fields.setCurrentRow(place)
        self.printed_as.setFocus()

    def _take(self, step: Callable[[CardSet], CardSet]) -> bool:
        try:
            self._card_set = step(self._card_set)
        except InputError as error:
            self.refuse(error)
            return False
        self._steps.append(step)
        self.error.hide()
        self._show()
        return True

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
