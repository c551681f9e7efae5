"""Opening the other file of a merge, and finding what to merge from it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from cards.card_set import CardSet
from cards.merging.copies import counterparts, incoming, lineage_now
from cards.merging.rescue import Kept
from cards.messages import InputError, msg, tr
from cards.model import MemoryAssets
from cards.sets import copy_assets, unused_name
from cards.store import Project
from ui.design.merging.dialog import MergeDialog
from ui.shell import OpenProject, ask_open, file_types, inform

Pick = Callable[[str, str, list[CardSet]], CardSet | None]


def merge_copy(parent: QWidget, opened: OpenProject, mine: CardSet, pick: Pick) -> None:
    title = tr("Merge a co-designer’s copy")
    if not (path := ask_open(parent, title, file_types.projects())):
        return
    with Project.open(path, untouched=True) as other:
        if not (sets := counterparts(opened.project, mine, other) or other.sets.all()):
            raise InputError(msg("{file} has no sets yet.", file=str(path)))
        if theirs := sets[0] if len(sets) == 1 else pick(title, tr("Merge"), sets):
            tell_of_damage(parent, other, theirs)
            _merge(parent, opened, _owner(opened, mine, other, theirs), other, theirs)


def merge_kept(parent: QWidget, opened: OpenProject, kept: Kept) -> None:
    with Project.open(kept.path, untouched=True) as other:
        for theirs in other.sets.all():
            if theirs.id not in kept.set_ids:
                continue
            if mine := opened.find(theirs.id):
                _merge(parent, opened, mine, other, theirs, kept=True)
            else:
                add_set(opened, tr("Merge {file}", file=kept.path.name), other, theirs, theirs.id)


def add_set(opened: OpenProject, step: str, source: Project, card_set: CardSet, id: str) -> None:
    """With its art, and with what a later merge needs to know of it."""
    assets = MemoryAssets()
    copy_assets(card_set, source, assets)
    name = unused_name(card_set.name, {each.name for each in opened.sets})
    added = replace(card_set, id=id, name=name)
    opened.edit(step, added, assets=assets, lineage=lineage_now(source, card_set))


def tell_of_damage(parent: QWidget, source: Project, card_set: CardSet) -> None:
    if damage := [each.text() for each in source.sets.damage if each.set_id == card_set.id]:
        inform(parent, source.path.name, "\n".join(damage))


def _owner(opened: OpenProject, shown: CardSet, other: Project, theirs: CardSet) -> CardSet:
    """The set that their copy came from, though another may be on show."""
    sittings = other.sets.edits(theirs.id).keys()
    related = (
        s for s in (shown, *opened.sets) if sittings & opened.project.sets.edits(s.id).keys()
    )
    return next(related, None) or opened.find(theirs.id) or shown


def _merge(
    parent: QWidget,
    opened: OpenProject,
    mine: CardSet,
    other: Project,
    theirs: CardSet,
    *,
    kept: bool = False,
) -> None:
    found, file = incoming(opened.project, mine, other, theirs), other.path.name
    opened.select(mine.id)
    if found.merge.changes:
        MergeDialog(parent, opened, found, kept=kept).run()
        return
    # Their copy is a base from now on, and may have a picture that is damaged here.
    assets, lineage = found.assets_for(mine, opened.project), found.lineage
    step = tr("Merge {file}", file=file)
    opened.edit(step, mine, assets=assets, lineage=lineage if found.is_news else None)
    opened.notify(tr("{file} has no changes that “{name}” lacks.", file=file, name=mine.name))
