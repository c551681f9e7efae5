"""The project as the window holds it: its sets, the chosen one, and the undo stack of edits."""

import os
from collections import deque
from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from cards.abilities.wording import in_a_row
from cards.card_set import CardSet
from cards.files import moved_to
from cards.messages import InputError, msg, tr
from cards.model import MemoryAssets
from cards.squares import with_maps_following
from ui.shell.requests import Request
from ui.shell.timing import soon

if TYPE_CHECKING:
    # The welcome page shows half a second sooner without the database.
    from cards.merging.rescue import Kept
    from cards.store import Project
    from cards.store.damage import Damage
    from cards.store.lineage import Lineage

WATCH_MS = 1500


@dataclass(frozen=True)
class SetChange:
    """One set, before and after an edit, an undo or a redo."""

    before: CardSet
    after: CardSet

    @cached_property
    def cards(self) -> frozenset[str]:
        """The ids of the cards that were added, changed or removed."""
        old, new = self.before.by_id, self.after.by_id
        differing = (id for id, card in new.items() if old.get(id) is not card)
        return frozenset(id for id in differing if old.get(id) != new[id]) | (old.keys() - new)


class OpenProject(QObject):
    """Every edit is stored before it is announced. One that cannot be raises `InputError`."""

    changed = Signal(SetChange)
    # A set was added, removed or renamed.
    sets_changed = Signal()
    # Another set is the current one, or all were read again.
    current_changed = Signal()
    # Another program wrote to the file. `project` may be a new object.
    reloaded = Signal()
    # The file was renamed or moved, and `project` has followed it.
    moved = Signal()
    notes_changed = Signal()
    requested = Signal(object)
    notified = Signal(str)
    # An undo, a redo or a reload failed, with this `InputError`.
    failed = Signal(object)

    def __init__(self, project: "Project", parent: QObject | None = None) -> None:
        super().__init__(parent)
        # What the user has yet to be told. Any thread may find damage.
        self.damage: deque[Damage] = deque()
        self.kept: deque[Kept] = deque()
        # The art added here, for when the file is written over.
        self._art = MemoryAssets()
        self._use(project)
        self.undo_stack = QUndoStack(self)
        self.sets = tuple(project.sets.all())
        self._current_id = self.sets[0].id if self.sets else None
        self._unreadable = False
        self._watch = QTimer(self, interval=WATCH_MS)
        self._watch.timeout.connect(self.look_for_changes)
        self._watch.timeout.connect(self._back_up)
        self._watch.start()
        self._back_up()

    @property
    def current(self) -> CardSet | None:
        return self.find(self._current_id)

    def find(self, set_id: str | None) -> CardSet | None:
        return next((card_set for card_set in self.sets if card_set.id == set_id), None)

    def select(self, set_id: str) -> None:
        if set_id != self._current_id and self.find(set_id):
            self._current_id = set_id
            self.current_changed.emit()

    def asset(self, digest: str) -> bytes | None:
        return self.project.asset(digest)

    def add_asset(self, data: bytes) -> str:
        with suppress(InputError):
            self._art.add_asset(data)
        return self.project.add_asset(data)

    def edit(
        self,
        label: str,
        card_set: CardSet,
        *,
        merge: Hashable = None,
        assets: MemoryAssets | None = None,
        lineage: "Lineage | None" = None,
    ) -> None:
        """Stores the set, new or changed, with its new assets, as one undo step.

        Edits in a row with the same `merge` key become one step. A set that takes in another
        copy's edits gets a `lineage` that says so.
        """
        before, added = self.find(card_set.id), assets.added if assets else {}
        if before == card_set and not lineage:
            # The same picture again mends one that is damaged or missing.
            if lacking := [digest for digest in added if self.asset(digest) is None]:
                for digest in lacking:
                    self.add_asset(added[digest])
                self.current_changed.emit()
            return
        card_set, notes = with_maps_following(before or card_set, card_set)
        place = self._place(card_set.id)
        step = _Edit(self, label, before, card_set, place, merge)
        if lineage:
            step.lineages = self.project.sets.lineage(card_set.id), lineage
        self._store(before, card_set, place, added, lineage)
        self.undo_stack.push(step)
        if notes:
            self.notify(in_a_row(notes).text())

    def remove_set(self, label: str, set_id: str) -> None:
        if before := self.find(set_id):
            place = self._place(set_id)
            self._store(before, None, place, {})
            self.undo_stack.push(_Edit(self, label, before, None, place, None))

    def compact(self) -> None:
        """Undo ends here, since its art is freed."""
        self.undo_stack.clear()
        said = self.project.compact()
        self._freed = self.project.last_freed()
        self.notify(said.text())

    def request(self, request: Request) -> None:
        self.requested.emit(request)

    def notify(self, text: str) -> None:
        """Shows a line for a few seconds, without asking for a click."""
        self.notified.emit(text)

    def look_for_changes(self, *, certain: bool = False) -> None:
        try:
            if not os.path.exists(self.project.path):  # noqa: PTH110
                self._follow()
            elif self.project.database.changed_elsewhere() or certain or self._unreadable:
                self._reload()
                self.notify(tr("Another program changed the project, so it was read again."))
        except InputError as error:
            # A sync service may be halfway through: say so once, and keep looking.
            if not self._unreadable:
                self._unreadable = True
                self.failed.emit(error)

    def close(self) -> None:
        self._watch.stop()
        # Left in a cycle for the garbage collector, its commands would be freed twice.
        self.undo_stack.clear()
        try:
            with suppress(InputError):
                if self.project.database.changed_elsewhere():
                    self._keep_and_reopen()
            self.project.tidy()
        finally:
            self.project.close()

    def _use(self, project: "Project") -> None:
        self.project = project
        self._file, self._freed = project.path.stat(), project.last_freed()
        project.database.on_damage = self.damage.append

    def _back_up(self) -> None:
        self.project.database.back_up_ahead()

    def _place(self, set_id: str) -> int:
        return next((i for i, s in enumerate(self.sets) if s.id == set_id), len(self.sets))

    def _store(
        self,
        before: CardSet | None,
        after: CardSet | None,
        place: int,
        assets: Mapping[str, bytes],
        lineage: "Lineage | None" = None,
    ) -> None:
        from cards.store import ChangedElsewhere

        try:
            with self.project.database.writing():
                for data in assets.values():
                    self.add_asset(data)
                if after:
                    self.project.sets.save(after, place, lineage)
                elif before:
                    self.project.sets.delete(before.id)
        except ChangedElsewhere:
            soon(self, lambda: self.look_for_changes(certain=True))
            if not os.path.exists(self.project.path):  # noqa: PTH110
                raise self._gone() from None
            raise

    def _show(self, before: CardSet | None, after: CardSet | None, place: int) -> None:
        others = [s for s in self.sets if not before or s.id != before.id]
        self.sets = (*others[:place], *([after] if after else []), *others[place:])
        chosen = self._current_id
        if after and not before:
            self._current_id = after.id
        elif not self.current:
            self._current_id = others[min(place, len(others) - 1)].id if others else None
        if not (before and after) or before.name != after.name:
            self.sets_changed.emit()
        if chosen != self._current_id:
            self.current_changed.emit()
        if before and after:
            self.changed.emit(SetChange(before, after))

    def _step(
        self, before: CardSet | None, after: CardSet | None, place: int, lineage: "Lineage | None"
    ) -> None:
        """An undo or a redo. Qt has moved its stack already, so a failure clears the stack."""
        try:
            self._store(before, after, place, {}, lineage)
        except InputError as error:
            soon(self, self.undo_stack.clear)
            self.failed.emit(error)
            return
        self._show(before, after, place)
        if after:
            self.select(after.id)

    def _gone(self) -> InputError:
        words = msg(
            "{file} was moved or deleted, so edits cannot be stored. Open it from its new place, "
            "or choose File > Save a copy to keep all that the window holds."
        )
        return InputError(words.fill(file=str(self.project.path)))

    def _follow(self) -> None:
        if not (path := moved_to(self.project.path, self._file)):
            raise self._gone()
        stale = self.project
        self._use(type(stale).open(path))
        stale.close()
        self.moved.emit()
        self._reload()
        self.notify(tr("The project is now {file}.", file=str(path)))

    def _keep_and_reopen(self) -> None:
        """Nothing is let go of until whatever the file now lacks is safe in another."""
        from cards.merging.rescue import keep_if_lost

        held = self.project
        now = type(held).open(held.path) if held.database.replaced() else held
        try:
            if kept := keep_if_lost(held, self.sets, self._art, now):
                self.kept.append(kept)
        except BaseException:
            if now is not held:
                now.close()
            raise
        if now is not held:
            self._use(now)
            self.damage += now.sets.damage
            held.close()

    def _reload(self) -> None:
        replaced, freed = self.project.database.replaced(), self._freed
        self._keep_and_reopen()
        sets = tuple(self.project.sets.all())
        self._freed = self.project.last_freed()
        self._unreadable = False
        # A command that only records a print or a game leaves every step of Undo true.
        if replaced or sets != self.sets or freed != self._freed:
            self.sets = sets
            self.undo_stack.clear()
        if not self.current:
            self._current_id = self.sets[0].id if self.sets else None
        self.sets_changed.emit()
        self.current_changed.emit()
        self.notes_changed.emit()
        self.reloaded.emit()


class _Edit(QUndoCommand):
    """Sets are values, so one command serves every edit: it swaps one for another."""

    def __init__(
        self,
        opened: OpenProject,
        label: str,
        before: CardSet | None,
        after: CardSet | None,
        place: int,
        merge: Hashable,
    ) -> None:
        super().__init__(" ".join(label.split()))
        self.opened, self.before, self.after, self.place = opened, before, after, place
        self.merge = merge
        # Before and after, if this takes in another copy's edits.
        self.lineages: tuple[Lineage | None, Lineage | None] = None, None
        self._stored = True

    def id(self) -> int:
        return -1 if self.merge is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not (isinstance(other, _Edit) and self.merge == other.merge):
            return False
        if other.before is not self.after:
            return False
        self.after = other.after
        self.setObsolete(self.before == self.after)
        return True

    def redo(self) -> None:
        if self._stored:
            self._stored = False
            self.opened._show(self.before, self.after, self.place)
        else:
            self.opened._step(self.before, self.after, self.place, self.lineages[1])

    def undo(self) -> None:
        self.opened._step(self.after, self.before, self.place, self.lineages[0])
