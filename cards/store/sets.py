"""Reading and writing sets."""

from dataclasses import replace

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, insert, select

from cards.card_set import CardSet
from cards.messages import InputError, Listing, damaged_record, msg
from cards.model import new_id
from cards.model.limits import require_within_limits
from cards.model.values import as_text
from cards.store.codec import dump_set, load_set
from cards.store.columns import from_json, to_json
from cards.store.database import ChangedElsewhere, Database
from cards.store.tables import CardRow, SetRow

Known = tuple[str, CardSet] | tuple[None, None]


class Sets:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Each set as it was last read or written here, with its revision.
        self._known: dict[str, Known] = {}

    def all(self) -> list[CardSet]:
        with self._database.reading() as session:
            rows = session.exec(select(SetRow).order_by(col(SetRow.position))).all()
            return [self._read(session, row) for row in rows]

    def find(self, name: str) -> CardSet | None:
        with self._database.reading() as session:
            row = session.exec(select(SetRow).where(SetRow.name == as_text(name))).first()
            return self._read(session, row) if row else None

    def named(self, name: str) -> CardSet:
        if found := self.find(name):
            return found
        file, names = str(self._database.path), [card_set.name for card_set in self.all()]
        if not names:
            raise InputError(msg("{file} has no sets yet.", file=file))
        raise InputError(
            msg(
                "{file} has no set “{name}”. It has: {sets}.",
                file=file,
                name=name,
                sets=Listing(names),
            )
        )

    def save(self, card_set: CardSet, position: int | None = None) -> None:
        """Adds or updates a set in one transaction, writing only the cards that changed."""
        if not card_set.name.strip():
            raise InputError(msg("A set needs a name."))
        revision = new_id()
        with self._database.writing() as session:
            row = session.get(SetRow, card_set.id)
            before = self._unchanged(card_set.id, row)
            namesake = select(SetRow).where(SetRow.name == card_set.name, SetRow.id != card_set.id)
            if session.exec(namesake).first():
                raise InputError(msg("There is already a set named “{name}”.", name=card_set.name))
            if row is None:
                place = _make_room(session, position)
                row = SetRow(id=card_set.id, position=place, name="", data="", revision="")
            row.name, row.revision = card_set.name, revision
            row.data = to_json(dump_set(replace(card_set, cards=())))
            session.add(row)
            session.flush()
            _write_cards(session, before or replace(card_set, cards=()), card_set)
            self._database.require_room()
            self._note(card_set.id, (revision, card_set))

    def delete(self, set_id: str) -> None:
        with self._database.writing() as session:
            row = session.get(SetRow, set_id)
            self._unchanged(set_id, row)
            session.delete(row)
            self._note(set_id, (None, None))

    def _note(self, set_id: str, known: Known) -> None:
        before = self._known.get(set_id, (None, None))
        self._database.on_rollback(lambda: self._known.update({set_id: before}))
        self._known[set_id] = known

    def _unchanged(self, set_id: str, row: SetRow | None) -> CardSet | None:
        revision, card_set = self._known.get(set_id, (None, None))
        if revision != (row.revision if row else None):
            raise ChangedElsewhere(self._database.path)
        return card_set

    def _read(self, session: Session, row: SetRow) -> CardSet:
        revision, card_set = self._known.get(row.id, (None, None))
        if card_set is None or revision != row.revision:
            try:
                card_set = _load(session, row)
            except InputError as error:
                file, name = str(self._database.path), row.name[:60]
                said = msg("{file}, set “{name}”: {cause}", file=file, name=name, cause=error)
                raise InputError(said) from error
            self._known[row.id] = (row.revision, card_set)
        return card_set


def _load(session: Session, row: SetRow) -> CardSet:
    query = select(CardRow.id, CardRow.kind, CardRow.fields).where(CardRow.set_id == row.id)
    cards = [
        {"id": id, "kind": kind, "fields": _fields(fields)}
        for id, kind, fields in session.exec(query.order_by(col(CardRow.position)))
    ]
    data = from_json(row.data)
    whole = {"id": row.id, "name": row.name, "cards": cards}
    return load_set(data | whole if isinstance(data, dict) else data)


def _fields(text: str) -> object:
    """Stops at the first card that nests, before many of them fill the memory."""
    fields = from_json(text)
    if not isinstance(fields, dict) or {*map(type, fields.values())} - {str, int, float, bool}:
        raise damaged_record()
    return fields


def _make_room(session: Session, position: int | None) -> int:
    rows = session.exec(select(SetRow).order_by(col(SetRow.position))).all()
    place = len(rows) if position is None else position
    for index, row in enumerate(rows):
        row.position = index + (index >= place)
    return place


def _write_cards(session: Session, before: CardSet, after: CardSet) -> None:
    if len(after.by_id) != len(after.cards):
        raise ValueError("two cards of one set have the same id")
    old = {card.id: (index, card) for index, card in enumerate(before.cards)}
    changed, moved = [], []
    for index, card in enumerate(after.cards):
        place, known = old.get(card.id, (None, None))
        if known is not card and known != card:
            changed.append((index, card))
        elif place != index:
            moved.append((index, after.id, card.id))
    stale = [{"gone": id} for id in old.keys() - after.by_id.keys()]
    stale += [{"gone": card.id} for _, card in changed if card.id in old]
    connection = session.connection()
    if stale:
        mine = (col(CardRow.set_id) == after.id, col(CardRow.id) == bindparam("gone"))
        connection.execute(delete(CardRow).where(*mine), stale)
    if moved:
        # One new card can move thousands, and the driver alone is several times as quick.
        move = "UPDATE card SET position = ? WHERE set_id = ? AND id = ?"
        connection.exec_driver_sql(move, moved)
    if changed:
        require_within_limits({"cards": [dict(card.fields) for _, card in changed]})
        rows = [
            {"id": card.id, "position": index, "kind": card.kind, "fields": to_json(card.fields)}
            for index, card in changed
        ]
        connection.execute(insert(CardRow).values(set_id=after.id), rows)
