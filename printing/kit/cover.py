"""The cover: the game's name and cards, the parts list, how to assemble it, and the credits."""

import math
from collections.abc import Sequence
from dataclasses import replace

from cards.layout import ICON_CREDIT, Box, Drawing, Sketch
from cards.layout.drawing.outlines import rectangle
from cards.messages import Message, msg
from printing.flow import Book, Column
from printing.kit.parts import GameParts, Kit, Section
from printing.kit.pieces import emblem, palette
from printing.look import ASIDE, RULE, SUBTITLE, TITLE
from printing.pdf import Page
from printing.sheets.pages import flip_advice

# Degrees between the cards of the fan.
_SPREAD = 10
# Shares of the page. The banner gives way until the words fit beneath it.
_BANNER_HEIGHTS = (0.56, 0.52, 0.48, 0.44, 0.4, 0.36)


def cover_pages(
    kit: Kit, game: GameParts, listed: Sequence[tuple[Section, range]], two_sided: bool
) -> list[Page]:
    book = Book(kit.paper, kit.deck.title, columns=2, margin=13, numbered=False)
    column = Column(book.column_width, kit.language)
    column.heading(msg("In this kit"))
    column.table(
        (msg("Part"), msg("Pages of the PDF")),
        ((section.name, _span(pages)) for section, pages in listed),
    )
    if game.needs:
        column.heading(msg("You also need"))
        for need in game.needs:
            column.point("", need)
    with column.together():
        column.heading(msg("Put it together"))
        # Two stories' books are put together in the same way.
        steps = {section.step.text("en"): section.step for section, _ in listed}
        column.steps([*_printing_steps(kit, two_sided), *steps.values()])
    column.heading(msg("Credits"))
    credits = filter(None, (game.credit, ICON_CREDIT, msg("Made with Deckdelve.")))
    column.paragraph("\n".join(credit.text(kit.language) for credit in credits), ASIDE)
    for height in _BANNER_HEIGHTS:
        banner = _banner(kit, game, book.area.width, book.area.height * height)
        if len(pages := book.pages(column.rows, banner)) == 1:
            break
    return [page._replace(bookmarks=()) for page in pages]


def _span(pages: range) -> str:
    return f"{pages[0]}–{pages[-1]}" if len(pages) > 1 else str(pages[0])


def _printing_steps(kit: Kit, two_sided: bool) -> list[Message]:
    how = flip_advice(kit.options.flip) if two_sided else msg("Print on one side")
    return [
        msg(
            "{advice}, at 100% (actual size). Use stiff paper for all that is cut out, and check "
            "the ruler in a margin before you cut.",
            advice=how,
        )
    ]


def _banner(kit: Kit, game: GameParts, width: float, height: float) -> Drawing:
    sketch, box, colours = Sketch(width, height), Box(0, 0, width, height), palette(kit)
    sketch.rect(
        box.inset(0.3), fill=colours.ground, stroke=colours.ground or colours.trim, radius=3
    )
    sketch.rect(box.inset(3), stroke=colours.trim, width=0.4, radius=1.5)
    title = replace(
        TITLE, size=40, min_size=12, colour=colours.words, align="centre", valign="middle"
    )
    sketch.text(kit.name, Box(10, height * 0.07, width - 20, height * 0.16), title)
    tagline = replace(SUBTITLE, size=12, min_size=7, colour=colours.trim, align="centre")
    line = Box(10, height * 0.235, width - 20, height * 0.07)
    sketch.text(game.tagline.text(kit.language), line, tagline)
    stage = Box(8, height * 0.33, width - 16, height * 0.61)
    if game.showcase:
        _fan(sketch, game.showcase, stage)
    else:
        emblem(sketch, game.icon, stage.fitted(), colours)
    return sketch.drawing()


def _fan(sketch: Sketch, fronts: Sequence[Drawing], stage: Box) -> None:
    """Cards held as a hand, the first of them in the middle and on top."""
    tall = min(stage.height * 0.88, stage.width * 0.39)
    radius = tall * 2.2
    for rank in reversed(range(len(fronts))):
        front, place = fronts[rank], (rank + 1) // 2 * (-1 if rank % 2 else 1)
        angle = math.radians(place * _SPREAD)
        x = stage.centre[0] + radius * math.sin(angle)
        y = stage.centre[1] - tall * 0.06 + radius * (1 - math.cos(angle)) * 0.4
        scale = tall / max(front.width, front.height)
        size = front.width * scale, front.height * scale
        card = Box(x - size[0] / 2, y - size[1] / 2, *size)
        with sketch.group(turn=place * _SPREAD * 0.7, about=(x, y)):
            sketch.rect(card.inset(-0.4).moved(0.3, 0.6), fill="#00000055", radius=2.4)
            with sketch.group(clip=rectangle(card, 2)):
                sketch.place(front, card.x, card.y, scale)
            sketch.rect(card, stroke=RULE, width=0.2, radius=2)
