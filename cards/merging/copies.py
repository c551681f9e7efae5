"""Copies of a set in other files: writing one to share, and finding what to merge from one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cards.card_set import CardSet
from cards.files import refuse_overwriting
from cards.merging.merge import Merge, fingerprints_of
from cards.messages import InputError, Listing, msg
from cards.model import MemoryAssets
from cards.sets import copy_assets
from cards.store import Project
from cards.store.assets import digests_of
from cards.store.backups import backups_of
from cards.store.lineage import Base, Edits, Lineage, includes


def lineage_now(project: Project, card_set: CardSet) -> Lineage:
    """What a copy of the set takes with it, so that it can come back."""
    lineage = project.sets.lineage(card_set.id)
    return lineage.with_bases(Base(lineage.edits, fingerprints_of(card_set)))


def share_set(project: Project, card_set: CardSet, path: Path) -> None:
    """Writes a project that holds this set alone: no campaigns, notes or versions."""
    refuse_overwriting(project.path, path)
    with Project.creating(path, overwrite=True) as shared:
        copy_assets(card_set, project, shared)
        shared.sets.save(card_set, lineage=lineage_now(project, card_set))


def save_copy(project: Project, path: Path) -> None:
    """The whole project. Its sets can be merged back, as a shared one can."""
    refuse_overwriting(project.path, path)
    # A protected project is copied all the same.
    with suppress(InputError), project.database.writing():
        for card_set in project.sets.all():
            base = Base(project.sets.edits(card_set.id), fingerprints_of(card_set))
            project.sets.keep_base(card_set.id, base)
    project.database.copy_to(path)


def counterparts(project: Project, mine: CardSet, other: Project) -> list[CardSet]:
    """The sets of `other` that are most likely to be copies of mine, under whatever name."""
    sittings = project.sets.edits(mine.id).keys()

    def likeness(theirs: CardSet) -> tuple[bool, ...]:
        related = not sittings.isdisjoint(other.sets.edits(theirs.id))
        return related, theirs.id == mine.id, theirs.name == mine.name, theirs.game == mine.game

    likenesses = [(likeness(each), each) for each in other.sets.all()]
    best = max((each for each, _ in likenesses), default=())
    return [theirs for each, theirs in likenesses if each == best and any(each[:3])]


def counterpart(project: Project, mine: CardSet, other: Project) -> CardSet:
    if len(found := counterparts(project, mine, other)) == 1:
        return found[0]
    if not (sets := other.sets.all()):
        raise InputError(msg("{file} has no sets yet.", file=str(other.path)))
    raise InputError(
        msg(
            "Which set of {file} is the copy of “{name}”? Name it with --their-set: {sets}.",
            file=str(other.path),
            name=mine.name,
            sets=Listing([each.name for each in sets]),
        )
    )


@dataclass(frozen=True)
class Incoming:
    merge: Merge
    source: Project
    # What my set has once it has taken theirs in, whichever changes are chosen.
    lineage: Lineage
    # Whether that is any more than it has.
    is_news: bool

    def assets_for(self, merged: CardSet, project: Project) -> MemoryAssets:
        """Their art that the merged set uses, and that is missing or damaged here."""
        assets = MemoryAssets(project)
        for digest in digests_of(merged):
            if project.asset(digest) is None and (data := self.source.asset(digest)) is not None:
                assets.add_asset(data)
        return assets


def incoming(project: Project, mine: CardSet, other: Project, theirs: CardSet) -> Incoming:
    ours, others = project.sets.lineage(mine.id), lineage_now(other, theirs)

    def is_common(edits: Edits) -> bool:
        return bool(edits) and includes(ours.edits, edits) and includes(others.edits, edits)

    bases = [base for base in (*ours.bases, *others.bases) if is_common(base.edits)]
    if is_common(ours.edits):
        bases.append(Base(ours.edits, fingerprints_of(mine)))
    # A file that was simply copied noted no base, but a backup may be from about then.
    common = {s: min(n, others.edits[s]) for s, n in ours.edits.items() if s in others.edits}
    if common and not any(includes(base.edits, common) for base in bases):
        bases += _backed_up(project.path, mine.id, common)
    damaged = [
        each.card_id
        for side, card_set in ((project, mine), (other, theirs))
        for each in side.sets.damage
        if each.card_id and each.set_id == card_set.id
    ]
    merge = Merge(mine, theirs, [base.fingerprints for base in _latest(bases)], damaged)
    return Incoming(merge, other, ours.joined(others), not includes(ours.edits, others.edits))


def _latest(bases: Sequence[Base]) -> list[Base]:
    """Those that no other comes after."""
    latest: list[Base] = []
    for base in sorted(bases, key=lambda base: -sum(base.edits.values())):
        if not any(includes(later.edits, base.edits) for later in latest):
            latest.append(base)
    return latest


def _backed_up(path: Path, set_id: str, common: Edits) -> Iterator[Base]:
    for backup in backups_of(path):
        with suppress(InputError), Project.open(backup, untouched=True) as old:
            if (edits := old.sets.edits(set_id)) and includes(common, edits):
                for card_set in old.sets.all():
                    if card_set.id == set_id and not old.sets.damage:
                        yield Base(edits, fingerprints_of(card_set))
                        return
