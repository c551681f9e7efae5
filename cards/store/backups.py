"""Rotating copies of a project, kept outside its folder."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from cards.files import app_folder, refuse_existing, replacing, safe_name, write_error
from cards.model import digest_of

KEPT = 10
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
    with replacing(path) as draft, closing(sqlite3.connect(draft)) as copy:
        source.backup(copy)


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
        for old in backups_of(project)[KEPT:]:
            old.unlink()
    except OSError as error:
        raise write_error(backup, error) from error
    return backup


def restore_backup(backup: Path, path: Path) -> None:
    """Writes the backup to a new file."""
    refuse_existing(path)
    with replacing(path) as draft:
        shutil.copyfile(backup, draft)
