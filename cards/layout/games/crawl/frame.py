"""The crawl's frame: masonry, gilt and old parchment."""

from typing import Any

from cards.layout.drawing.colours import PAPER
from cards.layout.drawing.display import Box
from cards.layout.fonts.faces import SERIF
from cards.layout.templates import parts
from cards.layout.templates.parts import BRASS, CARD, FOOT, LEFT, WIDTH, Elements, icon, line, shape
from cards.layout.templates.scenes import NIGHT, Scene, Stage, figure, staged
from cards.layout.templates.template import Element
from cards.messages import Wording

GILT, TARNISH = "#fbe7a4", "#b07d26"


def ground(card: Box = CARD) -> Elements:
    return (
        shape(card, "#1b1719", locked=True),
        shape(card, "accent-dark", shape="bricks", blend="#3a3436", locked=True),
    )


def paper(top: float, bottom: float = FOOT, edge: str = "torn") -> Elements:
    sheet = Box(LEFT, top, WIDTH, bottom - top)
    return (
        shape(
            sheet.inset(-0.35),
            PAPER,
            shape=edge,
            radius=1.2,
            blend="#e9d6aa",
            stroke="#6b4a22",
            stroke_width=0.2,
        ),
    )


def _gilt(box: Box, **style: Any) -> Element:
    return shape(box, GILT + "fe", blend=TARNISH, **style)


def title(content: Wording | str = "[name]", height: float = 8.6, top: float = 3) -> Elements:
    plaque = Box(LEFT, top, WIDTH, height)
    return (
        _gilt(plaque.inset(-0.3), shape="notched", radius=1.7),
        shape(plaque.inset(0.25), "accent-dark", shape="notched", radius=1.7, blend=NIGHT),
        line(
            plaque.inset(3, 0.6),
            content,
            font=SERIF,
            size=round(height * 1.6),
            align="centre",
            colour="#fff3cf",
            leading=1,
        ),
    )


def coin(content: str, **style: Any) -> Element:
    return parts.coin(content, fill="#ffe88f", blend="#d9992a", stroke="#5a3a08", **style)


def _studs(box: Box) -> Elements:
    return tuple(
        _gilt(
            Box(*corner, 0, 0).inset(-1.3), shape="diamond", stroke=NIGHT + "fe", stroke_width=0.2
        )
        for corner in box.corners
    )


def framed(
    scene: Scene,
    bottom: float,
    foot: Wording | str,
    *details: Element,
    overlap: float = 0,
    tint: str = "#e8a94e",
) -> Elements:
    """The usual front: title, art down to `bottom`, and parchment for the details."""
    window = Box(LEFT, 12.6, WIDTH, bottom - 12.6)
    return (
        *ground(),
        *paper(bottom + 0.9),
        *staged(scene, window, overlap, tint),
        Element("picture", content="[art]").at(window),
        shape(window, stroke=BRASS, stroke_width=0.5),
        *_studs(window)[2:],
        *title(),
        *details,
        *parts.footer(foot, size=8, bold=True),
    )


def back(emblem: str, words: Wording | str) -> Elements:
    """A lit doorway."""
    door, stage = Box(12.75, 13, 38, 51), Stage(CARD)
    return (
        *ground(),
        stage.glow(0.5, 0.45, 0.45, "#ffd37a70"),
        shape(CARD.inset(3.5), shape="notched", radius=3, stroke=BRASS, stroke_width=0.45),
        shape(door.inset(-2.6), "#8d8478fe", shape="arch", blend="#3a3436", stroke=NIGHT + "fe"),
        _gilt(door.inset(-0.6), shape="arch"),
        shape(door, "accent-dark", shape="arch", blend="accent"),
        Stage(door).glow(0.5, 0.52, 0.5, "#ffe6b0c0"),
        *Stage(door).floor(0.78),
        *figure(Box(17.75, 27, 28, 28), emblem, "#e0a850"),
        *(icon(Box(x, 30, 6.4, 6.4), "torch", "#fff2c4f0", blend=TARNISH) for x in (3.9, 53.2)),
        *(e.at(e.box.inset(5, 0)) for e in title(words, 9.4, 69)),
    )
