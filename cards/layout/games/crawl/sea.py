"""Scenes for a crawl that goes down from the shore to the sea's bed."""

from cards.layout.templates.parts import Elements
from cards.layout.templates.scenes import NIGHT, Stage, by_number

_DEEP = "#04141fe0"


def shore(s: Stage) -> Elements:
    return (
        s.wash("rectangle", "#1f4f8ad0", blend="#ffa86af8"),
        s.glow(0.5, 0.6, 0.7, "#ffefb0fa"),
        s.prop("sailboat", 0.12, 0.7, 0.2, _DEEP),
        s.wash("waves", "#3f8fa8f8", 0.66, 0.94, blend="#0d3b5af8"),
        s.prop("lighthouse", 0.9, 0.92, 0.44, _DEEP),
        s.wash("hills", _DEEP, 0.82),
    )


def _flats(s: Stage) -> Elements:
    return (
        s.wash("rectangle", "#4f8fa8f0", blend="#fff0c8f8"),
        s.wash("hills", "#ffffff70", 0.3, blend="#ffffff00"),
        s.wash("waves", "#3f98a8f8", 0.58, 0.86, blend="#c8f4e8f8"),
        s.wash("hills", "#d8b878fc", 0.7, blend="#7a5c34fc"),
        s.prop("anchor", 0.86, 0.88, 0.3, "#3a2a18e8", turn=14),
        s.prop("seagull", 0.14, 0.72, 0.18, "#3a2a18e8"),
    )


def _under(s: Stage, water: str, light: str, left: str, right: str) -> Elements:
    return (
        s.wash("rectangle", water + "f0", blend=_DEEP),
        s.glow(0.5, 0.45, 0.65, light + "c0"),
        s.wash("waves", light + "50", 0, 0.14, turn=180),
        s.prop(left, 0.08, 0.88, 0.4, _DEEP),
        s.prop(right, 0.9, 0.9, 0.46, _DEEP),
        s.wash("hills", _DEEP, 0.8),
    )


def _wrecks(s: Stage) -> Elements:
    return _under(s, "#1f8fb8", "#b5ffe8", "algae", "ship-wreck")


def _drowned_town(s: Stage) -> Elements:
    return _under(s, "#4a48a0", "#b8d8ff", "ancient-columns", "church")


def _trench(s: Stage) -> Elements:
    return (
        s.wash("rectangle", "#0a1c3cf8", blend=NIGHT + "f8"),
        s.glow(0.5, 0.55, 0.6, "#3fd8d0b0"),
        s.wash("sparks", "#9cfff0a0"),
        s.wash("crags", _DEEP, 0.55),
        s.prop("coral", 0.08, 0.95, 0.32, "#ff6a5ae0", blend=_DEEP),
        s.prop("curled-tentacle", 0.92, 0.98, 0.42, "#c4485ae0", blend=_DEEP),
    )


def reef(s: Stage) -> Elements:
    return _under(s, "#1f7f80", "#e0ffd8", "coral", "algae")


FLOORS = by_number("floor", _flats, _wrecks, _drowned_town, _trench)
