"""Fills a folder with files, none of which appears until all are whole."""

import csv
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cards.files import new_draft, safe_name, write_error
from cards.messages import InputError, msg

# File systems count a name's length in bytes, of which a character may take four.
_LONGEST_PART = 24


def name_part(text: str, fallback: str) -> str:
    """Letters and digits of any script, which need no quoting in a shell or a URL's path."""
    words = "".join(c if c.isalnum() else " " for c in text.lower()).split()
    return safe_name("-".join(words)[:_LONGEST_PART].strip("-"), fallback)


@contextmanager
def filling(folder: Path, index: str) -> Iterator[Path]:
    """Yields a folder for drafts. Pictures that only the earlier `index` lists are removed:
    a renamed card would otherwise be uploaded twice."""
    made = not os.path.exists(folder)  # noqa: PTH110
    if not made and not folder.is_dir():
        raise InputError(msg("{file} is not a folder.", file=str(folder)))
    drafts = None
    try:
        folder.mkdir(parents=True, exist_ok=True)
        drafts = new_draft(folder)
        drafts.mkdir()
        yield drafts
        names = {path.name for path in drafts.iterdir()}
        stale = _listed(folder, index) - names
        _swap(drafts, folder, names, stale)
    except OSError as error:
        raise write_error(folder, error) from error
    finally:
        if drafts:
            shutil.rmtree(drafts, ignore_errors=True)
        if made:
            with suppress(OSError):
                folder.rmdir()


def _swap(drafts: Path, folder: Path, names: set[str], stale: set[str]) -> None:
    """Earlier files step aside first, and come back if one is locked."""
    aside = Path(tempfile.mkdtemp(dir=drafts))
    moves = []
    for name in sorted(names | stale):
        if (folder / name).is_dir():
            raise InputError(msg("{file} is not an ordinary file.", file=str(folder / name)))
        if os.path.lexists(folder / name):
            moves.append((folder / name, aside / name))
    moves += [(drafts / name, folder / name) for name in sorted(names)]
    for done, (source, target) in enumerate(moves):
        try:
            source.replace(target)
        except OSError:
            for origin, moved in reversed(moves[:done]):
                moved.replace(origin)
            raise


def _listed(folder: Path, index: str) -> set[str]:
    try:
        with (folder / index).open(encoding="utf-8-sig", newline="") as file:
            cells = {cell for row in csv.reader(file) for cell in row}
    except (OSError, ValueError, csv.Error):
        return set()
    prefix = index.rpartition("-")[0] + "-"
    return {path.name for path in folder.glob("*.png") if path.name.startswith(prefix)} & cells
