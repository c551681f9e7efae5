"""Free-form sets: any columns, for printing only."""

from cards.games.spec import GameSpec
from cards.messages import msg
from cards.model import Kind

SPEC = GameSpec(
    "free",
    msg("Free-form"),
    msg("Any deck with any fields, for printing only."),
    (Kind("card", msg("Card"), msg("Cards"), "card-random"),),
)
