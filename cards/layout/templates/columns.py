"""What the templates for any cards share: a set's own columns, placed by their roles."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from cards.layout.drawing.colours import PAPER
from cards.layout.drawing.display import Box
from cards.layout.templates.bindings import is_unheaded
from cards.layout.templates.column_roles import STATS_WIDTH, Roles, guess_roles
from cards.layout.templates.parts import (
    BRASS,
    CARD,
    BuiltIn,
    Elements,
    back,
    badge,
    body,
    shape,
    when,
)
from cards.layout.templates.template import Template
from cards.messages import Wording


def prose(roles: Roles) -> str:
    lines = ["[text]", *(f"[{column}]" for column in roles.prose), "[#others]"]
    return "\n".join([*lines, f"*[{roles.flavour}]*"] if roles.flavour else lines)


def group_line(roles: Roles) -> str:
    return "  ".join(f"[{column}]" for column in (*roles.groups, roles.serial) if column)


def deck_name(roles: Roles) -> str:
    return "[#kind]" if roles.kind else "[#set]"


def _pitches(roles: Roles, names: Sequence[str]) -> list[float]:
    """The room for each badge: equal shares, but for those whose captions need more."""
    captions = dict(roles.captions)
    needs = [captions.get(name, 0) for name in names]
    room, sharing = STATS_WIDTH, sorted(needs)
    while len(sharing) > 1 and sharing[-1] > min(17, room / len(sharing)):
        room -= sharing.pop()
    return [max(need, min(17, room / len(sharing))) for need in needs]


def stat_badges(roles: Roles, y: float, with_cost: bool = False, **style: Any) -> Elements:
    names = (roles.cost, *roles.stats) if with_cost and roles.cost else roles.stats
    pitches = _pitches(roles, names)
    left = CARD.width / 2 - sum(pitches) / 2 + 0.8
    return tuple(
        badge(
            Box(left + sum(pitches[:n]), y, pitches[n] - 1.6, 6.4 if is_unheaded(name) else 9.3),
            f"[{name}]",
            caption="" if is_unheaded(name) else f"[{name}:label]",
            **{"radius": 3.2, **style},
        )
        for n, name in enumerate(names)
    )


def with_back(roles: Roles, front: Elements, behind: Elements | None = None) -> Template:
    column = roles.colour or next(iter(roles.groups), "")
    if behind is None:
        # Each kind is a deck with a back of its own, which tells nothing more of a card.
        accent = "" if column and column == roles.kind else "#4c5568"
        behind = back(
            "[#kind:icon]" if roles.kind else "card-random", deck_name(roles), accent=accent
        )
    if roles.back:
        behind = _worded_back(roles.back, behind)
    return Template(front, behind, accent=f"[{column}]" if column else Template.accent)


def _worded_back(columns: Sequence[str], usual: Elements) -> Elements:
    """The words lie on the usual back, which shows on a card that has none."""
    sheet = shape(CARD.inset(3), PAPER, radius=1.6, stroke=BRASS, stroke_width=0.4)
    words = body(6, "\n".join(f"[{column}]" for column in columns), size=12)
    if len(columns) == 1:
        return (*usual, *when(columns[0], "filled", sheet, words))
    return (*usual, *(each for c in columns for each in when(c, "filled", sheet)), words)


def placing(label: Wording, design: Callable[[Roles], Template]) -> BuiltIn:
    kept = lru_cache(maxsize=8)(design)
    return BuiltIn(label, lambda card_set: kept(guess_roles(card_set)))
