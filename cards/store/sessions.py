"""Reading and writing sessions."""

from collections.abc import Iterator
from dataclasses import replace

from pydantic import TypeAdapter
from sqlalchemy import literal
from sqlmodel import Session, col, delete, insert, select

from cards.card_set import CardSet
from cards.messages import InputError, damaged_record, msg
from cards.model import digest_of, new_id
from cards.store.codec import dump_set, load_set
from cards.store.columns import checked, from_json, require_sound_time, to_json
from cards.store.database import ChangedElsewhere, Database
from cards.store.history import SessionRecord, Step
from cards.store.packing import KEY_EVERY, MAX_CARDS, MAX_STEP, packed, unpacked
from cards.store.tables import SessionCardsRow, SessionRow, StepRow

_RECORD = TypeAdapter(SessionRecord)
_STEP = TypeAdapter(Step)


class Sessions:
    """A write takes the record as it should become, and gives it back with its new revision."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, campaign_id: str) -> list[SessionRecord]:
        """Oldest first."""
        query = select(SessionRow).filter_by(campaign_id=campaign_id).order_by(col(SessionRow.id))
        with self._database.reading() as session:
            return [read_session(row) for row in session.exec(query)]

    def get(self, id: int) -> SessionRecord:
        with self._database.reading() as session:
            row = session.get(SessionRow, id)
        if row is None:
            raise InputError(msg("That session is no longer in the project."))
        return read_session(row)

    def add(self, record: SessionRecord) -> SessionRecord:
        """A session with no steps yet: give it its first in the same transaction."""
        row = SessionRow(campaign_id=record.campaign_id, data=_written(record), revision=new_id())
        with self._database.recording() as session:
            session.add(row)
            session.flush()
        return read_session(row)

    def save(self, record: SessionRecord) -> SessionRecord:
        with self._database.writing() as session:
            row = self._unchanged(session, record)
            row.data, row.revision = _written(record), new_id()
            return replace(record, revision=row.revision)

    def put_step(self, record: SessionRecord, step: Step, cards_id: int) -> SessionRecord:
        """Stores step `record.at`, in the place of all that were undone."""
        text, key = _STEP.dump_json(step), _key_of(record.at)
        if len(text) > MAX_STEP:
            raise InputError(msg("This position is too large to store."))
        with self._database.writing() as session:
            saved = self.save(record)
            undone = (col(StepRow.session_id) == record.id, col(StepRow.number) >= record.at)
            connection = session.connection()
            connection.execute(delete(StepRow).where(*undone))
            known = b"" if key == record.at else unpacked(self._rows(record, key, key)[0][1])
            connection.execute(
                insert(StepRow).values(
                    session_id=record.id,
                    number=record.at,
                    cards_id=cards_id,
                    data=packed(text, known),
                )
            )
        return saved

    def steps(self, record: SessionRecord, first: int, last: int) -> Iterator[tuple[Step, int]]:
        """Steps `first` to `last`, each with the id of its cards."""
        for key in range(_key_of(first), last + 1, KEY_EVERY):
            rows = self._rows(record, key, min(last, key + KEY_EVERY - 1))
            known = unpacked(rows[0][1])
            for number, (cards_id, data) in enumerate(rows, key):
                if number >= first:
                    text = known if number == key else unpacked(data, known)
                    yield checked(_STEP, text), cards_id

    def copy(self, source: SessionRecord, record: SessionRecord) -> SessionRecord:
        """Adds `record`, with the steps of `source` up to `record.last`."""
        with self._database.writing() as session:
            self._unchanged(session, source)
            added = self.add(record)
            steps = select(literal(added.id), StepRow.number, StepRow.cards_id, StepRow.data)
            steps = steps.where(StepRow.session_id == source.id, StepRow.number <= record.last)
            names = ["session_id", "number", "cards_id", "data"]
            session.connection().execute(insert(StepRow).from_select(names, steps))
        return added

    def delete(self, id: int) -> None:
        with self._database.writing() as session:
            session.exec(delete(SessionRow).where(col(SessionRow.id) == id))
            drop_unused_cards(session)

    def keep_cards(self, cards: CardSet) -> int:
        text = to_json(dump_set(cards)).encode()
        digest = digest_of(text)
        with self._database.writing() as session:
            query = select(SessionCardsRow.id).where(SessionCardsRow.digest == digest)
            if session.exec(query).first() is None:
                session.add(SessionCardsRow(digest=digest, data=packed(text)))
            return session.exec(query).one() or 0

    def cards(self, id: int) -> CardSet:
        with self._database.reading() as session:
            row = session.get(SessionCardsRow, id)
        if row is None:
            raise damaged_record()
        return load_set(from_json(unpacked(row.data, limit=MAX_CARDS).decode(errors="replace")))

    def _unchanged(self, session: Session, record: SessionRecord) -> SessionRow:
        row = session.get(SessionRow, record.id)
        if row is None or row.revision != record.revision:
            raise ChangedElsewhere(self._database.path)
        return row

    def _rows(self, record: SessionRecord, first: int, last: int) -> list[tuple[int, bytes]]:
        query = select(StepRow.cards_id, StepRow.data).order_by(col(StepRow.number))
        query = query.where(
            StepRow.session_id == record.id, col(StepRow.number).between(first, last)
        )
        with self._database.reading() as session:
            rows = list(session.exec(query))
            if len(rows) != last - first + 1:
                self._unchanged(session, record)
                raise damaged_record()
        return rows


def drop_unused_cards(session: Session) -> None:
    used = select(StepRow.cards_id).distinct()
    session.exec(delete(SessionCardsRow).where(col(SessionCardsRow.id).not_in(used)))


def _key_of(number: int) -> int:
    return number - number % KEY_EVERY


def read_session(row: SessionRow) -> SessionRecord:
    record = checked(_RECORD, row.data)
    require_sound_time(record.started_at)
    require_sound_time(record.played_at)
    if not 0 <= record.at <= record.last < 2**31:
        raise damaged_record()
    return replace(record, id=row.id or 0, campaign_id=row.campaign_id, revision=row.revision)


def _written(record: SessionRecord) -> str:
    return _RECORD.dump_json(record, exclude={"id", "campaign_id", "revision"}).decode()
