"""Templates for any cards. Each places the set's own columns by what they seem to hold."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from cards.layout.drawing.colours import INK, PAPER, WHITE
from cards.layout.drawing.display import Box
from cards.layout.fonts.faces import SERIF
from cards.layout.templates.bindings import is_unheaded
from cards.layout.templates.column_roles import STATS_WIDTH, Roles, guess_roles
from cards.layout.templates.parts import (
    BRASS,
    CARD,
    FOOT,
    LEFT,
    QUIET,
    WIDTH,
    BuiltIn,
    Elements,
    art,
    back,
    badge,
    body,
    coin,
    footer,
    ground,
    icon,
    line,
    paper,
    shape,
    text,
    title,
    when,
)
from cards.layout.templates.template import Element, Template
from cards.messages import Wording, msg


def _prose(roles: Roles) -> str:
    lines = ["[text]", *(f"[{column}]" for column in roles.prose), "[#others]"]
    return "\n".join([*lines, f"*[{roles.flavour}]*"] if roles.flavour else lines)


def _groups(roles: Roles) -> str:
    return "  ".join(f"[{column}]" for column in (*roles.groups, roles.serial) if column)


def _pitches(roles: Roles, names: Sequence[str]) -> list[float]:
    """The room for each badge: equal shares, but for those whose captions need more."""
    captions = dict(roles.captions)
    needs = [captions.get(name, 0) for name in names]
    room, sharing = STATS_WIDTH, sorted(needs)
    while len(sharing) > 1 and sharing[-1] > min(17, room / len(sharing)):
        room -= sharing.pop()
    return [max(need, min(17, room / len(sharing))) for need in needs]


def _stats(roles: Roles, y: float, with_cost: bool = False, **style: str) -> Elements:
    names = (roles.cost, *roles.stats) if with_cost and roles.cost else roles.stats
    pitches = _pitches(roles, names)
    left = CARD.width / 2 - sum(pitches) / 2 + 0.8
    return tuple(
        badge(
            Box(left + sum(pitches[:n]), y, pitches[n] - 1.6, 6.4 if is_unheaded(name) else 9.3),
            f"[{name}]",
            caption="" if is_unheaded(name) else f"[{name}:label]",
            radius=3.2,
            **style,
        )
        for n, name in enumerate(names)
    )


def _template(roles: Roles, front: Elements, behind: Elements | None = None) -> Template:
    column = roles.colour or next(iter(roles.groups), "")
    if behind is None:
        # Each kind is a deck with a back of its own, which tells nothing more of a card.
        accent = "" if column and column == roles.kind else "#4c5568"
        marks = ("[#kind:icon]", "[#kind]") if roles.kind else ("card-random", "[#set]")
        behind = back(*marks, accent=accent)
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


def _classic(roles: Roles) -> Template:
    """A card with a picture shows it above its words. Without one, the words have the card."""
    top = 12.6 if roles.titled else 3
    window = 50 if roles.stats else 54
    gap = 6.6 if roles.stats else 1.2
    has_numbers = bool(roles.stats or roles.cost)
    pictured = (
        paper(window + 0.9),
        *art(top, window, 2 * bool(roles.stats)),
        *_stats(roles, window - 2.8),
        body(window + 0.9 + gap, _prose(roles), size=9),
    )
    if not roles.worded:
        caption = line(
            Box(LEFT + 2, 77.6, WIDTH - 4, 4.4), "[text]\n[#others]", align="centre", colour=PAPER
        )
        margin = 12.6 if roles.titled else CARD.height - FOOT
        pictured = (caption, *art(margin, CARD.height - margin))
    if roles.cost:
        pictured += (coin(f"[{roles.cost}]", icon="", y=top + 1.3),)
    bare = (
        paper(top),
        shape(
            Box(LEFT + 1.2, top + 1.2, WIDTH - 2.4, 80 - top),
            stroke="accent-light",
            stroke_width=0.2,
            radius=0.8,
        ),
        *_stats(roles, top + 3, with_cost=True),
        replace(
            body(top + (14 if has_numbers else 3), _prose(roles), size=12),
            x=LEFT + 3.5,
            width=WIDTH - 7,
            height=(65.6 if has_numbers else 76.6) - top,
        ),
    )
    heading = title() if roles.titled else ()
    sides = (*when("#picture", "filled", *pictured), *when("#picture", "empty", *bare))
    return _template(roles, (ground(), *sides, *heading, *footer(_groups(roles))))


def _full_art(roles: Roles) -> Template:
    figure = Box(12.75, 14, 38, 38)
    front = (
        shape(CARD, "accent", locked=True),
        *when(
            "#stand-in",
            "filled",
            shape(CARD, "#ffffff17", shape="rays"),
            icon(figure, "[#stand-in]", "on-accent"),
        ),
        Element("picture", content="[art]").at(CARD),
        shape(Box(LEFT, 3, WIDTH, 9), "#14100ec4", radius=4.5),
        line(
            Box(LEFT + 3, 3.5, WIDTH - 6, 8),
            "[name]",
            font=SERIF,
            size=13,
            align="centre",
            colour=WHITE,
        ),
        shape(Box(LEFT, 57, WIDTH, 28.9), PAPER + "e8", radius=2.4),
        *_stats(roles, 53.6, with_cost=True),
        body(63.4 if roles.stats or roles.cost else 58, _prose(roles)),
        line(
            Box(LEFT + 2, 81.8, WIDTH - 4, 3.2),
            _groups(roles),
            size=7,
            bold=True,
            align="centre",
            colour=QUIET,
        ),
    )
    return _template(roles, front)


def _prototype(roles: Roles) -> Template:
    """Black on white, with room to write."""
    figure = Box(LEFT + 2, 15, WIDTH - 4, 29)
    front = (
        shape(CARD.inset(3), stroke=INK, stroke_width=0.4, radius=2),
        line(Box(LEFT + 2, 4, WIDTH - 4, 8), "[name]", bold=True, size=13, align="centre"),
        shape(Box(LEFT, 12.4, WIDTH, 0.6), shape="line", stroke=INK),
        icon(figure, "[#stand-in]", "accent"),
        Element("picture", content="[art]", fit="contain").at(figure),
        *_stats(roles, 45.6, with_cost=True, fill=WHITE, stroke=INK, colour=INK),
        body(56 if roles.stats or roles.cost else 46, _prose(roles), size=9.5),
        *(replace(part, colour=QUIET, y=82) for part in footer(_groups(roles))),
    )
    return _template(roles, front, behind=())


def _words(roles: Roles) -> Template:
    """For prompts, questions and party games."""
    front = (
        shape(CARD, "accent", locked=True),
        shape(CARD.inset(3), WHITE, radius=2.4),
        text(Box(6.5, 7, 50.5, 68), "**[name]**\n" + _prose(roles), size=16, leading=1.15),
        icon(Box(6.5, 77, 6, 6), "[#icon]", "accent"),
        line(Box(13.5, 77, 43.5, 6), _groups(roles) or "[#set]", bold=True, colour="accent"),
    )
    return _template(roles, front)


def _picture(roles: Roles) -> Template:
    """For cards that were made whole in another program."""
    return _template(roles, (Element("picture", content="[art]").at(CARD),))


def _placing(label: Wording, design: Callable[[Roles], Template]) -> BuiltIn:
    kept = lru_cache(maxsize=8)(design)
    return BuiltIn(label, lambda card_set: kept(guess_roles(card_set)))


CLASSIC = _placing(msg("Classic"), _classic)
TEMPLATES = {
    "full-art": _placing(msg("Full art"), _full_art),
    "prototype": _placing(msg("Prototype"), _prototype),
    "words": _placing(msg("Large words"), _words),
    "picture": _placing(msg("Picture only"), _picture),
}
