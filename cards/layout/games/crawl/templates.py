"""The crawl's templates: a card of its own for each kind, and the shared ones."""

from functools import cache

from cards.layout.drawing.colours import INK, PAPER
from cards.layout.drawing.display import Box
from cards.layout.games.crawl import sea
from cards.layout.games.crawl.frame import GILT, back, coin, framed, ground, paper, title
from cards.layout.games.crawl.shared_templates import (
    HERO_COLOUR,
    SHARED_TEMPLATES,
    by_floor,
    die_face,
)
from cards.layout.templates import scenes
from cards.layout.templates.parts import (
    CARD,
    MORE_ICON,
    MORE_RULES,
    BuiltIn,
    Elements,
    badge,
    body,
    fixed,
    flavoured,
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
_KIND_AND_FLOOR = msg("{kind} · floor {n}", kind="[#kind]", n="[floor]")


_FLOORS = scenes.by_number("floor", scenes.cellar, scenes.sewer, scenes.crypt, scenes.forge)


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


def _entry(scene: Scene, emblem: str, tint: str) -> Template:
    details = (
        die_face(Box(49.4, 14.4, 9, 9)),
        body(55.5, flavoured("[effects]"), size=9.5),
    )
    return by_floor(framed(scene, 53.5, _KIND_AND_FLOOR, *details, tint=tint), emblem)


def _hero(scene: Scene, bottom: float) -> Elements:
    return framed(
        scene,
        bottom,
        "[#kind]",
        heart(GILT),
        coin("[gold]", when="gold"),
        *stats(("skill", "damage", "armor", "range"), bottom - 3.1, 12.4),
        # Any larger, and the two potions' captions run together.
        *stats(("max_magic", "red", "blue", "hp_rise"), bottom + 7.3, 12.4, caption_size=6.5),
        body(bottom + 18, flavoured("[abilities]")),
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
        body(57.2, flavoured(habits)),
        overlap=2,
    )


def _item(scene: Scene) -> Elements:
    words = body(55.5, flavoured("[#stats]\n[abilities]"), size=10.5)
    return framed(scene, 53.5, _KIND_AND_FLOOR, coin("[price]"), words, tint="#9db2c9")


def _terrain(scene: Scene) -> Elements:
    return framed(
        scene,
        46,
        "[#kind]",
        badge(Box(4.6, 14.2, 10, 10), "[symbol]", fill=PAPER, colour=INK, radius=1.2, size=15),
        *when("cost", "filled", *stats(("cost",), 42.9, 16)),
        body(53.2, flavoured("**[barrier]**\n[abilities]")),
        overlap=2,
    )


def _pictured(hero: Elements, floors: Scene, lair: Scene) -> dict[str, tuple[Wording, Template]]:
    """By kind. `lair` is for those that are on no one floor."""

    def behind(foreground: Scene) -> Scene:
        return lambda stage: (*floors(stage), *foreground(stage))

    monster = _foe(floors, _KIND_AND_FLOOR, die_face(Box(5.2, 39.4, 6, 6)))
    guards = "[guards:icon] **[guards:label]**  [guards]\n[habits]"
    boss = _foe(behind(_menace), _KIND_AND_FLOOR, habits=guards)
    return {
        "hero": (msg("Hero"), _of_kind(hero, "visored-helm", HERO_COLOUR)),
        "monster": (msg("Monster"), by_floor(monster, "ogre")),
        "item": (msg("Item"), by_floor(_item(behind(_for_sale)), "swap-bag")),
        "event": (msg("Event"), _entry(behind(_omen), "uncertainty", "#9fc4ee")),
        "treasure": (msg("Treasure"), _entry(behind(_hoard), "open-treasure-chest", "#f5bd1f")),
        "boss": (msg("Boss"), _of_kind(boss, "crowned-skull", _BOSS)),
        "minion": (msg("Minion"), _of_kind(_foe(lair, "[#kind]"), "imp", _STONE)),
        "terrain": (msg("Terrain"), _of_kind(_terrain(lair), "wolf-trap", _STONE)),
    }


@cache
def _at_sea() -> dict[str, tuple[Wording, Template]]:
    """Its heroes have more room for their abilities."""
    return _pictured(_hero(sea.shore, 38), sea.FLOORS, sea.reef)


def _sea_template(kind: str, label: Wording) -> BuiltIn:
    return BuiltIn(msg("{kind}, at sea", kind=label), lambda _: _at_sea()[kind][1])


_ON_LAND = _pictured(_hero(scenes.dawn, 45), _FLOORS, scenes.cave)

TEMPLATES = {
    **{f"crawl-{kind}": fixed(*each) for kind, each in _ON_LAND.items()},
    "crawl-map": fixed(msg("Map"), _map(CARD.height, CARD.width, 11.7, 10)),
    LARGE_MAP: fixed(msg("Enlarged map"), _map(2 * CARD.width, CARD.height, 16.9, 16)),
    **{f"crawl-sea-{kind}": _sea_template(kind, label) for kind, (label, _) in _ON_LAND.items()},
    **SHARED_TEMPLATES,
}
FURTHER = Template(
    (*ground(), *paper(10.8, 85.9, "rectangle"), *title(f"{{{MORE_ICON}}} [name]", 6.6)),
    back(MORE_ICON, MORE_RULES),
    accent="#4c5568",
)
