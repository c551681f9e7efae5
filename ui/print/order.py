"""What is to be printed, and how it looks."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from cards.messages import Message
from cards.model import Finding
from cards.progress import Progress, share
from printing.deck import Deck, require_few_enough
from printing.history import Proofs
from printing.job import Printout, impose_cards, prepare
from printing.on_demand import PagesOnDemand
from printing.options import PrintOptions
from printing.paper import Size
from printing.stand_ins import StandIns
from printing.viewing import PdfPages

# A deck this large is laid out a page at a time. The set's check finds its cards' faults.
_LARGE = 300


class Look(NamedTuple):
    """It holds no drawings, which would take the window a while to free."""

    pages: PdfPages | PagesOnDemand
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
        pages: PdfPages | PagesOnDemand
        if self._is_large:
            require_few_enough(self.deck.chosen_cards)
            stand_ins = StandIns(self.deck, self.options, progress)
            printout = impose_cards(
                stand_ins.cards, self.deck, self.options, lay_out=stand_ins.laid_out
            )
            pages = PagesOnDemand(printout, stand_ins.forget)
        else:
            printout, file = self.prepare(share(progress, 0, 0.7)), BytesIO()
            printout.pdf.write_to(file, share(progress, 0.7, 1))
            pages = PdfPages(file.getvalue())
        return Look(pages, printout.summary, printout.sheet, printout.findings)

    @property
    def _is_large(self) -> bool:
        """A kit, a book and a reprint cannot be planned without every card."""
        plain = self.since is None and not (self.options.kit or self.options.book)
        return plain and sum(card.quantity > 0 for card in self.deck.chosen_cards) > _LARGE
