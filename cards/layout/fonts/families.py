"""Which face sets each character: a font's own, or a bundled one that stands in."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import uharfbuzz as hb

from cards.assets import FONTS
from cards.layout.fonts.faces import SERIF, Face

_SYMBOLS, _CHINESE, _EMOJI = "DejaVuSans.ttf", "wqy-microhei.ttc", "NotoEmoji-SemiBold.ttf"


@cache
def _bundled(file: str) -> Face:
    return Face(file, hb.Face(hb.Blob((FONTS / file).read_bytes())))


def is_wide(character: str) -> bool:
    """Chinese, Japanese or Korean, with their punctuation."""
    code = ord(character)
    return (
        0x2E80 <= code < 0xD800
        or 0xF900 <= code < 0xFB00
        or 0xFF00 <= code < 0xFFF0
        or 0x20000 <= code < 0x40000
    )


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
        # Chinese has no italic, and looks wrong when it is slanted.
        slanted = self.italic and not is_wide(character)
        if self.own and self.own.face.has(character):
            return self.own._replace(slant=self.own.slant and slanted)
        # The serif's digits are old-style, which reads badly in a stat.
        if self.name == SERIF and not character.isdigit():
            face = _bundled("Vollkorn-Bold.ttf")
            if face.has(character):
                return Cut(face, slant=slanted)
        bold = self.bold or self.name == SERIF
        style = ("Bold" if bold else "") + ("Italic" if self.italic else "")
        face = _bundled(f"Lato-{style or 'Regular'}.ttf")
        if face.has(character):
            return Cut(face)
        for file in (_CHINESE, _SYMBOLS) if is_wide(character) else (_SYMBOLS,):
            if (face := _bundled(file)).has(character):
                return Cut(face, bold, slanted)
        if character < "\U0001f000" and (face := _bundled(_CHINESE)).has(character):
            return Cut(face, bold, slanted)
        return emoji_cut(character)


def emoji_cut(characters: str) -> Cut | None:
    """Emoji are drawn in the text's colour, as icons are."""
    face = _bundled(_EMOJI)
    return Cut(face) if all(map(face.has, characters)) else None


class Cuts(dict[str, Cut | None]):
    """Remembers which face sets each character."""

    def __init__(self, family: Family) -> None:
        self.family = family
        self.usual = family.cut("a")
        # The characters met so far that the usual cut sets.
        self.ordinary: set[str] = set()

    def __missing__(self, character: str) -> Cut | None:
        cut = self[character] = self.family.cut(character)
        if cut == self.usual:
            self.ordinary.add(character)
        return cut
