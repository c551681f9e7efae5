"""Things to cut out: tokens, standees and stickers, and the sheets that carry them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cards.layout import ICON_CREDIT, Box, Drawing, Sketch, TextStyle, draw_die
from cards.layout.drawing.colours import INK, WHITE, mix
from cards.messages import Message, Wording
from cards.model import Card
from printing.flow import Book, Column
from printing.kit.parts import Kit
from printing.look import ACCENT, ASIDE, GILT, HAIRLINE, NIGHT, QUIET
from printing.pdf import Page
from printing.sheets.margin import annotate
from printing.sheets.marks import free_strips

RED = "#b3322a"
GREEN = "#2f7d46"
BLUE = "#2b5fa8"
GOLD = "#a87a10"
PURPLE = "#69449c"
GREY = "#57534e"

# More than this many of one sort are left to dice or coins.
MOST_STANDEES = 120
MARGIN = 14
CREASE = (0.9, 0.6)


class Palette(NamedTuple):
    """For the cover and the box."""

    ground: str | None
    words: str
    trim: str


def palette(kit: Kit) -> Palette:
    return Palette(None, INK, ACCENT) if kit.low_ink else Palette(NIGHT, "#fbf3e2", GILT)


def emblem(sketch: Sketch, icon: str, box: Box, colours: Palette) -> None:
    sketch.ellipse(box, stroke=colours.trim, width=box.width / 60)
    sketch.icon(icon, box.inset(box.width * 0.17), colours.trim)


def token(kit: Kit, icon: str, colour: str, size: float, value: int | None = None) -> Drawing:
    sketch, box = Sketch(size, size), Box(0, 0, size, size)
    ink = colour if kit.low_ink else WHITE
    sketch.ellipse(box.inset(0.1), None if kit.low_ink else colour, colour, 0.2)
    if size > 12:
        sketch.ellipse(box.inset(0.9), stroke=ink, width=0.2)
    if value is None:
        sketch.icon(icon, box.inset(size * 0.19), ink)
    else:
        sketch.icon(icon, box.inset(size * 0.27).moved(0, -size * 0.13), ink)
        style = TextStyle(size=size * 0.72, bold=True, colour=ink, align="centre", valign="middle")
        sketch.label(str(value), size / 2, size * 0.735, style)
    return sketch.drawing()


def sticker(kit: Kit, icon: str, colour: str, size: float) -> Drawing:
    sketch, box = Sketch(size, size, kit.resources), Box(0, 0, size, size)
    sketch.rect(box.inset(0.1), None if kit.low_ink else colour, colour, 0.2, radius=size / 8)
    sketch.icon(icon, box.inset(size * 0.13), colour if kit.low_ink else WHITE)
    return sketch.drawing()


def standee(
    kit: Kit, figure: Card | str, colour: str, width: float, face: int | None = None
) -> Drawing:
    """Two faces head to head, with a foot under each. `figure` is a card, or an icon's name."""
    tall, foot = width * 1.45, width * 0.5
    side = _standee_side(kit, figure, colour, Box(0, 0, width, tall), face)
    sketch = Sketch(width, 2 * (tall + foot))
    sketch.place(side, 0, foot, turn=180)
    sketch.place(side, 0, foot + tall)
    for y in (foot, foot + tall, foot + 2 * tall):
        sketch.line([(0, y), (width, y)], QUIET, HAIRLINE, CREASE)
    sketch.rect(Box(0, 0, width, 2 * (tall + foot)).inset(0.08), stroke=INK, width=0.16)
    return sketch.drawing()


def _standee_side(kit: Kit, figure: Card | str, colour: str, box: Box, face: int | None) -> Drawing:
    sketch, width = Sketch(box.width, box.height, kit.resources), box.width
    band = Box(0, width, width, box.height - width)
    if not kit.low_ink:
        sketch.rect(box, fill=mix(colour, WHITE, 0.86))
        sketch.rect(band, fill=colour)
    portrait = Box(0, 0, width, width).inset(width * 0.07)
    if isinstance(figure, str):
        sketch.icon(figure, portrait, colour)
        return sketch.drawing()
    if not sketch.art(figure, portrait):
        shade = mix(colour, INK, 0.45)
        if not sketch.icon(figure.text("icon"), portrait, shade):
            sketch.icon(kit.card_set.kind(figure.kind).icon, portrait, shade)
    if face:
        draw_die(sketch, face, band.inset(band.height * 0.1).fitted(), WHITE, INK)
    elif width > 14:
        ink = colour if kit.low_ink else WHITE
        style = TextStyle(7.5, ink, bold=True, align="centre", valign="middle", leading=1)
        sketch.text(figure.title.text(kit.language), band.inset(0.5), replace(style, min_size=6))
    return sketch.drawing()


class Group(NamedTuple):
    name: Wording
    note: Message
    pieces: Sequence[Drawing]
    # Square pieces touch, so that one cut serves two.
    gap: float = 2


def piece_pages(kit: Kit, title: Message, groups: Sequence[Group]) -> list[Page]:
    book = Book(kit.paper, foot=None, margin=MARGIN)
    column = Column(book.column_width, kit.language)
    column.heading(title)
    for name, note, pieces, gap in groups:
        if pieces:
            column.heading(name, 2)
            column.paragraph(note, ASIDE, leads=True)
            column.pieces(pieces, gap)
    return [Page(partial(_with_margin, kit, title, page)) for page in book.pages(column.rows)]


def _with_margin(kit: Kit, title: Message, page: Page) -> Drawing:
    sketch = Sketch(*kit.paper)
    sketch.place(page.draw(), 0, 0)
    note_margin(kit, sketch, Box(0, 0, *kit.paper).inset(MARGIN), title)
    return sketch.drawing()


def note_margin(kit: Kit, sketch: Sketch, inked: Box, title: Message) -> None:
    notes = [f"{kit.deck.title} · {title.text(kit.language)}", ICON_CREDIT.text(kit.language)]
    annotate(sketch, free_strips([inked], [], kit.paper), notes, kit.language)
