"""The brawl's templates."""

from collections.abc import Iterator

from cards.games.brawl import DIE_COLOURS, DIE_MARKS, LEVEL_COLOURS
from cards.layout.drawing.colours import PAPER
from cards.layout.drawing.display import Box
from cards.layout.games.brawl.frame import (
    INKED,
    back,
    blow,
    coin,
    footer,
    framed,
    ground,
    paper,
    title,
)
from cards.layout.templates import scenes
from cards.layout.templates.parts import (
    LEFT,
    MORE_ICON,
    MORE_RULES,
    WIDTH,
    Elements,
    badge,
    body,
    fixed,
    flavoured,
    heart,
    icon,
    shape,
    stats,
    text,
)
from cards.layout.templates.scenes import NIGHT, Scene
from cards.layout.templates.template import CARD_SIZES, Element, Template
from cards.messages import Wording, msg

_LEVELS = tuple((str(level), colour) for level, colour in LEVEL_COLOURS.items())
_GEAR = "#6b4a2f"
_BY_LEVEL = scenes.by_number("level", scenes.meadow, scenes.desert, scenes.night, scenes.forge)
_STEEL = "#8fa6bf"
_KIND_AND_LEVEL = msg("{kind} · level {n}", kind="[#kind]", n="[level]")


def _plain(front: Elements, accent: str, emblem: str) -> Template:
    return Template(front, back(emblem, "[#kind]"), accent=accent)


def _skills() -> Iterator[Element]:
    for n, (die, colour) in enumerate(DIE_COLOURS.items()):
        row = Box(LEFT + 0.8, 44.6 + n * 10.2, WIDTH - 1.6, 9.6)
        face = Box(row.x + 1, row.y + 1.4, 6.8, 6.8)
        yield shape(row, colour + "17", radius=1.2)
        yield shape(face, colour, shape="die")
        yield icon(face.inset(1.1), DIE_MARKS[die], PAPER)
        words = Box(face.right + 1.4, row.y + 0.2, row.right - face.right - 2, row.height - 0.4)
        skill = f"**[{die}_name]**  *[{die}:passive]*\n[{die}:sentences]"
        yield text(words, skill, size=8, leading=1.04, valign="middle")


def _slots() -> Iterator[Element]:
    for n, gear in enumerate(("weapon", "armor", "potion")):
        name = f"{gear}_slots"
        yield badge(
            Box(48.9, 14.2 + n * 6.4, 10.4, 5.6),
            f"[{name}]",
            icon=f"[{name}:icon]",
            radius=2.8,
            size=11,
            stroke=PAPER,
        )


def _foe(scene: Scene, foot: Wording | str, *extras: Element) -> Elements:
    marks = heart(NIGHT), blow(Box(3.8, 26, 12.4, 12.4), "[damage]"), *extras
    return framed(scene, 50, foot, *marks, body(52, flavoured("[abilities]"), size=10.5))


def _gear(accent: str, scene: Scene, tint: str, *details: Element, overlap: float = 0) -> Template:
    """Weapons, armor and potions are one deck, so they have one back, in its own colour."""
    free = badge(
        Box(45.3, 14.4, 14, 6),
        msg("Free"),
        when="price",
        test="empty",
        fill="#ffe45e",
        colour="#3d2a05",
        **INKED,
        radius=3,
        size=9,
    )
    price = coin("[price]", when="price")
    front = framed(scene, 50, "[#kind]", price, free, *details, overlap=overlap, tint=tint)
    return Template(front, back("swap-bag", msg("Gear"), accent=_GEAR), accent=accent)


def _map() -> Template:
    tarot = CARD_SIZES["tarot"]
    card = Box(0, 0, tarot.width, tarot.height)

    def side(field: str) -> Elements:
        rooms = Element("map", content=f"[{field}]").at(
            Box(LEFT + 2, 14.4, card.width - 2 * LEFT - 4, 99)
        )
        return (
            *ground(card),
            paper(12.6, card.height - 6.5, card, "#ead6a8"),
            *title(card=card),
            rooms,
            *footer(f"[#kind] · [{field}:label]", card),
        )

    return Template(side("front"), side("back"), card.width, card.height, _GEAR)


_HERO = framed(
    scenes.dawn,
    43,
    "[#kind]",
    heart(NIGHT),
    *_slots(),
    *_skills(),
    body(75, flavoured(), size=8, leading=1.05),
)
_MONSTER = Template(
    _foe(_BY_LEVEL, _KIND_AND_LEVEL, coin("[gold]")),
    back("ogre", msg("Level {n}", n="[level]")),
    accent="[level]",
    colours=_LEVELS,
)
_WEAPON = _gear(
    "#8c3b1b",
    scenes.furnished("anvil", "barrel"),
    _STEEL,
    blow(Box(3.8, 13.4, 13.2, 13.2), "+[bonus]"),
    body(
        52,
        flavoured(
            "[throw:icon] **[throw]**  [throw:text]\n**[effects:label]**  [effects:sentences]"
        ),
    ),
)
_ARMOR = _gear(
    "#4c5568",
    scenes.hall,
    "#f0b429",
    *stats(("block", "durability"), 46.9, 16, **INKED),
    body(57.4, flavoured("[abilities]"), size=10),
    overlap=2,
)
_POTION = _gear(
    "#9b3566",
    scenes.furnished("cauldron", "bookshelf"),
    "#6fd98a",
    body(52, flavoured("[effects]"), size=10),
)
_SPELL = framed(
    scenes.night,
    50,
    "[#kind] · [timing]",
    coin(
        "[cost]",
        icon="round-star",
        shape="hexagon",
        fill="#ffffff",
        blend="#c9b0f5",
        colour="#36205a",
    ),
    body(52, flavoured("[effects]"), size=10.5),
    tint="#7fd8ff",
)
_CONDITION = framed(
    scenes.furnished("archery-target", "party-flags"),
    56,
    "[#kind]",
    body(58, "[text]\n[abilities]\n[#others]", size=10.5),
    tint="#4fc3d9",
)
_DIE = framed(
    scenes.cave,
    50,
    "[#kind]",
    *stats(("rune_faces",), 46.9, 16, **INKED),
    body(57.4, flavoured("[effects]")),
    overlap=2,
)

TEMPLATES = {
    "brawl-hero": fixed(msg("Hero"), _plain(_HERO, "#1d6e6b", "visored-helm")),
    "brawl-monster": fixed(msg("Monster"), _MONSTER),
    "brawl-boss": fixed(
        msg("Boss"), _plain(_foe(scenes.crypt, "[#kind]"), "#47284f", "crowned-skull")
    ),
    "brawl-merchant": fixed(
        msg("Merchant"), _plain(_foe(scenes.cellar, _KIND_AND_LEVEL, coin("[gold]")), _GEAR, "shop")
    ),
    "brawl-weapon": fixed(msg("Weapon"), _WEAPON),
    "brawl-armor": fixed(msg("Armor"), _ARMOR),
    "brawl-potion": fixed(msg("Potion"), _POTION),
    "brawl-spell": fixed(msg("Spell"), _plain(_SPELL, "#5b43a3", "spell-book")),
    "brawl-map": fixed(msg("Map"), _map()),
    "brawl-condition": fixed(
        msg("Throw condition"), _plain(_CONDITION, "#b5560f", "throwing-ball")
    ),
    "brawl-die": fixed(msg("Special die"), _plain(_DIE, "#7a4a9e", "dice-fire")),
}

FURTHER = Template(
    (*ground(), paper(10.8, 85.9), *title(f"{{{MORE_ICON}}} [name]", height=7)),
    back(MORE_ICON, MORE_RULES),
    accent="#4c5568",
)
