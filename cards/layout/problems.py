"""What can go wrong on a card, in words that say how to mend it."""

from collections.abc import Iterator
from typing import NamedTuple

from cards.layout.text.paragraphs import TextBlock
from cards.messages import Wording, labelled, msg
from cards.model import Card, Finding, Severity
from cards.model.values import as_text


class Problem(NamedTuple):
    code: str
    cause: Wording
    field: str | None = None
    # The card at fault, where it is a row on another.
    card: Card | None = None

    def on(self, title: Wording, card_id: str | None) -> Finding:
        if self.card:
            title, card_id = self.card.title, self.card.id
        message = labelled(title, self.cause)
        return Finding(Severity.WARNING, self.code, message, card_id, self.field)


def unknown_icon(name: str, field: str | None) -> Problem:
    return Problem("unknown-icon", msg("There is no icon called “{name}”.", name=name[:40]), field)


def text_problems(block: TextBlock, words: str, field: str | None) -> Iterator[Problem]:
    if not block.fits:
        cause = msg(
            "“{words}” does not fit, even at {size} pt. Shorten it, or give it more room.",
            words=words if len(words) <= 30 else words[:30] + "…",
            size=as_text(block.size),
        )
        yield Problem("overflow", cause, field)
    if block.missing:
        characters = " ".join(block.missing[:12])
        yield Problem(
            "missing-glyph",
            msg("These characters cannot be printed: {characters}", characters=characters),
            field,
        )
    if block.unshaped:
        cause = msg(
            "“{letters}” would print wrongly: letters are set one by one, from left to right. "
            "Put such text on the card as a picture.",
            letters=block.unshaped[:12],
        )
        yield Problem("unshaped-text", cause, field)
    for name in block.unknown_icons:
        yield unknown_icon(name, field)
