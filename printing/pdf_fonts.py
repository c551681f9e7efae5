"""A face in a PDF: shaped glyphs that still read as the text that was typed."""

import re
import zlib
from hashlib import sha256
from typing import Any

import uharfbuzz as hb
from reportlab.pdfbase import pdfdoc

from cards.layout import Face
from cards.layout.fonts.faces import Word
from cards.layout.fonts.subsets import subset

_MOST_CODES = 0xFFFF
_UNSEEN = 0.003
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class PdfFont:
    """A glyph has a code for each text that it stands for. It is used at size 1."""

    def __init__(self, face: Face, name: str) -> None:
        self.face, self.name = face, name
        self._codes: dict[tuple[int, str], int] = {(0, ""): 0}
        self._shown: dict[Word, str] = {}
        # The words with a glyph that has no text. It is left out, for the painter to draw.
        self.partial: set[Word] = set()

    def shown(self, words: tuple[Word, ...], spacing: float) -> str:
        """The operators that show them, where `spacing` is the PDF's character spacing."""
        known = self._shown
        parts = [known.get(w) or known.setdefault(w, self._spell(w, spacing)) for w in words]
        return f"[{''.join(parts).replace('><', '')}]TJ"

    def _spell(self, word: Word, spacing: float) -> str:
        # How far the PDF's pen is from where the next glyph starts.
        parts, behind = [], 0.0
        for id, text, advance, dx, dy in word.glyphs:
            if not text:
                self.partial.add(word)
                behind += advance
                continue
            code = self._codes.setdefault((id, text), min(len(self._codes), _MOST_CODES))
            # What is too little to see is made up at the word's end.
            moved = behind + dx if abs(behind + dx) > _UNSEEN else 0
            shown = f"{_move(moved)}<{code:04x}>"
            parts.append(f"]TJ {-dy:.4f} Ts[{shown}]TJ 0 Ts[" if dy else shown)
            behind += advance - moved - self._width(id) / 1000 - spacing
        return "".join(parts) + _move(behind)

    def _width(self, glyph: int) -> int:
        """Some readers drop a width's fraction."""
        return round(self.face.advance(glyph) * 1000)

    def embed(self, document: Any) -> None:
        codes = list(self._codes)[:_MOST_CODES]
        file, numbers = subset(self.face, {id for id, _ in codes})
        own = self.face.tables.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        # Six capitals mark a subset, and tell it from any other of the same font.
        tag = "".join(
            chr(65 + byte % 26) for byte in sha256(repr((self.face, codes)).encode()).digest()[:6]
        )
        name = pdfdoc.PDFName(f"{tag}+{re.sub(r'[^A-Za-z0-9-]', '', own)[:60]}")
        described = _dictionary(
            "FontDescriptor",
            FontName=name,
            Flags=4,
            FontBBox=pdfdoc.PDFArray([-1000, -500, 2500, 1300]),
            ItalicAngle=0,
            Ascent=900,
            Descent=-220,
            CapHeight=700,
            StemV=80,
            FontFile2=document.Reference(_stream(file, Length1=len(file))),
        )
        widths = " ".join(str(self._width(id)) for id, _ in codes)
        glyphs = b"".join(numbers[id].to_bytes(2) for id, _ in codes)
        inner = _dictionary(
            "Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=document.Reference(described),
            W=f"[0 [{widths}]]",
            CIDToGIDMap=document.Reference(_stream(glyphs)),
        )
        font = _dictionary(
            "Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=pdfdoc.PDFArray([document.Reference(inner)]),
            ToUnicode=document.Reference(_stream(_to_unicode([text for _, text in codes]))),
        )
        document.idToObject[pdfdoc.BasicFonts].dict[self.name] = document.Reference(font)


def _move(ems: float) -> str:
    return f" {-1000 * ems:.1f} " if abs(ems) > 5e-5 else ""


def _to_unicode(texts: list[str]) -> bytes:
    pairs = [
        f"<{code:04x}> <{text[:64].encode('utf-16-be', 'replace').hex()}>"
        for code, text in enumerate(texts)
        if text
    ]
    blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    lines = (line for b in blocks for line in (f"{len(b)} beginbfchar", *b, "endbfchar"))
    return _CMAP.format("\n".join(lines)).encode()


def _dictionary(type_: str, **entries: object) -> Any:
    return pdfdoc.PDFDictionary({"Type": pdfdoc.PDFName(type_), **entries})


def _stream(data: bytes, **entries: object) -> Any:
    dictionary = pdfdoc.PDFDictionary({"Filter": "/FlateDecode", **entries})
    return pdfdoc.PDFStream(dictionary, zlib.compress(data))
