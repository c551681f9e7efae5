"""A project: one `.delve` file, and all that it holds."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from cards.files import MEGABYTE, refuse_existing, replacing
from cards.messages import InputError, Message, nmsg
from cards.model import digest_of, new_id
from cards.store import assets
from cards.store.campaigns import Campaigns
from cards.store.damage import Damage
from cards.store.database import Database
from cards.store.records import Memos, Notes, Versions
from cards.store.sessions import Sessions
from cards.store.sets import Sets

# With more of the file spare than this, writing it anew is worth the wait.
_WASTEFUL = 0.2
_FREED = "freed"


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
        self.damaged_assets: dict[str, Damage] = {}

    @classmethod
    def open(cls, path: Path, *, untouched: bool = False) -> Self:
        return cls(Database(path, untouched=untouched))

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
        """A damaged one is missing, until it is added again."""
        with self.database.driver() as sqlite:
            data = assets.read(sqlite, digest)
            if (
                data is None
                and digest not in self.damaged_assets
                and assets.keys_of(sqlite, digest)
            ):
                damage = self.damaged_assets[digest] = Damage(assets.named(sqlite, digest))
                self.database.on_damage(damage)
        return data

    def add_asset(self, data: bytes) -> str:
        digest = digest_of(data)
        with self.database.driver(writes=True) as sqlite:
            assets.write(sqlite, digest, data)
        self.damaged_assets.pop(digest, None)
        return digest

    def free_unused(self) -> int:
        """Deletes the art that nothing uses, and says how much. Undo cannot bring it back."""
        with self.database.driver(writes=True) as sqlite:
            if freed := assets.free_unused(sqlite):
                self.memos.put(_FREED, "", {"id": new_id()})
        return freed

    def last_freed(self) -> object:
        """Changes whenever art is freed, by which another window knows that its Undo is stale."""
        with suppress(InputError):
            return self.memos.of(_FREED)
        return None

    def compact(self) -> Message:
        """Makes the file as small as it can be, and says how that went."""
        before, freed = self.path.stat().st_size, self.free_unused()
        self.database.shrink()
        return nmsg(
            "Freed {n} unused picture. The project went from {before} MB to {after} MB.",
            "Freed {n} unused pictures. The project went from {before} MB to {after} MB.",
            freed,
            before=f"{before / MEGABYTE:.1f}",
            after=f"{self.path.stat().st_size / MEGABYTE:.1f}",
        )

    def tidy(self) -> None:
        """After the last edit. It can wait for another time, so it never fails."""
        with suppress(InputError):
            if self.database.written:
                self.free_unused()
                if self.database.spare > _WASTEFUL:
                    self.database.shrink()

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
