"""Rotating copies of a project, kept outside its folder."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from cards.files import MEGABYTE, app_folder, refuse_existing, replacing, safe_name, write_error
from cards.model import digest_of
from cards.store.assets import free_unused, is_corrupt

KEPT = 10
# What a project's backups may take together. The newest two are kept whatever they take.
KEPT_MB = 500
ALWAYS_KEPT = 2
STAMP = "%Y-%m-%d %H.%M.%S.%f"


def backup_folder(project: Path) -> Path:
    place = digest_of(bytes(project.resolve()))[:8]
    return app_folder() / "backups" / f"{safe_name(project.stem)}-{place}"


def backups_of(project: Path) -> list[Path]:
    """Newest first."""
    return sorted(backup_folder(project).glob("[0-9]*.delve"), reverse=True)


def taken_at(backup: Path) -> datetime:
    return datetime.strptime(backup.stem, STAMP).replace(tzinfo=UTC)


def copy_database(source: sqlite3.Connection, path: Path) -> None:
    """Without the art that only Undo could bring back."""
    with replacing(path) as draft, closing(sqlite3.connect(draft, isolation_level=None)) as copy:
        # A draft is flushed once, when it is whole.
        copy.execute("PRAGMA synchronous = OFF")
        source.backup(copy)
        try:
            copy.execute("BEGIN")
            freed = free_unused(copy)
            copy.execute("COMMIT")
            if freed or copy.execute("PRAGMA freelist_count").fetchone()[0]:
                copy.execute("VACUUM")
        except sqlite3.DatabaseError as error:
            # A damaged file is copied as it is.
            if not (is_corrupt(error) or error.sqlite_errorcode == sqlite3.SQLITE_ERROR):
                raise


def is_backed_up(project: Path) -> bool:
    """Whether the newest backup is of the project as it is now."""
    try:
        dates = [copy.stat().st_mtime_ns for copy in backups_of(project)[:1]]
        return dates == [project.stat().st_mtime_ns]
    except OSError:
        return False


def back_up(project: Path, source: sqlite3.Connection) -> Path:
    backup = backup_folder(project) / f"{datetime.now(UTC):{STAMP}}.delve"
    try:
        backup.parent.mkdir(parents=True, exist_ok=True)
        written = project.stat().st_mtime_ns
        copy_database(source, backup)
        # Its name says when it was taken, and its date which state of the project it holds.
        with suppress(OSError):
            os.utime(backup, ns=(written, written))
        _drop_oldest(project)
    except OSError as error:
        raise write_error(backup, error) from error
    return backup


def _drop_oldest(project: Path) -> None:
    size = 0
    for newer, backup in enumerate(backups_of(project)):
        size += backup.stat().st_size
        if newer >= KEPT or (newer >= ALWAYS_KEPT and size > KEPT_MB * MEGABYTE):
            backup.unlink()


def restore_backup(backup: Path, path: Path) -> None:
    """Writes the backup to a new file."""
    refuse_existing(path)
    with replacing(path) as draft:
        shutil.copyfile(backup, draft)
