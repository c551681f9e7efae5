"""Guesses what a free-form set's columns are for, from their headings and their values."""

import re
from typing import NamedTuple

from cards.card_set import CardSet
from cards.layout.drawing.colours import read_colour
from cards.layout.templates.bindings import BINDING, split_binding
from cards.model import fold

MAX_STATS = 5
_SAMPLE = 150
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


def guess_roles(card_set: CardSet) -> Roles:
    cards = card_set.cards[:: len(card_set.cards) // _SAMPLE + 1]
    roles = Roles(titled=not cards or any(card.name for card in cards))
    if not card_set.spec.free_form:
        roles = roles._replace(prose=("#stats:short", "#abilities"))
    for column in card_set.columns:
        values = [str(value) for card in cards if (value := card.fields.get(column))]
        if values and BINDING.fullmatch(f"[{column}]") and not split_binding(column)[1]:
            roles = _with_column(roles, column, values)
    unplaced = set(card_set.columns) - {roles.cost, roles.serial, roles.colour, *roles.groups}
    worded = not cards or bool(unplaced) or any(card.fields.get("text") for card in card_set.cards)
    return roles._replace(worded=worded)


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
