"""A free-form set's cards on paper."""

from cards.layout.games.free.pieces import PIECES
from cards.layout.games.interface import GameLayout
from cards.layout.templates.general import CLASSIC

LAYOUT = GameLayout({"automatic": CLASSIC, **PIECES}, "automatic")
