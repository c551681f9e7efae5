"""Keeping a window's work when an older copy takes the place of its file."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, count
from pathlib import Path

from cards.card_set import CardSet
from cards.files import write_error
from cards.merging.merge import fingerprints_of
from cards.messages import InputError, tr
from cards.model import Assets
from cards.store import Project
from cards.store.assets import digests_of
from cards.store.backups import backup_folder, backups_of
from cards.store.lineage import Base, Edits, Lineage, includes

_RECORDS = """
    SELECT id, '' FROM note UNION ALL SELECT id, '' FROM set_version
    UNION ALL SELECT id, '' FROM campaign
    UNION ALL SELECT json_extract(data, '$.started_at') || id, json_extract(data, '$.played_at')
    FROM session WHERE json_valid(data)
"""


@dataclass(frozen=True)
class Kept:
    path: Path
    # The sets that had edits which the file now lacks. With none, it lacks games or notes.
    set_ids: tuple[str, ...]


def keep_if_lost(held: Project, sets: Sequence[CardSet], art: Assets, now: Project) -> Kept | None:
    """Writes a project of its own, if the file `now` lacks any of what a window has `held`.

    The two are one where the file was written over in place. Then only the window's `sets` are
    left, and the `art` that it added.
    """
    trails = {each.id: held.sets.trail(each.id) for each in sets}
    edits = {each.id: _edits_of(each, trails[each.id]) for each in sets}
    behind = [each for each in sets if not includes(now.sets.edits(each.id), edits[each.id])]
    stored = _sets_in(now.path) if behind else []
    lost = tuple(each.id for each in behind if each not in stored)
    if not (lost or (held is not now and _lacks_records(held, now))):
        return None

    def write(path: Path) -> Kept:
        if held is now:
            _write_sets(path, sets, edits, (held, art), held.path)
        else:
            held.database.copy_to(path)
        with Project.open(path, untouched=True) as kept:
            for id in lost:
                # The last state that both have had is where they parted.
                theirs = now.sets.edits(id)
                shared = [each for each in trails[id] if includes(theirs, each[0])]
                for before, card_set in shared[-1:]:
                    kept.sets.keep_base(id, Base(before, fingerprints_of(card_set)))
        return Kept(path, lost)

    with suppress(InputError):
        return write(_free_name(held.path, held.path.parent))
    folder = backup_folder(held.path) / "kept"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_error(folder, error) from error
    return write(_free_name(held.path, folder))


def _sets_in(path: Path) -> list[CardSet]:
    """Read apart, so that the window's edits are still refused if nothing can be kept."""
    with Project.open(path, untouched=True) as project:
        return project.sets.all()


def _edits_of(card_set: CardSet, trail: Sequence[tuple[Edits, CardSet]]) -> Edits:
    return next((edits for edits, state in reversed(trail) if state == card_set), {})


def _lacks_records(held: Project, now: Project) -> bool:
    with held.database.driver() as old, now.database.driver() as new:
        played = dict(new.execute(_RECORDS).fetchall())
        rows = old.execute(_RECORDS)
        return any(id not in played or str(played[id]) < str(at) for id, at in rows)


def _free_name(project: Path, folder: Path) -> Path:
    stem = tr("{name} kept {time}", name=project.stem, time=f"{datetime.now():%Y-%m-%d %H.%M}")
    stems = chain([stem], (f"{stem} {n}" for n in count(2)))
    return next(path for each in stems if not (path := folder / (each + project.suffix)).exists())


def _write_sets(
    path: Path,
    sets: Sequence[CardSet],
    edits: dict[str, Edits],
    sources: Sequence[Assets],
    project: Path,
) -> None:
    with Project.creating(path) as kept:
        for card_set in sets:
            kept.sets.save(card_set, lineage=Lineage(edits[card_set.id]))
        wanted = {digest for card_set in sets for digest in digests_of(card_set)}
        for source in chain(sources, _backups(project)):
            wanted -= {kept.add_asset(data) for d in wanted if (data := source.asset(d))}
            if not wanted:
                break


def _backups(project: Path) -> Iterator[Project]:
    for path in backups_of(project):
        try:
            backup = Project.open(path, untouched=True)
        except InputError:
            continue
        with backup:
            yield backup
