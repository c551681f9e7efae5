"""Users' TOML, read strictly: a misspelt key or a wrong type is an error that names it."""

import codecs
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from cards.files import read_file
from cards.messages import InputError, msg, not_one_of, within
from cards.model import FieldType, Json, Whole

MAX_FILE_MB = 5
MAX_ITEMS = 10_000
_MOST_KEY_PARTS = 100
_DOTTED = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+)++""")


def read_toml(path: Path) -> Json:
    """However Notepad saved it."""
    data = read_file(path, MAX_FILE_MB)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    with within(str(path)):
        try:
            return parse_toml(data.decode("utf-16" if wide else "utf-8-sig"))
        except UnicodeDecodeError as error:
            raise InputError(msg("This file must be saved as UTF-8 text.")) from error


def parse_toml(text: str) -> Json:
    # tomllib's time grows with the square of a key's parts.
    if any(key[0].count(".") > _MOST_KEY_PARTS for key in _DOTTED.finditer(text)):
        raise InputError(msg("It has too many parts to read."))
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(msg("This is not valid TOML: {cause}.", cause=str(error))) from error


class TomlTable:
    def __init__(self, data: object, keys: Iterable[str] | None = None) -> None:
        if not isinstance(data, dict):
            raise InputError(msg("This must be a table, such as {example}.", example="{hp = 3}"))
        self.data: Json = data
        known = list(data if keys is None else keys)
        for key in data if keys is not None else ():
            if key not in known:
                raise InputError(not_one_of(key, known))

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def value(self, key: str, type: FieldType, default: object = None) -> Any:
        """The key's value as `type` cleans it. With no default, the key must be there."""
        with within(key):
            if key in self.data:
                return type.clean(_plain(self.data[key]))
            if default is None:
                raise InputError(msg("This needs a value."))
            return default

    def whole(self, key: str, default: int | None = None, low: int = 0, high: int = 999) -> int:
        number: int = self.value(key, Whole(low, high), default)
        return number

    def items(self, key: str, count: int | None = None) -> list[Any]:
        """A list, empty if the key is left out."""
        found = self.data.get(key, [])
        with within(key):
            if not isinstance(found, list):
                raise InputError(msg("This must be a list in square brackets."))
            if len(found) > MAX_ITEMS:
                raise InputError(msg("A list holds at most {limit} items.", limit=MAX_ITEMS))
            if count is not None and key in self.data and len(found) != count:
                raise InputError(
                    msg("The list needs {count} items, not {found}.", count=count, found=len(found))
                )
        return found

    def values(self, key: str, type: FieldType, count: int | None = None) -> list[Any]:
        """A list of plain values, each as `type` cleans it."""
        found = self.items(key, count)
        with within(key):
            return [type.clean(_plain(item)) for item in found]

    def plain(self, *skipped: str) -> Json:
        """The table's other keys, for a card or for settings to clean."""
        found = {}
        for key in (key for key in self.data if key not in skipped):
            with within(key):
                found[key] = _plain(self.data[key])
        return found


def _plain(value: object) -> object:
    if isinstance(value, dict | list):
        raise InputError(msg("This must be one value, not a list or a table."))
    return value
