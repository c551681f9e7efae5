"""What can be done with a whole set."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QListWidget, QMenu

from cards.card_set import CardSet
from cards.files import safe_name
from cards.merging.copies import share_set
from cards.messages import InputError, msg, nmsg, say, tr
from cards.model import new_id
from cards.sets import copy_set
from cards.store import Project
from ui.design.importing import export_sheet, import_sheet
from ui.design.merging.actions import add_set, merge_copy, tell_of_damage
from ui.design.sets.dialogs import NewSetDialog, SetDialog
from ui.design.sets.entries_dialog import KEYWORDS, PAGES, EntriesDialog, Topic
from ui.design.sets.kinds_dialog import KindsDialog
from ui.shell import (
    Dialog,
    Workspace,
    action,
    ask_open,
    ask_save,
    column,
    confirm,
    file_types,
    reported,
)


class SetActions(QObject):
    created = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._opened = workspace, workspace.opened
        self.menu = QMenu(tr("&Set"), workspace)
        self.new = action(self, tr("New set…"), self._new, icon_name="layers-plus")
        self.load = action(
            self, tr("Import a spreadsheet…"), self.import_from, icon_name="file-input"
        )
        self.fetch = action(
            self, tr("Copy a set from another project…"), self._fetch, icon_name="folder-input"
        )
        self.change = action(
            self, tr("Name, languages and fields…"), self._change, icon_name="settings-2"
        )
        self.kinds = action(self, tr("Kinds of card…"), self._change_kinds, icon_name="shapes")
        keywords, pages = (partial(self._write, topic) for topic in (KEYWORDS, PAGES))
        self.keywords = action(self, tr("Keywords…"), keywords, icon_name="tags")
        self.pages = action(self, tr("Rulebook pages…"), pages, icon_name="book-open")
        export = action(self, tr("Export a spreadsheet…"), self._export, icon_name="file-output")
        copy = action(self, tr("Copy this set"), self._copy, icon_name="copy")
        share = action(self, tr("Save this set to share…"), self._share, icon_name="share-2")
        merge = action(self, tr("Merge a co-designer’s copy…"), self._merge, icon_name="git-merge")
        delete = action(self, tr("Delete this set…"), self._delete, icon_name="trash")
        self._about_one = (self.change, self.pages, export, copy, share, merge, delete)
        for group in (
            [self.new, self.change, self.kinds, self.keywords, self.pages],
            [self.load, export],
            [copy, self.fetch],
            [share, merge],
        ):
            self.menu.addActions(group)
            self.menu.addSeparator()
        self.menu.addAction(delete)

    def enable(self) -> None:
        for each in self._about_one:
            each.setEnabled(self._opened.current is not None)
        for each in (self.kinds, self.keywords):
            each.setEnabled(bool(self._opened.current and self._opened.current.spec.free_form))

    def import_from(self, path: Path | None = None) -> None:
        self._workspace.commit()
        into = self._opened.current.id if self._opened.current else None
        if filled := import_sheet(self._workspace, self._opened, into, path):
            self._opened.select(filled)

    def _settled(self) -> CardSet:
        self._workspace.commit()
        assert self._opened.current is not None
        return self._opened.current

    def _names(self) -> set[str]:
        return {card_set.name for card_set in self._opened.sets}

    def _new(self) -> None:
        self._workspace.commit()
        if NewSetDialog(self._workspace, self._opened).run():
            self.created.emit()

    def _change(self) -> None:
        SetDialog(self._workspace, self._opened, self._settled()).run()

    def _change_kinds(self) -> None:
        KindsDialog(self._workspace, self._opened, self._settled()).run()

    def _write(self, topic: Topic) -> None:
        EntriesDialog(self._workspace, self._opened, self._settled(), topic).run()

    def _export(self) -> None:
        export_sheet(self._workspace, self._opened, self._settled().id)

    def _copy(self) -> None:
        self._opened.edit(tr("Copy this set"), copy_set(self._settled(), self._names()))

    def _fetch(self) -> None:
        self._workspace.commit()
        title = tr("Copy a set from another project")
        if not (path := ask_open(self._workspace, title, file_types.projects())):
            return
        with Project.open(path, untouched=True) as source:
            if not (sets := source.sets.all()):
                raise InputError(msg("{file} has no sets yet.", file=str(path)))
            if chosen := sets[0] if len(sets) == 1 else self._pick(title, tr("Copy"), sets):
                add_set(self._opened, title, source, chosen, new_id())
                tell_of_damage(self._workspace, source, chosen)

    def _merge(self) -> None:
        with reported(self._workspace):
            merge_copy(self._workspace, self._opened, self._settled(), self._pick)

    def _pick(self, title: str, verb: str, sets: list[CardSet]) -> CardSet | None:
        items = QListWidget()
        items.setAccessibleName(tr("Card set"))
        for each in sets:
            count = nmsg("{n} card", "{n} cards", len(each.cards))
            items.addItem(f"{each.name} · {say(each.spec.label)} · {count}")
        items.setCurrentRow(0)
        dialog = Dialog(self._workspace, title, verb, column(items))
        items.itemDoubleClicked.connect(dialog.accept)
        items.setFocus()
        return sets[items.currentRow()] if dialog.run() else None

    def _share(self) -> None:
        card_set = self._settled()
        name = f"{safe_name(card_set.name)}{file_types.PROJECT_SUFFIX}"
        if path := ask_save(
            self._workspace, tr("Save this set to share"), file_types.projects(), name
        ):
            with reported(self._workspace):
                share_set(self._opened.project, card_set, path)
                said = tr("Saved {file}, without campaigns, notes or versions.", file=path.name)
                self._opened.notify(said)

    def _delete(self) -> None:
        card_set = self._settled()
        question = nmsg(
            "Delete the set “{name}” and its {n} card?",
            "Delete the set “{name}” and its {n} cards?",
            len(card_set.cards),
            name=card_set.name,
        )
        if confirm(self._workspace, question.text(), tr("Delete"), danger=True):
            self._opened.remove_set(tr("Delete the set"), card_set.id)
