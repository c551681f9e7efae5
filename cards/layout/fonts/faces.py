"""Faces and their metrics. reportlab reads each file once, for measuring and for embedding."""

import sys
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from struct import unpack_from
from typing import Any, NamedTuple

from cards.assets import FONTS
from cards.files import MEGABYTE
from cards.messages import InputError, msg

SANS = "sans"
SERIF = "serif"
MAX_FONT_BYTES = 40 * MEGABYTE


class Face:
    """One TrueType file."""

    def __init__(self, name: str, data: bytes) -> None:
        from reportlab.pdfbase.ttfonts import TTFont

        self.name = name
        self.data = data
        self.font: TTFont = TTFont(name, BytesIO(data), asciiReadable=False)
        tables: Any = self.font.face
        self.glyphs: dict[int, int] = tables.charToGlyph
        self._widths: dict[int, float] = tables.charWidths
        # In ems, for the characters met so far.
        self._advances: dict[str, float] = {}

    def __repr__(self) -> str:
        return f"Face({self.name!r})"

    def has(self, character: str) -> bool:
        return bool(self.glyphs.get(ord(character)))

    def advances(self, text: str) -> list[float]:
        known = self._advances
        try:
            return [known[character] for character in text]
        except KeyError:
            known.update((c, self._widths.get(ord(c), 0) / 1000) for c in set(text))
            return [known[character] for character in text]

    def width(self, text: str) -> float:
        return sum(self.advances(text))


def read_face(name: str, data: bytes) -> Face:
    """A designer's font, if a PDF can hold it."""
    if len(data) > MAX_FONT_BYTES:
        raise InputError(
            msg("The font is larger than {limit} MB.", limit=MAX_FONT_BYTES // MEGABYTE)
        )
    try:
        _require_few_characters(data)
        face = Face(name, data)
        # A damaged glyph table would otherwise show only when a PDF is saved.
        face.font.face.makeSubset(sorted(face.glyphs)[:200])
    except Exception as error:  # the parser raises whatever a damaged table leads it to
        if "embedding" in str(error):
            raise InputError(msg("The font's licence does not allow it in a PDF.")) from error
        raise InputError(
            msg("This is not a TrueType or OpenType font, or it is damaged.")
        ) from error
    return face


def _require_few_characters(data: bytes) -> None:
    """reportlab lists every character of every range, and a damaged range spans billions."""
    from fontTools.ttLib import TTFont

    table = TTFont(BytesIO(data), fontNumber=0, lazy=True).getTableData("cmap")
    version, tables = unpack_from(">HH", table)
    if (tables or version) > 64:
        raise ValueError("more character maps than any font has")
    for number in range(tables or version):
        (at,) = unpack_from(">L", table, 8 + 8 * number)
        form, _, _, doubled, _, _, count = unpack_from(">HHHHHHL", table + bytes(16), at)
        if form == 4:
            ends = unpack_from(f">{doubled // 2}H", table, at + 14)
            starts = unpack_from(f">{doubled // 2}H", table, at + 16 + doubled)
        else:
            groups = unpack_from(f">{3 * count}L", table, at + 16) if form in (12, 13) else ()
            starts, ends = groups[::3], groups[1::3]
        if sum(max(0, b - a) for a, b in zip(starts, ends, strict=True)) > sys.maxunicode:
            raise ValueError("more characters than Unicode has")


@cache
def _bundled(file: str) -> Face:
    return Face(file, (FONTS / file).read_bytes())


class Cut(NamedTuple):
    """A face, and the styles that must be imitated with it."""

    face: Face
    embolden: bool = False
    slant: bool = False


@dataclass(frozen=True)
class Family:
    """A font in one style, and the bundled faces that stand in for glyphs that it lacks."""

    name: str
    bold: bool
    italic: bool
    own: Cut | None = None

    def cut(self, character: str) -> Cut | None:
        if self.own and self.own.face.has(character):
            return self.own
        # The serif's digits are old-style, which reads badly in a stat.
        if self.name == SERIF and not character.isdigit():
            face = _bundled("Vollkorn-Bold.ttf")
            if face.has(character):
                return Cut(face, slant=self.italic)
        bold = self.bold or self.name == SERIF
        style = ("Bold" if bold else "") + ("Italic" if self.italic else "")
        face = _bundled(f"Lato-{style or 'Regular'}.ttf")
        if face.has(character):
            return Cut(face)
        files = ["DejaVuSans.ttf", "wqy-microhei.ttc"]
        for file in reversed(files) if character >= "\u2e80" else files:
            if (face := _bundled(file)).has(character):
                return Cut(face, bold, self.italic)
        return None


class Cuts(dict[str, Cut | None]):
    """Remembers which face sets each character."""

    def __init__(self, family: Family) -> None:
        self.family = family

    def __missing__(self, character: str) -> Cut | None:
        self[character] = self.family.cut(character)
        return self[character]
