"""The brawl's player aid."""

from cards.layout import Drawing
from cards.messages import msg, pmsg
from printing.kit.parts import Kit
from printing.kit.player_aid import aid_card


def brawl_aid(kit: Kit) -> Drawing:
    rune = msg("**Rune up:** use your skill of that colour.")
    if kit.on("xp"):
        rune = msg(
            "**Rune up:** use your skill of that colour, or decline it for {n} XP.",
            n=kit.number("decline_xp"),
        )
    if kit.on("rune_needs_hit"):
        rune = pmsg(
            "two sentences",
            "{first} {second}",
            first=rune,
            second=msg("A rune counts only on a hit."),
        )
    return aid_card(
        kit,
        [
            (
                "throwing-ball",
                msg(
                    "**Throw** any die that is left. "
                    "It must bounce first, and meet every condition."
                ),
            ),
            ("rune-stone", rune),
            ("archery-target", msg("**Bullseye and rune:** the monster dies at once.")),
            ("magic-potion", msg("**Potions and spells** come after the throw, before it counts.")),
            ("broadsword", msg("**Hit:** the monster loses the ring's worth, plus your weapons.")),
            ("broken-heart", msg("**Miss:** you take the monster's damage, less your armor.")),
            ("cycle", msg("**Pass the dice** to your left.")),
            (
                "spark-spirit",
                msg(
                    "**No dice left:** spend a soul on one white die, or each pay HP equal to "
                    "the monster's level to get all three back. A final boss takes only souls."
                ),
            ),
            (
                "scar-wound",
                msg(
                    "**At 0 HP** you faint. After the fight you lose a skill and {n} max HP.",
                    n=kit.number("scar_hp"),
                ),
            ),
            (
                "two-coins",
                msg(
                    "**A win** brings the monster's gold. "
                    "Without a sacrifice, each unthrown coloured die becomes a soul."
                ),
            ),
        ],
    )
