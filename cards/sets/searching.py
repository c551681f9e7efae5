"""Searching a set, and find and replace."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from cards.card_set import CardSet
from cards.model import Art, Card, split_language
from cards.sets.cells import Cell, with_cells

# Chinese has no spaces, so a word's edge is sought among alphabets alone.
_LETTER = r"[0-9A-Za-z_\u00c0-\u052f]"


def card_matches(card: Card, words: Collection[str]) -> bool:
    """Whether each of the case-folded `words` is somewhere in the card's values."""
    values = "\n".join(
        # A picture's digest would match nearly any number.
        str(value).partition("#")[0] if name.endswith("art") else str(value)
        for name, value in card.fields.items()
    ).casefold()
    return all(word in values for word in words)


@dataclass(frozen=True)
class Search:
    """Plain text, never a pattern."""

    text: str
    match_case: bool = False
    whole_words: bool = False
    # One field or translation, such as `name@zh`. Otherwise, all that hold words.
    field: str | None = None
    card_ids: frozenset[str] | None = None

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        literal = re.escape(self.text)
        if self.whole_words:
            literal = f"(?<!{_LETTER}){literal}(?!{_LETTER})"
        return re.compile(literal, 0 if self.match_case else re.IGNORECASE)


def find(card_set: CardSet, search: Search) -> list[Cell]:
    return [cell for cell, text in _texts(card_set, search) if search.pattern.search(text)]


def replace_all(card_set: CardSet, search: Search, replacement: str) -> tuple[CardSet, int]:
    """The set and the count. If a card would be invalid, raises `InputError` instead."""
    values, total = {}, 0
    for cell, text in _texts(card_set, search):
        replaced, count = search.pattern.subn(lambda _: replacement, text)
        if count:
            values[cell], total = replaced, total + count
    return with_cells(card_set, values), total


def _texts(card_set: CardSet, search: Search) -> Iterator[tuple[Cell, str]]:
    if not search.text:
        return
    for card in card_set.cards:
        if search.card_ids is not None and card.id not in search.card_ids:
            continue
        for name, value in card.fields.items():
            field = card_set.field_of(card.kind, split_language(name)[0])
            if search.field is not None:
                wanted = name == search.field and not (field and isinstance(field.type, Art))
            else:
                wanted = field is None or field.translatable
            if wanted:
                yield Cell(card.id, name), str(value)
