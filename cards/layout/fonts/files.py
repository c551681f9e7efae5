"""Prepares a designer's font file for the project."""

from contextlib import suppress
from io import BytesIO
from typing import Any

from cards.layout.fonts.faces import MAX_FONT_BYTES, read_face


def prepare_font(data: bytes) -> tuple[str, bytes]:
    """The font's name, such as `Cinzel Bold`, and a TrueType file of it. Raises `InputError`."""
    if data.startswith(b"OTTO") and len(data) <= MAX_FONT_BYTES:
        # Whatever fontTools cannot convert is refused below, in words.
        with suppress(Exception):
            data = _with_quadratic_curves(data)
    tables: Any = read_face("", data).font.face
    family, style = (
        name.decode(errors="replace") if isinstance(name, bytes) else str(name)
        for name in (tables.familyName, tables.styleName)
    )
    style = style.replace("Oblique", "Italic")
    return (family if style in ("Regular", "Book", "Normal") else f"{family} {style}").strip(), data


def _with_quadratic_curves(data: bytes) -> bytes:
    """reportlab embeds only TrueType outlines, and most `.otf` files have PostScript ones."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import TTFont

    source = TTFont(BytesIO(data))
    glyphs = {}
    for name, glyph in source.getGlyphSet().items():
        pen = TTGlyphPen(None)
        glyph.draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
        glyphs[name] = pen.glyph()
    built = FontBuilder(source["head"].unitsPerEm, isTTF=True)
    built.setupGlyphOrder(source.getGlyphOrder())
    built.setupCharacterMap(source.getBestCmap())
    built.setupGlyf(glyphs)
    built.setupHorizontalMetrics({n: (source["hmtx"][n][0], g.xMin) for n, g in glyphs.items()})
    built.setupHorizontalHeader(ascent=source["hhea"].ascent, descent=source["hhea"].descent)
    built.setupPost(keepGlyphNames=False)
    # These carry its name, and what its licence allows.
    built.font["name"], built.font["OS/2"] = source["name"], source["OS/2"]
    file = BytesIO()
    built.save(file)
    return file.getvalue()
