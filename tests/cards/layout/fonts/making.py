"""Tiny fonts, in which every glyph is a block as wide as the font's `ink`."""

from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation


def font(
    family="Block", style="Regular", letters="A", *, ink=400, cff=False, fs_type=0, thin=False
):
    """With `thin` it is variable: it starts at weight 100, and has twice the ink at 900."""
    names = [".notdef", *(f"u{ord(letter):x}" for letter in letters)]
    pen = T2CharStringPen(1000, None) if cff else TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, 700), (ink, 700), (ink, 0)):
        pen.lineTo(point)
    pen.closePath()
    built = FontBuilder(1000, isTTF=not cff)
    built.setupGlyphOrder(names)
    built.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
    if cff:
        built.setupCFF("Block", {}, dict.fromkeys(names, pen.getCharString()), {})
    else:
        built.setupGlyf(dict.fromkeys(names, pen.glyph()))
    built.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    built.setupHorizontalHeader()
    named = {"familyName": f"{family} Thin", "typographicFamily": family} if thin else {}
    built.setupNameTable({"familyName": family, "styleName": style, **named})
    built.setupOS2(fsType=fs_type)
    built.setupPost()
    if thin:
        built.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        moves = [(0, 0), (0, 0), (ink, 0), (ink, 0), *[(0, 0)] * 4]
        built.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, moves)] for name in names})
    built.save(file := BytesIO())
    return file.getvalue()


def collection(*fonts):
    whole = TTCollection()
    whole.fonts = [TTFont(BytesIO(data)) for data in fonts]
    whole.save(file := BytesIO())
    return file.getvalue()
