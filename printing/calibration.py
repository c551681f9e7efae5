"""A sheet on which a user reads off how far their printer shifts the second side."""

from dataclasses import replace

from cards.layout import Box, Drawing, Sketch
from cards.layout.drawing.colours import INK
from cards.messages import Message, msg
from printing.flow import Column
from printing.look import ACCENT, HAIRLINE, SMALL_PRINT
from printing.options import Flip
from printing.paper import Size
from printing.pdf import Page, Pdf
from printing.sheets.margin import annotate
from printing.sheets.marks import free_strips
from printing.sheets.pages import flip_advice

# Millimetres either side of zero.
REACH = 10
# From the middle of the page to each scale, which keeps the two apart.
ARM = 30

_NUMBER = replace(SMALL_PRINT, colour=INK, align="centre")


def calibration(page: Size, flip: Flip, language: str) -> Pdf:
    """The cross is on the front, and the scales on the back: so the reading is the offset itself,
    in the back page's own axes, whichever way the sheet turns over."""
    title = msg("Printer calibration").text(language)
    front = _page(
        page,
        title,
        [
            msg("{advice}, at 100% (actual size).", advice=flip_advice(flip)),
            msg("Turn the sheet over, and follow the steps on the back."),
        ],
        language,
    )
    x, y = page.width / 2, page.height / 2
    arm = ARM + REACH + 4
    front.line([(x - arm, y), (x + arm, y)], INK, 0.35)
    front.line([(x, y - arm), (x, y + arm)], INK, 0.35)
    back = _page(
        page,
        msg("Read the offset").text(language),
        [
            msg("Hold this side towards you, upright, against a window or a lamp."),
            msg("The cross on the front shows through. Read where it cuts scale X and scale Y."),
            msg("Enter both numbers as the offset. Deckdelve then moves the backs to match."),
        ],
        language,
    )
    _scales(back, x, y)
    return Pdf(title, language, [Page.of(front.drawing()), Page.of(back.drawing())], flip=flip)


def _page(page: Size, title: str, steps: list[Message], language: str) -> Sketch:
    sketch = Sketch(*page)
    area = Box(0, 0, *page).inset(16)
    column = Column(area.width, language)
    column.heading(title)
    column.steps(steps)
    words: Drawing = column.drawing()
    if words.height < area.height / 2 - ARM - REACH:
        sketch.place(words, area.x, area.y)
    annotate(sketch, free_strips([area], [], page), [title], language)
    return sketch


def _scales(sketch: Sketch, x: float, y: float) -> None:
    for step in range(-2 * REACH, 2 * REACH + 1):
        at = step / 2
        tick = 4 if step % 4 == 0 else 2.6 if step % 2 == 0 else 1.2
        colour = INK if step else ACCENT
        sketch.line([(x + at, y + ARM), (x + at, y + ARM + tick)], colour, HAIRLINE)
        sketch.line([(x + ARM, y + at), (x + ARM + tick, y + at)], colour, HAIRLINE)
        if step % 4 == 0:
            # The numbers take turns on either side, for room.
            aside = 6.5 if step % 8 == 0 else -2.5
            number = f"{at:+g}".replace("-", "−") if step else "0"
            sketch.label(number, x + at, y + ARM + aside, _NUMBER)
            sketch.label(number, x + ARM + aside * 1.2, y + at, _NUMBER)
    name = replace(_NUMBER, size=14, bold=True, colour=ACCENT)
    sketch.label("X", x - REACH - 6, y + ARM + 2, name)
    sketch.label("Y", x + ARM + 2, y - REACH - 6, name)
