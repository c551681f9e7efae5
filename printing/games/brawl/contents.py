"""What a brawl needs beside its cards."""

from cards.games.brawl import Target
from cards.layout import Drawing
from cards.layout.games.brawl.target import target_drawing
from cards.messages import Message, msg, nmsg
from printing.games.brawl.figures import RUNE, SOUL
from printing.games.brawl.rules import write_rules
from printing.kit.parts import GameParts, Kit, Section
from printing.kit.pieces import (
    BLUE,
    GOLD,
    GREEN,
    GREY,
    MOST_STANDEES,
    PURPLE,
    RED,
    Group,
    piece_pages,
    standee,
    sticker,
    token,
)
from printing.kit.status_tokens import status_groups
from printing.kit.tiles import tile_pages

SEATS = 6
_TOKEN = 14.5
_STANDEE = 24.0
_MOST_DICE = 24
# A sticker keeps clear of a die's rounded edges.
_STICKER_SHARE = 0.8


def brawl_parts(kit: Kit) -> GameParts:
    target = target_drawing(Target.of(kit.card_set.rules), low_ink=kit.low_ink)
    kinds = ("boss", "hero", "monster", "weapon", "spell")
    stars = [card for kind in kinds for card in kit.in_play(kind)[:1]]
    pieces, stickers = msg("Tokens and standees"), msg("Rune stickers")
    sections = [
        Section(
            pieces,
            piece_pages(kit, pieces, _pieces(kit)),
            msg(
                "Cut out the tokens and standees. Fold each standee in the middle, then fold its "
                "feet under and glue one onto the other."
            ),
        ),
        Section(
            msg("The target"),
            tile_pages(kit, target, msg("The target")),
            msg(
                "Trim each piece of the target along its solid lines, and glue it onto its "
                "neighbours, starting from A1. Mount the whole on card or felt."
            ),
        ),
    ]
    if any(group.pieces for group in _stickers(kit)):
        step = msg("Print the runes on label paper, and stick each on its own face of its die.")
        sections.append(Section(stickers, piece_pages(kit, stickers, _stickers(kit)), step))
    return GameParts(
        "archery-target",
        msg("A dice-throwing dungeon for 1 to {n} players", n=SEATS),
        msg("The mechanics are those of Dungeon Fighter, as one group plays it."),
        _needs(kit),
        [kit.typesetter.card(card).front for card in stars],
        write_rules,
        sections,
    )


def _needs(kit: Kit) -> list[Message]:
    size, special = kit.number("die_size"), len(kit.in_play("die"))
    dice = [msg("A red, a green, a blue and a white die, each of {size} mm.", size=size)]
    if special:
        dice.append(
            nmsg("{n} more die, as the special die.", "{n} more dice, as special dice.", special)
        )
    return [
        *dice,
        msg("A table with room to bounce a die, and nothing breakable on it."),
        msg("Scissors or a craft knife, a ruler and glue."),
    ]


def _pieces(kit: Kit) -> list[Group]:
    def many(icon: str, colour: str, *counts: tuple[int | None, int]) -> list[Drawing]:
        return [t for n, count in counts for t in [token(kit, icon, colour, _TOKEN, n)] * count]

    xp = many("round-star", GREEN, (1, 5), (2, 6)) if kit.in_play("spell") or kit.on("xp") else []
    return [
        Group(
            msg("HP"),
            msg("For the heroes, and for the monster."),
            many("hearts", RED, (1, 26), (3, 19), (10, 10)),
        ),
        Group(
            msg("The chest"),
            msg("Gold, souls and XP."),
            [
                *many("two-coins", GOLD, (1, 16), (5, 6)),
                *many(SOUL, PURPLE, (1, 9), (5, 2)),
                *xp,
            ],
        ),
        Group(
            msg("Markers"),
            msg("The captain's crown, the opener's flag, frozen items, scars, and wear on armor."),
            [
                *many("crown", GOLD, (None, 1)),
                *many("flying-flag", BLUE, (None, 1)),
                *many("snowflake-1", BLUE, (None, kit.number("freeze_limit"))),
                *many("scar-wound", GREY, (None, 2 * SEATS)),
                *many("cracked-shield", GREY, (None, 16)),
            ],
        ),
        Group(
            msg("Standees"),
            msg("The party's, to walk the map, and one to mark each hero's seat."),
            [standee(kit, "three-friends", RED, _TOKEN)]
            + [standee(kit, hero, BLUE, _STANDEE) for hero in kit.in_play("hero")[:MOST_STANDEES]],
        ),
        *status_groups(kit, _TOKEN),
    ]


def _stickers(kit: Kit) -> list[Group]:
    size = kit.number("die_size") * _STICKER_SHARE
    coloured, white = kit.number("rune_faces"), kit.number("soul_rune_faces")
    spare = msg("Faces that carry a rune: {n}. A second set is spare.")
    groups = [
        Group(name, spare.fill(n=faces), [sticker(kit, icon, colour, size)] * 2 * faces)
        for name, icon, colour, faces in (
            (msg("Red die"), RUNE, RED, coloured),
            (msg("Green die"), RUNE, GREEN, coloured),
            (msg("Blue die"), RUNE, BLUE, coloured),
            (msg("White die, for souls"), SOUL, PURPLE, white),
        )
    ]
    for die in kit.in_play("die")[:_MOST_DICE]:
        icon = die.text("icon") if kit.resources.find_icon(die.text("icon")) else RUNE
        faces = die.number("rune_faces")
        pieces = [sticker(kit, icon, GREY, size)] * 2 * faces
        groups.append(Group(die.title, spare.fill(n=faces), pieces))
    return groups
