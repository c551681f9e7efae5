"""The crawl's templates: a card of its own for each kind, and the shared ones."""

from cards.layout.drawing.colours import INK, PAPER
from cards.layout.drawing.display import Box
from cards.layout.games.crawl.frame import GILT, back, coin, framed, ground
from cards.layout.games.crawl.shared_templates import (
    HERO_COLOUR,
    SHARED_TEMPLATES,
    by_floor,
    die_face,
)
from cards.layout.templates import scenes
from cards.layout.templates.parts import (
    CARD,
    Elements,
    badge,
    body,
    fixed,
    heart,
    stats,
    when,
)
from cards.layout.templates.scenes import Scene, Stage
from cards.layout.templates.template import Element, Template
from cards.messages import Wording, msg

LARGE_MAP = "crawl-map-large"
_STONE = "#5b5048"
_BOSS = "#47284f"
_FLAVOUR = "\n*[text]*\n[#others]"
_KIND_AND_FLOOR = msg("{kind} · floor {n}", kind="[#kind]", n="[floor]")


_FLOORS = scenes.by_number("floor", scenes.cellar, scenes.sewer, scenes.crypt, scenes.forge)


def _on_its_floor(foreground: Scene) -> Scene:
    return lambda stage: (*_FLOORS(stage), *foreground(stage))


def _for_sale(s: Stage) -> Elements:
    counter = s.wash("rectangle", "#a8743cfe", 0.88, blend="#3d2612")
    return counter, s.wash("rectangle", "#e8bd7cfe", 0.86, 0.89, blend="#a8743c")


def _hoard(s: Stage) -> Elements:
    heap = s.wash("hills", "#ffe27afe", 0.8, blend="#a3650f")
    return heap, s.wash("sparks", "#fffbe0e0", 0.45)


def _omen(s: Stage) -> Elements:
    return (s.wash("hills", "#ffffff70", 0.7, blend="#ffffff00"),)


def _menace(s: Stage) -> Elements:
    return s.wash("rays", "#ff30203a"), s.wash("crags", scenes.NIGHT + "f0", 0.7)


def _map(width: float, height: float, square: float, dice: float) -> Template:
    card = Box(0, 0, width, height)
    board = Box(*card.centre, 0, 0).inset(-3.5 * square, -2.5 * square)

    def side(field: str) -> Elements:
        return *ground(card), Element("map", content=f"[{field}]", square=dice).at(board)

    return Template(side("front"), side("back"), width, height, _STONE)


def _of_kind(front: Elements, emblem: str, accent: str) -> Template:
    return Template(front, back(emblem, "[#kind]"), accent=accent)


def _entry(emblem: str, foreground: Scene, tint: str) -> Template:
    details = (
        die_face(Box(49.4, 14.4, 9, 9)),
        body(55.5, "[effects]" + _FLAVOUR, size=9.5),
    )
    return by_floor(
        framed(_on_its_floor(foreground), 53.5, _KIND_AND_FLOOR, *details, tint=tint), emblem
    )


_HERO_CARD = framed(
    scenes.dawn,
    45,
    "[#kind]",
    heart(GILT),
    coin("[gold]", when="gold"),
    *stats(("skill", "damage", "armor", "range"), 41.9, 12.4),
    *stats(("max_magic", "red", "blue", "hp_rise"), 52.3, 12.4),
    body(63, "[abilities]" + _FLAVOUR),
    overlap=2,
)


def _foe(scene: Scene, foot: Wording | str, *marks: Element, habits: str = "[habits]") -> Elements:
    return framed(
        scene,
        50,
        foot,
        heart(GILT),
        coin("[gold]"),
        *marks,
        *stats(("skill", "damage", "range"), 46.9),
        body(57.2, habits + _FLAVOUR),
        overlap=2,
    )


_MONSTER_CARD = _foe(_FLOORS, _KIND_AND_FLOOR, die_face(Box(5.2, 39.4, 6, 6)))
_BOSS_CARD = _foe(
    _on_its_floor(_menace),
    _KIND_AND_FLOOR,
    habits="[guards:icon] **[guards:label]**  [guards]\n[habits]",
)
_ITEM_CARD = framed(
    _on_its_floor(_for_sale),
    53.5,
    _KIND_AND_FLOOR,
    coin("[price]"),
    body(55.5, "[#stats]\n[abilities]" + _FLAVOUR, size=10.5),
    tint="#9db2c9",
)
_TERRAIN_CARD = framed(
    scenes.cave,
    46,
    "[#kind]",
    badge(Box(4.6, 14.2, 10, 10), "[symbol]", fill=PAPER, colour=INK, radius=1.2, size=15),
    *when("cost", "filled", *stats(("cost",), 42.9, 16)),
    body(53.2, "**[barrier]**\n[abilities]" + _FLAVOUR),
    overlap=2,
)

TEMPLATES = {
    "crawl-hero": fixed(msg("Hero"), _of_kind(_HERO_CARD, "visored-helm", HERO_COLOUR)),
    "crawl-monster": fixed(msg("Monster"), by_floor(_MONSTER_CARD, "ogre")),
    "crawl-item": fixed(msg("Item"), by_floor(_ITEM_CARD, "swap-bag")),
    "crawl-event": fixed(msg("Event"), _entry("uncertainty", _omen, "#9fc4ee")),
    "crawl-treasure": fixed(msg("Treasure"), _entry("open-treasure-chest", _hoard, "#f5bd1f")),
    "crawl-map": fixed(msg("Map"), _map(CARD.height, CARD.width, 11.7, 10)),
    LARGE_MAP: fixed(msg("Enlarged map"), _map(2 * CARD.width, CARD.height, 16.9, 16)),
    "crawl-boss": fixed(msg("Boss"), _of_kind(_BOSS_CARD, "crowned-skull", _BOSS)),
    "crawl-minion": fixed(msg("Minion"), _of_kind(_foe(scenes.cave, "[#kind]"), "imp", _STONE)),
    "crawl-terrain": fixed(msg("Terrain"), _of_kind(_TERRAIN_CARD, "wolf-trap", _STONE)),
    **SHARED_TEMPLATES,
}
