"""A free-form set's own kinds, each with its template, its icon and its back."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QFormLayout, QListWidget, QListWidgetItem, QPushButton, QWidget

from cards.card_set import CardSet
from cards.exchange import picture_from_file
from cards.layout import Typesetter, template_label, template_names
from cards.layout.library import kind_template, with_kind_template
from cards.messages import InputError, msg, nmsg, say, tr
from cards.model import Art, MemoryAssets, Picture
from cards.model.own_kinds import kind_name
from cards.sets import kinds
from ui.design.listing import reading_language
from ui.design.sets.stepped_dialog import SteppedDialog
from ui.drawing import CardView
from ui.forms import card_icon
from ui.forms.icon_picker import IconButton
from ui.shell import (
    OpenProject,
    Pick,
    ask_open,
    ask_text,
    button,
    column,
    file_types,
    label,
    no_mnemonic,
    row,
)


def _button(text: str, does: Callable[[], None]) -> QPushButton:
    made = button(text, does)
    made.setAutoDefault(False)
    return made


class KindsDialog(SteppedDialog):
    def __init__(self, parent: QWidget, opened: OpenProject, card_set: CardSet) -> None:
        super().__init__(parent, tr("Kinds of card"), opened, card_set)
        self._assets = MemoryAssets(opened)
        self.kind = card_set.spec.kinds[0].name
        self.source, self.kinds = Pick(tr("Kinds come from"), letters=22), QListWidget()
        self.kinds.setAccessibleName(tr("Kinds of card"))
        self.kinds.setIconSize(QSize(22, 22))
        self.add = _button(tr("Add a kind…"), self._add)
        self.rename = _button(tr("Rename…"), self._rename)
        self.template, self.icon = Pick(tr("Template")), IconButton()
        self.back = _button("", self._choose_back)
        self.no_back = _button(tr("No picture"), lambda: self._give_back(""))
        self.sides = CardView(), CardView()
        form = QFormLayout()
        form.addRow(tr("Template"), self.template)
        form.addRow(tr("Icon"), self.icon)
        form.addRow(tr("Back art"), row((self.back, 1), self.no_back))
        hint = tr("Each value of that field is a kind, with its own template, back and deck.")
        self.body.addLayout(row(label(tr("Kinds come from")), self.source, None))
        self.body.addWidget(label(hint, "muted", wrap=True))
        listed = column((self.kinds, 1), row(self.add, self.rename, None))
        self.body.addLayout(
            row((listed, 2), (column(form, (row(*self.sides), 1)), 3), spacing=20), 1
        )
        self.source.activated.connect(self._choose_source)
        self.kinds.currentRowChanged.connect(self._choose_kind)
        self.template.activated.connect(self._give_template)
        self.icon.finished.connect(self._give_icon)
        self.resize(800, 560)
        self._show()

    def apply(self) -> None:
        card_set = self._changed()
        backs = {Picture.parse(back).digest for back in card_set.kind_backs.values()}
        assets = self._assets.only(digest for digest in self._assets.added if digest in backs)
        self._opened.edit(tr("Change the kinds"), card_set, assets=assets)

    def _show(self) -> None:
        card_set = self._card_set
        own = card_set.own_fields.items()
        fields = [(name, name) for name, field in own if not isinstance(field.type, Art)]
        if (usual := msg("Type").text(card_set.language)) not in card_set.columns:
            fields.append((usual, tr("A new field, “{name}”", name=usual)))
        self.source.offer([("", tr("Nowhere: all cards are alike")), *fields])
        self.source.choose(card_set.kind_column)
        names = [kind.name for kind in card_set.spec.kinds]
        self.kind = self.kind if self.kind in names else names[0]
        with QSignalBlocker(self.kinds):
            self.kinds.clear()
            for kind in card_set.spec.kinds:
                count = nmsg("{n} card", "{n} cards", len(card_set.of_kind(kind.name)))
                QListWidgetItem(card_icon(kind.icon), f"{say(kind.plural)} · {count}", self.kinds)
            self.kinds.setCurrentRow(names.index(self.kind))
        for each in (self.add, self.rename, self.icon):
            each.setEnabled(bool(card_set.kind_column))
        self._show_kind()

    def _show_kind(self) -> None:
        card_set, kind = self._card_set, self.kind
        names = template_names(card_set)
        self.template.offer((name, say(template_label(card_set, name))) for name in names)
        self.template.choose(kind_template(card_set, kind))
        self.icon.set_context(card_set, None)
        self.icon.set_value(card_set.kind_icons.get(kind, ""))
        back = Picture.parse(card_set.kind_backs.get(kind, ""))
        self.back.setText(no_mnemonic(back.name[-30:] or tr("Choose a picture…")))
        self.no_back.setEnabled(bool(back.name))
        card = next(iter(card_set.of_kind(kind)), None) or card_set.new_card(kind, {})
        printed = Typesetter(card_set, self._assets, reading_language(card_set)).card(card)
        for view, side in zip(self.sides, (printed.front, printed.back), strict=True):
            view.show_drawing(side)

    def _choose_source(self) -> None:
        name = self.source.currentData()
        self._take(lambda card_set: kinds.with_kind_column(card_set, name))

    def _choose_kind(self, place: int) -> None:
        self.kind = self._card_set.spec.kinds[place].name
        self._show_kind()

    def _add(self) -> None:
        if typed := ask_text(self, tr("Add a kind"), tr("Name"), ""):
            self.kind = kind_name(typed)
            self._take(lambda card_set: kinds.with_kind_added(card_set, typed))

    def _rename(self) -> None:
        old = self.kind
        spelled = self._card_set.kind(old).label.text(self._card_set.language)
        if typed := ask_text(self, tr("Rename the kind"), tr("Name"), spelled):
            self.kind = kind_name(typed)
            self._take(lambda card_set: kinds.with_kind_renamed(card_set, old, typed))

    def _give_template(self) -> None:
        kind, name = self.kind, self.template.currentData()
        self._take(lambda card_set: with_kind_template(card_set, kind, name))

    def _give_icon(self) -> None:
        kind, icon = self.kind, str(self.icon.value())
        self._take(lambda card_set: kinds.with_kind_icon(card_set, kind, icon))

    def _choose_back(self) -> None:
        if path := ask_open(self, tr("Choose a picture"), file_types.pictures()):
            try:
                self._give_back(str(picture_from_file(path, self._assets)))
            except InputError as error:
                self.refuse(error)

    def _give_back(self, picture: str) -> None:
        kind = self.kind
        self._take(lambda card_set: kinds.with_kind_back(card_set, kind, picture))
