"""Finding a file that another file names, in one folder and below, and nowhere else."""

import os
import re
import unicodedata
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from cards.exchange.sheet import about
from cards.messages import msg

MOST_FILES = 20_000


def entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as found:
            return sorted(islice(found, MOST_FILES), key=lambda entry: entry.name)
    except OSError:
        return []


def path_parts(written: str) -> list[str]:
    if written.lower().startswith("file:"):
        written = unquote(written)
    return [part for part in re.split(r"[\\/]", written) if part not in ("", ".")][-12:]


def same_name(name: str) -> str:
    """Windows and macOS ignore case, and macOS stores accents apart."""
    return unicodedata.normalize("NFC", name).casefold()


class Folder:
    """Paths are followed through listings, so nothing written is handed to the system as a path."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._listings: dict[Path, dict[str, Path]] = {}

    def find(self, parts: Sequence[str], endings: Sequence[str] = ("",)) -> Path | None:
        """A path from another computer is tried without more and more of its start."""
        for start in range(len(parts)):
            for ending in endings:
                if path := self._follow([*parts[start:-1], parts[-1] + ending]):
                    return path
        return None

    def require_inside(self, path: Path) -> None:
        if not path.resolve().is_relative_to(self.path.resolve()):
            raise about(path.name, msg("It is a link that leads out of the folder."))

    def _follow(self, parts: list[str]) -> Path | None:
        path = self.path
        for part in parts:
            if path not in self._listings:
                listed = entries(path)
                self._listings[path] = {same_name(entry.name): Path(entry) for entry in listed}
                self._listings[path] |= {entry.name: Path(entry) for entry in listed}
            found = self._listings[path].get(part) or self._listings[path].get(same_name(part))
            if found is None:
                return None
            path = found
        return path
