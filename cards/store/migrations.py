"""The file format's version, and the steps from each older one."""

from collections.abc import Callable

from sqlalchemy import Connection

from cards.store import format_2

APPLICATION_ID = 0x44656C76  # "Delv"

# Step n turns format n into format n + 1. A step spells out its own SQL, since the
# table classes describe only the newest format.
MIGRATIONS: list[Callable[[Connection], None]] = [format_2.upgrade]


def newest_format() -> int:
    return len(MIGRATIONS) + 1


def migrate(connection: Connection, found: int) -> None:
    for step in MIGRATIONS[found - 1 :]:
        step(connection)
    connection.exec_driver_sql(f"PRAGMA user_version = {newest_format()}")
