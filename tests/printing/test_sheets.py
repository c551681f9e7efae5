"""Sheets as they come out of the PDF, measured to 0.1 mm."""

import pytest
from pytest import approx  # noqa: PT013

from cards.layout import Ink
from cards.messages import InputError
from cards.starter import starter_set
from printing.calibration import calibration
from printing.options import Flip, Marks, Orientation, Sides
from printing.paper import PAPERS, Size
from printing.printer import remember_offset
from tests.printing.decks import FRONT, POKER, numbered, plain_set, trims
from tests.printing.reading import holds, read_pdf

MM = 0.1


def place_of(page, words, size=POKER):
    """The trim of the card that bears these words, and how they are turned."""
    point, turn = page.find(words)
    [trim] = {box for box in trims(page, size) if holds(box, point)}
    return trim, turn


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_default_cards_fit_the_default_sheet_true_to_size(printed, paper):
    [page] = printed(numbered(9), paper=paper)
    found = trims(page)
    width, height = PAPERS[paper]
    left, top = (width - 3 * 63.5) / 2, (height - 3 * 88.9) / 2
    assert page.size == approx(PAPERS[paper], abs=MM)
    assert found == [
        approx((left + 63.5 * (n % 3), top + 88.9 * (n // 3), *POKER), abs=MM) for n in range(9)
    ]


@pytest.mark.parametrize(("count", "pages"), [(1, 1), (9, 1), (10, 2), (18, 2)])
def test_no_stray_blank_page(printed, count, pages):
    assert len(printed(numbered(count))) == pages
    both = printed(numbered(count), sides=Sides.DUPLEX)
    assert [bool(trims(page)) for page in both] == [True] * 2 * pages


def test_a_custom_size_holds_for_every_page(printed):
    pages = printed(numbered(9), paper="150x200", sides=Sides.DUPLEX)
    assert [page.size for page in pages] == [approx((150, 200), abs=MM)] * 6


@pytest.mark.parametrize("flip", Flip)
@pytest.mark.parametrize("orientation", [Orientation.PORTRAIT, Orientation.LANDSCAPE])
def test_each_back_lies_behind_its_front_though_some_cards_have_none(printed, orientation, flip):
    card_set = plain_set({"template": "backless"}, {}, {"template": "backless"}, {}, {})
    front, back = printed(
        card_set, sides=Sides.DUPLEX, flip=flip, orientation=orientation, offset=(1.5, -2), bleed=3
    )[:2]
    sideways = (orientation is Orientation.PORTRAIT) == (flip is Flip.LONG)
    width, height = front.size
    assert back.text.count("B-c") == 3
    for name in ("c001", "c003", "c004"):
        turn = front.find(f"F-{name}")[1]
        size = POKER[::-1] if turn else POKER
        (x, y, w, h), _ = place_of(front, f"F-{name}", size)
        behind, turned = place_of(back, f"B-{name}", size)
        expected = (width - x - w, y) if sideways else (x, height - y - h)
        assert (behind.x - 1.5, behind.y + 2) == approx(expected, abs=MM)
        assert turned == ((0 if sideways else 180) - turn) % 360


def test_a_sheet_without_backs_keeps_later_sheets_paired(printed):
    pages = printed(plain_set(*[{"template": "backless"}] * 9, {}), sides=Sides.DUPLEX)
    assert [len(trims(page)) for page in pages] == [9, 0, 1, 1]


def test_duplex_with_no_back_at_all_prints_no_empty_sides(printed):
    assert len(printed(plain_set(*[{"template": "backless"}] * 10), sides=Sides.DUPLEX)) == 2


def test_a_remembered_offset_serves_only_the_way_that_was_measured(printed):
    def shift(**options):
        front, back = printed(numbered(9), sides=Sides.DUPLEX, **options)
        return trims(back)[0].x - trims(front)[0].x, trims(back)[0].y - trims(front)[0].y

    remember_offset(PAPERS["a4"], Flip.LONG, (-3, 1.5))
    assert shift() == approx((-3, 1.5), abs=MM)
    assert shift(offset=(0, 0)) == approx((0, 0), abs=MM)
    assert shift(flip=Flip.SHORT) == approx((0, 0), abs=MM)


@pytest.mark.parametrize(("paper", "turn"), [("a4", 180), ("160x300", 0)])
def test_gutterfold_turns_backs_only_for_a_horizontal_fold(printed, paper, turn):
    [page] = printed(numbered(3), paper=paper, sides=Sides.GUTTERFOLD)
    (front, _), (back, turned) = place_of(page, "F-c001"), place_of(page, "B-c001")
    width, height = page.size
    mirrored = (front.x, height - front.bottom) if turn else (width - front.right, front.y)
    fold = (0, height / 2, width, 0) if turn else (width / 2, 0, 0, height)
    assert (back[:2], turned) == (approx(mirrored, abs=MM), turn)
    assert approx(fold, abs=MM) in page.lines


def test_bleed_and_gap_are_as_asked(printed):
    [page] = printed(numbered(2), bleed=3, gap=4)
    first, second = trims(page)
    assert second.x - first.right == approx(10, abs=MM)
    assert page.colour_at(first.right + 2.6, first.centre[1]) == FRONT
    assert page.colour_at(first.right + 3.4, first.centre[1]) == (255, 255, 255)


@pytest.mark.parametrize("marks", [Marks.CROP, Marks.LINES])
@pytest.mark.parametrize("room", [{}, {"gap": 5}, {"bleed": 3}])
def test_no_line_touches_a_card_and_each_edge_has_one(printed, marks, room):
    card_set = plain_set(*[{}] * 4, *[{"template": "mini"}] * 3)
    page = printed(card_set, marks=marks, orientation=Orientation.PORTRAIT, paper="a3", **room)[0]
    cards = [t for size in (POKER, (41, 63)) for s in (size, size[::-1]) for t in trims(page, s)]
    assert len(cards) == 7
    for card in cards:
        near = card.inset(-0.3)
        for line in page.lines:
            apart = line.right < near.x or line.x > near.right
            assert apart or line.bottom < near.y or line.y > near.bottom
        assert any(abs(line.x - card.x) < MM and line.width < MM for line in page.lines)
        assert any(abs(line.y - card.bottom) < MM and line.height < MM for line in page.lines)


@pytest.mark.parametrize("paper", ["a4", "letter", "a3", "legal"])
def test_the_margin_has_a_true_ruler_and_the_sets_name_and_version(printed, paper):
    page = printed(numbered(9), paper=paper)[0].walk()
    assert "Plain, version 2.1" in page.text
    assert "50 mm" in page.text
    assert any(max(line.width, line.height) == approx(50, abs=MM) for line in page.lines)
    assert min(page.type_sizes) >= 6


def test_every_font_is_embedded(printed, tmp_path):
    printed(plain_set({"name": "Orc 兽人"}))
    data = (tmp_path / "out.pdf").read_bytes()
    # A font is named twice: as a whole, and as its set of glyphs.
    assert data.count(b"/BaseFont") / 2 == data.count(b"/FontFile2") >= 2


def test_a_long_name_gives_way_to_the_version(printed):
    [page] = printed(plain_set({}, name="<b>Very</b> long " * 40))
    assert "<b>Very</b>" in page.text
    assert "version 2.1" in page.text


@pytest.mark.parametrize(("language", "words"), [("en", "Cellar Rat"), ("zh", "地窖鼠")])
def test_the_crawl_is_one_sheet_in_either_language_and_credits_its_icons(printed, language, words):
    front, back = printed(starter_set("crawl"), language=language, sides=Sides.DUPLEX)
    assert words in front.text
    assert "game-icons.net" in front.text
    assert min(front.walk().type_sizes + back.walk().type_sizes) >= 5.99


def test_low_ink_uses_much_less(printed):
    def darkness(ink):
        grey = printed(starter_set("crawl"), ink=ink)[0].image().convert("L").histogram()
        return sum((255 - level) * count for level, count in enumerate(grey))

    assert darkness(Ink.LOW) < darkness(Ink.FULL) / 2


def test_a_card_too_large_is_refused_by_name_with_both_sizes(printed, tmp_path):
    with pytest.raises(InputError, match=r"c001: .*250 × 300 mm.*210 × 297 mm"):
        printed(plain_set({}, {"template": "huge"}))
    assert not (tmp_path / "out.pdf").exists()


def test_a_million_cards_are_refused(printed):
    with pytest.raises(InputError, match="999900 cards"):
        printed(plain_set(*[{"quantity": 9999}] * 100))


@pytest.mark.parametrize("page", [PAPERS["a4"], Size(279.4, 215.9)])
def test_calibration_scales_read_zero_behind_the_cross(tmp_path, page):
    calibration(page, Flip.LONG, "en").write(tmp_path / "test.pdf")
    front, back = (side.walk() for side in read_pdf(tmp_path / "test.pdf"))
    middle = page.width / 2, page.height / 2
    arms = [line for line in front.lines if max(line[2:]) > 60 and line.centre == approx(middle)]
    ticks = [line for line in back.lines if 25 < line.y - middle[1] < 35 and not line.width]
    assert len(arms) == 2
    assert [tick.x - middle[0] for tick in ticks] == approx([n / 2 for n in range(-20, 21)], abs=MM)
    assert back.find("+4")[0][0] - middle[0] == approx(4, abs=0.3)
