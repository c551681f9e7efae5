"""Fonts of every kind, and shaping, as a PDF shows them and reads back."""

import math
from io import BytesIO

import pypdfium2 as pdfium
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reportlab.pdfgen.canvas import Canvas

from cards.assets import FONTS
from cards.layout import POINT, Box, GlyphRun, Resources, Sketch, TextStyle, set_text
from cards.layout.fonts.files import font_names
from cards.layout.text import bidi
from cards.messages import InputError
from cards.model import MemoryAssets
from printing.painter import PdfPainter
from tests.cards.layout.fonts.making import collection, font


def having(data, names=None):
    assets = MemoryAssets()
    return Resources(assets, dict.fromkeys(names or font_names(data), assets.add_asset(data)))


def page(text, style, resources=None):
    sketch, file = Sketch(200, 40, resources or Resources()), BytesIO()
    sketch.text(text, Box(0, 0, 200, 40), style, markup=True)
    painter = PdfPainter(Canvas(file))
    painter.page(sketch.drawing())
    painter.save()
    return pdfium.PdfDocument(file.getvalue())[0]


def ink(resources, name, text="A"):
    """How wide the letter prints, in thousandths of an em."""
    image = page(text, TextStyle(100, font=name), resources).render(2).to_pil().convert("L")
    left, _, right, _ = image.point(lambda grey: grey < 128).getbbox()
    return pytest.approx((right - left) * 5, abs=10)


def glyphs(text, resources=None, **style):
    block = set_text(
        text, math.inf, TextStyle(**style), markup=True, resources=resources or Resources()
    )
    runs = (item for item in block.lines[0].items if isinstance(item, GlyphRun))
    return [glyph for run in runs for word in run.words for glyph in word.glyphs]


def test_letters_are_kerned_and_joined():
    t, o, both = (set_text(s, 99, TextStyle(bold=True)).width for s in ("T", "o", "To"))
    assert (t + o) / both == pytest.approx(1.11, abs=0.01)
    assert [glyph.text for glyph in glyphs("fin")] == ["fi", "n"]
    assert [glyph.text for glyph in glyphs("fin", spacing=5)] == ["f", "i", "n"]


def test_the_pdf_puts_each_letter_where_layout_measured_it():
    words = "To AVA, Waffle Type Yo! " * 3
    found = page(words + "|", TextStyle(12)).get_textpage()
    left = found.get_charbox(found.count_chars() - 1, loose=True)[0] * POINT
    before = set_text(words + "|", 999, TextStyle(12)).width - set_text("|", 9, TextStyle(12)).width
    assert left == pytest.approx(before, abs=0.02)


@pytest.mark.parametrize("spacing", [0, 15])
@pytest.mark.parametrize(
    "words", ["To the office: fifty AVA tattoos", "שלום עולם", "يكسب اللاعب", "火球 3 点 🔥🧙‍♀️"]
)
def test_shaped_text_can_be_searched(words, spacing):
    assert page(words, TextStyle(spacing=spacing)).get_textpage().get_text_range() == words


def test_arabic_letters_join_and_run_from_the_right():
    alone, (last, middle, first) = glyphs("ب")[0], glyphs("ببب")
    assert len({alone.id, last.id, middle.id, first.id}) == 4
    assert [glyph.text for glyph in glyphs("سيف")] == [*"سيف"][::-1]


def test_a_right_to_left_line_keeps_its_numbers_and_turns_its_brackets():
    shown = glyphs("אב (12 גד) xy.")
    assert "".join(glyph.text for glyph in shown) == ".xy )דג 12( בא"
    assert shown[4].id == glyphs("(")[0].id


def test_right_to_left_text_wraps_from_its_start():
    block = set_text("אבגדה וזחטי", 12, TextStyle())
    assert [line.items[0].text for line in block.lines] == ["אבגדה", "וזחטי"]


@given(st.text("ab אבع12٣+.,%()!", max_size=20))
def test_reordering_loses_nothing_and_keeps_words_and_numbers_whole(text):
    shown = "".join(bidi.from_left(text, bidi.levels(text)))
    assert sorted(shown) == sorted(text)
    for typed, seen in (("ab", "ab"), ("אב", "בא"), ("12", "12")):
        assert shown.count(seen) >= text.count(typed)


def test_a_devanagari_vowel_stands_before_its_consonant_and_is_read_after_it():
    resources = having(font(letters="कि"))
    assert [glyph.id for glyph in glyphs("कि", resources, font="Block")] == [2, 1]
    assert page("कि", TextStyle(font="Block"), resources).get_textpage().get_text_range() == "कि"
    assert set_text("कि", 99, TextStyle()).missing == "कि"


def test_a_letter_of_two_glyphs_prints_both_and_reads_as_one():
    resources = having(font(letters="\u0e33\u0e4d\u0e32\u0e01"))
    printed = page("กำ", TextStyle(font="Block"), resources)
    shapes = list(printed.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH]))
    assert len(shapes) + printed.get_textpage().count_chars() == 3
    assert printed.get_textpage().get_text_range() == "กำ"


@pytest.mark.parametrize("cff", [False, True])
def test_each_font_of_a_collection_is_offered_and_prints(cff):
    data = collection(font(cff=cff), font("Slab", "Bold", cff=cff, ink=700))
    assert font_names(data) == ["Block", "Slab Bold"]
    assert (ink(having(data), "Block"), ink(having(data), "Slab Bold")) == (400, 700)


def test_a_variable_font_is_offered_by_weight():
    resources = having(font(thin=True))
    assert list(resources.fonts)[::4] == ["Block Thin", "Block Medium", "Block Black"]
    assert [ink(resources, f"Block{n}") for n in (" Thin", "", " Black")] == [400, 550, 800]
    assert ink(resources, "Block", "**A**") == 700


@pytest.mark.parametrize("name", ["Block Thin", "Renamed"])
def test_a_variable_font_that_was_stored_before_keeps_its_first_weight(name):
    assert ink(having(font(thin=True), [name]), name) == 400


@pytest.mark.parametrize("fs_type", [0x2, 0x200, 0x102])
def test_a_font_that_forbids_embedding_is_refused(fs_type):
    with pytest.raises(InputError, match="licence"):
        font_names(font(fs_type=fs_type))


@pytest.mark.parametrize("fs_type", [0x4, 0x8, 0x6, 0x100])
def test_a_font_that_allows_embedding_prints(fs_type):
    assert ink(having(font(fs_type=fs_type)), "Block") == 400


@pytest.mark.parametrize(
    "data", [b"", b"OTTO" + bytes(99), (FONTS / "Lato-Bold.ttf").read_bytes()[:9000]], ids=len
)
def test_what_is_no_font_is_refused(data):
    with pytest.raises(InputError, match="not a TrueType"):
        font_names(data)


@given(st.lists(st.tuples(st.integers(0, 700), st.integers(0, 255)), max_size=6), st.booleans())
def test_a_damaged_font_is_refused_or_prints(changes, cff):
    data = bytearray(font(letters="AB", cff=cff))
    for place, byte in changes:
        data[place % len(data)] = byte
    try:
        resources = having(bytes(data))
    except InputError:
        return
    style = TextStyle(font=next(iter(resources.fonts)))
    assert "x" in page("x AB", style, resources).get_textpage().get_text_range()
