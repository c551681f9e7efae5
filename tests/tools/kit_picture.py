"""Draws `kit.png` from the brawl's kit, in both languages: `python -m tests.tools.kit_picture`."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageFilter

from cards.starter import starter_set
from printing.deck import Deck
from printing.job import prepare
from printing.options import PrintOptions
from printing.viewing import PdfPages

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "kit.png"
# Words that pick each page, the first being the large one.
SHOWN = (
    "In this kit",
    "No bounce",
    "sheet 3 of",
    "Gold, souls",
    ", piece B1",
    "Tuck box",
    "sheet 1 of",
)
SPACE, SMALL = 20, (232, 328)
LARGE = (478, 2 * SMALL[1] + SPACE)


def main():
    english, chinese = (
        prepare(Deck(starter_set("brawl"), chosen_language=each), PrintOptions(kit=True)).pdf
        for each in ("en", "zh")
    )
    texts = [page.draw().text for page in english.pages]
    assert len(texts) == len(chinese.pages), "the English words no longer find the Chinese pages"
    shown = [next(n for n, text in enumerate(texts) if words in text) for words in SHOWN]
    lay_out(english, shown, PICTURE)
    lay_out(chinese, shown, PICTURE.parent / "zh" / PICTURE.name)


def lay_out(pdf, shown, path):
    pdf.write_to(file := BytesIO())
    places = [(SPACE, SPACE, *LARGE)] + [
        (
            LARGE[0] + 2 * SPACE + n % 3 * (SMALL[0] + SPACE),
            SPACE + n // 3 * (SMALL[1] + SPACE),
            *SMALL,
        )
        for n in range(6)
    ]
    table = Image.new("RGB", (places[-1][0] + SMALL[0] + SPACE, LARGE[1] + 2 * SPACE), "#e6e0d6")
    for x, y, width, height in places:
        table.paste("#a39a8f", (x + 1, y + 2, x + width + 2, y + height + 3))
    table = table.filter(ImageFilter.GaussianBlur(3))
    with PdfPages(file.getvalue()) as pages:
        for index, (x, y, *size) in zip(shown, places, strict=True):
            table.paste(pages.image(index, *size), (x, y))
    table.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=200).save(path, optimize=True)


if __name__ == "__main__":
    main()
