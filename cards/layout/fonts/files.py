"""A designer's font file, and the faces in it by name. It is stored as it came."""

from collections.abc import Iterator
from contextlib import suppress
from struct import error as StructError
from struct import iter_unpack, unpack_from
from typing import NamedTuple

import uharfbuzz as hb

from cards.files import MEGABYTE
from cards.layout.fonts.faces import Face
from cards.messages import InputError, msg

MAX_FONT_MB = 40
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")

_MOST_MEMBERS = 64
_WEIGHTS = {
    "Thin": 100,
    "ExtraLight": 200,
    "Light": 300,
    "": 400,
    "Medium": 500,
    "SemiBold": 600,
    "Bold": 700,
    "ExtraBold": 800,
    "Black": 900,
}
_PLAIN = ("Regular", "Book", "Normal")
_NAME = hb.OTNameIdPredefined
# Bits of the OS/2 table's fsType.
_USES, _RESTRICTED, _WHOLE_ONLY, _BITMAPS_ONLY = 0xE, 0x2, 0x100, 0x200


class Member(NamedTuple):
    """A font of a collection, or a weight of a variable one."""

    tables: hb.Face
    weight: float | None


class FontFile:
    def __init__(self, digest: str, data: bytes) -> None:
        """Raises `InputError`."""
        if len(data) > MAX_FONT_MB * MEGABYTE:
            raise InputError(msg("The font is larger than {limit} MB.", limit=MAX_FONT_MB))
        self._digest, self._faces = digest, dict[str, Face]()
        blob = hb.Blob(data)
        self._first = Member(hb.Face(blob), None)
        if not (_is_whole(data) and has_outlines(self._first.tables)):
            raise InputError(msg("This is not a TrueType or OpenType font, or it is damaged."))
        self.members = members(blob)

    def face(self, name: str) -> Face:
        """Under a name that is none of its own, it gives its first font as that comes."""
        if name not in self._faces:
            tables, weight = self.members.get(name, self._first)
            is_first = not tables.index and weight is None
            own = self._digest if is_first else f"{self._digest} {tables.index} {weight}"
            self._faces[name] = Face(own, tables, weight)
        return self._faces[name]


def font_names(data: bytes, only: str | None = None) -> list[str]:
    """Such as `Cinzel Bold`, for each font in it that a PDF may hold. Raises `InputError`."""
    found = {n: each for n, each in FontFile("", data).members.items() if only in (None, n)}
    if not (names := [name for name, member in found.items() if may_embed(member.tables)]):
        raise not_embeddable()
    return names


def not_embeddable() -> InputError:
    return InputError(msg("The font's licence does not allow it in a PDF."))


def members(blob: hb.Blob) -> dict[str, Member]:
    found: dict[str, Member] = {}
    for index in range(min(hb.Face(blob).count, _MOST_MEMBERS)):
        tables = hb.Face(blob, index)
        for name, weight in _styles(tables):
            found.setdefault(" ".join(name.split())[:100], Member(tables, weight))
    return found


def _styles(tables: hb.Face) -> Iterator[tuple[str, float | None]]:
    family = _name(tables, _NAME.FONT_FAMILY)
    style = _name(tables, _NAME.FONT_SUBFAMILY).replace("Oblique", "Italic")
    axis = next((axis for axis in tables.axis_infos if axis.tag == "wght"), None)
    weights = {n: w for n, w in _WEIGHTS.items() if axis and axis.min_value <= w <= axis.max_value}
    if not weights:
        yield family if style in _PLAIN else f"{family} {style}", None
    # The family's plain name, without the weight that the file starts at.
    family = _name(tables, _NAME.TYPOGRAPHIC_FAMILY) or family
    for name, weight in weights.items():
        yield f"{family} {name}" + " Italic" * ("Italic" in style), weight


def _name(tables: hb.Face, which: int) -> str:
    """In English where it has that, or else in any language."""
    languages = (entry.language for entry in tables.list_names() if entry.name_id == which)
    return str(tables.get_name(which, "en") or tables.get_name(which, next(languages, "en")) or "")


def has_outlines(tables: hb.Face) -> bool:
    tags = set(tables.table_tags)
    return bool(tables.glyph_count and "cmap" in tags and tags & {"glyf", "CFF ", "CFF2"})


def _is_whole(data: bytes) -> bool:
    """HarfBuzz would take a file that was cut off, and draw nothing for what is gone."""
    with suppress(StructError):
        (start,) = unpack_from(">L", data, 12) if data.startswith(b"ttcf") else (0,)
        (count,) = unpack_from(">H", data, start + 4)
        directory = iter_unpack(">8xLL", data[start + 12 : start + 12 + 16 * count])
        return all(offset + length <= len(data) for offset, length in directory)
    return False


def _permissions(tables: hb.Face) -> int:
    return int.from_bytes(tables.reference_table("OS/2").data[8:10])


def may_embed(tables: hb.Face) -> bool:
    """Where an old font sets several bits, the most generous one counts."""
    bits = _permissions(tables)
    return bits & _USES != _RESTRICTED and not bits & _BITMAPS_ONLY


def may_subset(tables: hb.Face) -> bool:
    return not _permissions(tables) & _WHOLE_ONLY
