"""Reading the rows of a SQLite file around its bad blocks."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from sqlalchemy import Table

from cards.store.vetting import type_of

Row = dict[str, Any]
# After so many rows in a row that fail, the search for the next good one goes in leaps.
_PATIENCE = 5_000
_LAST_ROW = 2**62


class Salvage:
    def __init__(self, sqlite: sqlite3.Connection, table: Table) -> None:
        self._sqlite, self._table = sqlite, table
        self._key = [column.name for column in table.primary_key]
        self._read: set[tuple[object, ...]] = set()
        # Whether any of the table was unreadable.
        self.failed = False

    def rows(self) -> Iterator[Row]:
        """Those that can be read, with each value of its column's type."""
        number, failures = 0, 0
        while number < _LAST_ROW:
            try:
                found = self._first(number)
                if found is None or found < number:
                    return
                number = found
                row = self._row(number)
            except sqlite3.DatabaseError:
                row = self._row_if_whole(number)
                self.failed = True
            failures = 0 if row else failures + 1
            number += 1 if failures < _PATIENCE else 1 + number // 100
            if row:
                self._read.add(tuple(row[name] for name in self._key))
                yield row

    def lost(self) -> list[Row]:
        """After `rows`: the keys of the others, as far as the table's index still has them."""
        keys = []
        names = ", ".join(f'"{name}"' for name in self._key)
        with suppress(sqlite3.DatabaseError):
            for key in self._sqlite.execute(f"SELECT {names} FROM {self._table} ORDER BY {names}"):
                if key not in self._read:
                    keys.append(dict(zip(self._key, key, strict=True)))
        return keys

    def _first(self, number: int) -> int | None:
        query = f"SELECT min(rowid) FROM {self._table} NOT INDEXED WHERE rowid >= ?"
        found: int | None = self._sqlite.execute(query, (number,)).fetchone()[0]
        return found

    def _row(self, number: int) -> Row | None:
        columns = self._table.columns
        cast = ", ".join(f'CAST("{column.name}" AS {type_of(column.type)})' for column in columns)
        query = f"SELECT {cast} FROM {self._table} WHERE rowid = ?"
        found = self._sqlite.execute(query, (number,)).fetchone()
        if found is None or None in found:
            return None
        return dict(zip(columns.keys(), found, strict=True))

    def _row_if_whole(self, number: int) -> Row | None:
        """The last row before a bad block is found only by its own number."""
        with suppress(sqlite3.DatabaseError):
            return self._row(number)
        return None
