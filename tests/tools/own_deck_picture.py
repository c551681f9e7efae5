"""The picture of a deck that is made in the window, from a spreadsheet."""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from cards.layout import Typesetter
from cards.messages import current_language
from tests.tools.kit_picture import PICTURE
from tests.ui.design.own_deck.walk import build
from tests.ui.driving import Dialogs
from ui.drawing import png_bytes, to_image

PX_PER_MM, GAP = 4.6, 20
WIDTH, HEIGHT = round(63.5 * PX_PER_MM) + GAP, round(88.9 * PX_PER_MM) + GAP
TOKEN_PLACES = ((14, 20), (150, 145), (24, 270))


def own_deck(window):
    """The walk goes by English words, so this makes both languages' pictures."""
    if current_language() != "en":
        return
    dialogs = Dialogs()
    with tempfile.TemporaryDirectory() as folder:
        cards = build(window, dialogs, Path(folder)).stored
    dialogs.finish()
    for language, folder in (("en", PICTURE.parent), ("zh", PICTURE.parent / "zh")):
        table = _laid_out(Typesetter(cards, window.opened, language).deck())
        # A palette would put the skies in bands.
        table.save(folder / "own-deck.png", optimize=True)
    window.opened.undo_stack.setIndex(0)


def _laid_out(deck):
    table = Image.new("RGB", (4 * WIDTH + GAP, 2 * HEIGHT + GAP), "#e9e4dc")
    faces = [*(card.front for card in deck[:6]), deck[0].back]
    for n, face in enumerate(faces):
        _put(table, face, 3, GAP + n % 4 * WIDTH, GAP + n // 4 * HEIGHT)
    for token, (x, y) in zip(deck[6:], TOKEN_PLACES, strict=True):
        _put(table, token.front, 12.5, GAP + 3 * WIDTH + x, GAP + HEIGHT + y)
    return table


def _put(table, face, corner, x, y):
    image = Image.open(BytesIO(png_bytes(to_image(face, 2 * PX_PER_MM))))
    cut = Image.new("L", image.size)
    box = (1, 1, image.width - 2, image.height - 2)
    ImageDraw.Draw(cut).rounded_rectangle(box, 2 * PX_PER_MM * corner, 255)
    table.paste(image.reduce(2), (x, y), cut.reduce(2))
