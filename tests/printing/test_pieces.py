"""Tokens and tiles, read back from the PDF."""

import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.layout import Box, Typesetter
from cards.layout.drawing.cuts import HEXAGON, cut_outline, is_within
from cards.layout.library import find_template, with_kind_template, with_template
from cards.layout.templates.parts import line
from printing.options import Marks, Orientation, Sides
from tests.decks import kinds_set

WHITE = (255, 255, 255)


def tokens(template):
    card_set = with_kind_template(kinds_set(), "token", template)
    return replace(card_set, cards=(card_set.edited(card_set.by_id["Gold"], {"quantity": 1}),))


@pytest.mark.parametrize(("bleed", "reach"), [(0, 1.5), (3, 3)])
def test_a_round_token_has_a_round_cut_line_and_bleed_and_no_crop_marks(printed, bleed, reach):
    card_set = tokens("round-token")
    [page] = printed(card_set, bleed=bleed)
    [cut] = page.walk().boxes(25, 25)
    (x, y), slant = cut.centre, math.sqrt(0.5)

    def inked(radius):
        return page.colour_at(x + radius * slant, y + radius * slant) != WHITE

    assert [inked(12.5 + reach + step) for step in (-0.4, 0.4)] == [True, False]
    assert not [mark for mark in page.lines if abs(mark.y - y) < 20 and abs(mark.x - x) < 20]
    assert not printed(card_set, marks=Marks.NONE)[0].walk().boxes(25, 25)


def test_a_tiles_back_lies_behind_it(printed):
    front, back = printed(tokens("hex-tile"), sides=Sides.DUPLEX, orientation=Orientation.PORTRAIT)
    # More of them fit when they stand on a point.
    [cut] = front.walk().boxes(44, 50.8)
    assert back.colour_at(back.size[0] - cut.centre[0], cut.y + 1) != WHITE
    assert back.colour_at(back.size[0] - cut.x - 2, cut.y + 2) == WHITE


def test_words_that_the_cut_would_take_are_reported():
    card_set = tokens("round-token")
    assert not Typesetter(card_set).findings()
    cornered = replace(find_template(card_set, "round-token"), front=(line(Box(3, 3, 9, 3), "Hi"),))
    [found] = Typesetter(with_template(card_set, "round-token", cornered)).findings()
    assert found.code == "safe-zone"


@given(st.floats(10, 200), st.floats(10, 200), st.floats(0, 10))
def test_a_hexagons_bleed_is_as_wide_along_every_side(width, height, bleed):
    box = Box(0, 0, width, height)
    inner, outer = (cut_outline(HEXAGON, box, mm).contours[0].steps for mm in (0, bleed))
    assert is_within(HEXAGON, box, 1, box.centre)
    assert not is_within(HEXAGON, box, 0, (0.1, 0.1))
    for (ax, ay), (bx, by), (x, y) in zip(inner, (*inner[1:], inner[0]), outer, strict=True):
        away = abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / math.hypot(bx - ax, by - ay)
        assert away == pytest.approx(bleed, abs=1e-6)
