"""Templates for any cards. Each places the set's own columns by what they seem to hold."""

from dataclasses import replace

from cards.layout.drawing.colours import INK, PAPER, WHITE
from cards.layout.drawing.display import Box
from cards.layout.fonts.faces import SERIF
from cards.layout.templates import themed
from cards.layout.templates.column_roles import Roles
from cards.layout.templates.columns import group_line, placing, prose, stat_badges, with_back
from cards.layout.templates.parts import (
    CARD,
    FOOT,
    LEFT,
    QUIET,
    WIDTH,
    art,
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
from cards.messages import msg


def _classic(roles: Roles) -> Template:
    """A card with a picture shows it above its words. Without one, the words have the card."""
    top = 12.6 if roles.titled else 3
    window = 50 if roles.stats else 54
    gap = 6.6 if roles.stats else 1.2
    has_numbers = bool(roles.stats or roles.cost)
    pictured = (
        paper(window + 0.9),
        *art(top, window, 2 * bool(roles.stats)),
        *stat_badges(roles, window - 2.8),
        body(window + 0.9 + gap, prose(roles), size=9),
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
        *stat_badges(roles, top + 3, with_cost=True),
        replace(
            body(top + (14 if has_numbers else 3), prose(roles), size=12),
            x=LEFT + 3.5,
            width=WIDTH - 7,
            height=(65.6 if has_numbers else 76.6) - top,
        ),
    )
    heading = title() if roles.titled else ()
    sides = (*when("#picture", "filled", *pictured), *when("#picture", "empty", *bare))
    return with_back(roles, (ground(), *sides, *heading, *footer(group_line(roles))))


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
        *stat_badges(roles, 53.6, with_cost=True),
        body(63.4 if roles.stats or roles.cost else 58, prose(roles)),
        line(
            Box(LEFT + 2, 81.8, WIDTH - 4, 3.2),
            group_line(roles),
            size=7,
            bold=True,
            align="centre",
            colour=QUIET,
        ),
    )
    return with_back(roles, front)


def _prototype(roles: Roles) -> Template:
    """Black on white, with room to write."""
    figure = Box(LEFT + 2, 15, WIDTH - 4, 29)
    front = (
        shape(CARD.inset(3), stroke=INK, stroke_width=0.4, radius=2),
        line(Box(LEFT + 2, 4, WIDTH - 4, 8), "[name]", bold=True, size=13, align="centre"),
        shape(Box(LEFT, 12.4, WIDTH, 0.6), shape="line", stroke=INK),
        icon(figure, "[#stand-in]", "accent"),
        Element("picture", content="[art]", fit="contain").at(figure),
        *stat_badges(roles, 45.6, with_cost=True, fill=WHITE, stroke=INK, colour=INK),
        body(56 if roles.stats or roles.cost else 46, prose(roles), size=9.5),
        *(replace(part, colour=QUIET, y=82) for part in footer(group_line(roles))),
    )
    return with_back(roles, front, behind=())


def _words(roles: Roles) -> Template:
    """For prompts, questions and party games."""
    front = (
        shape(CARD, "accent", locked=True),
        shape(CARD.inset(3), WHITE, radius=2.4),
        text(Box(6.5, 7, 50.5, 68), "**[name]**\n" + prose(roles), size=16, leading=1.15),
        icon(Box(6.5, 77, 6, 6), "[#icon]", "accent"),
        line(Box(13.5, 77, 43.5, 6), group_line(roles) or "[#set]", bold=True, colour="accent"),
    )
    return with_back(roles, front)


def _picture(roles: Roles) -> Template:
    """For cards that were made whole in another program."""
    return with_back(roles, (Element("picture", content="[art]").at(CARD),))


CLASSIC = placing(msg("Classic"), _classic)
TEMPLATES = {
    "full-art": placing(msg("Full art"), _full_art),
    "spellbook": placing(msg("Spellbook"), themed.spellbook),
    "starship": placing(msg("Starship"), themed.starship),
    "field-guide": placing(msg("Field guide"), themed.field_guide),
    "prototype": placing(msg("Prototype"), _prototype),
    "words": placing(msg("Large words"), _words),
    "picture": placing(msg("Picture only"), _picture),
}
