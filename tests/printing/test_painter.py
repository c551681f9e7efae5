from io import BytesIO

import pypdfium2 as pdfium
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from cards.card_set import CardSet
from cards.layout import POINT, Box, Sketch, TextStyle, Typesetter, read_picture
from cards.layout.templates.template import Element, Template
from cards.model import MemoryAssets, Picture
from printing.painter import PdfPainter


def pdf_of(*pages):
    file = BytesIO()
    painter = PdfPainter(Canvas(file))
    for page in pages:
        painter.page(page)
    painter.save()
    return file.getvalue()


def saved(image, kind):
    file = BytesIO()
    image.save(file, kind)
    return file.getvalue()


def colour_at(data, x, y):
    return (
        pdfium.PdfDocument(data)[0]
        .render(4 * POINT)
        .to_pil()
        .getpixel((int(x * 4), int(y * 4)))[:3]
    )


def test_text_can_be_searched_and_is_never_markup():
    words = "Office <b>é</b> (a\\) &amp; 哥布林"
    sketch = Sketch(100, 20)
    sketch.text(words, sketch.box, TextStyle(bold=True))
    page = pdfium.PdfDocument(pdf_of(sketch.drawing()))[0]
    assert page.get_textpage().get_text_range() == words
    assert [side * POINT for side in page.get_size()] == pytest.approx([100, 20], abs=0.01)


def test_a_picture_is_embedded_once_as_finely_as_its_largest_use_needs():
    photo = read_picture(saved(Image.new("RGB", (1500, 1000), "red"), "JPEG"))
    pages = [Sketch(100, 100), Sketch(100, 100)]
    for page, width in zip(pages, (12.7, 25.4), strict=True):
        card = Sketch(50, 50)
        card.picture(photo, Box(0, 0, width, 50), "contain")
        page.place(card.drawing(), 0, 0, scale=2, shared=True)
    data = pdf_of(*(page.drawing() for page in pages))
    assert data.count(b"/Subtype /Image") == 1
    (image,) = pdfium.PdfDocument(data)[0].get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE], max_depth=9)
    assert image.get_px_size() == pytest.approx((600, 400), abs=1)


def test_transparent_pictures_and_colours_show_what_is_behind_them(data):
    sketch = Sketch(40, 20)
    sketch.rect(sketch.box, "#00ff00")
    sketch.picture(read_picture((data / "inputs" / "cutout.png").read_bytes()), Box(0, 0, 20, 20))
    sketch.rect(Box(20, 0, 20, 20), "#0000ff80")
    pdf = pdf_of(sketch.drawing())
    assert colour_at(pdf, 1, 1) == (0, 255, 0)
    assert colour_at(pdf, 30, 10) == pytest.approx((0, 127, 128), abs=2)


def test_what_cards_share_is_stored_once():
    def size(count):
        cards = CardSet("Deck")
        cards = cards.with_cards(
            cards.new_card("card", {"name": f"N{n}", "icon": "ogre"}) for n in range(count)
        )
        return len(pdf_of(*(card.front for card in Typesetter(cards).deck())))

    assert (size(30) - size(10)) / 20 < 1200


def test_bleed_is_made_from_the_edge_of_the_art_and_stops_there():
    halves, assets, cards = Image.new("RGB", (100, 100), "red"), MemoryAssets(), CardSet("Deck")
    halves.paste("blue", (0, 50, 100, 100))
    card = cards.new_card(
        "card", {"art": str(Picture("p", assets.add_asset(saved(halves, "PNG"))))}
    )
    template = Template((Element("picture", 0, 0, 40, 40, "[art]"),), width=40, height=40)
    page = Sketch(60, 60)
    page.place(Typesetter(cards, assets, bleed=3).card(card, template).front, 10, 10)
    pdf = pdf_of(page.drawing())
    assert colour_at(pdf, 8, 8) == colour_at(pdf, 30, 29) == (255, 0, 0)
    assert colour_at(pdf, 52, 52) == colour_at(pdf, 30, 31) == (0, 0, 255)
    assert colour_at(pdf, 6.5, 30) == (255, 255, 255)
