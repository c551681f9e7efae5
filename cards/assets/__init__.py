"""The bundled fonts and icons, and their licences."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent
FONTS = FOLDER / "fonts"
LICENCES = FOLDER / "licences"

GAME_ICON_SIZE = 512
INTERFACE_ICON_SIZE = 24


@cache
def game_icons() -> Mapping[str, str]:
    """Icons from game-icons.net, each one SVG path to fill."""
    icons: dict[str, str] = json.loads((FOLDER / "icons" / "game-icons.json").read_bytes())
    return icons


def game_icon(name: str) -> str | None:
    """One icon's path, without parsing them all. The file has an icon on each line."""
    lines, opening = _game_icon_lines(), f'\n{json.dumps(name)}: "'.encode()
    if (found := lines.find(opening)) < 0:
        return None
    start = found + len(opening)
    return lines[start : lines.index(b'"', start)].decode()


@cache
def _game_icon_lines() -> bytes:
    return (FOLDER / "icons" / "game-icons.json").read_bytes()


@cache
def interface_icons() -> Mapping[str, str]:
    """Lucide's icons, each the body of an SVG drawn in `currentColor`."""
    icons: dict[str, str] = json.loads((FOLDER / "icons" / "lucide.json").read_bytes())
    return icons
