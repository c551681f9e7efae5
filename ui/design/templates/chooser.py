"""Which template is being designed, which cards use it, and making and removing templates."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QCheckBox,
    QLineEdit,
    QListView,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QWidget,
)

from cards.card_set import CardSet
from cards.files import safe_name
from cards.layout import Typesetter, library, template_label, template_names
from cards.layout.games import game_layout
from cards.layout.library import default_template, is_shared
from cards.layout.templates.template import Template
from cards.messages import InputError, Listing, msg, nmsg, say, tr
from cards.model import Card, Kind, Text
from cards.sets import template_files, unused_name
from ui.design.templates.draft import Draft
from ui.drawing import to_pixmap
from ui.forms import ListEditor
from ui.shell import (
    Dialog,
    action,
    ask_open,
    ask_save,
    ask_text,
    button,
    column,
    label,
    plain_tip,
    reported,
    row,
    spoken,
    tool_button,
)

THUMBNAIL = QSize(112, 150)


class Chooser(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.names = ListEditor()
        spoken(self.names.focusProxy() or self.names, tr("Template"))
        self.rename = action(self, tr("Rename…"), self._rename, icon_name="pencil")
        self.remove = action(self, tr("Delete"), self._remove, icon_name="trash")
        self.uses = QMenu(self)
        self._use = button(tr("Use for"))
        self._use.setMenu(self.uses)
        self._usage = label(role="muted", wrap=True)
        self.bring = action(self, tr("Import a template…"), self._import, icon_name="download")
        self.send = action(self, tr("Export the template…"), self._export, icon_name="upload")
        offered = self.bring, self.send, self.rename, self.remove
        tools = (tool_button(each, with_text=False) for each in offered)
        new = button(tr("New…"), self._new, icon_name="plus")
        heading = row(label(tr("Template"), "heading"), None, *tools, spacing=0)
        self.setLayout(column(heading, self.names, row(new, self._use), self._usage, spacing=6))
        self.names.finished.connect(self._choose)
        self.uses.aboutToShow.connect(self._offer_uses)
        draft.changed.connect(self._refresh)
        self._shown = draft.card_set, ""
        self._refresh()

    def _refresh(self) -> None:
        card_set, name = self._draft.card_set, self._draft.name
        if self._shown[0] is card_set and self._shown[1] == name:
            return
        self._shown = card_set, name
        self.names.offer(
            (each, say(template_label(card_set, each)))
            for each in template_names(card_set, shared=True)
        )
        self.names.set_value(name)
        built_in = library.is_built_in(card_set, name)
        self.rename.setEnabled(not built_in)
        self.remove.setEnabled(name in card_set.templates)
        self.remove.setText(tr("Restore the original") if built_in else tr("Delete"))
        self.remove.setToolTip(plain_tip(self.remove.text()))
        self._use.setEnabled(not is_shared(card_set, name))
        self._usage.setText(_usage(card_set, name))

    def _choose(self) -> None:
        self._draft.choose(name=self.names.value())

    def _offer_uses(self) -> None:
        draft = self._draft
        self.uses.clear()
        for kind in draft.card_set.spec.kinds:
            entry = action(
                self.uses, tr("All: {kinds}", kinds=kind.plural), partial(self._use_for_kind, kind)
            )
            entry.setCheckable(True)
            entry.setChecked(library.kind_template(draft.card_set, kind.name) == draft.name)
            self.uses.addAction(entry)
        if card := draft.card_set.by_id.get(draft.card.id):
            entry = action(
                self.uses, tr("Only “{card}”", card=card.title), partial(self._use_for_card, card)
            )
            entry.setCheckable(True)
            entry.setChecked(card.text("template") == draft.name)
            self.uses.addSeparator()
            self.uses.addAction(entry)

    def _use_for_kind(self, kind: Kind) -> None:
        card_set, name = self._draft.latest, self._draft.name
        if library.kind_template(card_set, kind.name) == name:
            name = default_template(card_set, kind.name)
        self._draft.store(
            tr("Choose a template"), library.with_kind_template(card_set, kind.name, name)
        )

    def _use_for_card(self, card: Card) -> None:
        name = "" if card.text("template") == self._draft.name else self._draft.name
        self._draft.store(
            tr("Choose a template"), self._draft.latest.with_edit(card.id, {"template": name})
        )

    def _new(self) -> None:
        self._draft.leaving.emit()
        NewTemplate(self, self._draft).run()

    def _export(self) -> None:
        draft = self._draft
        draft.leaving.emit()
        name = safe_name(say(template_label(draft.latest, draft.name))) + template_files.SUFFIX
        if path := ask_save(self, tr("Export the template"), _file_type(), name):
            with reported(self):
                template_files.export_template(draft.latest, draft.name, draft.opened, path)
                draft.opened.notify(tr("Saved {name}.", name=path.name))

    def _import(self) -> None:
        draft, title = self._draft, tr("Import a template")
        draft.leaving.emit()
        if path := ask_open(self, title, _file_type()):
            with reported(self):
                found, card_set = template_files.read_template_file(path), draft.latest
                name = unused_name(_free_name(found.name or path.stem, ()), _taken(card_set))
                draft.store(title, found.into(card_set, name), assets=found.assets)
                draft.choose(name=name)
                if clashes := found.clashes(card_set):
                    names = Listing(clashes)
                    draft.opened.notify(
                        tr("The set keeps its own font or icon for: {names}", names=names)
                    )

    def _rename(self) -> None:
        draft = self._draft
        draft.leaving.emit()
        typed = ask_text(self, tr("Rename the template"), tr("Name"), draft.name)
        if typed and typed != draft.name:
            with reported(self):
                name = _free_name(typed, _taken(draft.latest))
                draft.store(
                    tr("Rename the template"),
                    library.with_template_renamed(draft.latest, draft.name, name),
                )
                draft.choose(name=name)

    def _remove(self) -> None:
        draft = self._draft
        draft.leaving.emit()
        draft.store(self.remove.text(), library.without_template(draft.latest, draft.name))


class NewTemplate(Dialog):
    """Shows the card in each template that a new one can start from."""

    def __init__(self, parent: QWidget, draft: Draft) -> None:
        card_set = draft.card_set
        card = card_set.by_id.get(draft.card.id) or next(
            iter(card_set.of_kind(draft.card.kind)), draft.card
        )
        name = spoken(QLineEdit(unused_name(tr("My template"), _taken(card_set))), tr("Name"))
        starts = spoken(QListWidget(), tr("Start from"))
        follows = QCheckBox(tr("Build on it: later changes to it reach the new template too"))
        body = column(
            label(tr("Name"), "section"),
            name,
            label(tr("Start from"), "section"),
            (starts, 1),
            follows,
            spacing=4,
        )
        super().__init__(parent, tr("New template"), tr("Create"), body)
        self._draft, self._name, self.starts, self._kind = draft, name, starts, card.kind
        starts.setViewMode(QListView.ViewMode.IconMode)
        starts.setMovement(QListView.Movement.Static)
        starts.setResizeMode(QListView.ResizeMode.Adjust)
        starts.setIconSize(THUMBNAIL)
        starts.setGridSize(THUMBNAIL + QSize(22, 40))
        starts.setMinimumHeight(400)
        self.setMinimumWidth(620)
        self.follows, self._starts = follows, _starts(card_set, draft.name, card.kind)
        typesetter = Typesetter(card_set, draft.opened, draft.language)
        for start, template in self._starts:
            title = say(template_label(card_set, start)) if start else tr("Blank")
            picture = to_pixmap(
                typesetter.card(card, template).front, THUMBNAIL, self.devicePixelRatioF()
            )
            made = QIcon(picture)
            made.addPixmap(picture, QIcon.Mode.Selected)
            item = QListWidgetItem(made, title)
            item.setTextAlignment(Qt.AlignmentFlag.AlignHCenter)
            starts.addItem(item)
        starts.currentRowChanged.connect(self._offer_following)
        starts.setCurrentRow(0)
        name.selectAll()

    def _offer_following(self, row: int) -> None:
        self.follows.setEnabled(bool(self._starts[row][0]))

    def apply(self) -> None:
        draft = self._draft
        name = _free_name(self._name.text(), _taken(draft.latest))
        start, template = self._starts[self.starts.currentRow()]
        if start and self.follows.isChecked():
            card_set = library.with_heir(draft.latest, name, start)
        else:
            card_set = library.with_template(draft.latest, name, replace(template, base=""))
        draft.store(tr("New template"), card_set)
        draft.choose(name=name)


def _starts(card_set: CardSet, current: str, kind: str) -> list[tuple[str, Template]]:
    """By name. The present template first, and none that was made for another kind."""
    general = (
        name for name in template_names(card_set) if not name.startswith(f"{card_set.game}-")
    )
    starts = []
    for name in dict.fromkeys(
        (
            *([] if is_shared(card_set, current) else [current]),
            default_template(card_set, kind),
            *general,
        )
    ):
        try:
            starts.append((name, library.find_template(card_set, name)))
        except InputError:
            continue
    return [*starts, ("", Template())]


def _file_type() -> str:
    return f"{tr('Deckdelve templates')} (*{template_files.SUFFIX})"


def _taken(card_set: CardSet) -> set[str]:
    names = template_names(card_set, shared=True)
    return {*names, *(say(template_label(card_set, name)) for name in names)}


def _free_name(typed: str, taken: Collection[str]) -> str:
    name = " ".join(Text().clean(typed).split())[:80]
    if not name:
        raise InputError(msg("This needs a value."))
    if name in taken:
        raise InputError(msg("There is already a template called “{name}”.", name=name))
    return name


def _usage(card_set: CardSet, name: str) -> str:
    if is_shared(card_set, name):
        return tr("A shared card, on which other cards are rows.")
    if purpose := game_layout(card_set).purposes.get(name):
        return say(purpose)
    count = sum(library.template_of(card_set, card) == name for card in card_set.cards)
    kinds = [
        k.plural for k in card_set.spec.kinds if library.kind_template(card_set, k.name) == name
    ]
    if not count and not kinds:
        return tr("No card uses it yet.")
    used = nmsg("{n} card uses it.", "{n} cards use it.", count).text()
    if game_layout(card_set).shared and kinds and name != default_template(card_set, "map"):
        return used + " " + tr("Choose “One card for each” to print them.")
    return used
