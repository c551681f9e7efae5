"""What a crawl needs beside its cards."""

from cards.games.crawl.vocabulary import TERRAIN
from cards.layout import Drawing, Layout, level_colour
from cards.layout.drawing.colours import PALETTE
from cards.messages import Listing, msg, nmsg
from cards.model import Card
from cards.model.grid import SQUARES
from cards.squares import square_cards
from printing.games.crawl.aid import crawl_aid
from printing.games.crawl.figures import swatch
from printing.games.crawl.rules import write_rules
from printing.games.crawl.story import STORY_PARTS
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
from printing.kit.player_aid import aid_section
from printing.kit.status_tokens import status_groups

STAT_DICE = 8
_MAPS_IN_PLAY = 4
_MOST_TOKENS = 30
_MOST_MINIONS = 7
_TILES = 8
_WOUNDS = (1,) * 18 + (3,) * 6 + (10,) * 2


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
        [
            Section(title, piece_pages(kit, title, _groups(kit, die)), step),
            aid_section(kit, crawl_aid(kit), 1),
        ],
        STORY_PARTS,
    )


def _groups(kit: Kit, size: float) -> list[Group]:
    monsters = kit.in_play("monster")[: MOST_STANDEES // 2]
    most = min(kit.number("monster_dice"), _MOST_TOKENS)
    chests = sorted(
        max(card.text(side).count("C") for side in ("front", "back")) for card in kit.in_play("map")
    )
    opened = min(sum(chests[-_MAPS_IN_PLAY:]), _MOST_TOKENS)
    markers = [
        ("hearts", RED),
        ("heart-plus", RED),
        ("two-coins", GOLD),
        ("bleeding-wound", PURPLE),
    ]
    # Several monsters may then be wounded at once, and the card's one track is not enough.
    wounds = _WOUNDS if kit.on("lasting_wounds") or kit.usage.has_own_rules else ()
    strays = [*kit.in_play("boss"), *kit.in_play("minion")][:MOST_STANDEES]
    covering = {str(call.args[2]) for call in kit.usage.calls("cover")}
    return [
        Group(
            msg("Markers"),
            msg("For the HP, max HP, gold and wound tracks, with spares. Small cubes do as well."),
            [token(kit, icon, colour, 7) for icon, colour in markers for _ in range(2)],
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
        Group(
            msg("Bosses and minions"),
            msg("In this order: {names}.", names=Listing([card.title for card in strays])),
            _strays(kit, strays, size),
            gap=0,
        ),
        Group(
            msg("Wounds"),
            msg("Lay these beside a monster, for the HP that it has lost."),
            [token(kit, "bleeding-wound", PURPLE, size, n) for n in wounds],
        ),
        Group(
            msg("Tiles"),
            msg("Lay one on a square that an ability has changed."),
            _tiles(kit, size),
            gap=0,
        ),
        *status_groups(kit, size, covering),
    ]


def _strays(kit: Kit, cards: list[Card], size: float) -> list[Drawing]:
    """The monsters that no die face stands for. Each has its own colour."""
    copies = {"boss": 1, "minion": max(1, min(kit.number("monster_dice"), _MOST_MINIONS))}
    return [
        piece
        for place, card in enumerate(cards)
        for piece in [standee(kit, card, PALETTE[place % len(PALETTE)], size)] * copies[card.kind]
    ]


def _tiles(kit: Kit, size: float) -> list[Drawing]:
    own = {card.id: symbol for symbol, card in square_cards(kit.card_set).items()}
    usual = {square.name: symbol for symbol, square in SQUARES.items()}
    symbols = []
    for call in kit.usage.calls("reshape"):
        typed = str(call.args[1])
        card = kit.card_set.lexicon.card(TERRAIN, typed)
        symbols.append(own.get(card.id) if card else usual.get(typed.casefold()))
    return [swatch(kit, s, size + 1) for s in dict.fromkeys(symbols) if s for _ in range(_TILES)]
