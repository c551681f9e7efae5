"""Scenario files, for any game: reading, comparing with `expect`, and writing."""

import codecs
import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

from cards.files import read_file, replacing
from cards.messages import InputError, Wording, msg, within
from cards.model import Json
from cards.toml_table import TomlTable

MAX_FILE_MB = 5
_MOST_KEY_PARTS = 100
_DOTTED = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+)++""")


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
    scenarios = TomlTable(document, ["scenario"]).items("scenario")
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
