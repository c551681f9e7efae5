"""Reading and writing sets."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, insert, select, update

from cards.card_set import CardSet
from cards.messages import InputError, Listing, damaged_record, msg
from cards.model import Card, Plain, new_id
from cards.model.limits import require_within_limits
from cards.model.values import as_text
from cards.store.codec import dump_set, load_set
from cards.store.columns import from_json, to_json
from cards.store.damage import Damage, Damaged, a_card, a_set
from cards.store.database import ChangedElsewhere, Database
from cards.store.lineage import (
    Base,
    Edits,
    Lineage,
    read_bases,
    read_edits,
    write_bases,
    write_edits,
)
from cards.store.tables import CardRow, SetRow

Known = tuple[str, CardSet] | tuple[None, None]
_TRAIL = 100


class Sets:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Each set as it was last read or written here, with its revision.
        self._known: dict[str, Known] = {}
        self._damage: dict[str, list[Damage]] = {}
        # The sets whose cards' stored places have gaps, as a card that is set aside leaves.
        self._gaps: set[str] = set()
        self._sittings: dict[str, str] = {}
        self._trails: dict[str, list[tuple[Edits, CardSet]]] = {}

    @property
    def damage(self) -> list[Damage]:
        """The cards and sets that reading has set aside. They stay in the file as they are."""
        return [each for found in self._damage.values() for each in found]

    def all(self) -> list[CardSet]:
        """Those that can be read."""
        found, errors = [], []
        with self._database.reading() as session:
            rows = _rows(session)
            for row in rows:
                try:
                    found.append(self._read(session, row))
                except InputError as error:
                    errors.append(error)
                    if len(errors) == len(rows):
                        raise
                    cause = error.__cause__ if isinstance(error.__cause__, InputError) else error
                    self._set_aside(row.id, [Damage(a_set(row.name), row.id, cause=cause)])
            self._damage = {row.id: self._damage.get(row.id, []) for row in rows}
            for gone in self._known.keys() - self._damage.keys():
                self._known[gone] = None, None
                self._sittings.pop(gone, None)
        return found

    def find(self, name: str) -> CardSet | None:
        with self._database.reading() as session:
            row = next((row for row in _rows(session) if row.name == as_text(name)), None)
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

    def lineage(self, set_id: str) -> Lineage:
        with self._database.reading() as session:
            return Lineage(self.edits(set_id), read_bases(session, set_id))

    def edits(self, set_id: str) -> Edits:
        """They outlive the set."""
        with self._database.reading() as session:
            revision = session.exec(select(SetRow.revision).where(SetRow.id == set_id)).first()
            return read_edits(session, set_id, revision)

    def trail(self, set_id: str) -> list[tuple[Edits, CardSet]]:
        """The set as it was first read here, and its latest states, whatever the file now holds."""
        return [*self._trails.get(set_id, ())]

    def keep_base(self, set_id: str, base: Base) -> None:
        with self._database.writing() as session:
            write_bases(session, set_id, self.lineage(set_id).with_bases(base).bases)

    def save(
        self, card_set: CardSet, position: int | None = None, lineage: Lineage | None = None
    ) -> None:
        """Adds or updates a set in one transaction, writing only the cards that changed.

        A merge, or its undoing, gives the `lineage` that the set is to have.
        """
        if not card_set.name.strip():
            raise InputError(msg("A set needs a name."))
        revision = new_id()
        with self._database.writing() as session:
            row = session.get(SetRow, card_set.id)
            before = self._unchanged(card_set.id, row)
            edits = dict(lineage.edits if lineage else self.edits(card_set.id))
            # Undoing a merge takes counts back, and no count may stand for two states.
            if lineage or card_set.id not in self._sittings:
                self._sittings[card_set.id] = new_id()
            sitting = self._sittings[card_set.id]
            edits[sitting] = edits.get(sitting, 0) + 1
            namesake = select(SetRow.id).where(
                SetRow.name == card_set.name, SetRow.id != card_set.id
            )
            if session.exec(namesake).first():
                raise InputError(msg("There is already a set named “{name}”.", name=card_set.name))
            if row is None:
                place = _make_room(session, position)
                row = SetRow(id=card_set.id, position=place, name="", data="", revision="")
            row.name, row.revision = card_set.name, revision
            row.data = to_json(dump_set(replace(card_set, cards=())))
            session.add(row)
            session.flush()
            before = before or replace(card_set, cards=())
            _write_cards(session, before, card_set, renumber=card_set.id in self._gaps)
            write_edits(session, card_set.id, edits)
            if lineage:
                write_bases(session, card_set.id, lineage.bases)
            self._database.require_room()
            self._note(card_set.id, (revision, card_set))
            self._hold(card_set, edits)
            self._database.on_rollback(self._trails[card_set.id].pop)
        aside = self._damage.get(card_set.id, [])
        self._damage[card_set.id] = [each for each in aside if each.card_id not in card_set.by_id]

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

    def _read(self, session: Session, row: "_Row") -> CardSet:
        revision, card_set = self._known.get(row.id, (None, None))
        if card_set is None or revision != row.revision:
            try:
                card_set, damage, in_order = _load(session, row)
            except InputError as error:
                file, name = str(self._database.path), row.name[:60]
                said = msg("{file}, set “{name}”: {cause}", file=file, name=name, cause=error)
                raise Damaged(said) from error
            self._known[row.id] = (row.revision, card_set)
            self._sittings.pop(row.id, None)
            (self._gaps.discard if in_order else self._gaps.add)(row.id)
            self._set_aside(row.id, damage)
            self._hold(card_set, read_edits(session, row.id, row.revision))
        return card_set

    def _set_aside(self, set_id: str, damage: list[Damage]) -> None:
        told = {each.card_id for each in self._damage.get(set_id, [])}
        self._damage[set_id] = damage
        for each in damage:
            if each.card_id not in told:
                self._database.on_damage(each)

    def _hold(self, card_set: CardSet, edits: Edits) -> None:
        trail = self._trails.setdefault(card_set.id, [])
        # A copy has none of the set's caches.
        trail.append((edits, replace(card_set)))
        if len(trail) > _TRAIL:
            del trail[1]


class _Row(NamedTuple):
    id: str
    name: str
    data: bytes
    revision: str


def _rows(session: Session) -> list[_Row]:
    """As bytes, since the driver stops at text that is not UTF-8."""
    query = "SELECT id, CAST(name AS BLOB), CAST(data AS BLOB), revision FROM card_set"
    rows = session.connection().exec_driver_sql(query + " ORDER BY position")
    return [_Row(id, _text(name), *rest) for id, name, *rest in rows]


def _load(session: Session, row: _Row) -> tuple[CardSet, list[Damage], bool]:
    """The set, its damaged cards, and whether the others' places are 0, 1, 2 and so on."""
    data = from_json(row.data)
    if not isinstance(data, dict):
        raise damaged_record()
    bare = load_set(data | {"id": row.id, "name": row.name, "cards": []})
    query = (
        "SELECT CAST(id AS BLOB), CAST(kind AS BLOB), CAST(fields AS BLOB), position FROM card "
        "WHERE set_id = ? ORDER BY position"
    )
    stored = [
        (_text(id), _text(kind), fields or b"", place)
        for id, kind, fields, place in session.connection().exec_driver_sql(query, (row.id,))
    ]
    read = [(id, kind, _fields(fields)) for id, kind, fields, _ in stored]
    cards = {id: Card(id, kind, fields) for id, kind, fields in read if isinstance(fields, dict)}
    causes = {id: error for id, _, error in read if isinstance(error, InputError)}
    card_set = replace(bare, cards=tuple(cards.values()))
    kinds = {kind.name for kind in card_set.spec.kinds}
    if any(card.kind not in kinds for card in card_set.cards):
        card_set = replace(bare, cards=tuple(c for c in card_set.cards if c.kind in kinds))
    damage, last = [], None
    for id, _, fields, _ in stored:
        if id not in card_set.by_id:
            what = a_card(row.name, id, fields, last.name if last else "")
            damage.append(Damage(what, row.id, id, causes.get(id)))
        last = card_set.by_id.get(id, last)
    return card_set, damage, [place for *_, place in stored] == [*range(len(card_set.cards))]


def _text(data: bytes | None) -> str:
    return (data or b"").decode(errors="replace")


def _fields(text: bytes) -> dict[str, Plain] | InputError | None:
    """Or else the limit that they pass. None if they cannot be read."""
    try:
        fields = from_json(text)
    except InputError:
        return None
    if not isinstance(fields, dict) or {*map(type, fields.values())} - {str, int, float, bool}:
        return None
    try:
        require_within_limits({"card": [fields]})
    except InputError as error:
        return error
    return fields


def _make_room(session: Session, position: int | None) -> int:
    ids = session.exec(select(SetRow.id).order_by(col(SetRow.position))).all()
    place = len(ids) if position is None else position
    for index, id in enumerate(ids):
        moved = update(SetRow).where(col(SetRow.id) == id)
        session.exec(moved.values(position=index + (index >= place)))
    return place


def _write_cards(session: Session, before: CardSet, after: CardSet, *, renumber: bool) -> None:
    if len(after.by_id) != len(after.cards):
        raise ValueError("two cards of one set have the same id")
    old = {card.id: (index, card) for index, card in enumerate(before.cards)}
    changed, moved = [], []
    for index, card in enumerate(after.cards):
        place, known = old.get(card.id, (None, None))
        if known is not card and known != card:
            changed.append((index, card))
        elif renumber or place != index:
            moved.append((index, after.id, card.id))
    stale = [{"gone": id} for id in old.keys() - after.by_id.keys()]
    stale += [{"gone": card.id} for _, card in changed if renumber or card.id in old]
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
