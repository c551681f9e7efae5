"""Bytes put aside for later: a few in memory, and more in a temporary file."""

import weakref
from pathlib import Path
from threading import Lock
from typing import IO

from cards.files import MEGABYTE, write_error

_IN_MEMORY = 16 * MEGABYTE


class Spool:
    """Safe to use from any thread. Its file goes when it does."""

    def __init__(self) -> None:
        self._file: IO[bytes] | None = None
        self._end = 0
        self._lock = Lock()

    def write(self, data: bytes) -> int:
        """Gives where they start. Raises `InputError` if the disk is full."""
        import tempfile  # slow to load

        with self._lock:
            if self._file is None:
                self._file = tempfile.SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115
                weakref.finalize(self, self._file.close)
            try:
                self._file.seek(self._end)
                self._file.write(data)
                self._file.flush()
            except OSError as error:
                raise write_error(Path(tempfile.gettempdir()), error) from error
            self._end += len(data)
            return self._end - len(data)

    def read(self, start: int, length: int) -> bytes:
        assert self._file
        with self._lock:
            self._file.seek(start)
            return self._file.read(length)
