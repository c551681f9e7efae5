"""Text measured once in ems, so that trying another size costs only a walk along its breaks."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, groupby
from typing import NamedTuple

from unicode_segmentation_rs import line_break_units

from cards.layout.fonts.faces import Cut
from cards.layout.text.markup import Span
from cards.layout.text.resources import Resources

ICON_ADVANCE = 1.2
_ICON = "\ufffc"
_MISSING = "□"
# Controls, joiners, direction marks and variation selectors have no glyph of their own.
_UNSEEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\ufffc]"
)
# `+1/+1`, and an icon with its number, stay on one line.
_KEPT_TOGETHER = re.compile(
    rf"(?<=[\dX]/)(?=[-+−\dX])|(?<=\d)(?={_ICON})|(?<={_ICON})(?=[-+−\d.,;:，。])"
)
# Scripts that run from right to left, or whose letters join, stack or change places: Hebrew to
# Arabic, those of India, Tibetan, Myanmar, Khmer and Mongolian, and their presentation forms.
_NEEDS_SHAPING = re.compile("[\u0590-\u0dff\u0f00-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]")


class Piece(NamedTuple):
    """Characters in one face, or one icon."""

    start: int
    end: int
    cut: Cut | None
    icon: str = ""


class Measured:
    def __init__(
        self, spans: Iterable[Span], resources: Resources, font: str, bold: bool, italic: bool
    ) -> None:
        self.text = ""
        self.pieces: list[Piece] = []
        # Characters that no font has, and icons that nobody knows.
        self.missing: dict[str, None] = {}
        self.unknown_icons: dict[str, None] = {}
        self._advances = [0.0]
        for span in spans:
            if span.icon and resources.find_icon(span.text):
                self._add(_ICON, [ICON_ADVANCE], None, span.text)
                continue
            if span.icon:
                self.unknown_icons[span.text] = None
            words = _tidy(f"{{{span.text}}}" if span.icon else span.text)
            cuts = resources.cuts(font, bold or span.bold, italic or span.italic)
            for cut, group in groupby(words, cuts.__getitem__):
                self._add_words("".join(group), cut, cuts[_MISSING])
        # No font of the designer's would mend these, so they are not called missing.
        self.unshaped = dict.fromkeys(_NEEDS_SHAPING.findall(self.text + "".join(self.missing)))
        self.missing = {c: None for c in self.missing if c not in self.unshaped}
        # How far along each character starts.
        self.offsets = list(accumulate(self._advances))
        glued = {match.start() for match in _KEPT_TOGETHER.finditer(self.text)}
        ends = accumulate(map(len, line_break_units(self.text)))
        self._breaks = [end for end in ends if end not in glued]

    def _add_words(self, words: str, cut: Cut | None, stand_in: Cut | None) -> None:
        if cut:
            self._add(words, cut.face.advances(words), cut)
            return
        for character in words:
            if character == "\n" or stand_in is None:
                self._add(character, [0], None)
            else:
                self.missing[character] = None
                self._add(_MISSING, stand_in.face.advances(_MISSING), stand_in)

    def _add(self, words: str, advances: list[float], cut: Cut | None, icon: str = "") -> None:
        start = len(self.text)
        self.text += words
        self._advances += advances
        self.pieces.append(Piece(start, len(self.text), cut, icon))

    def wrap(
        self, width: float, start: int = 0, stop: int | None = None
    ) -> tuple[list[tuple[int, int]], bool]:
        """Where each line starts and ends, and whether every word stayed whole."""
        text, offsets, breaks = self.text, self.offsets, self._breaks
        lines, whole = [], True
        while start < (len(text) if stop is None else stop):
            end = bisect_right(offsets, offsets[start] + width + 1e-6) - 1
            # Spaces may hang over the edge.
            while end < len(text) and text[end] == " ":
                end += 1
            if (newline := text.find("\n", start, end + 1)) >= 0:
                end = newline + 1
            elif end < len(text):
                index = bisect_right(breaks, end) - 1
                if index >= 0 and breaks[index] > start:
                    end = breaks[index]
                else:
                    end, whole = max(end, start + 1), False
            lines.append((start, start + len(text[start:end].rstrip(" \n"))))
            start = end
        return lines, whole

    def balanced(self, lines: list[tuple[int, int]], width: float) -> list[tuple[int, int]]:
        """The same number of lines, with no short paragraph ending in a stray word."""
        found: list[tuple[int, int]] = []
        paragraphs = groupby(lines, lambda line: self.text.rfind("\n", 0, line[0]))
        for _, group in paragraphs:
            own = list(group)
            widths = [self.offsets[end] - self.offsets[start] for start, end in own]
            if 2 <= len(own) <= 3 and widths[-1] < width / 3:
                narrower = min(sum(widths) / len(own) + 2.5, width)
                even, whole = self.wrap(narrower, own[0][0], own[-1][1])
                own = even if whole and len(even) == len(own) else own
            found += own
        return found


def _tidy(words: str) -> str:
    if words.isascii() and words.isprintable():
        return words
    words = re.sub("[\u2028\u2029]", "\n", words.replace("\t", " "))
    return _UNSEEN.sub("", unicodedata.normalize("NFC", words))
