"""The dice."""

from cards.messages import pmsg
from cards.model import Choice, Option

COLOURS = ("red", "green", "blue")
# The other two dice.
SOUL, SPECIAL = "soul", "special"
COLOUR = Choice(
    (
        Option("red", pmsg("die", "red"), ("红",)),
        Option("green", pmsg("die", "green"), ("绿",)),
        Option("blue", pmsg("die", "blue"), ("蓝",)),
    )
)
