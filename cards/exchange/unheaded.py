"""Fields that the cells tell of, where the headings do not or are wrong."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from cards.card_set import CardSet
from cards.exchange.art_files import PictureFolder
from cards.exchange.cells import value_of
from cards.exchange.columns import COPIES, Column, undecided, unused_target
from cards.exchange.contents import (
    is_chinese,
    is_number,
    is_path,
    is_picture,
    is_sentence,
    mostly,
    usual_length,
)
from cards.exchange.headings import ID, Vocabulary, is_headed, key, mentions
from cards.exchange.parts import headed_part, is_colour, is_helper, is_stat
from cards.exchange.sheet import warning
from cards.messages import LANGUAGES, msg
from cards.model import Finding, Picture, fold
from cards.model.parts import Part, yes_or_no

_CODE = re.compile(r"[A-Za-z]{0,5}[-_#]?\d+[a-z]?|[a-z0-9]+(_[a-z0-9]+)+")
_COUNT = re.compile(r"\d{1,2}(?=([.,]0+)?$)")


def release_misheaded(columns: list[Column], into: CardSet, folder: Path) -> None:
    """An `Art` with no pictures, or a `Template` with no templates, is the designer's own."""
    if any(column.target == ID for column in columns):
        return
    vocabulary = Vocabulary(into)
    for column in (each for each in columns if each.target is None and any(each.cells)):
        fields = {claim.field for claim in vocabulary.claims(column.heading)}
        if "template" in fields:
            names = template_spellings(into)
            column.cells = [names.get(fold(cell), cell) for cell in column.cells]
            in_use = {*names.values(), *(card.text("template") for card in into.cards)}
            misheaded = not (in_use - {""}) & set(column.cells)
        else:
            misheaded = bool(fields & {"art", "back_art"}) and _has_no_pictures(column, folder)
        if misheaded:
            column.target = unused_target(column, columns, vocabulary, into)


def template_spellings(card_set: CardSet) -> dict[str, str]:
    """Each template's name, by that name or by what the window calls it in any language."""
    from cards.layout import template_label, template_names  # few sheets need it

    names = template_names(card_set)
    labels = {template_label(card_set, n).text(code): n for n in names for code in LANGUAGES}
    return {fold(way): name for way, name in (labels | {name: name for name in names}).items()}


def _has_no_pictures(column: Column, folder: Path) -> bool:
    """A picture may be named without its ending, and may be missing too."""
    cells = [*dict.fromkeys(filter(None, column.cells))]
    if any(is_path(Picture.parse(cell).name) or Picture.parse(cell).digest for cell in cells):
        return False
    # In German it means "type", and a card's back is as often words.
    doubtful = key(column.heading) == "art" or is_headed(column.heading, "part.back")
    if not mostly(lambda cell: is_sentence(cell) or (doubtful and _is_words(cell)), cells):
        return False
    pictures = PictureFolder(folder)
    return not any(pictures.picture(cell, None).digest for cell in cells[:20])


def _is_words(cell: str) -> bool:
    return not re.search(r"[\d_/\\]", cell) and (not cell.islower() or " " in cell)


def by_contents(columns: list[Column], into: CardSet) -> None:
    """A quantity is never guessed: a column of numbers is as likely a cost."""
    vocabulary = Vocabulary(into)

    def candidates(target: str) -> Iterator[Column]:
        for column in undecided(columns, target):
            if column.own_name not in into.columns and any(column.cells):
                yield column

    def wordy(target: str) -> list[Column]:
        return [
            column
            for column in candidates(target)
            if not mostly(partial(_is_value, column), column.cells)
            and (into.spec.free_form or not vocabulary.claims(column.heading))
            and headed_part(column.heading) in (None, Part.RULES)
            and not is_helper(column, columns)
        ]

    pictured = [column for column in candidates("art") if mostly(is_picture, column.cells)]
    for column in sorted(pictured, key=lambda each: mentions(each.heading, "tool"))[:1]:
        column.target = "art"
    if any(column.target == ID for column in columns):
        return
    # A game's sheet says more in its headings than a guess could.
    may_have_text = into.spec.free_form or not any(column.heading for column in columns)
    ruled = [column for column in wordy("text") if headed_part(column.heading)]
    if title := _likely_title([column for column in wordy("name") if column not in ruled], into):
        title.target = "name"
    if may_have_text and (text := _likely_text(ruled or wordy("text"), is_headed=bool(ruled))):
        text.target = "text"


def _is_value(column: Column, cell: str) -> bool:
    flag = bool(column.heading) and yes_or_no(cell) is not None
    stat = is_stat(cell) and not _CODE.fullmatch(cell)
    return flag or stat or is_number(cell) or is_path(cell) or is_colour(cell)


def _likely_title(columns: list[Column], into: CardSet) -> Column | None:
    """A sheet that the set has had before is read as it was then."""
    names, texts = ({card.text(field) for card in into.cards} for field in ("name", "text"))
    known = [column for column in columns if mostly(names.__contains__, column.cells)]
    likely = [c for c in columns if _could_be_title(c) and not mostly(texts.__contains__, c.cells)]
    return min(known or likely, key=lambda c: mostly(_CODE.fullmatch, c.cells), default=None)


def _could_be_title(column: Column) -> bool:
    filled = [cell for cell in column.cells if cell]
    varied = 2 * len(set(filled)) > len(filled) and 2 * len(filled) > len(column.cells)
    short = usual_length(filled) <= (24 if is_chinese(filled) else 36)
    lettered = mostly(lambda cell: cell.isascii() and len(cell) == 1, filled) and column.number > 1
    return varied and short and not lettered and not mostly(is_sentence, filled)


def _likely_text(columns: list[Column], *, is_headed: bool) -> Column | None:
    """Two texts of a size, such as a card's top and bottom, both need their headings."""
    lengths = {column: usual_length(column.cells) for column in columns}
    if not lengths:
        return None
    longest, *others = sorted(lengths, key=lambda column: -lengths[column])
    rivals = longest.heading and any(1.5 * lengths[other] > lengths[longest] for other in others)
    prose = is_headed or lengths[longest] >= 20 or mostly(is_sentence, longest.cells)
    return longest if prose and not rivals else None


def likely_quantity(columns: list[Column], into: CardSet) -> list[Finding]:
    """Points out a column that may be the quantity, if none is."""
    vocabulary = Vocabulary(into, cautious=True)
    nothing_known = not vocabulary.count([column.heading for column in columns])
    for column in undecided(columns, "quantity"):
        cells = [value_of(cell) for cell in column.cells if cell]
        if column.own_name in into.columns or not cells or set(cells) == {"1"}:
            continue
        numbers = [int(count[0]) for cell in cells if (count := _COUNT.match(cell))]
        # Numbers that only rise say where a card stands.
        counts = len(numbers) == len(cells) and numbers != sorted(set(numbers))
        heading = column.heading
        hinted = mentions(heading, "quantity") or mentions(heading, "counting") or heading == "#"
        unknown = nothing_known and "0" not in cells and len(cells) == len(column.cells)
        if (counts and (hinted or unknown)) or all(map(COPIES.fullmatch, cells)):
            said = msg(
                "Each card prints once, though column {column} may be the quantity. "
                "If it is, set it to Quantity (--map {number}=quantity).",
                column=msg("“{name}”", name=heading) if heading else column.title,
                number=column.number,
            )
            return [warning("likely-quantity", said)]
    return []
