"""Letter spacing, capitals, justification, outlines, shadows and curves, as they print."""

import math
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from cards.card_set import CardSet
from cards.layout import POINT, GlyphRun, Ink, Shape, TextStyle, Typesetter, set_text
from cards.layout.templates.template import Element, Template
from cards.model import MemoryAssets
from printing.outlets.pixels import frame_for, rasterise
from printing.pdf import Page, Pdf
from tests.printing.reading import pdf_text

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def printed(words="[name]", box=(5, 5, 50, 10), ink=Ink.FULL, **style):
    assets, file = MemoryAssets(), BytesIO()
    Image.new("RGBA", (9, 9), "red").save(file, "PNG")
    cards = CardSet("Deck", icons={"own": assets.add_asset(file.getvalue())})
    template = Template((Element("text", *box, words, **style),))
    return Typesetter(cards, assets, ink=ink).card(
        cards.new_card("card", {"name": "Elf"}), template
    )


def pixels(card):
    (image,) = rasterise([(card.front, frame_for(card.front, 254))])
    return image.convert("RGB")


def extent(image, colour):
    """Left, top, right and bottom of what has this colour, in millimetres."""
    data, size = image.tobytes(), image.width
    found = [n // 3 for n in range(0, 3 * 250 * size, 3) if data[n : n + 3] == bytes(colour)]
    xs, ys = [n % size for n in found], [n // size for n in found]
    return [edge / 10 for edge in (min(xs), min(ys), max(xs), max(ys))]


def test_spacing_comes_between_the_letters_and_capitals_leave_icons_alone():
    plain, spaced = (set_text("HHHH", 99, TextStyle(10, spacing=n)).width for n in (0, 20))
    assert spaced - plain == pytest.approx(3 * 2 * POINT)
    card = printed("Straße {hp}", capitals=True)
    assert (card.front.text, card.findings, card.uses_game_icons) == ("STRASSE", (), True)


@pytest.mark.parametrize(
    "text", ["one two three {hp} four five six seven", "这是一段两端对齐的文字，它很长，要换行。"]
)
def test_justified_lines_reach_both_edges_but_for_a_paragraphs_last(text):
    block = set_text(f"{text}\nEnd", 23, TextStyle(align="justify"), markup=True)
    *full, last, _ = (
        [i for i in line.items if isinstance(i, GlyphRun)][-1] for line in block.lines
    )
    assert [run.x + run.width for run in full] == pytest.approx([23] * len(full), abs=0.05)
    assert full
    assert last.x + last.width < 22


@pytest.mark.parametrize("words", ["H", "{hp}", "{own}"])
def test_an_outline_rims_letters_and_icons_and_the_shadow_follows_it(words):
    style = {"size": 24, "colour": "#ff0000", "stroke": "#00ff00", "stroke_width": 0.8}
    image = pixels(
        printed(words, (9, 5, 40, 12), shadow="#0000ff", shadow_x=2, shadow_y=1, **style)
    )
    letter, rim, shadow = (extent(image, colour) for colour in (RED, GREEN, BLUE))
    assert [a - b for a, b in zip(rim, letter, strict=True)] == pytest.approx(
        [-0.8, -0.8, 0.8, 0.8], abs=0.31
    )
    assert [shadow[2] - rim[2], shadow[3] - rim[3]] == pytest.approx([2, 1], abs=0.15)


def test_a_see_through_shadow_is_no_darker_where_its_letters_overlap():
    style = {"colour": "#ffffff", "stroke": "#ffffff", "stroke_width": 1, "size": 20}
    image = pixels(printed("HHH", shadow="#00000080", shadow_y=12, **style))
    assert image.convert("L").getextrema()[0] == pytest.approx(127, abs=3)


@pytest.mark.parametrize("curve", [0, 120, -200])
def test_words_with_effects_are_found_once_and_credit_no_icons(curve, tmp_path):
    style = {"stroke": "#000000", "shadow": "#00000080", "spacing": 15, "curve": curve}
    card = printed("Royal mint", (9, 9, 40, 40), **style)
    Pdf("", "en", [Page.of(card.front)]).write(tmp_path / "a.pdf")
    assert (pdf_text(tmp_path / "a.pdf"), card.uses_game_icons) == ("Royal mint", False)


@given(st.sampled_from([-1, 1]), st.integers(180, 360), st.sampled_from(["left", "centre"]))
def test_from_half_a_turn_the_letters_stand_on_the_circle_in_their_box(way, degrees, align):
    card = printed("IIIIIIII", (10, 10, 40, 40), curve=way * degrees, align=align)
    placed = [matrix for item, matrix in card.front.leaves() if isinstance(item, Shape)]
    feet = [matrix.apply(280, 0) for matrix in placed]
    radii = [math.dist(foot, (30, 30)) for foot in feet]
    assert radii == pytest.approx([20 - 9 * POINT * (0.6 + 0.35 * way)] * 8, abs=0.02)
    heads = [math.dist(matrix.apply(280, -1400), (30, 30)) for matrix in placed]
    assert all((head - radius) * way > 2 for head, radius in zip(heads, radii, strict=True))


def test_curved_words_shrink_to_their_arc_and_keep_from_the_edge():
    def codes(words, box):
        return [
            each.code for each in printed(words, box, curve=120, size=14, align="centre").findings
        ]

    assert codes("A title that is rather too long", (10, 10, 40, 20)) == []
    assert codes("word " * 60, (10, 10, 40, 20)) == ["overflow"]
    assert codes("A title that is rather too long", (10, 78, 40, 5)) == ["safe-zone"]


def test_low_ink_leaves_out_outlines_and_shadows():
    card = printed(ink=Ink.LOW, colour="#ffffff", stroke="#000000", shadow="#000000")
    assert [type(item) for item, _ in card.front.leaves()] == [GlyphRun]


def test_a_card_without_effects_has_the_fingerprint_that_release_0_1_0_gave_it():
    assert printed().fingerprint == "dc0816325ac3acb3ff806e33"
    changes = ({}, {"shadow": "#000000"}, {"curve": 9}, {"spacing": 9}, {"capitals": True})
    assert len({printed(**change).fingerprint for change in changes}) == len(changes)
