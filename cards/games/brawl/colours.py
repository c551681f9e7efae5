"""The colours of dice and levels, which cards and screen share."""

DIE_COLOURS = {"red": "#b3261e", "green": "#2f7d32", "blue": "#1f5f9e"}
# Each die has a mark of its own, for players who cannot tell the colours apart.
DIE_MARKS = {"red": "flame", "green": "oak-leaf", "blue": "water-drop"}
LEVEL_COLOURS = {1: "#3f7d3a", 2: "#b98a10", 3: "#1f5f8b", 4: "#9c2a1f"}
