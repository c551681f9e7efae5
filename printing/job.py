"""One print: from a deck and options to pages, ready to write."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from cards.layout import ICON_CREDIT, Ink, PrintedCard, set_text
from cards.layout.problems import once_each
from cards.layout.templates.bindings import SPECIAL
from cards.messages import InputError, Message, msg, nmsg, pmsg
from cards.model import Finding, Severity
from cards.progress import Progress, no_progress
from printing.deck import Deck, findings_of, require_few_enough, unprintable
from printing.history import Proof, Proofs, copies_due
from printing.look import SMALL_PRINT
from printing.options import PrintOptions, Sides
from printing.paper import Size
from printing.pdf import Page, Pdf
from printing.pieces import ready_to_cut
from printing.printer import measured_only_otherwise
from printing.sheets.boxes import size_of
from printing.sheets.pages import Caption, CardSheets, Copy, empty_side
from printing.sheets.single import single_pages

BACKS_LEFT_OUT = "backs-left-out"


class NothingChanged(InputError):
    def __init__(self) -> None:
        super().__init__(msg("Nothing has changed since the last print."))


@dataclass(frozen=True)
class Printout:
    pdf: Pdf
    cards: int
    # The card sheets' paper, the way up that it is used.
    sheet: Size
    findings: Sequence[Finding]
    # Gives what is to be recorded once it is printed. A spreadsheet's print never asks.
    proofs: Callable[[], Proofs]
    # How many of the cards are tokens and tiles.
    pieces: int = 0

    @property
    def summary(self) -> Message:
        cards = counted(self.cards, self.pieces)
        pages = nmsg("{n} page", "{n} pages", len(self.pdf.pages))
        return msg("{cards} on {pages}", cards=cards, pages=pages) if self.cards else pages


def counted(copies: int, pieces: int) -> Message:
    cards = nmsg("{n} card", "{n} cards", copies - pieces)
    if not pieces:
        return cards
    others = nmsg("{n} piece", "{n} pieces", pieces)
    return msg("{cards} and {pieces}", cards=cards, pieces=others) if copies > pieces else others


def prepare(
    deck: Deck,
    options: PrintOptions,
    since: Proofs | None = None,
    progress: Progress = no_progress,
) -> Printout:
    """With `since`, the record of the last print, only what has changed is laid out."""
    if options.book:
        return _book(deck, options)
    if options.kit and options.sides is Sides.SINGLE:
        raise InputError(msg("A kit is printed on sheets, and not with one card a page."))
    if since is None:
        # Laying out that many cards would take minutes.
        require_few_enough(deck.chosen_cards)
    cards = deck.typeset(options.ink, options.bleed, progress)
    # A draft in low ink is no change to the cards.
    full = cards if options.ink is Ink.FULL else deck.typeset(progress=progress)

    def proofs() -> Proofs:
        return {card.key: Proof(card.fingerprint, card.quantity) for card in full}

    if since is not None:
        now = proofs()
        due = ((card, copies_due(now[card.key], since.get(card.key))) for card in cards)
        cards = [replace(card, quantity=copies) for card, copies in due if copies]
        if not cards:
            raise NothingChanged
    return impose_cards(ready_to_cut(cards, deck, options), deck, options, proofs)


def impose_cards(
    cards: Sequence[PrintedCard],
    deck: Deck,
    options: PrintOptions,
    proofs: Callable[[], Proofs] = dict,
    lay_out: Callable[[str], PrintedCard] | None = None,
) -> Printout:
    """With `lay_out`, the cards are stand-ins, and a page asks for the real ones by their keys."""
    count = require_few_enough(cards)
    pieces = sum(card.quantity for card in cards if card.front.is_piece)
    copies = [copy for card in cards for copy in _copies(card, lay_out)]
    if options.sides is Sides.SINGLE:
        pages = list(single_pages(copies, options.bleed))
        pdf = Pdf(deck.title, deck.language, pages, deck.credit(cards))
        return Printout(pdf, count, size_of(pages[0].draw()), findings_of(cards), proofs, pieces)
    two_faced = [card for card in cards if options.sides is Sides.FRONTS and card.two_sided]
    if options.kit:
        copies += [
            Copy(copy.name, copy.back, None)
            for card in two_faced
            for copy in _copies(card)
            if copy.back
        ]
    credit = ICON_CREDIT.text(deck.language) if options.kit else deck.credit(cards)
    sheets = CardSheets(copies, options, Caption(deck.title, credit, deck.language))
    pages = list(sheets.pages())
    lacking = set_text(deck.title, math.inf, SMALL_PRINT).missing
    findings = [
        *(f for card in cards for f in card.findings),
        *unprintable(SPECIAL["#set"], lacking),
    ]
    if options.kit:
        from printing.kit_pages import kit_pages

        pages = kit_pages(deck, options, pages, counted(count, pieces), sheets.two_sided, findings)
    findings += _advice(0 if options.kit else len(two_faced), options, sheets)
    flip = options.flip if sheets.two_sided else None
    pdf = Pdf(deck.title, deck.language, pages, credit, flip)
    return Printout(pdf, count, sheets.plan.page, once_each(findings), proofs, pieces)


def _book(deck: Deck, options: PrintOptions) -> Printout:
    from printing.kit_pages import book_pages

    findings: list[Finding] = []
    pages, credit = book_pages(deck, options, findings), ICON_CREDIT.text(deck.language)
    flip = options.flip if options.sides is Sides.DUPLEX else None
    pdf = Pdf(deck.title, deck.language, pages, credit, flip)
    return Printout(pdf, 0, options.size.upright, once_each(findings), dict)


def joined(printouts: Sequence[Printout]) -> Printout:
    """Several sets in one PDF, each starting on a sheet of its own."""
    first, *others = printouts
    if not others:
        return first
    flip = next((printout.pdf.flip for printout in printouts if printout.pdf.flip), None)
    pages: list[Page] = []
    for printout in printouts:
        pdf = printout.pdf
        for number, page in enumerate(pdf.pages):
            if flip and len(pages) % 2 and not (number and pdf.flip):
                pages.append(empty_side(printout.sheet, pdf.language))
            pages.append(page if number else page._replace(bookmarks=(pdf.title,)))
    title = " · ".join(printout.pdf.title for printout in printouts)
    credit = max(printout.pdf.credit for printout in printouts)
    return Printout(
        Pdf(title, first.pdf.language, pages, credit, flip),
        sum(printout.cards for printout in printouts),
        first.sheet,
        [finding for printout in printouts for finding in printout.findings],
        dict,
        sum(printout.pieces for printout in printouts),
    )


def _copies(card: PrintedCard, lay_out: Callable[[str], PrintedCard] | None = None) -> list[Copy]:
    real = partial(lay_out, card.key) if lay_out else None
    return [Copy(card.name, card.front, card.back, real)] * card.quantity


def _advice(two_faced: int, options: PrintOptions, sheets: CardSheets) -> Iterator[Finding]:
    if two_faced:
        words = nmsg(
            "{n} card has part of the game on its back. Print duplex or gutterfold to get it.",
            "{n} cards have part of the game on their backs. Print duplex or gutterfold to get it.",
            two_faced,
        )
        yield Finding(Severity.WARNING, BACKS_LEFT_OUT, words)
    if options.sides is Sides.DUPLEX and not sheets.two_sided:
        words = msg("No card has a back, so only the fronts are printed.")
        yield Finding(Severity.WARNING, "no-backs", words)
    page = sheets.plan.page
    if sheets.two_sided and options.offset is None and measured_only_otherwise(page, options.flip):
        words = msg(
            "The remembered offset is not used: it was measured with the page or the flip edge the "
            "other way, and these pages are {way}. Calibrate with these choices, or set the "
            "orientation and the flip edge as they were.",
            way=pmsg("of a page", "landscape")
            if page.is_landscape
            else pmsg("of a page", "portrait"),
        )
        yield Finding(Severity.WARNING, "offset-not-used", words)
    if sheets.loses_backs:
        words = msg("The offset pushes some backs off the paper. Choose a wider margin.")
        yield Finding(Severity.WARNING, "offset", words)
