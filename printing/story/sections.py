"""The parts that a set's stories add to its kit."""

from collections.abc import Iterator
from functools import partial

from cards.layout import ICON_CREDIT, Drawing
from cards.messages import labelled, msg, within
from cards.model import Finding
from printing.deck import unprintable
from printing.flow import Column, masthead
from printing.kit.parts import GameParts, Kit, Section
from printing.kit.pieces import Group, piece_pages
from printing.pdf import Page
from printing.story.opening import write_opening
from printing.story.party_sheet import party_sheet
from printing.story.passages import write_passages
from printing.story.telling import Telling


def story_sections(kit: Kit, game: GameParts, findings: list[Finding]) -> Iterator[Section]:
    stories = [story for story in kit.card_set.stories if story.chapters and game.story]
    for story in stories:
        assert game.story
        telling = Telling(kit, game.story, story)
        book, sheet = msg("Campaign book"), msg("Party sheet")
        if len(stories) > 1:
            book, sheet = labelled(book, story.name), labelled(sheet, story.name)
        step = msg("Staple the campaign book together, without reading ahead.")
        with within(story.name):
            pages = _book(telling, findings)
        yield Section(book, pages, step, "own")
        step = msg("Each group needs a party sheet, and a pencil.")
        yield Section(sheet, [Page(partial(party_sheet, telling))], step)
    if faces := list(_unprinted(kit)):
        title, step = msg("Story cards"), msg("Cut out the story cards, and keep them in the book.")
        note = msg(
            "Only a chapter brings these into play. Glue any that has two sides back to back."
        )
        yield Section(title, piece_pages(kit, title, [Group(msg("Cards"), note, faces)]), step)


def _book(telling: Telling, findings: list[Finding]) -> list[Page]:
    """The passages begin on a page of their own, so that the rules can be read in safety."""
    kit, name = telling.kit, telling.story.name.text(telling.kit.language)
    book = kit.booklet(f"{name} · {ICON_CREDIT.text(kit.language)}")
    opening, passages = (
        Column(book.column_width, kit.language, markup=True, resources=kit.resources)
        for _ in range(2)
    )
    write_opening(telling, opening)
    write_passages(telling, passages)
    findings += unprintable(msg("Campaign book"), opening.missing + passages.missing)
    subtitle = msg("Campaign book · {game}", game=kit.name).text(kit.language)
    return book.pages(opening.rows, masthead(name, subtitle, book.area.width), passages.rows)


def _unprinted(kit: Kit) -> Iterator[Drawing]:
    """The cards that chapters name, and that the deck has no copy of."""
    named: set[str] = set()
    for chapter in (chapter for story in kit.card_set.stories for chapter in story.chapters):
        named |= {chapter.boss, chapter.target, *chapter.shop}
        named |= {each.card for each in chapter.maps} | {each.card for each in chapter.rewards}
    for card in kit.card_set.cards:
        if card.id in named and not card.quantity:
            printed = kit.typesetter.card(card)
            yield printed.front
            if printed.two_sided and printed.back:
                yield printed.back
