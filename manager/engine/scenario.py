"""Scenario files, for any game: reading, comparing with `expect`, and writing."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from cards.files import replacing
from cards.messages import InputError, Wording, msg, within
from cards.model import Json
from cards.toml_table import TomlTable, parse_toml, read_toml


def read_scenarios(path: Path) -> list[Json]:
    """The file's `[[scenario]]` tables, each with a `name`."""
    document = read_toml(path)
    with within(str(path)):
        return _scenarios(document)


def parse_scenarios(text: str) -> list[Json]:
    return _scenarios(parse_toml(text))


def _scenarios(document: Json) -> list[Json]:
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
