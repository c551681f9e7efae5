"""The crawl's player aid."""

from cards.layout import Drawing
from cards.messages import Listing, msg
from printing.games.crawl.abilities import spells
from printing.games.crawl.rules import actions
from printing.kit.parts import Kit
from printing.kit.player_aid import aid_card


def crawl_aid(kit: Kit) -> Drawing:
    names = Listing([name for _, name, _ in actions(kit)])
    magic = msg(
        "**A spell** works on your magic or less, and then costs 1 magic. "
        "A 6 fails, and sets off an event."
    )
    return aid_card(
        kit,
        [
            (
                "hourglass",
                msg("**A round:** you take one action, the monsters move, and then they attack."),
            ),
            ("boot-prints", msg("**Your actions:** {names}.", names=names)),
            (
                "broadsword",
                msg(
                    "**An attack** needs sight and range, and hits on the attacker's skill or "
                    "less. Armor is taken off its damage, but your own hits deal at least 1."
                ),
            ),
            *[("magic-swirl", magic)] * bool(spells(kit)),
            (
                "health-potion",
                msg(
                    "**Potions:** red heals a die's roll. "
                    "Blue restores half a roll of magic, rounded up."
                ),
            ),
            ("uncertainty", msg("**Stepping onto another map card** sets off an event.")),
            (
                "ogre",
                msg(
                    "**Monsters** go nearest first. "
                    "One that sees you steps towards you, until you are in its reach."
                ),
            ),
            (
                "dungeon-gate",
                msg("**The exit** needs the key. Your max HP rises, and you heal fully."),
            ),
        ],
    )
