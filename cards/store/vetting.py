"""What SQLite allows in a file and Deckdelve does not: code, odd types, and too much to read."""

import sqlite3

from sqlalchemy import Integer, LargeBinary
from sqlmodel import SQLModel

from cards.files import MEGABYTE
from cards.messages import InputError, msg
from cards.model.limits import MAX_CARDS
from cards.store.migrations import APPLICATION_ID, newest_format

MAX_SETS = 500
MAX_TEXT_MB = 100
# Notes, kept versions, campaigns, sessions and print records, which are listed whole.
MAX_RECORDS = 100_000
MAX_FILE_GB = 16
# The largest picture, and its row.
MAX_ROW = 110 * MEGABYTE

# Triggers, views and virtual tables; then computed columns, defaults and computed indexes.
_CODE = """
    SELECT 1 FROM sqlite_master
    WHERE type IN ('trigger', 'view') OR (type = 'table' AND rootpage = 0)
    UNION ALL
    SELECT 1 FROM sqlite_master t, pragma_table_xinfo(t.name) c
    WHERE t.type = 'table' AND (c.hidden OR c.dflt_value LIKE '%(%')
    UNION ALL
    SELECT 1 FROM sqlite_master t, pragma_index_list(t.name) i, pragma_index_xinfo(i.name) c
    WHERE t.type = 'table' AND (i.partial OR c.cid = -2)
"""
_SIZES = """
    SELECT (SELECT count(*) FROM card_set), (SELECT count(*) FROM card),
        (SELECT total(length(CAST(data AS BLOB))) FROM card_set)
        + (SELECT total(length(CAST(fields AS BLOB))) FROM card)
"""
_RECORDS = """
    SELECT count(*), total(length(CAST(listed AS BLOB))) FROM (
        SELECT text AS listed FROM note UNION ALL SELECT name FROM set_version
        UNION ALL SELECT data FROM memo UNION ALL SELECT data FROM campaign
        UNION ALL SELECT data FROM session
    )
"""


def require_project(sqlite: sqlite3.Connection, file: str) -> int:
    """One that this release may read. Gives its format."""
    found = int(sqlite.execute("PRAGMA user_version").fetchone()[0])
    if sqlite.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID or found < 1:
        raise InputError(msg("{file} is not a Deckdelve project.", file=file))
    if found > newest_format():
        raise InputError(
            msg("{file} was saved by a newer Deckdelve. Update to open it.", file=file)
        )
    if sqlite.execute(_CODE + " LIMIT 1").fetchone():
        raise InputError(msg("{file} holds SQL code, which Deckdelve never runs.", file=file))
    return found


def is_well_typed(sqlite: sqlite3.Connection) -> bool:
    """SQLite lets any column hold any type. Asking for the type reads no picture."""
    for table in SQLModel.metadata.sorted_tables:
        # Each of these is checked as it is read, so that one does not lock the others away.
        if table.name not in ("step", "card", "asset"):
            odd = " OR ".join(f"typeof({c.name}) != '{type_of(c.type)}'" for c in table.columns)
            if sqlite.execute(f"SELECT 1 FROM {table.name} WHERE {odd} LIMIT 1").fetchone():
                return False
    return True


def type_of(declared: object) -> str:
    if isinstance(declared, LargeBinary):
        return "blob"
    return "integer" if isinstance(declared, Integer) else "text"


def require_room(sqlite: sqlite3.Connection, file: str) -> None:
    """The window holds every set in memory."""
    sets, cards, text = sqlite.execute(_SIZES).fetchone()
    if sets > MAX_SETS or cards > MAX_CARDS or text > MAX_TEXT_MB * MEGABYTE:
        raise InputError(
            msg(
                "{file} is limited to {sets} sets, {cards} cards and {size} MB of text.",
                file=file,
                sets=MAX_SETS,
                cards=MAX_CARDS,
                size=MAX_TEXT_MB,
            )
        )


def require_few_records(sqlite: sqlite3.Connection, file: str) -> None:
    records, text = sqlite.execute(_RECORDS).fetchone()
    if records > MAX_RECORDS or text > MAX_TEXT_MB * MEGABYTE:
        raise InputError(
            msg(
                "{file} is limited to {records} notes, versions, campaigns and sessions, "
                "with {size} MB of text.",
                file=file,
                records=MAX_RECORDS,
                size=MAX_TEXT_MB,
            )
        )


def require_small_file(size: int, file: str) -> None:
    if size > MAX_FILE_GB * 1000 * MEGABYTE:
        raise InputError(msg("{file} is limited to {size} GB.", file=file, size=MAX_FILE_GB))
