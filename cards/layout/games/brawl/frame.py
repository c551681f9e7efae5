"""The brawl's frame: a comic's panels, in thick ink."""

from typing import Any

from cards.layout.drawing.colours import WHITE, darkened
from cards.layout.drawing.display import Box
from cards.layout.templates import parts
from cards.layout.templates.parts import CARD, FOOT, LEFT, WIDTH, Elements, line, shape
from cards.layout.templates.scenes import NIGHT, Scene, figure, staged
from cards.layout.templates.template import Element
from cards.messages import Wording

INKED: dict[str, Any] = {"stroke": NIGHT, "stroke_width": 0.55}
_YELLOW, _AMBER = "#ffe45e", "#ffab1f"
_SHADE = NIGHT + "a0"


def ground(card: Box = CARD, light: str = "accent", dark: str = "accent-dark") -> Elements:
    return (
        shape(card, light, blend=dark, locked=True),
        shape(Box(0, card.height - 26, card.width, 26), NIGHT + "48", shape="dots", locked=True),
    )


def paper(top: float, bottom: float = FOOT, card: Box = CARD, tint: str = "accent-pale") -> Element:
    box = Box(LEFT, top, card.width - 2 * LEFT, bottom - top)
    return shape(box, "#fffdf6", blend=tint, radius=2.4, **INKED)


def title(
    content: Wording | str = "[name]", card: Box = CARD, top: float = 3, height: float = 8.4
) -> Elements:
    strip = Box(LEFT - 0.6, top, card.width - 2 * LEFT + 1.2, height)
    return (
        shape(strip.moved(0.5, 0.7), _SHADE, shape="slant"),
        shape(strip, _YELLOW, shape="slant", blend=_AMBER, **INKED),
        line(
            strip.inset(3, 0.5),
            content,
            size=13,
            bold=True,
            capitals=True,
            align="centre",
            colour=NIGHT,
            leading=1,
        ),
    )


def footer(words: Wording | str, card: Box = CARD) -> Elements:
    return parts.footer(words, card, size=8, bold=True, colour=WHITE)


def coin(content: str, **style: Any) -> Element:
    return parts.coin(content, **{"fill": _YELLOW, "blend": _AMBER, "size": 14, **INKED, **style})


def blow(box: Box, content: str) -> Element:
    style = {"fill": WHITE, "blend": "#ffd9a0", "colour": NIGHT, "size": 14, **INKED}
    return parts.badge(box, content, shape="burst", icon="broadsword", **style)


def framed(
    scene: Scene,
    bottom: float,
    foot: Wording | str,
    *details: Element,
    overlap: float = 0,
    tint: str = "#ffb347",
) -> Elements:
    """The usual front: title, art down to `bottom`, and a panel for the details."""
    window = Box(LEFT, 12.6, WIDTH, bottom - 12.6)
    return (
        *ground(),
        *staged(scene, window, overlap, tint),
        Element("picture", content="[art]").at(window),
        shape(window, stroke=NIGHT, stroke_width=0.7),
        paper(bottom + 0.9),
        *title(),
        *details,
        *footer(foot),
    )


def back(emblem: str, words: Wording | str, accent: str = "") -> Elements:
    """`accent` is for a deck whose fronts differ in colour and whose backs must not."""
    light, dark = (accent, darkened(accent)) if accent else ("accent", "accent-dark")
    bang = Box(CARD.centre[0], 37, 0, 0).inset(-25)
    return (
        *ground(CARD, light, dark),
        shape(CARD, "#ffffff21", shape="rays", locked=True),
        shape(bang.moved(0.8, 1.2), _SHADE, shape="burst"),
        shape(bang, _YELLOW, shape="burst", blend=_AMBER, gradient="radial", **INKED),
        shape(bang.inset(7.5), light, shape="ellipse", blend=dark, **INKED),
        *figure(bang.inset(12), emblem, "#ffb347"),
        *(part.at(part.box.inset(5, 0)) for part in title(words, top=68)),
    )
