"""What a project keeps beside its sets: named versions, pinned notes and small memos."""

from dataclasses import dataclass
from datetime import datetime

from sqlmodel import col, delete, select

from cards.card_set import CardSet
from cards.messages import InputError, msg
from cards.model import Json, Text, new_id
from cards.store.codec import dump_set, load_set
from cards.store.columns import from_json, now, read_time, to_json
from cards.store.database import Database
from cards.store.tables import MemoRow, NoteRow, VersionRow


@dataclass(frozen=True)
class Version:
    id: str
    name: str
    saved_at: datetime


class Versions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, set_id: str) -> list[Version]:
        """Newest first."""
        query = select(VersionRow.id, VersionRow.name, VersionRow.saved_at)
        query = query.where(VersionRow.set_id == set_id).order_by(col(VersionRow.saved_at).desc())
        with self._database.reading() as session:
            return [Version(i, n, read_time(t)) for i, n, t in session.exec(query)]

    def keep(self, card_set: CardSet, name: str) -> str:
        data = to_json(dump_set(card_set))
        row = VersionRow(id=new_id(), set_id=card_set.id, name=name, saved_at=now(), data=data)
        with self._database.recording() as session:
            session.add(row)
        return row.id

    def load(self, version_id: str) -> CardSet:
        with self._database.reading() as session:
            row = session.get(VersionRow, version_id)
        if row is None:
            raise InputError(msg("That version is no longer in the project."))
        return load_set(from_json(row.data))

    def delete(self, version_id: str) -> None:
        with self._database.writing() as session:
            session.exec(delete(VersionRow).where(col(VersionRow.id) == version_id))


@dataclass(frozen=True)
class Note:
    id: str
    card_id: str
    text: str
    written_at: datetime


class Notes:
    """Private notes, pinned to cards. They are no part of a set, and are never shared with it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, set_id: str) -> list[Note]:
        query = select(NoteRow).where(NoteRow.set_id == set_id).order_by(col(NoteRow.written_at))
        with self._database.reading() as session:
            rows = session.exec(query).all()
        return [Note(r.id, r.card_id, r.text, read_time(r.written_at)) for r in rows]

    def pin(self, set_id: str, card_id: str, text: str) -> None:
        words = Text().clean(text)
        with self._database.recording() as session:
            session.add(
                NoteRow(id=new_id(), set_id=set_id, card_id=card_id, written_at=now(), text=words)
            )

    def delete(self, note_id: str) -> None:
        with self._database.writing() as session:
            session.exec(delete(NoteRow).where(col(NoteRow.id) == note_id))


class Memos:
    """JSON records that belong to one feature, which checks them as it reads them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, topic: str) -> dict[str, Json]:
        query = select(MemoRow).where(MemoRow.topic == topic).order_by(MemoRow.key)
        with self._database.reading() as session:
            return {row.key: from_json(row.data) for row in session.exec(query)}

    def put(self, topic: str, key: str, data: Json) -> None:
        with self._database.recording() as session:
            session.merge(MemoRow(topic=topic, key=key, data=to_json(data)))

    def delete(self, topic: str, key: str) -> None:
        with self._database.writing() as session:
            session.exec(delete(MemoRow).filter_by(topic=topic, key=key))
