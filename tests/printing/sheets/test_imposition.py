from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from cards.layout import Box
from cards.messages import InputError
from printing.options import Flip, Marks, Orientation, PrintOptions, Sides
from printing.paper import PAPERS, Size, paper_size
from printing.sheets.imposition import GUTTER, Mirror, impose
from printing.sheets.marks import cutting_marks, free_strips

POKER = Size(63.5, 88.9)
SHAPES = [POKER, POKER.turned, Size(41, 63), Size(69.85, 120.65), Size(70, 70), Size(63, 88)]

decks = st.lists(st.sampled_from(SHAPES), min_size=1, max_size=24)
choices = st.builds(
    PrintOptions,
    paper=st.sampled_from([*PAPERS, "300x200"]),
    orientation=st.sampled_from(Orientation),
    sides=st.sampled_from(Sides),
    flip=st.sampled_from(Flip),
    margin=st.floats(0, 20),
    gap=st.sampled_from([0, 0.5, 3, 12]),
    bleed=st.sampled_from([0, 1, 3.175]),
    marks=st.sampled_from([Marks.CROP, Marks.LINES]),
)


def imposed(deck, options):
    try:
        return impose(deck, options)
    except InputError:
        assume(False)


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return across > 1e-4 and down > 1e-4


def inside(box, outer):
    outer = outer.inset(-1e-4)
    return (
        outer.x <= box.x <= box.right <= outer.right
        and outer.y <= box.y <= box.bottom <= outer.bottom
    )


def printed(plan, sheet, options):
    backs = [plan.behind(slot) for slot in sheet if options.sides is Sides.GUTTERFOLD]
    return [slot.trim for slot in (*sheet, *backs)]


@given(decks, choices)
def test_each_card_lies_once_at_its_own_size_and_no_sheet_is_empty(deck, options):
    plan = imposed(deck, options)
    slots = [slot for sheet in plan.sheets for slot in sheet]
    assert sorted(slot.card for slot in slots) == list(range(len(deck)))
    assert all(plan.sheets)
    for card, trim, turn in slots:
        assert trim[2:] == (deck[card].turned if turn else deck[card])


@given(decks, choices)
def test_cards_keep_inside_the_margin_and_a_gap_apart(deck, options):
    plan = imposed(deck, options)
    room = Box(0, 0, *plan.page).inset(options.margin)
    for sheet in plan.sheets:
        inked = [trim.inset(-options.bleed) for trim in printed(plan, sheet, options)]
        assert all(inside(box, room) for box in inked)
        apart = [box.inset(-min(options.gap, 2 * GUTTER) / 2) for box in inked]
        assert not any(overlap(*pair) for pair in combinations(apart, 2))


@given(decks, choices)
def test_marks_line_up_with_edges_and_never_touch_a_card(deck, options):
    plan = imposed(deck, options)
    for sheet in plan.sheets:
        trims = printed(plan, sheet, options)
        marks = cutting_marks(trims, options.bleed, plan.page, options.marks)
        for x1, y1, x2, y2 in marks:
            stroke = Box(x1, y1, x2 - x1, y2 - y1)
            assert inside(stroke, Box(0, 0, *plan.page))
            assert not any(overlap(stroke.inset(-0.2), t.inset(-options.bleed)) for t in trims)
            edges = [e for t in trims for e in ((t.x, t.right) if x1 == x2 else (t.y, t.bottom))]
            assert min(abs(edge - (x1 if x1 == x2 else y1)) for edge in edges) < 1e-3


@given(decks, choices)
def test_every_cut_has_a_mark_when_there_is_a_margin(deck, options):
    assume(options.margin >= 2)
    plan = imposed(deck, options)
    for sheet in plan.sheets:
        trims = printed(plan, sheet, options)
        marks = cutting_marks(trims, options.bleed, plan.page, options.marks)
        for trim in trims:
            for x in (trim.x, trim.right):
                assert any(m.x1 == m.x2 and abs(m.x1 - x) < 1e-3 for m in marks)
            for y in (trim.y, trim.bottom):
                assert any(m.y1 == m.y2 and abs(m.y1 - y) < 1e-3 for m in marks)


@given(decks, choices)
def test_notes_in_the_margin_keep_clear_of_cards_and_marks(deck, options):
    plan = imposed(deck, options)
    for sheet in plan.sheets:
        trims = printed(plan, sheet, options)
        inked = [trim.inset(-options.bleed) for trim in trims]
        marks = cutting_marks(trims, options.bleed, plan.page, options.marks)
        taken = inked + [Box(x1, y1, x2 - x1, y2 - y1).inset(-0.05) for x1, y1, x2, y2 in marks]
        strips = free_strips(inked, marks, plan.page)
        assert strips or options.margin < 4
        for strip in strips:
            assert inside(strip.box, Box(0, 0, *plan.page))
            assert not any(overlap(strip.box, box) for box in taken)


@pytest.mark.parametrize(
    ("paper", "bleed", "cards", "landscape"),
    [
        ("a4", 0, 9, False),
        ("letter", 0, 9, False),
        ("a3", 0, 18, True),
        ("legal", 0, 10, True),
        ("a4", 3.175, 8, True),
        ("letter", 3.175, 6, True),
    ],
)
def test_the_orientation_that_fits_most_poker_cards(paper, bleed, cards, landscape):
    plan = impose([POKER] * 40, PrintOptions(paper=paper, bleed=bleed))
    assert (len(plan.sheets[0]), plan.page.is_landscape) == (cards, landscape)
    assert {slot.turn for slot in plan.sheets[0]} == {0}


@pytest.mark.parametrize(
    ("orientation", "flip", "sideways"),
    [
        (Orientation.PORTRAIT, Flip.LONG, True),
        (Orientation.LANDSCAPE, Flip.SHORT, True),
        (Orientation.PORTRAIT, Flip.SHORT, False),
        (Orientation.LANDSCAPE, Flip.LONG, False),
    ],
)
def test_backs_for_either_edge_in_either_orientation(orientation, flip, sideways):
    plan = impose([Size(70, 70)], PrintOptions(orientation=orientation, flip=flip))
    front = plan.sheets[0][0]
    (width, height), (x, y, w, h) = plan.page, front.trim
    _, back, turn = plan.behind(front, (1.5, -2))
    expected = (width - x - w, y, 0) if sideways else (x, height - y - h, 180)
    assert (back.x - 1.5, back.y + 2, turn) == pytest.approx(expected)


def test_a_card_laid_on_its_side_has_its_backs_top_on_the_same_edge():
    plan = impose([POKER, POKER, POKER.turned], PrintOptions())
    assert [slot.turn for slot in plan.sheets[0]] == [0, 0, 90]
    assert plan.behind(plan.sheets[0][2]).turn == 270


@given(decks, choices)
def test_gutterfold_puts_front_and_back_equally_far_from_the_fold(deck, options):
    assume(options.sides is Sides.GUTTERFOLD)
    plan = imposed(deck, options)
    for front in (slot for sheet in plan.sheets for slot in sheet):
        back = plan.behind(front)
        if plan.mirror is Mirror.SIDEWAYS:
            near, far = plan.fold.x1 - front.trim.right, back.trim.x - plan.fold.x1
            assert (back.trim.y, (back.turn + front.turn) % 360) == (front.trim.y, 0)
        else:
            near, far = plan.fold.y1 - front.trim.bottom, back.trim.y - plan.fold.y1
            assert (back.trim.x, (back.turn + front.turn) % 360) == (front.trim.x, 180)
        assert near == pytest.approx(far)
        assert near >= GUTTER - 1e-4


def test_sizes_share_a_sheet_when_there_is_room():
    assert len(impose([POKER] * 3 + [Size(41, 63)] * 4, PrintOptions()).sheets) == 1


def test_a_card_too_large_is_refused_with_both_sizes():
    with pytest.raises(InputError, match=r"250 × 300 mm .* 210 × 297 mm"):
        impose([POKER, Size(250, 300)], PrintOptions())


@pytest.mark.parametrize(
    ("typed", "size"),
    [(" A4", (210, 297)), ("200x300", (200, 300)), ("12 × 18in", (304.8, 457.2))],
)
def test_papers_by_name_or_by_size(typed, size):
    assert paper_size(typed) == pytest.approx(size)


@pytest.mark.parametrize(
    "wrong",
    [
        {"paper": "a44"},
        {"paper": "10x10"},
        {"bleed": -1},
        {"bleed": float("nan")},
        {"margin": 500},
        {"offset": (0, float("inf"))},
    ],
)
def test_options_out_of_range_are_refused(wrong):
    with pytest.raises(InputError):
        PrintOptions(**wrong)
