"""Free-form sets: any columns, played at a table that has no rules."""

from cards.games.spec import GameSpec, Offer
from cards.messages import msg
from cards.model import Field, Text
from cards.model.own_kinds import PLAIN

# The table as it was laid out, in the JSON of a scenario. Empty for plain decks.
OPENING = Field("opening", msg("Opening position"), Text(translatable=False), hidden=True)

SPEC = GameSpec(
    "free",
    msg("Free-form"),
    msg("Any deck with any fields, to print, count and play by hand."),
    (PLAIN,),
    (OPENING,),
    Offer.PLAY,
)
