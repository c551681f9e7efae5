"""The pictures, fonts and icons in a file: which are whole, and which are still used."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from cards.card_set import CardSet
from cards.messages import InputError, Listing, Wording, msg
from cards.model import digest_of
from cards.store.codec import dump_set
from cards.store.columns import to_json
from cards.store.damage import name_in
from cards.store.packing import MAX_CARDS, unpacked

_DIGEST = re.compile(rb"(?<![0-9a-f])[0-9a-f]{24}(?![0-9a-f])")
# A row with a bad block can be neither changed nor deleted. Its good copy is stored beside it,
# under its key with this added.
_AGAIN = "+"
_USERS = (
    ("card", "fields"),
    ("card_set", "data"),
    ("set_version", "data"),
    ("campaign", "data"),
    ("session_cards", "data"),
)


def is_corrupt(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT


def digests_of(card_set: CardSet) -> list[str]:
    """Of the pictures, fonts and icons that the set uses, wherever in it they are named."""
    spelled = to_json(dump_set(card_set)).encode()
    return sorted({digest.decode() for digest in _DIGEST.findall(spelled)})


def keys_of(sqlite: sqlite3.Connection, digest: str) -> list[str]:
    query = "SELECT digest FROM asset WHERE digest BETWEEN ? AND ? ORDER BY digest DESC"
    return [key for (key,) in sqlite.execute(query, (digest, digest + _AGAIN * 9))]


def read(sqlite: sqlite3.Connection, digest: str) -> bytes | None:
    """Only bytes that are as they were stored."""
    copies = (_stored(sqlite, key) for key in keys_of(sqlite, digest))
    return next((data for data in copies if data is not None and digest_of(data) == digest), None)


def write(sqlite: sqlite3.Connection, digest: str, data: bytes) -> None:
    """Also mends a damaged one."""
    key = next(iter(keys_of(sqlite, digest)), None)
    stored = _stored(sqlite, key) if key else None
    if stored != data:
        key = key + _AGAIN if key and stored is None else key or digest
        sqlite.execute("INSERT OR REPLACE INTO asset (digest, data) VALUES (?, ?)", (key, data))


def free_unused(sqlite: sqlite3.Connection) -> int:
    """Deletes what no card, set, version or game uses, and says how many."""
    keys = [key for (key,) in sqlite.execute("SELECT CAST(digest AS BLOB) FROM asset")]
    unused = {key.rstrip(_AGAIN.encode()) for key in keys}
    for text in _texts(sqlite) if unused else ():
        unused.difference_update(_DIGEST.findall(text))
        if not unused:
            break
    found = (key for digest in unused for key in keys_of(sqlite, digest.decode(errors="replace")))
    freed = [(key,) for key in found if _stored(sqlite, key) is not None]
    # Some builds of SQLite would write each picture to the journal, and then zeros over it.
    (wipes,) = sqlite.execute("PRAGMA secure_delete").fetchone()
    sqlite.execute("PRAGMA secure_delete = 0")
    try:
        sqlite.executemany("DELETE FROM asset WHERE digest = ?", freed)
    finally:
        sqlite.execute(f"PRAGMA secure_delete = {wipes}")
    return len(freed)


def named(sqlite: sqlite3.Connection, digest: str) -> Wording:
    """By the cards that show it, or else by the sets that have it."""
    query = "SELECT CAST(fields AS BLOB) FROM card WHERE instr(fields, ?) LIMIT 5"
    if cards := [name for (f,) in sqlite.execute(query, (digest,)) if (name := name_in(f))]:
        return msg("The picture on “{cards}”", cards=Listing([*dict.fromkeys(cards)]))
    query = "SELECT name FROM card_set WHERE instr(data, ?) LIMIT 5"
    if sets := [name for (name,) in sqlite.execute(query, (digest,))]:
        return msg("A picture, font or icon of the set “{sets}”", sets=Listing(sets))
    return msg("The picture {digest}", digest=digest)


def _stored(sqlite: sqlite3.Connection, key: str) -> bytes | None:
    """None for a bad block. A query that met one would end the transaction, and a blob does not."""
    query = "SELECT rowid FROM asset WHERE digest = ? AND typeof(data) IN ('blob', 'text')"
    if not (row := sqlite.execute(query, (key,)).fetchone()):
        return b""
    try:
        with sqlite.blobopen("asset", "data", row[0], readonly=True) as blob:
            return blob.read()
    except sqlite3.DatabaseError as error:
        if not is_corrupt(error):
            raise
        return None


def _texts(sqlite: sqlite3.Connection) -> Iterator[bytes]:
    """As text, so that a card which is set aside keeps its art, and any new field counts."""
    for table, column in _USERS:
        for (text,) in sqlite.execute(f"SELECT CAST({column} AS BLOB) FROM {table}"):
            with suppress(InputError):
                yield unpacked(text, limit=MAX_CARDS) if table == "session_cards" else text or b""
