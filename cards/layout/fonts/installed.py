"""The fonts that this computer has."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

import uharfbuzz as hb

from cards.files import read_file
from cards.layout.fonts.files import (
    FONT_SUFFIXES,
    MAX_FONT_MB,
    font_names,
    has_outlines,
    may_embed,
    members,
    not_embeddable,
)
from cards.messages import InputError, within
from cards.model import Assets
from cards.progress import Progress, no_progress

_MOST_FILES = 20_000
_STYLES = (" Bold Italic", " Bold", " Italic")


def installed_fonts(folders: Iterable[Path], progress: Progress = no_progress) -> dict[str, Path]:
    """Each font's file, by the font's name. Only the names are read."""
    walked = (
        Path(at, name) for each in folders for at, _, names in os.walk(each) for name in names
    )
    files = list(islice((p for p in walked if p.suffix.lower() in FONT_SUFFIXES), _MOST_FILES))
    found: dict[str, Path] = {}
    for done, path in enumerate(files):
        progress(done, len(files))
        with suppress(hb.HarfBuzzError, OSError, UnicodeError):
            for name, member in (
                members(hb.Blob.from_file_path(path)).items() if path.is_file() else ()
            ):
                # macOS hides its own behind a dot.
                if name[:1] not in ("", ".") and has_outlines(member.tables):
                    found.setdefault(name, path)
    return found


def families(fonts: Mapping[str, Path]) -> list[str]:
    """Without the bold and italic ones, which come with their family."""
    styled = {name + style for name in fonts for style in _STYLES}
    return sorted(fonts.keys() - styled, key=str.casefold)


def sample_font(name: str, path: Path, text: str) -> bytes:
    """A small file that is enough to show this text in it. Raises `InputError`."""
    try:
        tables = members(hb.Blob.from_file_path(path))[name].tables
        if not may_embed(tables):
            raise not_embeddable()
        wanted = hb.SubsetInput()
        wanted.unicode_set.update(set(map(ord, text)))
        wanted.name_id_set.update(set(range(26)))
        return bytes(wanted.subset(tables).blob.data)
    except (hb.HarfBuzzError, KeyError, RuntimeError, MemoryError):
        return read_file(path, MAX_FONT_MB)


def copy_family(name: str, fonts: Mapping[str, Path], assets: Assets) -> dict[str, str]:
    """The digests of it and its styles, by name. Raises `InputError` if it cannot be used."""
    copied = {name: _copy(name, fonts[name], assets)}
    for styled in (name + style for style in _STYLES if name + style in fonts):
        # A style that cannot be used is imitated.
        with suppress(InputError):
            copied[styled] = _copy(styled, fonts[styled], assets)
    return copied


def _copy(name: str, path: Path, assets: Assets) -> str:
    data = read_file(path, MAX_FONT_MB)
    with within(name):
        font_names(data, only=name)
    return assets.add_asset(data)
