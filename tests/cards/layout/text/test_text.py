import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.layout import Box, GlyphRun, Shape, Sketch, TextStyle, escape, set_text
from cards.layout.text.markup import Span, parse_markup, plain_text

MARKS = st.text("ab1 *{}\\\n中", max_size=40)


def lines(block):
    runs = (
        [item.text for item in line.items if isinstance(item, GlyphRun)] for line in block.lines
    )
    return ["".join(texts) for texts in runs]


@pytest.mark.parametrize(
    ("typed", "spans"),
    [
        ("a **b** *c*", [Span("a "), Span("b", bold=True), Span(" "), Span("c", italic=True)]),
        ("***a***", [Span("a", True, True)]),
        ("**a *b***", [Span("a ", True), Span("b", True, True)]),
        ("**飞行**。", [Span("飞行", True), Span("。")]),
        ("é{hp}2", [Span("é"), Span("hp", icon=True), Span("2")]),
    ],
)
def test_markup_gives_styles_and_icons(typed, spans):
    assert list(parse_markup(typed)) == spans


@pytest.mark.parametrize(
    "typed",
    ["2 * 3 * 4", "2*3*4", "*open", "* one\n* two", "*a\nb*", "{", "{}", "<b>x</b>", r"C:\new"],
)
def test_what_is_not_markup_stays_as_typed(typed):
    assert parse_markup(typed) == (Span(typed),)


@given(MARKS | st.text(max_size=40))
def test_escaped_text_reads_as_itself(text):
    assert parse_markup(escape(text)) == ((Span(text),) if text else ())


@given(MARKS)
def test_markup_drops_only_its_own_marks(text):
    def unmarked(words):
        return words.replace("*", "").replace("\\", "")

    assert unmarked(plain_text(parse_markup(text))) == unmarked(text)


@given(MARKS)
def test_a_style_ends_with_its_line(text):
    assert not any("\n" in span.text and (span.bold or span.italic) for span in parse_markup(text))


@given(
    st.text("aW i-/,中文。\n", max_size=80), st.floats(5, 60), st.sampled_from(["left", "centre"])
)
def test_wrapping_keeps_every_character_inside_the_width(text, width, align):
    block = set_text(text, width, TextStyle(align=align))
    assert "".join("".join(lines(block)).split()) == "".join(text.split())
    assert block.width <= width + 1e-3


@given(st.text(max_size=30), st.floats(0.1, 60), st.floats(0.1, 60))
def test_any_text_can_be_set_in_any_box(text, width, height):
    block = set_text(text, width, TextStyle(12, min_size=6), markup=True, height=height)
    assert 6 <= block.size <= 12
    assert not block.fits or block.width <= width + 1e-3


def test_chinese_wraps_and_no_line_opens_with_punctuation():
    found = lines(set_text("你好世界，再见世界。" * 3, 13.5, TextStyle(9)))
    assert len(found) > 5
    assert not any(line[0] in "，。" for line in found)


def test_centred_text_leaves_no_stray_last_word():
    text = "个子小，跑得快，开饭总是第一个到。"
    assert [len(line) for line in lines(set_text(text, 50, TextStyle(9)))] == [15, 2]
    assert min(map(len, lines(set_text(text, 50, TextStyle(9, align="centre"))))) > 5


def test_a_bonus_is_not_split_at_its_slash():
    width = set_text("gets +1/", math.inf, TextStyle()).width + 0.5
    assert lines(set_text("gets +1/+1", width, TextStyle())) == ["gets", "+1/+1"]


def test_shrinking_heeds_the_height_and_stops_at_the_largest_size_that_fits():
    text = "Many words that need several lines of this narrow box."
    block = set_text(text, 30, TextStyle(14, min_size=6), height=12)
    assert block.fits
    assert block.height <= 12 < set_text(text, 30, TextStyle(block.size + 0.25)).height


def test_a_long_word_shrinks_before_it_breaks():
    assert lines(set_text("Donaudampfschiff", 25, TextStyle(14, min_size=6), height=40)) == [
        "Donaudampfschiff"
    ]


def test_what_does_not_fit_is_marked_and_reported():
    block = set_text("word " * 200, 30, TextStyle(9, min_size=6), height=10)
    assert (block.fits, block.size) == (False, 6)
    assert lines(block)[-1].endswith("…")


def test_an_icon_follows_multibyte_characters_closely():
    sketch = Sketch(50, 10)
    sketch.text("é中文{hp}x", Box(0, 0, 50, 10), TextStyle(), markup=True)
    *_, (before, _), (icon, matrix), (after, _) = sketch.drawing().leaves()
    assert isinstance(icon, Shape)
    assert 0 <= matrix.e - (before.x + before.width) < 0.3
    assert matrix.apply(512, 0)[0] <= after.x


def test_fonts_stand_in_for_each_other_and_what_none_has_is_reported():
    assert set_text("Ünï ß Ж ★ ♞ 漢 あ 한", 99, TextStyle(font="serif")).missing == ""
    assert set_text("a ก\ufe0f", 99, TextStyle()).missing == "ก"


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("怪物失去 3 点生命。", "3 点"),
        ("怪物失去3点生命。", "3点"),
        ("英雄到达第 2 层。", "第 2 层"),
        ("英雄获得 X 枚金币。", "X 枚"),
        ("The hero loses 5 HP at once.", "5 HP"),
        ("他说「你好」，再见。", "「你"),
    ],
)
def test_a_number_stays_with_its_unit(text, kept):
    for width in range(14, 40):
        assert any(kept in line for line in lines(set_text(text, width, TextStyle())))


def test_a_number_parts_from_a_unit_too_long_for_the_line_rather_than_shrink():
    block = set_text("12 Goblins", 13, TextStyle(min_size=6), height=30)
    assert (lines(block), block.size) == (["12", "Goblins"], 9)


@pytest.mark.parametrize(
    "text", ["Pay 2 {gold} 3 {hp} now", "Pay 2{gold} or 3{hp}", "Pay {gold} 2 or {hp} +3"]
)
def test_a_number_never_parts_from_its_icon(text):
    for width in range(9, 30):
        for line in set_text(text, width, TextStyle(), markup=True).lines:
            words = "".join(item.text for item in line.items if isinstance(item, GlyphRun))
            icons = sum(not isinstance(item, GlyphRun) for item in line.items)
            assert sum(map(str.isdigit, words)) == icons


def test_chinese_is_never_slanted_nor_are_the_digits_in_it():
    def runs(text, **style):
        block = set_text(text, 99, TextStyle(**style), markup=True)
        return [(i.slant, "Italic" in i.face.name) for i in block.lines[0].items]

    assert set(runs("*跑了 3 步，OK。*") + runs("跑了 3 步", italic=True, font="serif")) == {
        (0, False)
    }
    assert runs("*The sign over the door says 龙*") == [(0, True), (0, False)]


def test_a_soft_hyphen_shows_only_where_the_line_breaks():
    word = "Höhlen\xadtroll\xadzauber"
    assert lines(set_text(word, 99, TextStyle())) == ["Höhlentrollzauber"]
    for width in range(12, 24):
        block = set_text(word, width, TextStyle(min_size=6), height=30)
        assert lines(block) in (
            ["Höhlen-", "troll-", "zauber"],
            ["Höhlen-", "trollzauber"],
            ["Höhlentroll-", "zauber"],
        )
        assert block.size == 9
        assert all(line.items[0].width <= width + 0.1 for line in block.lines)


@pytest.mark.parametrize("emoji", ["🔥", "🛡️", "❤️", "⭐", "🧙‍♀️", "👍🏽", "🇫🇷", "1️⃣", "🪙", "🏴‍☠️"])
def test_an_emoji_is_one_drawn_glyph(emoji):
    block = set_text(emoji, 99, TextStyle(bold=True))
    ((run,),) = (line.items for line in block.lines)
    drawn = [g for word in run.words for g in word.glyphs if run.face.reach(g.id)]
    assert (block.missing, len(drawn), drawn[0].id > 0) == ("", 1, True)


def test_a_pip_is_its_letters_in_a_disc():
    sketch = Sketch(50, 10)
    block = sketch.text("{(R)}{(10)} {R}", sketch.box, TextStyle(), markup=True)
    discs = [item.fill for item, _ in sketch.drawing().leaves() if isinstance(item, Shape)]
    assert len(set(discs)) == 2
    assert (sketch.drawing().text, block.unknown_icons) == ("R 10 {R}", ("R",))


def test_a_block_splits_between_lines():
    block = set_text("one\ntwo\nthree", 50, TextStyle())
    head, rest = block.split(block.height - 1)
    assert (lines(head), lines(rest), rest.lines[0].y) == (["one", "two"], ["three"], 0)
