"""Text measured once in ems, so that trying another size costs only a walk along its breaks."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from unicode_segmentation_rs import graphemes, line_break_units

from cards.layout.fonts.families import Cut, Cuts, emoji_cut, is_wide
from cards.layout.text import bidi
from cards.layout.text.markup import Span
from cards.layout.text.resources import Resources
from cards.layout.text.style import TextStyle

ICON_ADVANCE = 1.2
HYPHEN = "-"
_ICON = "\ufffc"
_MISSING = "□"
_SOFT_HYPHEN = "\xad"
# These mark where a word may be broken, with a hyphen and without.
_SOFT = re.compile("([\xad\u200b])")
# Controls, and the embeddings of direction that are not heeded.
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2060-\u2069\ufeff\ufffc]")
# Joiners, marks of direction, variation selectors and the tags of flags steer their neighbours.
_STEERING = "\u200c-\u200f\ufe00-\ufe0f\U000e0020-\U000e01ef"
_STEERS = re.compile(f"[{_STEERING}]")
# With none of these, each character stands by itself.
_CLUSTERS = re.compile(f"[\u0300-\u036f\u0483-\u1cff\u20d0-\u20ff\U0001f1e6-\U0001f3ff{_STEERING}]")
_SIGN = f"[{_ICON}\u2600-\u27bf\u2b50\U0001f300-\U0001faff]\ufe0f?"
# `+1/+1` stays on one line, and so does an icon with its number, before it or else after it.
_KEPT_TOGETHER = re.compile(
    rf"[\dX]/(?=[-+−\dX])|(?:\d|\bX) ?(?={_SIGN})|(?<!\d)(?<!\d ){_SIGN} (?=[-+−]?\d)"
    rf"|{_SIGN}(?=[-+−\d.,;:，。])"
)
# A number stays with its unit, unless the two are wider than the line.
_WITH_UNIT = re.compile(r"(?:\d|(?<![A-Za-z])X)%? ?(?=[^\W\d])|第 ?(?=\d)")
_MAY_BE_KEPT = re.compile(r"[0-9X]|[^\x00-\x7f]")


class Piece(NamedTuple):
    """Characters in one face that run one way, or one icon."""

    start: int
    end: int
    cut: Cut | None
    icon: str = ""
    # Odd where it runs from right to left.
    level: int = 0


class Measured:
    def __init__(self, spans: Sequence[Span], resources: Resources, style: TextStyle) -> None:
        self.text = ""
        self.pieces: list[Piece] = []
        self._spacing = style.spacing / 100
        # Characters that no font has, and icons that nobody knows.
        self.missing: dict[str, None] = {}
        self.unknown_icons: dict[str, None] = {}
        # Where a word may be broken, and what would then end the line.
        self._soft: dict[int, Cut | None] = {}
        upright = _is_chinese(
            "".join(s.text for s in spans if not s.icon and (s.italic or style.italic))
        )
        for span in spans:
            if span.icon and resources.find_icon(span.text):
                self._add(_ICON, None, span.text)
                continue
            if span.icon:
                self.unknown_icons[span.text] = None
            italic = (style.italic or span.italic) and not upright
            cuts = resources.cuts(style.font, style.bold or span.bold, italic)
            words = f"{{{span.text}}}" if span.icon else span.text
            self._add_span(words.upper() if style.capitals else words, cuts)
        text = self.text
        self.is_two_way = not text.isascii() and bool(bidi.RIGHT_TO_LEFT.search(text))
        if self.is_two_way:
            self.pieces = list(self._by_direction())
        # How far along each character starts.
        self.offsets = list(accumulate(self._advances(), initial=0.0))
        self._breaks: tuple[list[int], list[int]] | None = None

    def spacing(self, piece: Piece) -> float:
        """Letters that join are not drawn apart."""
        return 0 if piece.level % 2 else self._spacing

    def hyphen(self, end: int) -> Cut | None:
        """What sets the hyphen, if a line that ends here has one."""
        return self._soft.get(end) if self.text[end : end + 1].strip() else None

    def width(self, start: int, end: int) -> float:
        width = self.offsets[end] - self.offsets[start] - self._spacing * (end > start)
        if self._soft and (cut := self.hyphen(end)):
            width += cut.face.words(HYPHEN, self._spacing)[0].width
        return max(width, 0)

    def _add_span(self, words: str, cuts: Cuts) -> None:
        if words.isascii() and words.isprintable():
            if cuts.ordinary.issuperset(words):
                self._add(words, cuts.usual)
                return
        else:
            words = re.sub("[\u2028\u2029]", "\n", words.replace("\t", " "))
            words = _UNSEEN.sub("", unicodedata.normalize("NFC", words))
        for part in _SOFT.split(words):
            if _SOFT.match(part):
                self._soft[len(self.text)] = cuts[HYPHEN] if part == _SOFT_HYPHEN else None
            elif _CLUSTERS.search(part):
                for cut, group in groupby(graphemes(part, True), lambda each: _cut_of(each, cuts)):
                    self._add_words("".join(group), cut, cuts[_MISSING])
            else:
                for cut, group in groupby(part, cuts.__getitem__):
                    self._add_words("".join(group), cut, cuts[_MISSING])

    def _add_words(self, words: str, cut: Cut | None, stand_in: Cut | None) -> None:
        if cut and "\n" not in words:
            self._add(words, cut)
            return
        for character in words:
            if character == "\n" or _STEERS.match(character):
                self._add(character, None)
            elif cut:
                self._add(character, cut)
            else:
                self.missing[character] = None
                self._add(_MISSING, stand_in)

    def _add(self, words: str, cut: Cut | None, icon: str = "") -> None:
        start = len(self.text)
        self.text += words
        # Kerning and joining go on across a soft hyphen.
        if cut and self.pieces and self.pieces[-1].cut == cut:
            start = self.pieces.pop().start
        self.pieces.append(Piece(start, len(self.text), cut, icon))

    def _by_direction(self) -> Iterator[Piece]:
        levels = [level for line in self.text.split("\n") for level in (*bidi.levels(line), 0)]
        for piece in self.pieces:
            for level, places in groupby(range(piece.start, piece.end), levels.__getitem__):
                own = list(places)
                yield piece._replace(start=own[0], end=own[-1] + 1, level=level)

    def _advances(self) -> list[float]:
        advances: list[float] = []
        for piece in self.pieces:
            start, end, cut, icon, level = piece
            if cut:
                for word in cut.face.words(self.text[start:end], self.spacing(piece), level == 1):
                    advances += word.advances
            else:
                advances += [ICON_ADVANCE + self._spacing if icon else 0.0] * (end - start)
        return advances

    def _break_places(self) -> tuple[list[int], list[int]]:
        """Where a line may end, and where it may if there is no better place."""
        if self._breaks is None:
            text = self.text
            ends = list(accumulate(map(len, line_break_units(text))))
            ends = best = sorted({*ends, *self._soft}) if self._soft else ends
            if _MAY_BE_KEPT.search(text):
                ends = _without(ends, _KEPT_TOGETHER, text)
                best = _without(ends, _WITH_UNIT, text)
            self._breaks = best, ends
        return self._breaks

    def _last_break(self, start: int, end: int, width: float) -> int | None:
        for places in self._break_places():
            for index in range(bisect_right(places, end) - 1, -1, -1):
                place = places[index]
                if place <= start:
                    break
                if place not in self._soft or self.width(start, place) <= width + 1e-6:
                    return place
        return None

    def wrap(
        self, width: float, start: int = 0, stop: int | None = None
    ) -> tuple[list[tuple[int, int]], bool]:
        """Where each line starts and ends, and whether every word stayed whole."""
        text, offsets, length = self.text, self.offsets, len(self.text)
        lines, whole = [], True
        while start < (length if stop is None else stop):
            end = bisect_right(offsets, offsets[start] + width + self._spacing + 1e-6) - 1
            # Spaces may hang over the edge.
            while end < length and text[end] == " ":
                end += 1
            if (newline := text.find("\n", start, end + 1)) >= 0:
                end = newline + 1
            elif end < length:
                place = self._last_break(start, end, width)
                end, whole = (place, whole) if place else (max(end, start + 1), False)
            lines.append((start, start + len(text[start:end].rstrip(" \n"))))
            start = end
        return lines, whole

    def balanced(self, lines: list[tuple[int, int]], width: float) -> list[tuple[int, int]]:
        """The same number of lines, with no short paragraph ending in a stray word."""
        found: list[tuple[int, int]] = []
        paragraphs = groupby(lines, lambda line: self.text.rfind("\n", 0, line[0]))
        for _, group in paragraphs:
            own = list(group)
            if 2 <= len(own) <= 3 and self.width(*own[-1]) < width / 3:
                narrower = min(sum(self.width(*line) for line in own) / len(own) + 2.5, width)
                even, whole = self.wrap(narrower, own[0][0], own[-1][1])
                own = even if whole and len(even) == len(own) else own
            found += own
        return found


def _without(places: list[int], glue: re.Pattern[str], text: str) -> list[int]:
    glued = {match.end() for match in glue.finditer(text)}
    return [place for place in places if place not in glued]


def _is_chinese(words: str) -> bool:
    """Its digits and its few Latin letters then stand upright with the rest."""
    return not words.isascii() and 3 * sum(map(is_wide, words)) > sum(map(str.isalpha, words))


def _cut_of(grapheme: str, cuts: Cuts) -> Cut | None:
    """A letter and its marks, or the parts of one emoji, are set in one face."""
    seen = _STEERS.sub("", grapheme)
    if len(seen) < 2:
        return cuts[seen] if seen else None
    if not seen[0].isalpha() and (emoji := emoji_cut(seen)):
        return emoji
    candidates = (cut for character in seen if (cut := cuts[character]))
    return next((cut for cut in candidates if all(map(cut.face.has, seen))), None)
