"""A face: HarfBuzz shapes its words and gives its outlines, for the screen and the PDF alike."""

import re
from dataclasses import dataclass
from typing import NamedTuple

import uharfbuzz as hb

SANS = "sans"
SERIF = "serif"

# Outlines are in units of which an em has this many.
EM = 2048

_WORDS_KEPT = 20_000
# HarfBuzz shapes one script at a time, and these are not shaped as Latin is: Hebrew to Myanmar,
# Khmer and Mongolian.
_SHAPED = "\u0590-\u109f\u1780-\u18af\ua8e0-\ua8ff\ufb1d-\ufdff\ufe70-\ufefc"
_HAN = "\u3400-\u9fff"
_WORD = f"[{_HAN}]|[{_SHAPED}][{_SHAPED}\u200c\u200d\u0300-\u036f]* *|[^ {_HAN}{_SHAPED}]+ *| +"
_PLAIN_WORD = re.compile("[^ ]+ *| +")
_NO_LIGATURES = {"liga": False, "clig": False}


class Glyph(NamedTuple):
    """Lengths are in ems, and `dy` points down."""

    id: int
    # The characters that it stands for in a search. It may share a neighbour's, and have none.
    text: str
    advance: float
    dx: float
    dy: float


@dataclass(frozen=True, eq=False, slots=True)
class Word:
    """Shaped once, and then the same object wherever it is used."""

    # From left to right.
    glyphs: tuple[Glyph, ...]
    # For each character, in reading order. The first of a ligature's has all of its width.
    advances: tuple[float, ...]
    width: float


class Face:
    """One font of a file. A variable font is given its `weight`."""

    def __init__(self, name: str, tables: hb.Face, weight: float | None = None) -> None:
        self.name, self.tables, self.weight = name, tables, weight
        self._font = hb.Font(tables)
        self._font.scale = EM, EM
        if weight is not None:
            self._font.set_variations({"wght": weight})
        # By letter spacing and direction, then by text.
        self._words: dict[tuple[float, bool], dict[str, Word]] = {}

    def __repr__(self) -> str:
        return f"Face({self.name!r})"

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def words(self, text: str, spacing: float = 0, rtl: bool = False) -> list[Word]:
        """In reading order. `spacing` is added after each letter, in ems."""
        known = self._words.get((spacing, rtl))
        if known is None or len(known) > _WORDS_KEPT:
            if len(self._words) > 32:
                self._words.clear()
            known = self._words[spacing, rtl] = {}
        return [
            known.get(word) or known.setdefault(word, self._shape(word, spacing, rtl))
            for word in (_PLAIN_WORD.findall(text) if text.isascii() else re.findall(_WORD, text))
        ]

    def advance(self, glyph: int) -> float:
        """Its own width in ems, before any kerning."""
        return float(self._font.get_glyph_h_advance(glyph) / EM)

    def reach(self, glyph: int) -> int:
        """How far its outline is from its origin, at most."""
        left, top, width, height = self._font.get_glyph_extents(glyph) or (0, 0, 0, 0)
        return int(max(abs(left) + abs(width), abs(top) + abs(height)))

    def draw(self, glyph: int, pen: object) -> None:
        """With a pen of fontTools' kind."""
        self._font.draw_glyph_with_pen(glyph, pen)

    def _shape(self, text: str, spacing: float, rtl: bool) -> Word:
        buffer = hb.Buffer()
        buffer.add_codepoints([*map(ord, text)])
        # The computer's own language must not choose the letters' forms.
        buffer.language, buffer.direction = "und", "rtl" if rtl else "ltr"
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, _NO_LIGATURES if spacing else None)
        shaped = [
            (info.cluster, info.codepoint, at.x_advance / EM, at.x_offset / EM, -at.y_offset / EM)
            for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        ]
        if [each[0] for each in shaped] == [*range(len(text))]:
            # As in most words, each character has its one glyph.
            glyphs = [Glyph(id, text[n], far + spacing, dx, dy) for n, id, far, dx, dy in shaped]
            advances = [max(0, glyph.advance) for glyph in glyphs]
        else:
            glyphs, advances = _clustered(text, shaped, spacing, rtl)
        return Word(tuple(glyphs), tuple(advances), sum(advances))


def _clustered(
    text: str, shaped: list[tuple[int, int, float, float, float]], spacing: float, rtl: bool
) -> tuple[list[Glyph], list[float]]:
    """A cluster is some characters and the glyphs that they make together."""
    clusters: dict[int, list[Glyph]] = {}
    for start, id, advance, dx, dy in shaped:
        clusters.setdefault(start, []).append(Glyph(id, "", advance, dx, dy))
    starts, advances = sorted(clusters), [0.0] * len(text)
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        own = clusters[start] = _named(clusters[start], text[start:end], rtl)
        own[-1] = own[-1]._replace(advance=own[-1].advance + spacing)
        advances[start] = max(0, sum(glyph.advance for glyph in own))
    return [glyph for own in clusters.values() for glyph in own], advances


def _named(glyphs: list[Glyph], text: str, rtl: bool) -> list[Glyph]:
    """Shares out a cluster's characters, so that its glyphs read as it was typed.

    They are in the order of the page, which a PDF's reader turns round for right-to-left text.
    """
    text = text[::-1] if rtl else text
    last = len(glyphs) - 1
    texts = [*(text[n : n + 1] for n in range(last)), text[last:]]
    return [g._replace(text=t) for g, t in zip(glyphs, texts, strict=True)]
