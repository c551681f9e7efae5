"""One SQLite file: opening it safely, and its transactions."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import StaticPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, SQLModel, create_engine

from cards.files import MEGABYTE, refuse_overwriting, require_file
from cards.messages import InputError, Message, msg
from cards.store import backups, vetting
from cards.store.assets import is_corrupt
from cards.store.damage import Damage, Damaged
from cards.store.migrations import APPLICATION_ID, migrate, newest_format

BACKUP_EVERY = timedelta(minutes=30)
WAIT_FOR_LOCK = 5.0


class ChangedElsewhere(InputError):
    """A write was refused because it would have overwritten another program's."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            msg("Another program changed {file}, so this edit was not stored.", file=str(path))
        )


class Database:
    def __init__(self, path: Path, *, fresh: bool = False, untouched: bool = False) -> None:
        """Opens `path`, or with `fresh` makes the tables in the empty file there.

        Opening a file `untouched` neither upgrades it nor starts its backups.
        """
        self.path = path
        # Told once of each thing that is found damaged, on the thread that found it.
        self.on_damage: Callable[[Damage], object] = lambda damage: None
        self._untouched = untouched
        self._lock = threading.RLock()
        self._session: Session | None = None
        self._sqlite: sqlite3.Connection
        self._after_rollback: list[Callable[[], object]] = []
        # A file that nobody has used yet has nothing to back up.
        self._backup_due = None if fresh or untouched else datetime.now(UTC)
        self._backing_up: threading.Thread | None = None
        self._engine = create_engine(
            "sqlite://", creator=lambda: self._sqlite, poolclass=StaticPool
        )
        require_file(path)
        with self._explained():
            self._sqlite = connect(path)
        try:
            self._identity = _identity(path)
            if fresh:
                self._make_tables()
            else:
                self._vet()
            with self._explained():
                # Under the default, a power cut can still take back the last commit.
                self._sqlite.execute("PRAGMA synchronous = EXTRA")
                self._sqlite.execute("PRAGMA fullfsync = ON")
            self._seen = self._pragma("data_version")
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._await_backup()
            self._engine.dispose()
            self._sqlite.close()

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with self._transaction("BEGIN") as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """All that is written inside is stored, or none. An inner one joins the outer."""
        with self._lock:
            if outermost := self._session is None:
                if self.replaced():
                    raise ChangedElsewhere(self.path)
                self._back_up_if_due()
            with self._transaction("BEGIN IMMEDIATE") as session:
                yield session
                if outermost:
                    session.flush()
                    vetting.require_small_file(self._size(), str(self.path))

    @contextmanager
    def driver(self, *, writes: bool = False) -> Iterator[sqlite3.Connection]:
        """`reading` or `writing` in plain SQL, for work that goes on after a row fails."""
        with self.writing() if writes else self.reading() as session:
            session.flush()
            yield self._sqlite

    @property
    def written(self) -> bool:
        """Whether anything has been stored since the file was opened."""
        with self._explained():
            return self._sqlite.total_changes > 0

    @property
    def spare(self) -> float:
        """The share of the file that holds nothing."""
        with self._lock:
            return self._pragma("freelist_count") / self._pragma("page_count")

    def shrink(self) -> None:
        """Gives the file's spare room back to the disk."""
        with self._lock, self._explained():
            if self.replaced():
                raise ChangedElsewhere(self.path)
            self._await_backup()
            self._sqlite.execute("VACUUM")

    def on_rollback(self, mend: Callable[[], object]) -> None:
        """Inside `writing`: how to take back what was noted in memory, should the write fail."""
        self._after_rollback.append(mend)

    def replaced(self) -> bool:
        """Whether the path no longer leads to the file that is open, as after a sync."""
        return _identity(self.path) != self._identity

    def changed_elsewhere(self) -> bool:
        """Whether another program has written since this was last asked."""
        with self._lock:
            seen, self._seen = self._seen, self._pragma("data_version")
            return seen != self._seen or self.replaced()

    def require_room(self) -> None:
        """Inside `writing`, this refuses a write after which the project would no longer open."""
        with self._lock, self._explained():
            vetting.require_room(self._sqlite, str(self.path))

    @contextmanager
    def recording(self) -> Iterator[Session]:
        """`writing`, for a new note, campaign or the like, of which there can be too many."""
        with self.writing() as session:
            yield session
            session.flush()
            vetting.require_few_records(self._sqlite, str(self.path))

    def back_up(self) -> Path:
        with self._lock, self._explained():
            self._await_backup()
            return backups.back_up(self.path, self._sqlite)

    def back_up_ahead(self) -> None:
        """Starts a backup that is due on a thread of its own, so that no edit need wait for it."""
        with self._lock:
            if not self.replaced() and self._backup_is_due():
                self._await_backup()
                self._backing_up = threading.Thread(target=_back_up_apart, args=[self.path])
                self._backing_up.start()

    def copy_to(self, path: Path) -> None:
        refuse_overwriting(self.path, path)
        with self._lock, self._explained():
            backups.copy_database(self._sqlite, path)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Session]:
        with self._lock:
            if self._session is not None:
                yield self._session
                return
            with self._explained(), Session(self._engine, expire_on_commit=False) as session:
                # A file overwritten in place can carry the same change counter, and SQLite
                # would then go on with the pages that it has cached.
                self._sqlite.execute("PRAGMA shrink_memory")
                # The driver's own BEGIN comes too late to roll back a change of schema.
                session.connection().exec_driver_sql(begin)
                self._session = session
                try:
                    yield session
                    session.commit()
                    self._after_rollback.clear()
                finally:
                    self._session = None
                    while self._after_rollback:
                        self._after_rollback.pop()()
                    if self._sqlite.in_transaction:
                        self._sqlite.rollback()

    def _backup_is_due(self) -> bool:
        """The caller takes it, so the next is due only after the usual time."""
        now = datetime.now(UTC)
        if self._backup_due is None or now < self._backup_due:
            return False
        self._backup_due = now + BACKUP_EVERY
        return not backups.is_backed_up(self.path)

    def _back_up_if_due(self) -> None:
        self._await_backup()
        if self._backup_is_due():
            # A full backup disk is no reason to refuse an edit to a project on another.
            with suppress(InputError):
                self.back_up()

    def _await_backup(self) -> None:
        if self._backing_up:
            self._backing_up.join()

    def _make_tables(self) -> None:
        with self.writing() as session:
            connection = session.connection()
            SQLModel.metadata.create_all(connection)
            connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.exec_driver_sql(f"PRAGMA user_version = {newest_format()}")

    def _vet(self) -> None:
        file = str(self.path)
        with self._explained():
            found = vetting.require_project(self._sqlite, file)
        vetting.require_small_file(size := self.path.stat().st_size, file)
        if size < self._size():
            raise damaged(self.path)
        if found == newest_format():
            self._vet_contents()
        elif self._untouched or _is_protected(self.path):
            self._upgrade_a_copy()
        else:
            self.back_up()
            self._upgrade()

    def _vet_contents(self) -> None:
        with self._explained():
            if not vetting.is_well_typed(self._sqlite):
                raise damaged(self.path)
            vetting.require_few_records(self._sqlite, str(self.path))
        self.require_room()

    def _upgrade(self) -> None:
        """A file that is refused stays as it was."""
        with self._transaction("BEGIN IMMEDIATE") as session:
            # Read again, since another program may have upgraded it meanwhile.
            migrate(session.connection(), self._pragma("user_version"))
            self._vet_contents()

    def _upgrade_a_copy(self) -> None:
        """A protected file still opens. Its copy refuses edits, as the file would."""
        with self._explained(), closing(self._sqlite) as file:
            # With no name, SQLite makes a temporary file of its own.
            self._sqlite = connect("")
            file.backup(self._sqlite)
        self._upgrade()
        self._sqlite.execute("PRAGMA query_only = ON")

    def _size(self) -> int:
        return self._pragma("page_count") * self._pragma("page_size")

    def _pragma(self, name: str) -> int:
        with self._explained():
            return int(self._sqlite.execute(f"PRAGMA {name}").fetchone()[0])

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error, UnicodeDecodeError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise explain(self.path, cause) from error


def damaged(path: Path) -> Damaged:
    return Damaged(
        msg(
            "{file} is damaged or cut off. It was left as it is. Repair a copy of it, or look for "
            "a backup in {folder}.",
            file=str(path),
            folder=str(backups.backup_folder(path)),
        )
    )


def _is_protected(path: Path) -> bool:
    """A write needs the folder too, for the journal."""
    return not (os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK))


def connect(path: Path | str) -> sqlite3.Connection:
    # The lock makes one connection safe to share between threads.
    connection = sqlite3.connect(
        path, timeout=WAIT_FOR_LOCK, isolation_level=None, check_same_thread=False
    )
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA trusted_schema = OFF")
    connection.execute("PRAGMA ignore_check_constraints = ON")
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, vetting.MAX_ROW)
    return connection


def _back_up_apart(path: Path) -> None:
    """With a connection of its own, so that the project can be read meanwhile."""
    with suppress(InputError, sqlite3.Error):
        require_file(path)
        with closing(connect(path)) as file:
            backups.back_up(path, file)


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def explain(path: Path, error: BaseException | None) -> InputError:
    # The driver has no code for text that is not UTF-8, in a row or in SQLite's own complaint.
    garbled = isinstance(error, UnicodeDecodeError) or str(error).startswith("Could not decode")
    return damaged(path) if garbled or is_corrupt(error) else InputError(_cause(path, error))


def _cause(path: Path, error: BaseException | None) -> Message:
    file = str(path)
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_NOTADB:
            return msg("{file} is not a Deckdelve project.", file=file)
        case sqlite3.SQLITE_TOOBIG:
            size = vetting.MAX_ROW // MEGABYTE
            return msg("A record of {file} is over the limit of {size} MB.", file=file, size=size)
        case sqlite3.SQLITE_FULL:
            return msg("The disk is full, so {file} was left as it was.", file=file)
        case sqlite3.SQLITE_IOERR:
            return msg("The disk is full or failing, so {file} was left as it was.", file=file)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return msg("{file} or its folder is protected. Work on a copy of it.", file=file)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return msg("Another program is using {file}. Try again in a moment.", file=file)
    return msg(
        "{file} was left as it was, after this error: {cause}", file=file, cause=str(error)[:200]
    )
