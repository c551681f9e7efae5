"""JSON as it once was, as a hash of each value under a hash of its place.

That is all that a merge needs of its base, so a shared file holds no word that was since deleted.
"""

import json
from collections.abc import Iterator, Mapping
from hashlib import blake2b
from typing import Any

# A number is the place of a record that has no name, and stands for any place in a value's hash.
Path = tuple[str | int, ...]

_SIZE = 6
_RANK, _LENGTH = "\0rank", "\0length"
# Where a list's records have one of these, and no two the same, that is how they are known.
_NAMES = ("id", "key", "flag", "name")
# Lists of words that each stand alone. Any other list of plain values, as of rules, is one value.
_WORD_LISTS = {
    "languages",
    "columns",
    "column_choices",
    "left_out",
    "unlocks",
    "sets",
    "shop",
    "tags",
    "removed",
}


def members(path: Path, value: object) -> Mapping[str | int, Any] | None:
    """What an object or a list is made of, if that can be merged piece by piece."""
    if isinstance(value, dict):
        return value
    if not isinstance(value, list):
        return None
    if _WORD_LISTS & {path[0], path[-1]} and all(isinstance(each, str) for each in value):
        return {each: each for each in value} if len({*value}) == len(value) else None
    if not all(isinstance(each, dict) for each in value):
        return None
    # A template's elements may have names, but need not, and may be given others.
    for name in () if any("type" in each and "key" not in each for each in value) else _NAMES:
        named = {each.get(name): each for each in value if isinstance(each.get(name), str)}
        if len(named) == len(value):
            return named
    return dict(enumerate(value))


def _hash(value: object) -> bytes:
    return blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=_SIZE).digest()


def _place(path: Path) -> bytes:
    return blake2b(ascii(path).encode(), digest_size=_SIZE).digest()


def _value(path: Path, value: object) -> bytes:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return _hash([[key for key in path if isinstance(key, str)], value])


def fingerprint(tree: object) -> bytes:
    def pairs(path: Path, value: object) -> Iterator[bytes]:
        yield _place(path) + _value(path, value)
        for rank, (key, each) in enumerate((members(path, value) or {}).items()):
            yield from pairs((*path, key), each)
            if isinstance(value, list):
                yield _place((*path, key, _RANK)) + rank.to_bytes(_SIZE)
            if isinstance(key, int):
                yield _place((*path, key, _LENGTH)) + len(each).to_bytes(_SIZE)

    return b"".join(sorted(pairs((), tree)))


class Fingerprints:
    def __init__(self, data: bytes) -> None:
        starts = range(0, len(data), 2 * _SIZE)
        self._values = {data[i : i + _SIZE]: data[i + _SIZE : i + 2 * _SIZE] for i in starts}

    def at(self, path: Path) -> bytes | None:
        return self._values.get(_place(path))

    def held(self, path: Path, value: object) -> bool:
        return self.at(path) == _value(path, value)

    def length(self, path: Path) -> int:
        """How many values a record with no name had."""
        return int.from_bytes(self.at((*path, _LENGTH)) or b"")

    def rank(self, path: Path) -> int | None:
        """Where in its list a record stood."""
        found = self.at((*path, _RANK))
        return None if found is None else int.from_bytes(found)
