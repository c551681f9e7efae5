"""Where a set's own columns go on the card.

A column that was given a `Part` goes there, as far as there is room. Any other is placed by its
heading and its values, by rules that must not change, since stored sets print by them.
"""

import re
from typing import NamedTuple

from cards.card_set import CardSet
from cards.layout.drawing.colours import read_colour
from cards.layout.templates.bindings import BINDING, is_unheaded, split_binding
from cards.layout.templates.parts import WIDTH
from cards.layout.templates.template import SMALLEST_TEXT
from cards.layout.text.paragraphs import TextStyle, set_text
from cards.model import fold
from cards.model.own_fields import ColumnType
from cards.model.parts import Part

MAX_STATS = 5
# The room for a row of badges, and the least that one takes, in millimetres.
STATS_WIDTH, _NARROWEST = WIDTH - 3.4, 8.9
# What a badge and the footer hold, in letters.
_BADGE, _FOOTER = 10, 32
_SAMPLE = 150
_ICON = re.compile(r"\{[^{}]*\}")
_STAT = re.compile(r"[-+−]?(\d{1,4}([.,]\d{1,2})?|[Xx?*-])(/[-+]?[\dX*]{1,2})?[+%]?")


def _headings(words: str) -> frozenset[str]:
    return frozenset(map(fold, words.split()))


_COST = _headings(
    "cost price mana energy 费用 花费 消耗 价格 coût prix kosten preis coste costo precio"
)
_FLAVOUR = _headings(
    "flavor flavour flavortext flavourtext lore quote 风味 背景 背景故事 ambiance zitat"
)
_SERIAL = _headings("id no no. nr # number index code serial 编号 序号 numéro nummer número")
_COLOUR = _headings("color colour 颜色 couleur farbe")


class Roles(NamedTuple):
    """Columns that have no role are listed under their headings."""

    titled: bool = True
    worded: bool = True
    cost: str = ""
    stats: tuple[str, ...] = ()
    # Short words that sort the cards into groups.
    groups: tuple[str, ...] = ()
    prose: tuple[str, ...] = ()
    flavour: str = ""
    serial: str = ""
    colour: str = ""
    back: tuple[str, ...] = ()
    # The room that a badge's caption needs, by column.
    captions: tuple[tuple[str, float], ...] = ()
    # The column of the designer's own kinds.
    kind: str = ""


def guess_roles(card_set: CardSet) -> Roles:
    cards = card_set.cards[:: len(card_set.cards) // _SAMPLE + 1]
    roles = Roles(titled=not cards or any(card.name for card in cards))
    if not card_set.spec.free_form:
        roles = roles._replace(prose=("#stats:short", "#abilities"))
    if (kind := card_set.kind_column) and _can_bind(kind):
        roles = roles._replace(kind=kind, groups=(kind,))
    pictures = {name for name, type in card_set.column_types.items() if type == ColumnType.PICTURE}
    for column in card_set.columns:
        values = [str(value) for card in cards if (value := card.fields.get(column))]
        if values and _can_bind(column) and column not in {*card_set.column_parts, *pictures}:
            roles = _with_column(roles, column, values)
    parts = {**card_set.column_parts, **dict.fromkeys(pictures, Part.HIDDEN)}
    for column in sorted(filter(_can_bind, parts), key=lambda name: parts[name] == Part.STAT):
        if parts[column] != Part.HIDDEN and (widest := _widest(card_set, column)):
            roles = _with_part(roles, card_set, column, widest)
    unplaced = {column for column in card_set.columns if parts.get(column) != Part.HIDDEN}
    unplaced -= {roles.cost, roles.serial, roles.colour, *roles.groups, *roles.back}
    worded = not cards or bool(unplaced) or any(card.fields.get("text") for card in card_set.cards)
    return roles._replace(worded=worded)


def _can_bind(column: str) -> bool:
    return bool(BINDING.fullmatch(f"[{column}]")) and not split_binding(column)[1]


def _widest(card_set: CardSet, column: str) -> int:
    """In letters. An icon or a Chinese character is as wide as two."""
    values = {_ICON.sub("xx", card.text(column)[:200]) for card in card_set.cards}
    return max((len(v) + sum(c >= "\u2e80" for c in v) for v in values), default=0)


def _with_part(roles: Roles, card_set: CardSet, column: str, widest: int) -> Roles:
    """What finds no room stays a line of the text, under its heading."""
    match card_set.column_parts[column]:
        case Part.COST if not roles.cost:
            return _with_badge(roles._replace(cost=column), column)
        case Part.COST | Part.STAT if widest <= _BADGE:
            wider = _with_badge(roles._replace(stats=(*roles.stats, column)), column)
            needs = dict(wider.captions)
            badges = filter(None, (wider.cost, *wider.stats))
            fits = sum(max(needs.get(name, 0), _NARROWEST) for name in badges) <= STATS_WIDTH
            return wider if fits else roles
        case Part.TYPE:
            taken = sum(_widest(card_set, each) + 2 for each in (*roles.groups, roles.serial))
            if taken + widest <= _FOOTER + 8 * (not roles.groups):
                return roles._replace(groups=(*roles.groups, column))
        case Part.RULES:
            return roles._replace(prose=(*roles.prose, column))
        case Part.BACK:
            return roles._replace(back=(*roles.back, column))
        case Part.FLAVOUR if not roles.flavour:
            return roles._replace(flavour=column)
        case Part.NUMBER if not roles.serial and widest <= 12:
            return roles._replace(serial=column)
        case Part.COLOUR if not roles.colour:
            return roles._replace(colour=column)
    return roles


def _with_badge(roles: Roles, column: str) -> Roles:
    caption = set_text(column, 2 * STATS_WIDTH, TextStyle(SMALLEST_TEXT)).width
    needed = 0 if is_unheaded(column) else min(caption + 1.2, STATS_WIDTH)
    return roles._replace(captions=(*roles.captions, (column, needed)))


def _with_column(roles: Roles, column: str, values: list[str]) -> Roles:
    heading, longest, distinct = fold(column), max(map(len, values)), len(set(values))
    if heading in _SERIAL and longest <= 12 and not roles.serial:
        return roles._replace(serial=column)
    if not roles.colour and all(
        read_colour(v) and (heading in _COLOUR or v[0] == "#") for v in values
    ):
        return roles._replace(colour=column)
    if all(map(_STAT.fullmatch, values)):
        if heading in _COST and not roles.cost:
            return roles._replace(cost=column)
        return roles._replace(stats=(*roles.stats, column)[:MAX_STATS])
    if heading in _FLAVOUR and not roles.flavour:
        return roles._replace(flavour=column)
    # A Chinese character is as wide as two letters.
    widest = max(len(value) + sum(c >= "\u2e80" for c in value) for value in set(values))
    if (
        widest <= (8 if roles.groups else 20)
        and distinct <= max(12, len(values) / 5)
        and distinct < len(values)
    ):
        return roles._replace(groups=(*roles.groups, column)[:2])
    return roles._replace(prose=(*roles.prose, column)) if widest > 45 else roles
