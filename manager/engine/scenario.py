"""Scenario files, for any game: reading, comparing with `expect`, and writing."""

import codecs
import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from cards.files import read_file, replacing
from cards.messages import InputError, Wording, msg, not_one_of, within
from cards.model import FieldType, Json, Whole

MAX_FILE_MB = 5
MAX_ITEMS = 10_000
_MOST_KEY_PARTS = 100
_DOTTED = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+)++""")

# What every `[[scenario]]` may hold, whatever its game.
COMMON_KEYS = ("name", "game", "rules", "actions", "expect")


def read_scenarios(path: Path) -> list[Json]:
    """The file's `[[scenario]]` tables, each with a `name`."""
    data = read_file(path, MAX_FILE_MB)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    with within(str(path)):
        try:
            text = data.decode("utf-16" if wide else "utf-8-sig")
        except UnicodeDecodeError as error:
            raise InputError(msg("A scenario file must be saved as UTF-8 text.")) from error
        return parse_scenarios(text)


def parse_scenarios(text: str) -> list[Json]:
    # tomllib's time grows with the square of a key's parts.
    if any(key[0].count(".") > _MOST_KEY_PARTS for key in _DOTTED.finditer(text)):
        raise InputError(msg("It has too many parts to read."))
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(msg("This is not valid TOML: {cause}.", cause=str(error))) from error
    scenarios = Table(document, ["scenario"]).items("scenario")
    if not scenarios or not all(isinstance(scenario, dict) for scenario in scenarios):
        raise InputError(msg("It holds no [[scenario]] table."))
    return [{"name": f"#{number}", **table} for number, table in enumerate(scenarios, 1)]


def write_scenarios(path: Path, scenarios: Iterable[Json]) -> None:
    import tomli_w

    text = tomli_w.dumps({"scenario": list(scenarios)}, multiline_strings=True)
    with replacing(path) as draft:
        draft.write_bytes(text.encode())


def differences(expect: object, state: object, path: str = "") -> Iterator[Wording]:
    """Tables are compared on the keys that `expect` gives, and lists item by item."""
    if isinstance(expect, dict) and isinstance(state, dict):
        for key, value in expect.items():
            place = f"{path}.{key}" if path else key
            if key in state:
                yield from differences(value, state[key], place)
            else:
                yield msg("{place} is expected, but the state has no such key.", place=place)
    elif isinstance(expect, list) and isinstance(state, list) and _itemwise(expect, state):
        for number, (wanted, found) in enumerate(zip(expect, state, strict=True), 1):
            yield from differences(wanted, found, f"{path}[{number}]")
    elif expect != state or isinstance(expect, bool) != isinstance(state, bool):
        yield msg(
            "{place} should be {expected}, but is {found}.",
            place=path or "expect",
            expected=_shown(expect),
            found=_shown(state),
        )


def _itemwise(expect: list[object], state: list[object]) -> bool:
    """A list of plain values, such as a square, reads better as a whole."""
    return len(expect) == len(state) and any(isinstance(item, dict | list) for item in expect)


def _shown(value: object, depth: int = 3) -> str:
    if isinstance(value, dict | list) and not depth:
        return "…"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{k} = {_shown(v, depth - 1)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(_shown(item, depth - 1) for item in value) + "]"
    return f'"{value}"' if isinstance(value, str) else str(value).lower()


class Table:
    """One TOML table, read strictly: a misspelt key or a wrong type is an error that names it."""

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
