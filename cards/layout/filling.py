"""Fills a template's elements with one card's values. Equal results are drawn only once."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cards.layout.bindings import Values, bound_fields
from cards.layout.colours import (
    INK,
    PALETTE,
    PAPER,
    darkened,
    legible_on,
    level_colour,
    mix,
    read_colour,
)
from cards.layout.display import Colour
from cards.layout.markup import Span
from cards.layout.source import Source, read_number
from cards.layout.template import Element
from cards.model import Card, fold


class Row(NamedTuple):
    card: Card
    cells: tuple["Filled", ...]

    def __hash__(self) -> int:
        return hash(self.cells)

    def __repr__(self) -> str:
        return repr(self.cells)


class Filled(NamedTuple):
    element: Element
    colour: Colour
    icon_colour: Colour
    fill: Colour
    stroke: Colour
    # The words of a text or a badge.
    spans: tuple[Span, ...] = ()
    caption: tuple[Span, ...] = ()
    # An icon's name, a picture, a map, or a track's last number.
    subject: str = ""
    rows: tuple[Row, ...] = ()
    # Rows that there was no room for.
    left_over: int = 0
    unknown_fields: tuple[str, ...] = ()


def fill(
    elements: Iterable[Element], values: Values, page: int | None = None
) -> tuple[Filled, ...]:
    """The elements that show. With `page`, rows go on from where earlier pages ended."""
    paints = Paints(values)
    return tuple(_fill(e, values, paints, page) for e in elements if is_shown(e, values))


def is_shown(element: Element, values: Values) -> bool:
    if not element.when:
        return True
    return _passes(values.raw(element.when), element.test, element.value)


@lru_cache(maxsize=1024)
def _passes(found: str, test: str, wanted: str) -> bool:
    one, other = read_number(found), read_number(wanted)
    match test:
        case "filled" | "empty":
            return (found != "" and one != 0) == (test == "filled")
        case "equals" | "differs":
            same = fold(found) == fold(wanted) if one is None else one == other
            return same == (test == "equals")
        case "contains":
            return fold(wanted) in fold(found)
    if one is None or other is None:
        return False
    return one >= other if test == "at-least" else one <= other


def listed(element: Element, source: Source, card: Card) -> list[Card]:
    """The cards that a rows element lists on this card."""
    groups = source.grouped(element.source or card.kind, element.match, element.order)
    return [
        other for other in groups.get(card.fields.get(element.match), ()) if other.id != card.id
    ]


def _fill(element: Element, values: Values, paints: "Paints", page: int | None) -> Filled:
    colours = (
        paints[element.colour],
        paints[element.icon_colour],
        paints[element.fill],
        paints[element.stroke],
    )
    if element.type == "shape":
        return Filled(element, *colours)
    if element.type == "rows":
        cards = listed(element, values.source, values.card)
        shown = cards[(page or 0) * element.capacity :][: element.capacity]
        rows = tuple(
            Row(card, fill(element.children, Values(values.source, card, values.template)))
            for card in shown
        )
        return Filled(
            element,
            *colours,
            rows=rows,
            left_over=0 if page is not None else len(cards) - len(rows),
        )
    unknown = tuple(sorted(name for name in bound_fields(element) if not values.knows(name)))
    if element.type == "map" and values.source.card_set.game == "brawl":
        from cards.layout.rooms import room_words

        # Rooms print other cards' names, which are then part of this card's look.
        rooms = values.plain(element.content)
        words = Span(room_words(values.source.card_set, rooms, values.source.language))
        return Filled(element, *colours, (words,), subject=rooms, unknown_fields=unknown)
    if element.type not in ("text", "badge"):
        return Filled(
            element, *colours, subject=values.plain(element.content), unknown_fields=unknown
        )
    spans = values.spans(element.content)
    if element.type == "text":
        return Filled(element, *colours, spans, unknown_fields=unknown)
    caption, icon = values.spans(element.caption), values.plain(element.icon)
    return Filled(element, *colours, spans, caption, icon, unknown_fields=unknown)


class Paints(dict[str, Colour]):
    """The colour that each of a template's paints comes to on this card."""

    def __init__(self, values: Values) -> None:
        self._values = values
        accent = self._own(values.template.accent) or PALETTE[-1]
        super().__init__(
            {
                "": "",
                "accent": accent,
                "accent-dark": darkened(accent),
                "accent-light": mix(accent, PAPER, 0.55),
                "accent-pale": mix(accent, PAPER, 0.87),
                "on-accent": INK if legible_on(accent) == INK else PAPER,
            }
        )

    def __missing__(self, paint: str) -> Colour:
        self[paint] = self._own(paint) or self["accent"]
        return self[paint]

    def _own(self, paint: str) -> Colour | None:
        if paint.startswith("#"):
            return paint
        value = self._values.raw(paint[1:-1])
        if not value:
            return None
        for known, colour in self._values.template.colours:
            if colour and fold(known) == fold(value):
                return colour
        if value.isdecimal() and len(value) < 10:
            return level_colour(int(value))
        return read_colour(value) or level_colour(self._values.source.rank(paint[1:-1], value) + 2)
