"""Tokens and tiles, read back from the PDF."""

import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.card_set import CardSet
from cards.layout import Box, Typesetter
from cards.layout.drawing.cuts import HEXAGON, cut_outline, is_within
from cards.layout.library import find_template, with_kind_template, with_template
from cards.layout.templates.parts import icon, line
from cards.layout.templates.template import Template
from cards.progress import no_progress
from cards.sets import with_column_part
from printing.deck import Deck
from printing.job import prepare
from printing.options import Marks, Orientation, PrintOptions, Sides
from printing.stand_ins import StandIns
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


@pytest.mark.parametrize("field", ["text", "Effect"])
def test_rules_that_a_piece_has_no_place_for_are_reported(field):
    card_set = tokens("round-token").with_edit("Gold", {field: "Spend it to draw."})
    if field != "text":
        card_set = with_column_part(card_set, field, "rules")
    [found] = Typesetter(card_set).findings()
    assert (found.code, found.card_id, found.field) == ("not-shown", "Gold", field)
    back = (line(Box(4, 10, 17, 5), f"[{field}]", size=6),)
    mended = replace(find_template(card_set, "round-token"), back=back)
    assert not Typesetter(with_template(card_set, "round-token", mended)).findings()


def test_pieces_are_counted_apart_from_cards():
    mixed, alone = (prepare(Deck(s), PrintOptions()) for s in (kinds_set(), tokens("hex-tile")))
    assert mixed.summary.text() == "9 cards and 6 pieces on 2 pages"
    assert alone.summary.text() == "1 piece on 1 page"


@pytest.mark.parametrize("edit", [{"icon": "wolf-head"}, {"text": "Gain 1 {gold}."}])
def test_stand_ins_credit_an_icon_that_only_a_later_card_has(edit):
    bare = CardSet("Bare", kind_templates={"card": "Bare"})
    front = (line(Box(5, 5, 50, 9), "[text]"), icon(Box(5, 20, 9, 9), "[icon]", "#000000"))
    bare = with_template(bare, "Bare", Template(front))
    rows = ({"name": "First", "text": "Pass."}, {"name": "Second", "text": "Pass."} | edit)
    deck = Deck(bare.with_cards(bare.new_card("card", row) for row in rows))
    assert "game-icons" in deck.credit(StandIns(deck, PrintOptions(), no_progress).cards)
