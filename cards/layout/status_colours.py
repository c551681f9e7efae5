"""The colour of a status's tokens, which is the same on screen and on paper."""

import re

from cards.abilities import Definition, Lexicon
from cards.layout.drawing.colours import PALETTE

# Players expect these colours of a status with such a key, icon or tag.
_EXPECTED = {
    "fire|flame|burn|bleed|blood": PALETTE[3],
    "snow|froz|frost": PALETTE[1],
    "poison|venom": PALETTE[0],
}


def status_colour(lexicon: Lexicon, status: Definition) -> str:
    words = " ".join((status.name, status.icon, *status.tags))
    expected = (colour for pattern, colour in _EXPECTED.items() if re.search(pattern, words))
    place = lexicon.statuses.index(status) if status in lexicon.statuses else 0
    return next(expected, PALETTE[-1 - place % len(PALETTE)])
