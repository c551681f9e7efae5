"""How a card refers to a picture, and where the bytes are kept."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from cards.model.spool import Spool
from cards.model.values import FieldType, Text

_FRACTION = r"(\d{1,3}(?:\.\d{1,6})?)"
_REFERENCE = re.compile(
    rf"(.*)#([0-9a-f]{{24}})(?:@{_FRACTION},{_FRACTION},{_FRACTION})?(?:~(whole|face))?", re.S
)

_ADDRESS = re.compile(r"(https?|ftp)://|www\.[^/\\]+/", re.IGNORECASE)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


class Shown(StrEnum):
    """How a picture goes into a frame. It is guessed once, when the picture is added."""

    CROPPED = ""
    # Line art, on a white ground.
    WHOLE = "whole"
    # A card that was finished in another program, perhaps with its bleed.
    FACE = "face"


@dataclass(frozen=True, slots=True)
class Picture:
    """Spelled `name#digest@x,y,zoom~shown`. A name alone is a picture that was never found.

    `x` and `y` pan it, from 0 (its left or top edge shows) to 1; `zoom` is 1 or more.
    """

    name: str
    digest: str | None = None
    x: float = 0.5
    y: float = 0.5
    zoom: float = 1.0
    shown: Shown = Shown.CROPPED

    @classmethod
    def parse(cls, spelling: str) -> "Picture":
        match = _REFERENCE.fullmatch(spelling)
        if not match:
            return cls(spelling)
        x, y, zoom = map(float, match.groups()[2:5]) if match[3] else (0.5, 0.5, 1.0)
        return cls(match[1], match[2], min(x, 1), min(y, 1), max(zoom, 1), Shown(match[6] or ""))

    @property
    def is_address(self) -> bool:
        """It is on the web, from where nothing is fetched."""
        return bool(_ADDRESS.match(self.name))

    def __str__(self) -> str:
        if self.digest is None:
            return self.name
        crop = tuple(round(number, 4) for number in (self.x, self.y, self.zoom))
        suffix = "" if crop == (0.5, 0.5, 1) else "@" + ",".join(f"{n:g}" for n in crop)
        return f"{self.name}#{self.digest}{suffix}" + (f"~{self.shown}" if self.shown else "")


@dataclass(frozen=True)
class Art(FieldType):
    def clean(self, raw: object) -> str:
        return str(Picture.parse(Text().clean(raw)))


class Assets(Protocol):
    """Pictures, fonts and icons by the digest of their bytes. Safe to use from any thread."""

    def asset(self, digest: str) -> bytes | None: ...

    def add_asset(self, data: bytes) -> str: ...


class _Spooled(Mapping[str, bytes]):
    """Bytes by digest, which are read back one at a time."""

    def __init__(self, spool: Spool) -> None:
        self.spool = spool
        self.places: dict[str, tuple[int, int]] = {}

    def __getitem__(self, digest: str) -> bytes:
        return self.spool.read(*self.places[digest])

    def __iter__(self) -> Iterator[str]:
        return iter(self.places)

    def __len__(self) -> int:
        return len(self.places)


class MemoryAssets:
    """Assets that no project holds yet, over those that one does. Many wait on the disk."""

    def __init__(self, under: Assets | None = None) -> None:
        self.added = _Spooled(Spool())
        self._under = under

    def asset(self, digest: str) -> bytes | None:
        return self.added.get(digest) or (self._under.asset(digest) if self._under else None)

    def add_asset(self, data: bytes) -> str:
        digest = digest_of(data)
        if digest not in self.added.places:
            self.added.places[digest] = self.added.spool.write(data), len(data)
        return digest

    def only(self, digests: Iterable[str]) -> "MemoryAssets":
        """These of the added ones, without copying them."""
        some = MemoryAssets(self._under)
        some.added = _Spooled(self.added.spool)
        some.added.places.update((digest, self.added.places[digest]) for digest in digests)
        return some
