"""Gradients, opacity, masks, groups and repeated icons: the same colours on screen and on paper."""

from io import BytesIO

import pypdfium2 as pdfium
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from cards.layout import POINT, Bitmap, Ink, Shape
from cards.layout.drawing.silhouettes import SHAPES
from cards.layout.templates.template import Element, Template
from cards.model import MemoryAssets, Picture
from printing.painter import PdfPainter
from tests.cards.layout.test_typesetter import deck, first, of_type, png
from tests.ui.drawing.test_preview import wrong_pixels
from ui.drawing import to_image

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def card(*front, assets=None, ink=Ink.FULL, **row):
    return first(deck({"name": "N", **row}, template=Template(front)), assets, ink=ink)


def square(x=0, y=0, **style):
    return Element("shape", x, y, 40, 40, **{"fill": "#ff0000", **style})


def pdf_page(drawing):
    painter = PdfPainter(Canvas(file := BytesIO()))
    painter.page(drawing)
    painter.save()
    return pdfium.PdfDocument(file.getvalue())[0]


def check(drawing, colours):
    paper = pdf_page(drawing).render(4 * POINT).to_pil().convert("RGB")
    screen = to_image(drawing, 4)
    for (x, y), colour in colours.items():
        assert paper.getpixel((4 * x, 4 * y)) == pytest.approx(colour, abs=12), (x, y)
        assert screen.pixelColor(4 * x, 4 * y).getRgb()[:3] == pytest.approx(colour, abs=12)


@pytest.mark.parametrize(
    ("style", "colours"),
    [
        ({"blend": "#0000ff"}, {(5, 10): (191, 0, 64), (30, 30): (64, 0, 191), (5, 45): WHITE}),
        ({"blend": "#0000ff", "angle": 90}, {(10, 5): (64, 0, 191)}),
        ({"blend": "#0000ff", "gradient": "radial"}, {(20, 20): RED, (1, 1): BLUE}),
        ({"blend": "#00000000"}, {(20, 20): (255, 128, 128)}),
        ({"fill": "", "blend": "#0000ff", "opacity": 50}, {(20, 20): (191, 191, 255)}),
        ({"mask": "plain-circle"}, {(20, 20): RED, (2, 2): WHITE}),
        ({"shape": "hex"}, {(1, 20): RED, (20, 1): RED, (2, 2): WHITE}),
    ],
)
def test_a_shape(qapp, style, colours):
    check(card(square(**style)).front, colours)


def test_a_group_is_faded_turned_and_hidden_as_one(qapp):
    parts = square(), square(20, fill="#0000ff")
    group = Element("group", 0, 10, 60, 40, turn=180, opacity=50, when="On", children=parts)
    pale = {(30, 30): (128, 128, 255), (5, 30): (128, 128, 255), (55, 30): (255, 128, 128)}
    check(card(group, On="1").front, pale)
    assert not card(group, On="").front.items


@pytest.mark.parametrize(("mode", "hidden"), [("RGBA", (9, 9, 9, 0)), ("RGB", "black")])
def test_a_picture_shows_where_its_mask_is_solid_or_else_light(qapp, mode, hidden):
    assets, image = MemoryAssets(), Image.new(mode, (40, 40), "white")
    image.paste(hidden, (0, 0, 20, 40))
    image.save(file := BytesIO(), "PNG")
    mask = str(Picture("mask.png", assets.add_asset(file.getvalue())))
    picture = Element("picture", 0, 0, 40, 40, png(assets, 300), mask=mask)
    check(card(picture, assets=assets).front, {(10, 20): WHITE, (30, 20): RED})
    assert [f.code for f in card(square(mask="no-such")).findings] == ["unknown-icon"]


def test_blended_words_are_found_once_and_match_the_screen(qapp):
    style = {"colour": "#ff0000", "blend": "#0000ff", "stroke": "#000000", "size": 30}
    front = card(Element("text", 5, 5, 50, 20, "Fiery {hp}", **style)).front
    assert pdf_page(front).get_textpage().get_text_range().strip() == "Fiery"
    assert wrong_pixels(front, front) == 0


def test_low_ink_has_no_gradients_and_no_faint_shapes():
    front = card(square(blend="#0000ff"), square(opacity=40), ink=Ink.LOW).front
    assert [(s.fill, s.gradient) for s in of_type(front, Shape)] == [("#ffffff", None)]


@pytest.mark.parametrize(
    ("cost", "lefts"), [("", []), ("0", []), ("2", [19, 25]), ("11", [0, 30 * 6 / 65])]
)
def test_an_icon_is_repeated_and_shrinks_to_fit(cost, lefts):
    pips = Element("icon", 0, 0, 30, 5, "gold", repeat="[Cost]", gap=1, align="right")
    found = [matrix.e for _, matrix in card(pips, Cost=cost).front.leaves()]
    assert (len(found), found[:2]) == (int(cost or 0), pytest.approx(lefts))


@pytest.mark.parametrize("cost", ["X", "1.5", "1000000"])
def test_a_count_that_cannot_be_drawn_is_reported(cost):
    (finding,) = card(Element("icon", content="gold", repeat="[Cost]"), Cost=cost).findings
    assert (finding.code, finding.field) == ("bad-sum", "Cost")


def test_a_column_chooses_the_picture():
    assets = MemoryAssets()
    pictures = ("war", png(assets, 300)), ("wood", png(assets, 400)), ("none", "")
    frame = Element("picture", content="[Side]", pictures=pictures)
    cards = [card(frame, assets=assets, Side=side) for side in ("War", "wood", "none", "sea")]
    widths = [[each.raster.width for each in of_type(c.front, Bitmap)] for c in cards]
    assert widths == [[300], [400], [], []]
    assert [f.message.text() for c in cards for f in c.findings] == [
        "N: The template has no picture for “sea”."
    ]


@pytest.mark.parametrize("size", [(0.1, 0.1), (2000, 0.1), (0.1, 2000), (30, 20)])
def test_every_shape_takes_a_gradient_at_any_size(qapp, size):
    style = {"fill": "#ff0000", "blend": "#0000ff00", "angle": 33, "radius": 100, "caption": "c"}
    shapes = [Element("shape", 5, 5, *size, shape=each.name, **style) for each in SHAPES.options]
    others = [
        Element(kind, 5, 5, *size, "hp", **{**style, "gradient": form, "repeat": "2", "mask": "hp"})
        for kind in ("text", "icon", "badge")
        for form in ("linear", "radial")
    ]
    front = card(*shapes, *others).front
    assert sum(bool(each.gradient) for each in of_type(front, Shape)) >= len(shapes) - 2
    assert pdf_page(front).render(0.5).width
    assert not to_image(front, 1).isNull()
