"""A TrueType file of just the glyphs that a document uses."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from io import BytesIO

import uharfbuzz as hb

from cards.layout.fonts.faces import EM, Face
from cards.layout.fonts.files import may_subset

_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"COLR", b"CPAL", b"SVG ", b"MATH")
_LARGEST = 32_000


def subset(face: Face, glyphs: Collection[int]) -> tuple[bytes, Mapping[int, int]]:
    """The file, and each glyph's number in it."""
    tables = face.tables
    if not may_subset(tables):
        glyphs = range(tables.glyph_count)
    if "glyf" in tables.table_tags and not tables.has_var_data:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(set(glyphs))
        wanted.drop_table_tag_set.update(set(map(int.from_bytes, _LAYOUT_TABLES)))
        wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
        # A font that HarfBuzz can draw and cannot cut down is drawn anew.
        with suppress(RuntimeError, MemoryError):
            plan = hb.SubsetPlan(tables, wanted)
            numbers = plan.old_to_new_glyph_mapping
            kept = {glyph: numbers.get(glyph) or 0 for glyph in glyphs}
            return plan.execute().blob.data, kept
    return _redrawn(face, sorted({0, *glyphs}))


def _redrawn(face: Face, glyphs: list[int]) -> tuple[bytes, Mapping[int, int]]:
    """For PostScript outlines, and for a variable font at its weight."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    drawn, widths = {}, {}
    for glyph in glyphs:
        pen, name = TTGlyphPen(None), f"g{glyph}" if glyph else ".notdef"
        # TrueType cannot store more, and only a damaged glyph has it.
        if face.reach(glyph) < _LARGEST / 2:
            face.draw(glyph, Cu2QuPen(pen, max_err=1))
        drawn[name], widths[name] = pen.glyph(), min(round(face.advance(glyph) * EM), _LARGEST)
    built = FontBuilder(EM, isTTF=True)
    built.setupGlyphOrder(list(drawn))
    built.setupCharacterMap({})
    built.setupGlyf(drawn)
    built.setupHorizontalMetrics({name: (max(widths[name], 0), drawn[name].xMin) for name in drawn})
    built.setupHorizontalHeader(ascent=EM, descent=-EM // 4)
    built.setupPost(keepGlyphNames=False)
    built.save(file := BytesIO())
    return file.getvalue(), {glyph: number for number, glyph in enumerate(glyphs)}
