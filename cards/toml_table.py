"""One TOML table, read strictly: a misspelt key or a wrong type is an error that names it."""

from collections.abc import Iterable
from typing import Any

from cards.messages import InputError, msg, not_one_of, within
from cards.model import FieldType, Json, Whole

MAX_ITEMS = 10_000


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
