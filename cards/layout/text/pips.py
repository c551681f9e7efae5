"""A letter or a number in a circle, typed as `{(R)}`."""

import re
from typing import NamedTuple

from cards.layout.drawing.colours import INK
from cards.layout.drawing.display import Box, GlyphRun, Group, Item, Shape
from cards.layout.drawing.outlines import ellipse
from cards.layout.fonts.families import Cuts

_PIP = re.compile(r"\(([^\s()]{1,3})\)")
# The letters that card games use for their colours.
_TINTS = {"W": "#f8f2cd", "U": "#b5d6ee", "B": "#b9b1ad", "R": "#f2a98d", "G": "#a3cfa6"}
_GREY = "#dcd8d3"


class Pip(NamedTuple):
    letters: str
    cuts: Cuts

    def drawn(self, box: Box) -> Item:
        disc = box.fitted().inset(min(box[2:]) * 0.04)
        shaped = [(c, cut.face, cut.face.words(c)) for c in self.letters if (cut := self.cuts[c])]
        width = sum(words[0].width for _, _, words in shaped)
        size = disc.width * min(0.76, 0.84 / max(width, 0.1))
        x, y = disc.centre[0] - width * size / 2, disc.centre[1] + 0.36 * size
        items: list[Item] = [
            Shape(ellipse(disc), _TINTS.get(self.letters.upper(), _GREY), INK, disc.width * 0.035)
        ]
        for character, face, words in shaped:
            items.append(GlyphRun(character, face, size, x, y, INK, words=tuple(words)))
            x += words[0].width * size
        return Group(tuple(items))


def read_pip(name: str, cuts: Cuts) -> Pip | None:
    match = _PIP.fullmatch(name)
    return Pip(match[1], cuts) if match and all(cuts[c] for c in match[1]) else None
