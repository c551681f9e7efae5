"""What a crawl needs beside its cards."""

from cards.layout import Layout, level_colour
from cards.messages import msg, nmsg
from cards.model.grid import SQUARES
from printing.games.crawl.rules import write_rules
from printing.kit.parts import GameParts, Kit, Section
from printing.kit.pieces import (
    BLUE,
    GOLD,
    GREY,
    MOST_STANDEES,
    PURPLE,
    RED,
    Group,
    piece_pages,
    standee,
    token,
)

STAT_DICE = 6
_MAPS_IN_PLAY = 4
_MOST_TOKENS = 30


def crawl_parts(kit: Kit) -> GameParts:
    die = 10 if kit.deck.layout is Layout.NINE else 16
    monsters = kit.in_play("monster")
    stars = [*kit.in_play("hero")[:1], *monsters[:: -max(1, len(monsters) // 4)][:4]]
    title = msg("Tokens and standees")
    step = msg(
        "Cut out the tokens and standees. Fold each standee in the middle, then fold its feet "
        "under and glue one onto the other."
    )
    return GameParts(
        "dungeon-gate",
        nmsg(
            "A dungeon of {n} floor for one player",
            "A dungeon of {n} floors for one player",
            kit.number("floors"),
        ),
        msg("The mechanics are those of 9-Bit Dungeon, by Barny Skinner."),
        [
            msg("One six-sided die to roll."),
            msg("{n} dice of {size} mm to show the hero's stats.", n=STAT_DICE, size=die),
            msg(
                "{n} dice of {size} mm to stand as monsters, or the standees.",
                n=kit.number("monster_dice"),
                size=die,
            ),
            msg("Scissors or a craft knife, a ruler and glue."),
        ],
        [kit.typesetter.card(card).front for card in stars],
        write_rules,
        [Section(title, piece_pages(kit, title, _groups(kit, die)), step)],
    )


def _groups(kit: Kit, size: float) -> list[Group]:
    monsters = kit.in_play("monster")[: MOST_STANDEES // 2]
    most = min(kit.number("monster_dice"), _MOST_TOKENS)
    chests = sorted(
        max(card.text(side).count("C") for side in ("front", "back")) for card in kit.in_play("map")
    )
    opened = min(sum(chests[-_MAPS_IN_PLAY:]), _MOST_TOKENS)
    wounds = max(1, most) if kit.on("lasting_wounds") else 1
    markers = [("hearts", RED)] + [("two-coins", GOLD)] + [("bleeding-wound", PURPLE)] * wounds
    return [
        Group(
            msg("Markers"),
            msg("For the HP, gold and wound tracks, with a spare of each. Small cubes do as well."),
            [token(kit, icon, colour, 8) for icon, colour in markers for _ in range(2)],
        ),
        Group(
            msg("Tokens"),
            msg("The key, a token for each opened chest, and skulls to count slain monsters."),
            [token(kit, SQUARES["K"].icon, GOLD, size)]
            + [token(kit, "open-chest", BLUE, size)] * opened
            + [token(kit, "death-skull", GREY, size)] * most,
        ),
        Group(
            msg("Standees"),
            msg(
                "Each hero, and two of each monster in the colour of its floor. Use a die for any "
                "more."
            ),
            [standee(kit, hero, BLUE, size) for hero in kit.in_play("hero")[:MOST_STANDEES]]
            + [
                piece
                for card in monsters
                for piece in 2
                * [
                    standee(
                        kit, card, level_colour(card.number("floor")), size, card.number("face")
                    )
                ]
            ],
            gap=0,
        ),
    ]
