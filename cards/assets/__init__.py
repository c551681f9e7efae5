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


@cache
def interface_icons() -> Mapping[str, str]:
    """Lucide's icons, each the body of an SVG drawn in `currentColor`."""
    icons: dict[str, str] = json.loads((FOLDER / "icons" / "lucide.json").read_bytes())
    return icons
