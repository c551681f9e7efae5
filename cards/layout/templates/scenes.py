"""Scenes for a figure to stand in, made of ordinary elements.

Their paints are see-through, so they take the accent's hue, and low ink leaves them out.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from cards.layout.drawing.colours import WHITE, mix
from cards.layout.drawing.display import Box
from cards.layout.templates.parts import Elements, icon, shape, when
from cards.layout.templates.template import Element

NIGHT = "#120c14"
_FAR, _MIDDLE, _NEAR = NIGHT + "40", NIGHT + "8c", NIGHT + "e0"
_WARM = "#ffd37a"


class Stage:
    """Places things by their share of a window."""

    def __init__(self, window: Box) -> None:
        self.window = window

    def part(self, x: float, y: float, width: float, height: float) -> Box:
        left, top, across, down = self.window
        return Box(left + x * across, top + y * down, width * across, height * down)

    def wash(
        self, form: str, fill: str, top: float = 0, bottom: float = 1, **style: Any
    ) -> Element:
        return shape(self.part(0, top, 1, bottom - top), fill, shape=form, **style)

    def prop(
        self, name: str, x: float, foot: float, size: float, paint: str, **style: Any
    ) -> Element:
        """It stands on `foot`, with its middle at `x`, and inside the window."""
        window = self.window
        side = size * min(window.height, window.width * 0.7)
        left = min(max(window.x + x * window.width - side / 2, window.x), window.right - side)
        top = max(window.y + foot * window.height - side, window.y)
        return icon(Box(left, top, side, side), name, paint, **style)

    def glow(self, x: float, y: float, size: float, paint: str) -> Element:
        """It is flattened where it would leave the window."""
        across = min(size * self.window.height / self.window.width, x, 1 - x)
        down = min(size, y, 1 - y)
        box = self.part(x - across, y - down, 2 * across, 2 * down)
        return shape(box, paint, shape="ellipse", blend=paint[:7] + "00", gradient="radial")

    def torch(self, x: float, y: float) -> Elements:
        return (
            self.glow(x, y - 0.13, 0.17, _WARM + "c0"),
            self.prop("torch", x, y, 0.19, "#fff2c4f0", blend=_NEAR),
        )

    def floor(self, top: float = 0.72) -> Elements:
        return (
            self.wash("rectangle", _MIDDLE, top, blend=_NEAR),
            self.wash("flagstones", "#ffe9c24d", top, blend="#ffe9c214"),
        )

    def arch(self, x: float, width: float, top: float, light: str, foot: float = 0.72) -> Element:
        box = self.part(x - width / 2, top, width, foot - top)
        return shape(box, _MIDDLE, shape="arch", blend=light, stroke=_MIDDLE, stroke_width=1.1)


Scene = Callable[[Stage], Elements]


def cellar(s: Stage) -> Elements:
    return (
        s.wash("bricks", "#ffffff21", 0, 0.72),
        s.arch(0.5, 0.5, 0.06, "#ffc65ae8"),
        *s.floor(),
        *s.torch(0.15, 0.6),
        s.prop("cellar-barrels", 0.88, 0.86, 0.42, _NEAR),
        s.prop("barrel", 0.08, 0.92, 0.28, _NEAR),
    )


def sewer(s: Stage) -> Elements:
    return (
        s.wash("bricks", "#ffffff1c", 0, 0.76),
        *(s.arch(x, 0.17, 0.42, _NEAR, 0.78) for x in (0.11, 0.89)),
        s.arch(0.5, 0.5, 0.07, "#8dffd8e0", 0.78),
        s.wash("crags", _NEAR, 0, 0.17, turn=180),
        s.wash("waves", "#58d0b8c8", 0.72, blend="#0d3b4af0"),
        s.wash("waves", "#b5ffe866", 0.84, blend=_MIDDLE),
        s.prop("algae", 0.05, 1, 0.3, _NEAR),
        s.prop("algae", 0.95, 1, 0.24, _NEAR),
    )


def crypt(s: Stage) -> Elements:
    return (
        s.wash("bricks", "#ffffff17", 0, 0.72),
        *(s.arch(x, 0.14, 0.3, "#cfe6ff70") for x in (0.13, 0.87)),
        s.arch(0.5, 0.44, 0.05, "#b8d8ffe8"),
        *s.floor(),
        s.prop("tombstone", 0.1, 0.9, 0.36, _NEAR),
        s.glow(0.87, 0.68, 0.2, _WARM + "b0"),
        s.prop("candle-skull", 0.87, 0.9, 0.28, "#fff2c4f0", blend=_NEAR),
        s.wash("hills", "#e8e0ff40", 0.8, blend="#e8e0ff00"),
    )


def forge(s: Stage) -> Elements:
    return (
        s.wash("rectangle", "#d4200a60", blend="#ff9a1ef8"),
        s.glow(0.5, 0.55, 0.6, "#ffe98af0"),
        s.wash("crags", "#5c0a0ab0", 0.25),
        s.wash("crags", _NEAR, 0, 0.24, turn=180),
        s.wash("waves", "#ffe27af8", 0.74, blend="#e0480ff8"),
        s.wash("crags", _NEAR, 0.66),
        s.wash("sparks", "#ffe9a8c0", 0.1, 0.8),
    )


def cave(s: Stage) -> Elements:
    return (
        s.glow(0.5, 0.5, 0.7, "#ffeec8b0"),
        s.wash("crags", _FAR, 0.3),
        s.wash("crags", _FAR, 0, 0.42, turn=180),
        s.wash("crags", _NEAR, 0, 0.22, turn=180),
        s.wash("hills", _NEAR, 0.76),
        s.prop("crystal-growth", 0.1, 0.88, 0.26, "#c8f4ffe0", blend=_MIDDLE),
        s.prop("mushrooms", 0.9, 0.88, 0.22, "#ffe2b0e0", blend=_MIDDLE),
    )


def dawn(s: Stage) -> Elements:
    return (
        s.wash("rectangle", "#2f6fb090", blend="#ff8f5af8"),
        s.glow(0.5, 0.58, 0.7, "#ffefb0fa"),
        s.wash("rays", "#ffffff1a"),
        s.wash("crags", "#2a3a5a70", 0.36),
        s.prop("castle-ruins", 0.86, 0.78, 0.32, "#1c2236c8"),
        s.wash("pines", "#16222ec8", 0.64),
        s.wash("hills", _NEAR, 0.82),
    )


def meadow(s: Stage) -> Elements:
    return (
        s.wash("rectangle", "#58b8f0f8", blend="#f4ffe0f8"),
        s.wash("rays", "#ffffff26"),
        s.wash("hills", "#ffffffa0", 0.36, blend="#ffffff00"),
        s.wash("pines", "#3f9470b0", 0.5, 0.8),
        s.wash("hills", "#8fd05afc", 0.64, blend="#4f9a3cfc"),
        s.wash("hills", "#56a83efc", 0.8, blend="#25602cfc"),
        s.prop("high-grass", 0.06, 1, 0.24, "#17451ff0"),
        s.prop("mushrooms", 0.92, 0.98, 0.22, "#17451ff0"),
    )


def desert(s: Stage) -> Elements:
    return (
        s.wash("rectangle", "#1f8fb8f8", blend="#ffe9a8f8"),
        s.wash("rays", "#ffffff1f"),
        s.wash("crags", "#b5482a80", 0.42),
        s.wash("hills", "#f5c25efc", 0.66, blend="#d8902efc"),
        s.wash("hills", "#d88c2cfc", 0.82, blend="#8f4f14fc"),
        s.prop("cactus", 0.88, 0.92, 0.36, "#4a2a0ee8"),
        s.prop("desert-skull", 0.1, 0.98, 0.16, "#4a2a0ee8"),
    )


def night(s: Stage) -> Elements:
    return (
        s.wash("rectangle", "#0a0a3c90", blend="#7fd0ffe0"),
        s.wash("sparks", "#ffffffd8", 0, 0.7),
        s.glow(0.5, 0.48, 0.6, "#dff2ffd0"),
        s.wash("hills", _FAR, 0.6),
        s.prop("castle-ruins", 0.88, 0.8, 0.34, _MIDDLE),
        s.wash("pines", _MIDDLE, 0.7),
        s.wash("hills", _NEAR, 0.85),
    )


def hall(s: Stage) -> Elements:
    return (
        s.wash("bricks", "#ffffff24", 0, 0.72),
        s.glow(0.5, 0.48, 0.62, "#fff0c8e0"),
        *s.floor(),
        *(s.prop("vertical-banner", x, 0.72, 0.34, _MIDDLE) for x in (0.1, 0.9)),
    )


def furnished(left: str, right: str) -> Scene:
    """A workshop with these two things in it."""

    def scene(s: Stage) -> Elements:
        return (
            s.wash("bricks", "#ffffff24", 0, 0.72),
            s.wash("rays", "#ffffff14"),
            s.glow(0.5, 0.48, 0.62, "#fff0c8e0"),
            *s.floor(),
            s.prop(left, 0.1, 0.9, 0.34, _NEAR),
            s.prop(right, 0.9, 0.9, 0.34, _NEAR),
        )

    return scene


def group(elements: Sequence[Element], box: Box, **style: Any) -> Element:
    parts = tuple(element.at(element.box.moved(-box.x, -box.y)) for element in elements)
    return Element("group", children=parts, **style).at(box)


def by_number(field: str, *scenes: Scene) -> Scene:
    """The first for 1 and the second for 2. The last goes on for any higher number."""

    def scene(s: Stage) -> Elements:
        tests = ("at-most", *["equals"] * (len(scenes) - 2), "at-least")
        return tuple(
            group(each(s), s.window, when=field, test=test, value=str(number))
            for number, (each, test) in enumerate(zip(scenes, tests, strict=True), 1)
        )

    return scene


def staged(scene: Scene, window: Box, clear: float = 0, tint: str = "#e8a94e") -> Elements:
    """The card's picture. Until it has one, its icon stands in the scene, `clear` of the foot."""
    stage = Stage(window)
    parts = scene(stage)
    if parts[0].type != "group":
        parts = (group(parts, window),)
    room = window._replace(height=window.height - clear)
    place = room.inset(window.width * 0.17, room.height * 0.09).fitted()
    foot = Box(place.x - 2, place.bottom - 2.6, place.width + 4, 5)
    return (
        shape(window, "accent-dark", blend="accent"),
        *(replace(part, locked=True) for part in parts),
        *when(
            "#stand-in",
            "filled",
            shape(foot, NIGHT + "c0", shape="ellipse", blend=NIGHT + "00", gradient="radial"),
            *figure(place, "[#stand-in]", tint),
        ),
    )


def figure(box: Box, name: str, tint: str) -> Elements:
    """Inked all round. A paler copy, moved towards the light, leaves a shade along its edges."""
    rim, lift = round(box.width / 40, 2), box.width / 28
    lit = icon(
        box.moved(-lift, -lift), name, "#fffffffe", blend=mix(tint, WHITE, 0.25) + "fe", angle=-25
    )
    own = {"when": "#line-icon"} if name == "[#stand-in]" else {}
    return (
        icon(box, name, tint, blend=mix(tint, "#3a1420", 0.5), stroke=NIGHT, stroke_width=rim),
        group([lit], box, mask=name, **own),
    )
