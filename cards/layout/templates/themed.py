"""Three finished looks for any cards. Their trim is in two shared colours."""

from dataclasses import replace
from typing import Any

from cards.layout.drawing.colours import INK, PAPER, WHITE
from cards.layout.drawing.display import Box
from cards.layout.fonts.faces import SERIF
from cards.layout.templates import scenes
from cards.layout.templates.bindings import is_unheaded
from cards.layout.templates.column_roles import Roles
from cards.layout.templates.columns import deck_name, group_line, prose, stat_badges, with_back
from cards.layout.templates.parts import (
    CARD,
    LEFT,
    QUIET,
    WIDTH,
    Elements,
    badge,
    icon,
    line,
    shape,
    text,
    when,
)
from cards.layout.templates.scenes import NIGHT, Stage, figure, staged
from cards.layout.templates.sums import spelled_name
from cards.layout.templates.template import Element, Template

_TRIM, _SHEEN = "@Trim", "@Sheen"
_STAMP = "[=#number:00] / [=#count:00]"


def _themed(roles: Roles, front: Elements, back: Elements, trim: str, sheen: str) -> Template:
    return replace(with_back(roles, front, back), palette=(("Trim", trim), ("Sheen", sheen)))


def _stats(roles: Roles, y: float, **style: Any) -> Elements:
    """With captions of 7 pt, where they have the room."""
    badges = stat_badges(roles, y, colour=WHITE, size=13, **style)
    return tuple(replace(e, caption_size=7, height=9.8) if e.caption else e for e in badges)


def _cost(roles: Roles, box: Box, **style: Any) -> Elements:
    if not roles.cost:
        return ()
    gem = badge(box, f"[{roles.cost}]", size=16, **style)
    if not roles.stats or is_unheaded(roles.cost):
        return (gem,)
    # Beside other numbers, it must say which it is.
    rim = Box(box.x, box.y + box.height - 2.6, box.width, 3.2)
    ink: dict[str, Any] = {"colour": WHITE, "stroke": NIGHT, "stroke_width": 0.35}
    label = line(rim, f"[{roles.cost}:label]", size=7, align="centre", **ink)
    return gem, *when(roles.cost, "filled", label)


def _foot(roles: Roles, y: float, colour: str, margin: float = 1) -> Elements:
    strip = Box(LEFT + margin, y, WIDTH - 2 * margin, 3.2)
    return (
        line(strip._replace(width=strip.width - 15), "[#set]", size=7, colour=colour),
        line(Box(strip.right - 14, y, 14, 3.2), _STAMP, size=7, align="right", colour=colour),
    )


def _plate(box: Box, form: str, fill: str, blend: str) -> Elements:
    """With a metal rim."""
    return (
        shape(box.inset(-0.5), _SHEEN, shape=form, radius=2, blend=_TRIM),
        shape(box, fill, shape=form, radius=1.7, blend=blend, stroke=_TRIM, stroke_width=0.1),
    )


def spellbook(roles: Roles) -> Template:
    """Tooled leather and gilt, for fantasy."""
    window, top = Box(5, 12.2, 53.5, 38), 56.2
    name = Box(16.4 if roles.cost else 6, 4, 41.1 if roles.cost else 51.5, 7.4)
    words_end = 71.6 if roles.stats else 80.6
    gem = {"shape": "ellipse", "fill": "accent", "blend": "accent-dark", "gradient": "radial"}
    front = (
        shape(CARD, NIGHT, locked=True),
        shape(CARD.inset(2.4), "accent", radius=2.2, blend="accent-dark", locked=True),
        shape(CARD.inset(2.4), NIGHT + "30", shape="lattice", radius=2.2, locked=True),
        shape(window.inset(-0.5), _SHEEN, blend=_TRIM),
        *staged(scenes.night, window),
        Element("picture", content="[art]").at(window),
        *_plate(Box(5, 53, 53.5, 28.4), "rectangle", "#fffaf0", "#ecdcb4"),
        *_plate(Box(4, 4, 55.5, 7.4), "notched", "accent-dark", NIGHT),
        line(name, "[name]", font=SERIF, size=13.5, align="centre", colour=_SHEEN, leading=1),
        *_plate(Box(7.5, 50, 48.5, 5), "plaque", "accent-dark", NIGHT),
        line(
            Box(10, 50, 43.5, 5),
            group_line(roles) or "[#kind]",
            size=8.5,
            bold=True,
            spacing=6,
            align="centre",
            colour=_SHEEN,
        ),
        text(
            Box(6.6, top, 50.3, words_end - top - 0.4),
            prose(roles),
            size=9.5,
            leading=1.12,
            align="centre",
            valign="middle",
            icon_colour="accent",
        ),
        *_cost(roles, Box(3.4, 3.2, 12, 12), colour=WHITE, stroke=_SHEEN, stroke_width=0.7, **gem),
        *_stats(roles, 71.4, fill="accent", blend="accent-dark", stroke=_TRIM, stroke_width=0.4),
        *_foot(roles, 82.5, PAPER, 2),
    )
    medal = Box(CARD.centre[0], 39, 0, 0).inset(-17)
    back = (
        shape(CARD, NIGHT, locked=True),
        shape(CARD.inset(2.4), "#7a2a22", radius=2.2, blend="#2c0d10", gradient="radial"),
        shape(CARD.inset(2.4), NIGHT + "30", shape="lattice", radius=2.2),
        shape(CARD.inset(5), shape="notched", radius=4, stroke=_TRIM, stroke_width=0.6),
        shape(medal.inset(-5), _SHEEN, shape="burst", blend=_TRIM),
        *_plate(medal, "ellipse", "#2c0d10", NIGHT),
        *figure(medal.inset(6), "spell-book", "#e8a94e"),
        *_plate(Box(10, 67, 43.5, 8), "notched", "#2c0d10", NIGHT),
        line(
            Box(12, 67, 39.5, 8),
            deck_name(roles),
            font=SERIF,
            size=13,
            align="centre",
            colour=_SHEEN,
        ),
    )
    return _themed(roles, front, back, "#a8741f", "#fbe7a4")


def _space(s: Stage) -> Elements:
    return (
        s.wash("rectangle", "#050818c0", blend="#05081800", angle=-30),
        s.wash("sparks", "#ffffffd0"),
        s.glow(0.5, 0.4, 0.42, "#c8f4ffb0"),
        s.wash("hills", "#c8f4ff50", 0.5, blend="#05081800"),
        s.wash("crags", "#050818c0", 0.42),
    )


def starship(roles: Roles) -> Template:
    """Art from edge to edge, under lit panels."""
    panel = Box(3.4, 57.5, 56.7, 24.4)
    name = Box(4.5, 3.6, 42.5 if roles.cost else 54.5, 7.6)
    ink: dict[str, Any] = {"colour": WHITE, "stroke": NIGHT, "stroke_width": 0.35}
    lit: dict[str, Any] = {"fill": "accent", "blend": "#050818", "stroke": _SHEEN}
    energy = icon(
        Box(53.3, 16, 4, 26),
        "power-lightning",
        _SHEEN,
        repeat=f"[=down({spelled_name(roles.cost)})]",
        stroke=NIGHT,
        when=roles.cost,
        test="at-most",
        value="6",
    )
    front = (
        shape(CARD, "accent-dark", blend="accent", locked=True),
        *(replace(part, locked=True) for part in _space(Stage(CARD))),
        *when("#stand-in", "filled", *figure(Box(14.75, 17.5, 34, 34), "[#stand-in]", "#7fc4e8")),
        Element("picture", content="[art]").at(CARD),
        shape(Box(0, 0, CARD.width, 22), "#050818e0", blend="#05081800", locked=True),
        shape(Box(0, 46, CARD.width, 42.9), "#05081800", blend="#050818", locked=True),
        line(name, "[name]", size=14, bold=True, capitals=True, spacing=3, leading=1, **ink),
        shape(Box(4.5, 11.3, 42.5, 0.45), _SHEEN, blend="#c8f4ff00", angle=-90),
        line(
            Box(4.5, 12, 42.5, 4),
            group_line(roles),
            size=8.5,
            bold=True,
            spacing=10,
            **ink,
        ),
        *_cost(roles, Box(50.3, 3.4, 10, 11.4), shape="hex", colour=WHITE, stroke_width=0.5, **lit),
        *([energy] if roles.cost else []),
        shape(
            panel,
            "#f4faff",
            shape="bevel",
            radius=2.6,
            blend="accent-light",
            stroke=_TRIM,
            stroke_width=0.5,
        ),
        *_stats(roles, 53.8, shape="bevel", radius=1.6, stroke_width=0.35, **lit),
        text(
            Box(5.6, (top := 63.8 if roles.stats else 58.6), 52.3, 81.2 - top),
            prose(roles),
            size=9.5,
            leading=1.12,
            align="centre",
            valign="middle",
            icon_colour="accent-dark",
        ),
        *_foot(roles, 82.6, _SHEEN),
    )
    hull = Box(CARD.centre[0], 39, 0, 0).inset(-18, -20.8)
    back = (
        shape(CARD, "#1b3f78", blend="#050818", gradient="radial", locked=True),
        shape(CARD, "#ffffffb0", shape="sparks", locked=True),
        shape(CARD.inset(4), shape="bevel", radius=5, stroke=_TRIM, stroke_width=0.5),
        shape(hull.inset(-2.2, -2.5), shape="hex", stroke=_TRIM),
        shape(hull, "#2f6fb0", shape="hex", blend="#050818", stroke=_SHEEN, stroke_width=0.7),
        *figure(hull.inset(5.5).fitted(), "ringed-planet", "#7fc4e8"),
        line(
            Box(8, 68, 47.5, 9),
            deck_name(roles),
            size=13,
            bold=True,
            capitals=True,
            spacing=12,
            align="centre",
            **ink,
        ),
    )
    return _themed(roles, front, back, "#3fb4e8", "#c8f4ff")


def _countryside(s: Stage) -> Elements:
    return (
        s.wash("rectangle", "#fff8e070", blend="#fff8e0f8"),
        s.glow(0.5, 0.5, 0.55, "#fffdf0f0"),
        s.wash("crags", "#5a7a9a48", 0.4),
        s.wash("pines", "#3f6f5a70", 0.62),
        s.wash("hills", "#9dbb6afa", 0.74, blend="#5f8a48fa"),
        s.wash("hills", "#3f6a3ae0", 0.88),
    )


def field_guide(roles: Roles) -> Template:
    """Pale and calm, and light on ink."""
    window = Box(5, 5, 53.5, 41.5)
    sky, *scene = staged(_countryside, window, 1, "#d9985a")
    top = 69.4 if roles.stats else 59.4
    front = (
        shape(CARD, "#fffcf2", blend="accent-pale", locked=True),
        replace(sky, fill="accent", blend="accent-light"),
        *scene,
        Element("picture", content="[art]").at(window),
        shape(window, stroke=_SHEEN, stroke_width=1),
        shape(window.inset(-0.7), stroke=_TRIM, stroke_width=0.25, radius=0.6),
        shape(Box(3.9, 45.5, 56.5, 8.6), "#3a281438", shape="banner"),
        shape(Box(3.5, 44.9, 56.5, 8.6), "accent", shape="banner", blend="accent-dark"),
        line(
            Box(7.5, 45.2, 48.5, 8),
            "[name]",
            stroke="accent-dark",
            font=SERIF,
            size=14,
            align="centre",
            colour=WHITE,
            leading=1,
        ),
        line(
            Box(6, 54.4, 51.5, 4),
            group_line(roles),
            size=8.5,
            bold=True,
            spacing=12,
            align="centre",
            colour="accent-dark",
        ),
        *_cost(
            roles,
            Box(3.3, 3.3, 11.5, 11.5),
            shape="ellipse",
            fill=_SHEEN,
            colour=INK,
            stroke="accent",
            stroke_width=0.8,
        ),
        *_stats(roles, 59, fill="accent-dark", stroke="accent", stroke_width=0.5),
        text(
            Box(5.5, top, 52.5, 82.2 - top),
            prose(roles),
            size=9.5,
            leading=1.12,
            align="centre",
            valign="middle",
            icon_colour="accent",
        ),
        *_foot(roles, 82.6, QUIET, 2),
    )
    view = CARD.inset(5)
    back = (
        shape(CARD, "#fffcf2", locked=True),
        shape(view, "#7fb6d8"),
        *_countryside(Stage(view)),
        shape(view.inset(-0.7), stroke=_TRIM, stroke_width=0.25, radius=0.6),
        *figure(Box(18.75, 20, 26, 26), "oak-leaf", "#7fae4a"),
        shape(Box(7.5, 50, 48.5, 9), "#3f6a3a", shape="banner", blend="#24421f"),
        line(
            Box(11.5, 50, 40.5, 9),
            deck_name(roles),
            font=SERIF,
            size=13,
            align="centre",
            colour=WHITE,
        ),
    )
    return _themed(roles, front, back, "#8a6f45", "#fffcf2")
