"""Work on whole sets: making, copying, comparing and searching them, and editing many cards."""

from cards.sets.cells import (
    Cell,
    block_to_text,
    cards_from_block,
    cards_to_block,
    edited_alike,
    text_to_block,
    with_block,
    with_cells,
)
from cards.sets.columns import (
    with_column,
    with_column_part,
    with_column_renamed,
    with_language,
    without_column,
    without_language,
)
from cards.sets.comparing import (
    CardChange,
    Change,
    FieldChange,
    alike_but_for_cards,
    compare,
)
from cards.sets.copying import copy_assets, copy_set
from cards.sets.definitions import cards_using, with_definitions, with_label, without_definition
from cards.sets.making import borrowed_cards, copies_of, new_set, next_card, unused_name
from cards.sets.searching import Search, card_matches, find, replace_all

__all__ = [
    "CardChange",
    "Cell",
    "Change",
    "FieldChange",
    "Search",
    "alike_but_for_cards",
    "block_to_text",
    "borrowed_cards",
    "card_matches",
    "cards_from_block",
    "cards_to_block",
    "cards_using",
    "compare",
    "copies_of",
    "copy_assets",
    "copy_set",
    "edited_alike",
    "find",
    "new_set",
    "next_card",
    "replace_all",
    "text_to_block",
    "unused_name",
    "with_block",
    "with_cells",
    "with_column",
    "with_column_part",
    "with_column_renamed",
    "with_definitions",
    "with_label",
    "with_language",
    "without_column",
    "without_definition",
    "without_language",
]
