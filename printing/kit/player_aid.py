"""The gist of a game's rules on one card."""

from collections.abc import Sequence
from dataclasses import replace

from cards.layout import Box, Drawing, Sketch, TextStyle
from cards.layout.drawing.colours import INK, WHITE
from cards.messages import Message, msg, nmsg
from printing.kit.parts import Kit, Section
from printing.kit.pieces import Group, piece_pages
from printing.look import ACCENT, HAIRLINE

CARD = Box(0, 0, 63.5, 88.9)
_BAND, _MARGIN = 9, 3.4
_BODY = TextStyle(8.5, min_size=5.5, leading=1.2)


def aid_card(kit: Kit, lines: Sequence[tuple[str, Message]]) -> Drawing:
    """Each line is an icon and its words, in markup."""
    sketch, ink = Sketch(CARD.width, CARD.height, kit.resources), ACCENT if kit.low_ink else WHITE
    band = CARD._replace(height=_BAND)
    if not kit.low_ink:
        sketch.rect(band, ACCENT)
    heading = TextStyle(12, ink, "serif", bold=True, align="centre", valign="middle", min_size=7)
    sketch.text(msg("Player aid").text(kit.language), band.inset(_MARGIN, 1), heading)
    text = "\n".join(f"{{{icon}}} {words.text(kit.language)}" for icon, words in lines)
    body = Box(_MARGIN, _BAND + 2, CARD.width - 2 * _MARGIN, CARD.height - _BAND - 2 - _MARGIN)
    sketch.text(text, body, replace(_BODY, icon_colour=ACCENT), True)
    sketch.rect(CARD.inset(HAIRLINE), stroke=INK, width=HAIRLINE)
    return sketch.drawing()


def aid_section(kit: Kit, card: Drawing, copies: int) -> Section:
    title = msg("Player aid")
    note = msg("The rules in brief, to keep beside you.")
    group = Group(nmsg("{n} card", "{n} cards", copies), note, [card] * copies, gap=0)
    return Section(title, piece_pages(kit, title, [group]), msg("Cut out the player aid."))
