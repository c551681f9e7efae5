"""Tokens and tiles, made ready for a sheet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from cards.layout import Drawing, PrintedCard, Sketch
from cards.layout.drawing.colours import INK
from cards.layout.drawing.cuts import cut_outline
from printing.deck import Deck
from printing.look import HAIRLINE
from printing.options import Marks, PrintOptions, Sides

# No ruler guides the scissors round a piece, so it has this much bleed even where cards have none.
LEAST_BLEED = 1.5


def ready_to_cut(
    cards: Sequence[PrintedCard], deck: Deck, options: PrintOptions
) -> list[PrintedCard]:
    """Each piece with its bleed, the room that this takes, and its cut line on the front."""
    ids = {id for card in cards if card.front.is_piece for id in card.card_ids}
    # A print shop has its own cutter, and its own wishes for the bleed.
    if not ids or options.sides is Sides.SINGLE:
        return list(cards)
    bleed = max(options.bleed, LEAST_BLEED)
    bled = {card.key: card for card in replace(deck, only=ids).typeset(options.ink, bleed)}
    room = bleed - options.bleed

    @cache
    def padded(face: Drawing, lined: bool) -> Drawing:
        sketch = Sketch(face.width + 2 * room, face.height + 2 * room)
        sketch.place(face, room, room)
        if lined:
            line = cut_outline(face.cut, face.box.moved(room, room))
            # One of the two shows, on dark art or on light.
            sketch.shape(line, stroke="#ffffff", width=3 * HAIRLINE)
            sketch.shape(line, stroke=INK, width=HAIRLINE)
        return replace(sketch.drawing(options.bleed), cut=face.cut)

    def ready(card: PrintedCard) -> PrintedCard:
        piece = bled[card.key]
        front = padded(piece.front, options.marks is not Marks.NONE)
        return replace(card, front=front, back=piece.back and padded(piece.back, False))

    return [ready(card) if card.front.is_piece else card for card in cards]
