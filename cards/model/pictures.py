"""How a card refers to a picture, and where the bytes are kept."""

import hashlib
import re
from dataclasses import dataclass
from typing import Protocol

from cards.model.values import FieldType, Text

_FRACTION = r"(\d{1,3}(?:\.\d{1,6})?)"
_REFERENCE = re.compile(rf"(.*)#([0-9a-f]{{24}})(?:@{_FRACTION},{_FRACTION},{_FRACTION})?", re.S)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


@dataclass(frozen=True, slots=True)
class Picture:
    """Spelled `name#digest@x,y,zoom`. A name alone is a picture that was never found.

    `x` and `y` pan it, from 0 (its left or top edge shows) to 1; `zoom` is 1 or more.
    """

    name: str
    digest: str | None = None
    x: float = 0.5
    y: float = 0.5
    zoom: float = 1.0

    @classmethod
    def parse(cls, spelling: str) -> "Picture":
        match = _REFERENCE.fullmatch(spelling)
        if not match:
            return cls(spelling)
        if match[3] is None:
            return cls(match[1], match[2])
        x, y, zoom = map(float, match.groups()[2:])
        return cls(match[1], match[2], min(x, 1), min(y, 1), max(zoom, 1))

    def __str__(self) -> str:
        if self.digest is None:
            return self.name
        crop = tuple(round(number, 4) for number in (self.x, self.y, self.zoom))
        suffix = "" if crop == (0.5, 0.5, 1) else "@" + ",".join(f"{n:g}" for n in crop)
        return f"{self.name}#{self.digest}{suffix}"


@dataclass(frozen=True)
class Art(FieldType):
    def clean(self, raw: object) -> str:
        return str(Picture.parse(Text().clean(raw)))


class Assets(Protocol):
    """Pictures, fonts and icons by the digest of their bytes. Safe to use from any thread."""

    def asset(self, digest: str) -> bytes | None: ...

    def add_asset(self, data: bytes) -> str: ...


class MemoryAssets:
    """Assets that no project holds yet, over those that one does."""

    def __init__(self, under: Assets | None = None) -> None:
        self.added: dict[str, bytes] = {}
        self._under = under

    def asset(self, digest: str) -> bytes | None:
        return self.added.get(digest) or (self._under.asset(digest) if self._under else None)

    def add_asset(self, data: bytes) -> str:
        digest = digest_of(data)
        self.added[digest] = data
        return digest
