"""A run of text as the outlines of its glyphs."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from cards.layout.drawing.display import (
    GlyphRun,
    Group,
    Matrix,
    Outline,
    Shape,
)
from cards.layout.drawing.outlines import Pen, transformed
from cards.layout.fonts.faces import EM, Face, Glyph, Word

# The names of glyphs' outlines start so, unlike those of icons.
GLYPH_MARK = "glyph "


@lru_cache(maxsize=8192)
def glyph_outline(face: Face, glyph: int) -> Outline:
    """From its origin on the baseline, with `EM` units to the em."""
    face.draw(glyph, pen := Pen())
    upright = transformed(Outline(tuple(pen.contours)), Matrix(d=-1))
    return upright._replace(name=f"{GLYPH_MARK}{face.name} {glyph}")


def placed(words: Iterable[Word]) -> Iterator[tuple[Glyph, float, float]]:
    """Each glyph and its origin, in ems from the first word's."""
    start = 0.0
    for word in words:
        x = start
        for glyph in word.glyphs:
            yield glyph, x + glyph.dx, glyph.dy
            x += glyph.advance
        start += word.width


def outlined(run: GlyphRun) -> Iterator[tuple[Glyph, Group]]:
    """They look as the run does, and a search does not find them."""
    scale, rim = run.size / EM, run.colour if run.embolden else None
    for glyph, x, y in placed(run.words):
        if (outline := glyph_outline(run.face, glyph.id)).contours:
            origin = run.x + (x - run.slant * y) * run.size, run.y + y * run.size
            matrix = Matrix(scale, 0, -run.slant * scale, scale, *origin)
            yield glyph, Group((Shape(outline, run.colour, rim, run.embolden / scale),), matrix)
