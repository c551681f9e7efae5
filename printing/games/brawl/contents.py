"""What a brawl needs beside its cards."""

from functools import partial

from cards.games.brawl import Target
from cards.layout import Drawing
from cards.layout.games.brawl.target import target_drawing
from cards.messages import Message, msg, nmsg
from printing.games.brawl.aid import brawl_aid
from printing.games.brawl.figures import RUNE, SOUL
from printing.games.brawl.rules import write_rules
from printing.games.brawl.story import STORY_PARTS
from printing.kit.parts import GameParts, Kit, Section
from printing.kit.pieces import (
    BLUE,
    GOLD,
    GREEN,
    GREY,
    MARGIN,
    MOST_STANDEES,
    PURPLE,
    RED,
    Group,
    piece_pages,
    standee,
    sticker,
    token,
)
from printing.kit.player_aid import aid_section
from printing.kit.status_tokens import status_groups
from printing.kit.tiles import tile_pages
from printing.kit.tracks import SPACE, track

SEATS = 6
WHITE_DICE = 6
_AIDS = 4
_CHEST_TRACK = 39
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
    tracks, counters = msg("Tracks"), msg("Round tokens")
    sections = [
        aid_section(kit, brawl_aid(kit), _AIDS),
        Section(
            tracks,
            piece_pages(kit, tracks, _tracks(kit)),
            msg(
                "Cut the tracks apart. A coin or a cube on each does the work of the round tokens."
            ),
        ),
        Section(
            counters,
            piece_pages(kit, counters, _counters(kit)),
            msg("Cut out the round tokens only if you like them better than the tracks."),
        ),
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
        STORY_PARTS,
    )


def _needs(kit: Kit) -> list[Message]:
    size, special = kit.number("die_size"), len(kit.in_play("die"))
    dice = [
        msg("A red, a green and a blue die, each of {size} mm.", size=size),
        msg("{n} white dice of that size, for souls: a boss fight needs several.", n=WHITE_DICE),
    ]
    if special:
        dice.append(
            nmsg("{n} more die, as the special die.", "{n} more dice, as special dice.", special)
        )
    return [
        *dice,
        msg("A table with room to bounce a die, and nothing breakable on it."),
        msg("Scissors or a craft knife, a ruler and glue."),
    ]


def _many(kit: Kit, icon: str, colour: str, *counts: tuple[int | None, int]) -> list[Drawing]:
    return [t for n, count in counts for t in [token(kit, icon, colour, _TOKEN, n)] * count]


def _has_xp(kit: Kit) -> bool:
    return bool(kit.in_play("spell")) or kit.on("xp")


def _tracks(kit: Kit) -> list[Group]:
    across = min(20, int((kit.paper.width - 2 * MARGIN) // SPACE))

    def most(field: str, *kinds: str) -> int:
        return max((card.number(field) for card in kit.in_play(*kinds)), default=0)

    hero = [track(kit, msg("HP"), "hearts", RED, most("max_hp", "hero"), across)]
    if wear := most("durability", "armor"):
        hero.append(track(kit, msg("Durability"), "cracked-shield", GREY, wear, across))
    foe = most("max_hp", "monster", "boss", "merchant")
    chest = [
        (msg("Gold"), "two-coins", GOLD, _CHEST_TRACK),
        (msg("Souls"), SOUL, PURPLE, across - 1),
    ]
    chest += [(msg("XP"), "round-star", GREEN, across - 1)] * _has_xp(kit)
    return [
        Group(
            msg("Heroes"),
            msg("One for each hero. After a scar, cover the spaces that are lost."),
            hero * SEATS,
            gap=4,
        ),
        Group(
            msg("The monster and the chest"),
            msg("Past the end of a track, leave a marker there and start again with another."),
            [track(kit, *each, across) for each in [(msg("Monster"), "ogre", RED, foe), *chest]],
        ),
    ]


def _counters(kit: Kit) -> list[Group]:
    many = partial(_many, kit)
    xp = many("round-star", GREEN, (1, 5), (2, 6)) if _has_xp(kit) else []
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
            msg("Wear"),
            msg("For the durability that armor has lost."),
            many("cracked-shield", GREY, (None, 16)),
        ),
    ]


def _pieces(kit: Kit) -> list[Group]:
    many = partial(_many, kit)
    return [
        Group(
            msg("Markers"),
            msg("The captain's crown, the opener's flag, frozen items, and scars."),
            [
                *many("crown", GOLD, (None, 1)),
                *many("flying-flag", BLUE, (None, 1)),
                *many("snowflake-1", BLUE, (None, kit.number("freeze_limit"))),
                *many("scar-wound", GREY, (None, 2 * SEATS)),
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
        )
    ]
    note = msg("Faces that carry a rune: {n}, on each of {dice} dice.", n=white, dice=WHITE_DICE)
    souls = [sticker(kit, SOUL, PURPLE, size)] * white * (WHITE_DICE + 1)
    groups.append(Group(msg("White dice, for souls"), note, souls))
    for die in kit.in_play("die")[:_MOST_DICE]:
        icon = die.text("icon") if kit.resources.find_icon(die.text("icon")) else RUNE
        faces = die.number("rune_faces")
        pieces = [sticker(kit, icon, GREY, size)] * 2 * faces
        groups.append(Group(die.title, spare.fill(n=faces), pieces))
    return groups
