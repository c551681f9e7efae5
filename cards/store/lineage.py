"""Which edits a set has had, so that two copies of it can tell where they parted."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import ConfigDict, TypeAdapter, ValidationError
from sqlmodel import Session

from cards.files import MEGABYTE
from cards.store.tables import MemoRow

KEPT_BASES = 20
_BASES_SIZE = 6 * MEGABYTE
_EDITS, _BASES = "edits", "bases"

# How many edits each sitting made. A sitting has a random name, and ends when the set is read
# again, so two copies of a file never count under one name.
Edits = Mapping[str, int]


def includes(later: Edits, earlier: Edits) -> bool:
    return all(later.get(sitting, 0) >= count for sitting, count in earlier.items())


@dataclass(frozen=True)
class Base:
    """The set as it once was: enough to tell whether a value has changed, and not what it was."""

    edits: Edits
    fingerprints: bytes


@dataclass(frozen=True)
class Lineage:
    edits: Edits = field(default_factory=dict)
    bases: tuple[Base, ...] = ()

    def with_bases(self, *bases: Base) -> "Lineage":
        """Only the latest are kept. A copy that was away for longer brings its own."""
        distinct = {frozenset(base.edits.items()): base for base in (*bases, *self.bases)}
        latest = sorted(distinct.values(), key=lambda base: -sum(base.edits.values()))
        size = max((len(base.fingerprints) for base in latest), default=0)
        return Lineage(self.edits, (*latest[: min(KEPT_BASES, 2 + _BASES_SIZE // (size + 1))],))

    def joined(self, other: "Lineage") -> "Lineage":
        edits = {s: max(count, self.edits.get(s, 0)) for s, count in other.edits.items()}
        return Lineage({**self.edits, **edits}, self.bases).with_bases(*other.bases)


_EDITS_SHAPE = TypeAdapter(dict[str, int])
_BASES_SHAPE = TypeAdapter(
    tuple[Base, ...], config=ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
)


def read_edits(session: Session, set_id: str, revision: str | None) -> dict[str, int]:
    """A set with no record of them, as in format 1, is known by its revision alone."""
    try:
        edits = _EDITS_SHAPE.validate_json(_read(session, _EDITS, set_id))
    except ValidationError:
        edits = {}
    return edits or ({revision: 1} if revision else {})


def write_edits(session: Session, set_id: str, edits: Edits) -> None:
    _write(session, _EDITS, set_id, _EDITS_SHAPE.dump_json(dict(edits)))


def read_bases(session: Session, set_id: str) -> tuple[Base, ...]:
    """Without them a merge asks about every difference, so damage here stops nothing."""
    try:
        return _BASES_SHAPE.validate_json(_read(session, _BASES, set_id))
    except ValidationError:
        return ()


def write_bases(session: Session, set_id: str, bases: tuple[Base, ...]) -> None:
    _write(session, _BASES, set_id, _BASES_SHAPE.dump_json(bases))


def _read(session: Session, topic: str, key: str) -> bytes:
    query = f"SELECT CAST(data AS BLOB) FROM {MemoRow.__tablename__} WHERE topic = ? AND key = ?"
    return session.connection().exec_driver_sql(query, (topic, key)).scalar() or b""


def _write(session: Session, topic: str, key: str, data: bytes) -> None:
    query = f"INSERT OR REPLACE INTO {MemoRow.__tablename__} (topic, key, data) VALUES (?, ?, ?)"
    session.connection().exec_driver_sql(query, (topic, key, data.decode()))
