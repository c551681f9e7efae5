"""The crawl's templates: a card of its own for each kind, and the shared ones."""

from cards.layout.drawing.colours import INK, PAPER
from cards.layout.drawing.display import Box
from cards.layout.games.crawl.shared_templates import (
    HERO_COLOUR,
    SHARED_TEMPLATES,
    by_floor,
    die_face,
)
from cards.layout.templates.parts import (
    CARD,
    Elements,
    back,
    badge,
    body,
    coin,
    fixed,
    framed,
    ground,
    heart,
    stats,
    when,
)
from cards.layout.templates.template import Element, Template
from cards.messages import Wording, msg

LARGE_MAP = "crawl-map-large"
_STONE = "#5b5048"
_BOSS = "#47284f"
_FLAVOUR = "\n*[text]*\n[#others]"
_KIND_AND_FLOOR = msg("{kind} · floor {n}", kind="[#kind]", n="[floor]")


def _map(width: float, height: float, square: float, dice: float) -> Template:
    card = Box(0, 0, width, height)
    board = Box(*card.centre, 0, 0).inset(-3.5 * square, -2.5 * square)

    def side(field: str) -> Elements:
        return ground(card), Element("map", content=f"[{field}]", square=dice).at(board)

    return Template(side("front"), side("back"), width, height, _STONE)


def _of_kind(front: Elements, emblem: str, accent: str) -> Template:
    return Template(front, back(emblem, "[#kind]"), accent=accent)


def _entry(emblem: str) -> Template:
    details = (
        die_face(Box(49.4, 14.4, 9, 9)),
        body(55.5, "[effects]" + _FLAVOUR, size=9.5),
    )
    return by_floor(framed(53.5, _KIND_AND_FLOOR, *details), emblem)


_HERO_CARD = framed(
    45,
    "[#kind]",
    heart(),
    coin("[gold]", when="gold"),
    *stats(("skill", "damage", "armor", "range"), 42.2, 12.4),
    *stats(("max_magic", "red", "blue", "hp_rise"), 52.4, 12.4),
    body(63, "[abilities]" + _FLAVOUR),
    overlap=2,
)


def _foe(foot: Wording | str, *marks: Element, habits: str = "[habits]") -> Elements:
    return framed(
        50,
        foot,
        heart(),
        coin("[gold]"),
        *marks,
        *stats(("skill", "damage", "range"), 47.2),
        body(57.2, habits + _FLAVOUR),
        overlap=2,
    )


_MONSTER_CARD = _foe(_KIND_AND_FLOOR, die_face(Box(5.2, 39.4, 6, 6)))
_BOSS_CARD = _foe(_KIND_AND_FLOOR, habits="[guards:icon] **[guards:label]**  [guards]\n[habits]")
_ITEM_CARD = framed(
    53.5, _KIND_AND_FLOOR, coin("[price]"), body(55.5, "[#stats]\n[abilities]" + _FLAVOUR, size=10)
)
_TERRAIN_CARD = framed(
    46,
    "[#kind]",
    badge(Box(4.6, 14.2, 10, 10), "[symbol]", fill=PAPER, colour=INK, radius=1.2, size=15),
    *when("cost", "filled", *stats(("cost",), 43.2, 16)),
    body(53.2, "**[barrier]**\n[abilities]" + _FLAVOUR),
    overlap=2,
)

TEMPLATES = {
    "crawl-hero": fixed(msg("Hero"), _of_kind(_HERO_CARD, "visored-helm", HERO_COLOUR)),
    "crawl-monster": fixed(msg("Monster"), by_floor(_MONSTER_CARD, "ogre")),
    "crawl-item": fixed(msg("Item"), by_floor(_ITEM_CARD, "swap-bag")),
    "crawl-event": fixed(msg("Event"), _entry("uncertainty")),
    "crawl-treasure": fixed(msg("Treasure"), _entry("open-treasure-chest")),
    "crawl-map": fixed(msg("Map"), _map(CARD.height, CARD.width, 11.7, 10)),
    LARGE_MAP: fixed(msg("Enlarged map"), _map(2 * CARD.width, CARD.height, 16.9, 16)),
    "crawl-boss": fixed(msg("Boss"), _of_kind(_BOSS_CARD, "crowned-skull", _BOSS)),
    "crawl-minion": fixed(msg("Minion"), _of_kind(_foe("[#kind]"), "imp", _STONE)),
    "crawl-terrain": fixed(msg("Terrain"), _of_kind(_TERRAIN_CARD, "wolf-trap", _STONE)),
    **SHARED_TEMPLATES,
}
