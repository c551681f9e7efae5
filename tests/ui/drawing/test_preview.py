"""What the screen shows is what the PDF prints."""

from io import BytesIO

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageFilter
from PySide6.QtCore import QPoint, Qt
from reportlab.pdfgen.canvas import Canvas

from cards.card_set import CardSet
from cards.layout import POINT, Box, Sketch, TextStyle, Typesetter, read_picture
from cards.layout.templates.template import Element, Template
from cards.starter import starter_set
from printing.painter import PdfPainter
from ui.drawing import CARD_CORNER, CardView, Retoucher, game_icon_pixmap, to_image

PIXELS_PER_MM = 10
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><defs><radialGradient id="g">
<stop stop-color="red"/><stop offset="1" stop-color="blue"/></radialGradient></defs>
<circle cx="4" cy="4" r="4" fill="url(#g)"/><path d="M0 9L9 0V9z" opacity=".5"/></svg>"""


def wrong_pixels(shown, printed):
    """How many differ by more than the two rasterisers' smoothing does."""
    file = BytesIO()
    painter = PdfPainter(Canvas(file))
    painter.page(printed)
    painter.save()
    paper = (
        pdfium.PdfDocument(file.getvalue())[0]
        .render(PIXELS_PER_MM * POINT * 0.99999)
        .to_pil()
        .convert("RGB")
    )
    image = to_image(shown, PIXELS_PER_MM)
    screen = Image.frombytes("RGB", paper.size, bytes(image.constBits()), "raw", "BGRX")
    soft = (each.filter(ImageFilter.BoxBlur(2)) for each in (screen, paper))
    return sum(ImageChops.difference(*soft).convert("L").histogram()[75:])


def sampler(data, nudge=0.0):
    sketch = Sketch(60, 60)
    with sketch.group(turn=20, about=(30, 15)):
        words = "**Bold** *and* {hp}2 **中文***斜体*"
        sketch.text(words, Box(5 + nudge, 10, 50, 20), TextStyle(12), markup=True)
    sketch.picture(read_picture((data / "inputs" / "phone.jpg").read_bytes()), Box(2, 35, 15, 20))
    sketch.picture(read_picture(SVG), Box(20, 35, 18, 18))
    sketch.rect(Box(40, 35, 15, 20), "#00800080", "#000000", 0.6, 3, (2, 1))
    return sketch.drawing()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_preview_matches_the_rasterised_pdf(qapp, language):
    crawl, brawl = (Typesetter(starter_set(game), language=language) for game in ("crawl", "brawl"))
    nine = crawl.deck()
    cards = [nine[0], nine[1], nine[5], nine[8], brawl.card(brawl.card_set.cards[0])]
    assert [wrong_pixels(card.front, card.front) for card in cards] == [0] * len(cards)


def test_pictures_and_turned_text_match_too_and_a_fifth_of_a_millimetre_would_show(qapp, data):
    assert wrong_pixels(sampler(data), sampler(data)) == 0
    assert wrong_pixels(sampler(data, nudge=0.2), sampler(data)) > 100


def test_shaped_text_and_its_effects_match_too(qapp):
    backing = {"stroke": "#301010", "stroke_width": 0.5, "shadow": "#000000a0", "shadow_x": 1.5}
    elements = (
        Element("text", 4, 4, 55, 12, "To {hp} {(R)} 龙🔥", size=16, colour="#ffe9a0", **backing),
        Element("text", 4, 20, 55, 20, "Arched {gold}", size=16, curve=90, spacing=9, **backing),
        Element("text", 4, 45, 55, 20, "السَّلَامُ (12) שלום q\u0307 office", size=14, align="justify"),
        Element("icon", 20, 65, 18, 18, "dragon-head", turn=20, **backing),
    )
    cards = CardSet("Deck")
    front = Typesetter(cards).card(cards.new_card("card", {}), Template(elements)).front
    assert wrong_pixels(front, front) == 0


def test_a_card_view_shows_its_drawing_and_takes_clicks_on_it(qtbot):
    view, sketch = CardView(), Sketch(20, 40)
    qtbot.addWidget(view)
    sketch.rect(sketch.box, "#ff0000")
    view.resize(200, 100)
    view.show_drawing(sketch.drawing())
    assert view.grab().toImage().pixelColor(100, 50).name() == "#ff0000"
    with qtbot.assertNotEmitted(view.clicked):
        qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=QPoint(20, 50))
    with qtbot.waitSignal(view.clicked):
        qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=QPoint(100, 50))


def test_an_icon_takes_its_colour(qapp):
    image = game_icon_pixmap("hearts", 20, "#0000ff", ratio=2).toImage()
    assert (image.width(), image.pixelColor(20, 20).name(), image.pixelColor(0, 39).alpha()) == (
        40,
        "#0000ff",
        0,
    )


def test_a_retouched_card_looks_like_one_painted_afresh(qapp):
    def pixels(image):
        return Image.frombytes("RGBA", image.size().toTuple(), bytes(image.constBits()))

    crawl, retoucher = starter_set("crawl"), Retoucher(corner=CARD_CORNER)
    typesetter, (rat, other, *_) = Typesetter(crawl), crawl.of_kind("monster")
    edits = ({}, {"text": "A"}, {"text": "A b"}, {"text": "A b", "gold": 9}, {"name": ""}, {}, {})
    cards = [*(crawl.edited(rat, edit) for edit in edits), other, rat]
    for card, scale in [*((card, 4) for card in cards), (rat, 5)]:
        front = typesetter.card(card).front
        images = retoucher.image(front, scale), to_image(front, scale, CARD_CORNER)
        differences = ImageChops.difference(*map(pixels, images)).getextrema()
        assert max(most for _, most in differences) <= 3
