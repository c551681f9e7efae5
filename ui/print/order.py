"""What is to be printed, and how it looks."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from typing import NamedTuple

from cards.messages import InputError, Message
from cards.model import Finding
from cards.progress import Progress, share
from printing.deck import Deck
from printing.history import Proofs
from printing.job import Printout, prepare
from printing.options import PrintOptions
from printing.paper import Size
from printing.viewing import PdfPages

# A deck this large takes long enough that its first cards are shown ahead of the rest.
_LARGE = 300
_FIRST = 36


class Look(NamedTuple):
    """It holds no drawings, which would take the window a while to free."""

    pages: PdfPages
    summary: Message
    sheet: Size
    findings: Sequence[Finding]


class Order(NamedTuple):
    deck: Deck
    options: PrintOptions
    # The last print, if only what changed is wanted.
    since: Proofs | None

    def prepare(self, progress: Progress) -> Printout:
        return prepare(*self, progress)

    def look(self, progress: Progress) -> Look:
        printout, file = self.prepare(share(progress, 0, 0.7)), BytesIO()
        printout.pdf.write_to(file, share(progress, 0.7, 1))
        return Look(PdfPages(file.getvalue()), printout.summary, printout.sheet, printout.findings)

    def first_look(self, progress: Progress) -> PdfPages | None:
        cards = self.deck.card_set.cards
        if (
            len(cards) > _LARGE
            and self.deck.only is None
            and not (self.options.kit or self.options.book)
        ):
            deck = replace(self.deck, only={card.id for card in cards[:_FIRST]})
            # The whole deck has the last word on what is wrong.
            with suppress(InputError):
                return self._replace(deck=deck).look(share(progress, 0, 0)).pages
        return None
