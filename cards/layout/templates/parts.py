"""The parts that the built-in templates share, on a poker card."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cards.card_set import CardSet
from cards.layout.drawing.colours import PAPER, WHITE, darkened
from cards.layout.drawing.display import Box
from cards.layout.fonts.faces import SERIF
from cards.layout.templates.template import POKER, Element, Template
from cards.messages import Wording, msg

Elements = tuple[Element, ...]

CARD = Box(0, 0, POKER.width, POKER.height)
LEFT, WIDTH = 3.0, POKER.width - 6
# The paper ends here, above the footer.
FOOT = 82.4
BRASS = "#d9b45b"
BLOOD = "#b3261e"
QUIET = "#5c5046"
SHADOW = "#00000047"
# The further cards' title, and the mark that points to them.
MORE_RULES, MORE_ICON = msg("More rules"), "open-book"
# A shared card has this field filled when some of its rows go on to them.
CONTINUED = "continued"


def finished_with(kind: str) -> str:
    """A field of a shared card, filled when a further page has no more rows of this kind."""
    return f"no_more_{kind}"


def origin_of(field: str) -> str:
    """A field of a shared card, which says whose value another holds: `max_hp CARD-ID`."""
    return f"{field} from"


class BuiltIn(NamedTuple):
    label: Wording
    make: Callable[[CardSet], Template]


def fixed(label: Wording, template: Template) -> BuiltIn:
    return BuiltIn(label, lambda _: template)


def shape(box: Box, fill: str = "", **style: Any) -> Element:
    return Element("shape", fill=fill, **style).at(box)


def text(box: Box, content: Wording | str, **style: Any) -> Element:
    return Element("text", content=content, **style).at(box)


def line(box: Box, content: Wording | str, **style: Any) -> Element:
    """Text that is centred in its box's height."""
    return text(box, content, **{"valign": "middle", "leading": 1.05, **style})


def icon(box: Box, name: str, colour: str, **style: Any) -> Element:
    return Element("icon", content=name, colour=colour, **style).at(box)


def badge(box: Box, content: Wording | str, **style: Any) -> Element:
    usual: dict[str, Any] = {
        "bold": True,
        "size": 12,
        "colour": PAPER,
        "fill": "accent-dark",
        "stroke": BRASS,
    }
    return Element("badge", content=content, **usual | style).at(box)


def when(field: str, test: str, *elements: Element) -> Elements:
    """An element that has a condition of its own keeps it."""
    return tuple(e if e.when else replace(e, when=field, test=test) for e in elements)


def ground(card: Box = CARD) -> Element:
    return shape(card, "accent-dark", locked=True)


def paper(top: float, bottom: float = FOOT, card: Box = CARD) -> Element:
    box = Box(LEFT, top, card.width - 2 * LEFT, bottom - top)
    return shape(box, PAPER, radius=1.6, stroke=BRASS, stroke_width=0.25)


def title(content: Wording | str = "[name]", card: Box = CARD, height: float = 8.6) -> Elements:
    plaque = Box(LEFT, 3, card.width - 2 * LEFT, height)
    return (
        shape(plaque, PAPER, shape="plaque", stroke=BRASS, stroke_width=0.5),
        line(
            plaque.inset(3, 0.6),
            content,
            font=SERIF,
            size=round(height * 1.5),
            align="centre",
            colour="accent-dark",
            leading=1,
        ),
    )


def art(top: float, bottom: float, icon_bottom: float = 0) -> Elements:
    """The card's picture. Until it has one, its icon stands in a burst of light."""
    window = Box(LEFT, top, WIDTH, bottom - top)
    stage = window._replace(height=window.height - icon_bottom)
    figure = stage.inset(stage.height * 0.1).fitted()
    return (
        shape(window, "accent", radius=1.6),
        *when(
            "#stand-in",
            "filled",
            shape(window, "#ffffff17", shape="rays", radius=1.6),
            shape(figure.inset(-1.6), "#00000030", shape="ellipse"),
            icon(figure.inset(1).moved(0.5, 0.6), "[#stand-in]", SHADOW),
            icon(figure.inset(1), "[#stand-in]", "on-accent"),
        ),
        Element("picture", content="[art]", radius=1.6).at(window),
        shape(window, stroke=BRASS, stroke_width=0.25, radius=1.6),
    )


def footer(words: Wording | str, card: Box = CARD, **style: Any) -> Elements:
    strip = Box(LEFT + 1, card.height - 6.1, card.width - 2 * LEFT - 2, 3.2)
    stamp = Box(strip.right - 19, strip.y, 19, strip.height)
    return (
        line(
            strip._replace(width=strip.width - 19.5),
            words,
            **{"size": 7.5, "colour": PAPER, **style},
        ),
        line(stamp, "[#number] · v[#version]", size=6, align="right", colour="accent-light"),
    )


def stats(fields: Sequence[str], y: float, width: float = 13.5, **style: Any) -> Elements:
    """A centred row of badges, each with its field's icon and name."""
    pitch = min(width + 2, (WIDTH - 1) / len(fields))
    width = min(width, pitch - 0.9)
    left = CARD.width / 2 - pitch * (len(fields) - 1) / 2 - width / 2
    usual = {"fill": "accent", "blend": "accent-dark", "radius": 3.2, "colour": WHITE, "size": 13}
    return tuple(
        badge(
            Box(left + pitch * n, y, width, 10),
            f"[{name}]",
            icon=f"[{name}:icon]",
            caption=f"[{name}:label]",
            **usual | {"caption_size": 7.5} | style,
        )
        for n, name in enumerate(fields)
    )


def heart(rim: str) -> Element:
    style = {"fill": "#e0402f", "blend": "#7d1410", "colour": WHITE, "stroke_width": 0.5}
    return badge(
        Box(4.2, 13.8, 11.6, 11.6), "[max_hp]", shape="heart", stroke=rim, size=16, **style
    )


def coin(content: str, y: float = 13.9, **style: Any) -> Element:
    usual = {
        "shape": "ellipse",
        "fill": "#f0c648",
        "colour": "#3d2a05",
        "stroke": PAPER,
        "stroke_width": 0.45,
    }
    return badge(
        Box(48.1, y, 11.2, 11.2), content, **{**usual, "icon": "two-coins", "size": 13, **style}
    )


def flavoured(rules: str = "") -> Wording:
    """Then the card's text. Chinese has no italics, so its translation sets that off otherwise."""
    return msg(
        "{rules}*{text}*{others}", rules=rules and rules + "\n", text="[text]", others="\n[#others]"
    )


def body(top: float, content: Wording | str, **style: Any) -> Element:
    usual = {
        "size": 9.5,
        "align": "centre",
        "valign": "middle",
        "icon_colour": "accent",
        "leading": 1.17,
    }
    return text(Box(LEFT + 2, top, WIDTH - 4, FOOT - 1.2 - top), content, **usual | style)


def back(emblem: str, words: Wording | str, accent: str = "") -> Elements:
    """`accent` is for a deck whose fronts differ in colour and whose backs must not."""
    card = CARD
    light, dark = (accent, darkened(accent)) if accent else ("accent", "accent-dark")
    x, y = card.centre
    medal = Box(x, y - 6, 0, 0).inset(-16)
    plaque = Box(x, y + 19, 0, 0).inset(-23, -4.6)
    return (
        shape(card, dark, locked=True),
        shape(card.inset(3), light, radius=1.6),
        shape(card.inset(3), "#00000021", shape="lattice", radius=1.6),
        shape(card.inset(3), stroke=BRASS, stroke_width=0.4, radius=1.6),
        shape(medal.inset(-3), BRASS, shape="burst"),
        shape(medal.inset(1), dark, shape="ellipse", stroke=PAPER, stroke_width=0.5),
        icon(medal.inset(6), emblem, PAPER),
        shape(plaque, PAPER, shape="plaque", stroke=BRASS, stroke_width=0.5),
        line(plaque.inset(3, 0.6), words, font=SERIF, size=13, align="centre", colour=dark),
    )
