"""Puts a kit's parts in order, so that each sheet comes out right on one side or on two."""

from collections.abc import Sequence
from dataclasses import replace

from cards.layout import ICON_CREDIT
from cards.messages import InputError, Message, msg
from cards.model import Finding, Severity
from printing.deck import Deck, unprintable
from printing.flow import Column, masthead
from printing.games import KITS
from printing.kit.box import box_section
from printing.kit.cover import cover_pages
from printing.kit.own_pages import has_own_pages, write_own_pages
from printing.kit.parts import GameParts, Kit, Section
from printing.options import PrintOptions, Sides
from printing.pdf import Page
from printing.sheets.pages import empty_side
from printing.story.sections import story_sections

# Narrower paper has no room for the cover and the rulebook's tables.
NARROWEST = 140


def kit_pages(
    deck: Deck,
    options: PrintOptions,
    card_pages: Sequence[Page],
    contents: Message,
    two_sided: bool,
    findings: list[Finding],
) -> list[Page]:
    """What cannot be made on this paper is left out, and added to `findings`."""
    kit = _kit(deck, options)
    game = _game_parts(kit)
    loose = list(game.sections)
    try:
        loose.append(box_section(kit, game))
    except InputError as error:
        findings.append(Finding(Severity.WARNING, "no-box", error))
    sections = [
        *([_rulebook(kit, game, findings)] if game.write_rules or has_own_pages(kit) else []),
        Section(contents, card_pages, _card_step(kit), "both"),
        *loose,
        *story_sections(kit, game, findings),
    ]
    # The parts list gives page numbers, which depend on its own length.
    length = len(cover_pages(kit, game, _numbered(sections, 1, kit, two_sided)[0], two_sided))
    listed, pages = _numbered(sections, length, kit, two_sided)
    return [*cover_pages(kit, game, listed, two_sided), *pages]


def book_pages(deck: Deck, options: PrintOptions, findings: list[Finding]) -> list[Page]:
    """Only what the set's stories add to its kit."""
    kit = _kit(deck, options)
    sections = list(story_sections(kit, _game_parts(kit), findings))
    if not sections:
        raise InputError(msg("The set “{name}” has no story to print.", name=deck.card_set.name))
    return _numbered(sections, 0, kit, options.sides is Sides.DUPLEX)[1]


def _kit(deck: Deck, options: PrintOptions) -> Kit:
    kit = Kit(deck.whole, options)
    if kit.paper.width < NARROWEST:
        raise InputError(msg("A kit needs paper at least {n} mm wide.", n=NARROWEST))
    return kit


def _game_parts(kit: Kit) -> GameParts:
    if parts_of := KITS.get(kit.card_set.game):
        return parts_of(kit)
    fronts = [card.front for card in kit.cards if not card.front.is_piece][:5]
    return GameParts("card-random", msg("A print-and-play card game"), showcase=fronts)


def _numbered(
    sections: Sequence[Section], before: int, kit: Kit, two_sided: bool
) -> tuple[list[tuple[Section, range]], list[Page]]:
    """Each section with its page numbers, and the pages that follow the cover."""
    listed, pages = [], list[Page]()
    blank = empty_side(kit.paper, kit.language)
    for section in sections:
        if two_sided and section.sides != "either" and (before + len(pages)) % 2:
            pages.append(blank)
        first = before + len(pages) + 1
        for number, page in enumerate(section.pages):
            if two_sided and section.sides == "one" and number:
                pages.append(blank)
            title = () if number else (section.name.text(kit.language),)
            pages.append(page._replace(bookmarks=title + page.bookmarks))
        listed.append((section, range(first, before + len(pages) + 1)))
    return listed, pages


def _rulebook(kit: Kit, game: GameParts, findings: list[Finding]) -> Section:
    foot = f"{kit.deck.title} · {ICON_CREDIT.text(kit.language)}"
    book = kit.booklet(foot)
    column = Column(book.column_width, kit.language, markup=True, resources=kit.resources)
    if game.write_rules:
        game.write_rules(kit, column)
    write_own_pages(kit, column)
    findings += unprintable(msg("Rulebook"), column.missing)
    subtitle = msg("How to play · {tagline}", tagline=game.tagline).text(kit.language)
    opening = masthead(kit.name, subtitle, book.area.width)
    pages = min((replace(book, squeeze=mm).pages(column.rows, opening) for mm in (0, 4)), key=len)
    step = msg("Staple the rulebook together. Plain paper will do for it.")
    return Section(msg("Rulebook"), pages, step, "either")


def _card_step(kit: Kit) -> Message:
    if not any(card.front.is_piece for card in kit.cards):
        return _cutting(kit)
    return msg("{step} Cut each token and tile along its own line.", step=_cutting(kit))


def _cutting(kit: Kit) -> Message:
    if kit.options.sides is Sides.GUTTERFOLD:
        return msg("Fold each card sheet on its dashed line, glue it, and cut out the cards.")
    if kit.options.sides is Sides.FRONTS and any(card.two_sided for card in kit.cards):
        return msg(
            "Cut out the cards. The backs of two-sided cards come last, in the same order as "
            "their fronts: glue or sleeve each pair back to back."
        )
    return msg("Cut out the cards, laying a ruler between the marks in the margins.")
