"""A project: one `.delve` file, and all that it holds."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from sqlmodel import select

from cards.files import refuse_existing, replacing
from cards.model import digest_of
from cards.store.campaigns import Campaigns
from cards.store.database import Database
from cards.store.records import Memos, Notes, Versions
from cards.store.sessions import Sessions
from cards.store.sets import Sets
from cards.store.tables import AssetRow


class Project:
    """Every method that writes is one transaction; `database.writing()` joins several."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.sets = Sets(database)
        self.versions = Versions(database)
        self.notes = Notes(database)
        self.memos = Memos(database)
        self.campaigns = Campaigns(database)
        self.sessions = Sessions(database)

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls(Database(path))

    @classmethod
    @contextmanager
    def creating(cls, path: Path, *, overwrite: bool = False) -> Iterator[Self]:
        """Yields a new project to fill. It appears at `path` only once it is whole."""
        if not overwrite:
            refuse_existing(path)
        with replacing(path) as draft:
            with cls(Database(draft, fresh=True)) as project, project.database.writing():
                yield project
            if not overwrite:
                refuse_existing(path)

    @property
    def path(self) -> Path:
        return self.database.path

    def asset(self, digest: str) -> bytes | None:
        with self.database.reading() as session:
            return session.exec(select(AssetRow.data).where(AssetRow.digest == digest)).first()

    def add_asset(self, data: bytes) -> str:
        digest = digest_of(data)
        with self.database.writing() as session:
            if not session.exec(select(AssetRow.digest).where(AssetRow.digest == digest)).first():
                session.add(AssetRow(digest=digest, data=data))
        return digest

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
