"""Fills a template's elements with one card's values. Equal results are drawn only once."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cards.layout.drawing.colours import (
    INK,
    PALETTE,
    PAPER,
    darkened,
    legible_on,
    level_colour,
    mix,
    read_colour,
)
from cards.layout.drawing.display import Colour
from cards.layout.drawing.patterns import DRAWN_PATTERNS
from cards.layout.games import game_layout
from cards.layout.problems import Problem
from cards.layout.templates.bindings import Values, bound_fields
from cards.layout.templates.source import Source, read_number
from cards.layout.templates.sums import MAX_REPEATS, SUM, Slip, read_sum
from cards.layout.templates.template import SHARED, Element, Template
from cards.layout.text.markup import Span
from cards.messages import msg
from cards.model import Card, fold
from cards.progress import give_way

MAX_TRACK = 200
# On one side. Each element is a part, as is each space of a track.
MAX_PARTS = 1500
_LETTERS_A_PART = 50
# Letters with an effect are drawn one by one.
_OUTLINES_A_PART = 5
_SQUARES_A_PART = 10
_PARTS_A_PATTERN = 25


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
    shadow: Colour = ""
    blend: Colour = ""
    mask: str = ""
    # How many times its icon is drawn, as the card has it.
    repeat: str = ""
    slips: tuple[Slip, ...] = ()
    # The group that it is in, if that is faded or masked as one.
    group: "Filled | None" = None

    def __repr__(self) -> str:
        """A print's fingerprint is made of this, so the later fields count only where used."""
        always = self._fields.index("shadow")
        pairs = enumerate(zip(self._fields, self, strict=True))
        shown = (pair for index, pair in pairs if index < always or pair[1])
        return f"Filled({', '.join(f'{name}={value!r}' for name, value in shown)})"


class FilledSide(NamedTuple):
    filled: tuple[Filled, ...]
    # It has more than `MAX_PARTS`, and the rest are left out.
    crowded: bool


def too_many_parts() -> Problem:
    cause = msg(
        "A side holds at most {limit} parts, and the rest are left out. "
        "Use fewer tracks, rows or long texts.",
        limit=MAX_PARTS,
    )
    return Problem("overflow", cause, "template")


def fill(elements: Iterable[Element], values: Values, page: int | None = None) -> FilledSide:
    """The elements that show. With `page`, rows go on from where earlier pages ended."""
    room = _Room()
    return FilledSide(_fill_all(elements, values, page, room), room.left < 0)


@lru_cache(maxsize=64)
def plain_back(template: Template) -> tuple[str, ...] | None:
    """The fields that decide its back's colours and parts. None if it prints any of a card's."""
    back = [each for element in template.back for each in (element, *element.children)]
    if any(e.type in ("rows", "map") or bound_fields(e) - {"#set", "#version"} for e in back):
        return None
    paints = {template.accent, *(paint for element in back for paint in element.paints)}
    tested = {element.when for element in back if element.when}
    return (*tested, *(paint[1:-1] for paint in paints if paint.startswith("[")))


class _Room:
    """Rows, tracks and long fields multiply each other, so their own limits bound nothing."""

    left: float = MAX_PARTS

    def take(self, filled: Filled) -> None:
        self.left -= 1
        for span in filled.spans + filled.caption:
            self.left -= len(span.text) / (
                _OUTLINES_A_PART if filled.element.has_effects else _LETTERS_A_PART
            )
        if filled.element.type == "track":
            self.left -= len(track_numbers(filled)[:MAX_TRACK])
        elif filled.element.shape in DRAWN_PATTERNS:
            self.left -= _PARTS_A_PATTERN
        elif filled.repeat:
            self.left -= min(repeats(filled) or 0, MAX_REPEATS)
        elif filled.element.type == "map":
            self.left -= len(filled.subject) / _SQUARES_A_PART


def _fill_all(
    elements: Iterable[Element], values: Values, page: int | None, room: _Room
) -> tuple[Filled, ...]:
    give_way()
    paints, found = Paints(values), list[Filled]()
    for element in elements:
        if room.left >= 0 and is_shown(element, values):
            filled = _fill(element, values, paints, page, room)
            if element.shadow or element.blend or element.mask or element.repeat or values.slips:
                filled = _dressed(filled, values, paints)
            if element.type == "group":
                members = _fill_all(element.members, values, page, room)
                if element.mask or element.opacity < 100 or filled.slips:
                    members = tuple(member._replace(group=filled) for member in members)
                found += members
                continue
            room.take(filled)
            if room.left >= 0 or filled.rows:
                found.append(filled)
    return tuple(found)


def _dressed(filled: Filled, values: Values, paints: "Paints") -> Filled:
    """With what few elements have."""
    element = filled.element
    mask, repeat = values.plain(element.mask), values.plain(element.repeat)
    slips, values.slips = tuple(values.slips), []
    return filled._replace(
        shadow=paints[element.shadow],
        blend=paints[element.blend],
        mask=mask,
        repeat=repeat or "0" * bool(element.repeat),
        slips=slips,
    )


def repeats(filled: Filled) -> int | None:
    """None if the card has something other than a whole number there."""
    number = read_number(filled.repeat)
    return max(int(number), 0) if number is not None and number.is_integer() else None


def picture_for(element: Element, value: str) -> str | None:
    return next((each for known, each in element.pictures if fold(known) == fold(value)), None)


def track_numbers(filled: Filled) -> range:
    """Up to a number, or over a span such as `8-14`."""
    if found := re.fullmatch(r"(?:(\d{1,9})-)?(\d{1,9})", filled.subject):
        return range(int(found[1] or filled.element.first), int(found[2]) + 1)
    return range(0)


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
    group = groups.get(card.fields.get(element.match), [])
    # The stand-in for a shared card is none of the set's.
    is_listed = card.id in source.card_set.by_id
    return [other for other in group if other.id != card.id] if is_listed else group


def on_page(element: Element, cards: list[Card], page: int) -> list[Card]:
    return cards[page * element.capacity : (page + 1) * element.capacity]


def _fill(
    element: Element, values: Values, paints: "Paints", page: int | None, room: _Room
) -> Filled:
    colours = (
        paints[element.colour],
        paints[element.icon_colour],
        paints[element.fill],
        paints[element.stroke],
    )
    if element.type in ("shape", "group") and not element.mask:
        return Filled(element, *colours)
    if element.type == "rows":
        cards = listed(element, values.source, values.card)
        shown = (
            Values(values.source, c, values.template) for c in on_page(element, cards, page or 0)
        )
        rows = tuple(Row(row.card, _fill_all(element.children, row, None, room)) for row in shown)
        return Filled(
            element,
            *colours,
            rows=rows,
            left_over=0 if page is not None else len(cards) - len(rows),
        )
    unknown = tuple(sorted(name for name in bound_fields(element) if not values.knows(name)))
    if unknown:
        # A column's own name may look like a sum.
        own = (read_sum(name).fields for name in values.source.names if name.startswith(SUM))
        unknown = tuple(sorted(set(unknown).difference(*own)))
    if element.type == "map":
        source, text = values.source, values.plain(element.content)
        words = game_layout(source.card_set).map_words(source.card_set, text, source.language)
        named = (Span(words),) if words else ()
        return Filled(element, *colours, named, subject=text, unknown_fields=unknown)
    if element.type not in ("text", "badge"):
        subject = values.plain(element.content)
        if element.pictures and (chosen := picture_for(element, subject)) is not None:
            subject = chosen
        return Filled(element, *colours, subject=subject, unknown_fields=unknown)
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
        if paint.startswith(SHARED):
            return dict(self._values.template.palette).get(paint[1:])
        value = self._values.raw(paint[1:-1])
        if not value:
            return None
        for known, colour in self._values.template.colours:
            if colour and fold(known) == fold(value):
                return colour
        if value.isdecimal() and len(value) < 10:
            return level_colour(int(value))
        return read_colour(value) or level_colour(self._values.source.rank(paint[1:-1], value) + 2)
