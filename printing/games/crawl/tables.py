"""The crawl rulebook's tables of heroes and monsters."""

import math
from collections.abc import Sequence

from cards.layout import Sketch, escape, set_text
from cards.messages import Listing, msg
from cards.model import Abilities, Card, Field, Whole
from printing.flow import Column
from printing.kit.glossary import icon_of
from printing.kit.parts import Kit
from printing.look import ASIDE

# A longer table would bury the rules. The cards say it all.
_MOST_ROWS = 60


def heroes(kit: Kit, column: Column) -> None:
    if not (cards := kit.in_play("hero")[:_MOST_ROWS]):
        return
    column.heading(msg("Heroes"))
    stats = _stats(kit, "hero")
    _legend(kit, column, stats)
    column.table(
        (msg("Hero"), *map(icon_of, stats)),
        ((kit.literal(card.title), *_numbers(card, stats)) for card in cards),
    )


def bestiary(kit: Kit, column: Column) -> None:
    monsters = [m for m in kit.in_play("monster") if m.number("floor") <= kit.number("floors")]
    if not 0 < len(monsters) <= _MOST_ROWS:
        return
    column.heading(msg("Bestiary"))
    depth, face, *stats = _stats(kit, "monster")
    _legend(kit, column, [face, *stats, *[depth] * bool(kit.in_play("boss"))])
    for floor in sorted({card.number("floor") for card in monsters}):
        cards = [card for card in monsters if card.number("floor") == floor]
        column.table(
            (icon_of(face), msg("Floor {n}", n=floor), *map(icon_of, stats)),
            (
                (card.text("face"), _monster(kit, card), *_numbers(card, stats))
                for card in sorted(cards, key=lambda card: card.number("face"))
            ),
        )
    for kind in ("boss", "minion"):
        if cards := kit.in_play(kind)[:_MOST_ROWS]:
            own = _stats(kit, kind)
            column.table(
                (kit.card_set.kind(kind).label, *map(icon_of, own)),
                ((_monster(kit, card), *_numbers(card, own)) for card in cards),
            )


def _stats(kit: Kit, kind: str) -> list[Field]:
    return [field for field in kit.card_set.kind(kind).own_fields if isinstance(field.type, Whole)]


def _numbers(card: Card, stats: Sequence[Field]) -> list[str]:
    return [escape(card.text(field.name)) for field in stats]


def _legend(kit: Kit, column: Column, stats: Sequence[Field]) -> None:
    """It stays with the table below. Each entry is one piece, so none breaks across lines."""
    entries = []
    for field in stats:
        words = f"{icon_of(field)} {field.label.text(kit.language)}"
        block = set_text(words, math.inf, ASIDE, markup=True)
        sketch = Sketch(block.width + 2.5, block.height - 1)
        sketch.block(block, 0, 0)
        entries.append(sketch.drawing(bleed=1.5))
    with column.together(leads=True):
        column.pieces(entries, gap=0)


def _monster(kit: Kit, card: Card) -> str:
    vocabulary = kit.card_set.kind("monster").by_name["habits"].type
    assert isinstance(vocabulary, Abilities)
    habits = [
        f"{word.label.text(kit.language)} {ability.argument or ''}".strip()
        for ability in card.abilities("habits")
        if (word := vocabulary.word(ability.word))
    ]
    name = f"**{kit.literal(card.title)}**"
    return f"{name}  {kit.literal(Listing(habits))}" if habits else name
